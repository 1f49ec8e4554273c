/** What a rule layer's patterns can ask for. */
import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Condition, Dressing, Rule } from '../../level/rules'
import type { Tileset } from '../../level/tileset'
import { valueTilesetOf } from '../../level/values'

/** `undefined` unless the source is a value layer. */
export function valuesRead(level: Level, { source }: Pick<Dressing, 'source'>): Tileset | undefined {
  const layer = source === 'roles' ? undefined : findLayer(level, source)?.layer
  return layer?.type === 'tiles' ? valueTilesetOf(level, layer) : undefined
}

/** For a rule to which the level seems to go on beyond its edge. */
export function outsideLike(condition: Condition): NonNullable<Rule['outside']> {
  if (condition.kind === 'value') return condition.value
  return condition.kind === 'role' ? condition.role : 0
}
