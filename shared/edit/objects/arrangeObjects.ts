import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { addObjects, changeObjectLists, removeObjects } from './changeObjects'
import { findObjects } from './findObjects'

export type Restacking = 'raise' | 'lower' | 'top' | 'bottom'

function raised(objects: readonly LevelObject[], chosen: ReadonlySet<number>, toTop: boolean): LevelObject[] {
  const isChosen = ({ id }: LevelObject): boolean => chosen.has(id)
  if (toTop) return [...objects.filter((object) => !isChosen(object)), ...objects.filter(isChosen)]
  const result = [...objects]
  for (let i = result.length - 2; i >= 0; i--) {
    const [lower, upper] = [result[i]!, result[i + 1]!]
    if (isChosen(lower) && !isChosen(upper)) result.splice(i, 2, upper, lower)
  }
  return result
}

/** Moves objects through their layers' lists, keeping their order among themselves. */
export function restackObjects(level: Level, ids: readonly number[], how: Restacking): Level {
  const chosen = new Set(ids)
  return changeObjectLists(level, ({ objects }) =>
    how === 'raise' || how === 'top'
      ? raised(objects, chosen, how === 'top')
      : raised(objects.toReversed(), chosen, how === 'bottom').toReversed(),
  )
}

/** They keep their ids and positions, and go on top. */
export function moveObjectsToLayer(level: Level, ids: readonly number[], layerId: number): Level {
  if (findLayer(level, layerId)?.layer.type !== 'objects') return level
  const moving = findObjects(level, ids)
    .filter(({ placed }) => placed.layer.id !== layerId)
    .map(({ object }) => object)
  return addObjects(
    removeObjects(
      level,
      moving.map(({ id }) => id),
    ),
    layerId,
    moving,
  )
}
