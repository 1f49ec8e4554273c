import { InputError } from '../../InputError'
import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Level } from '../../level/level'
import type { Tileset } from '../../level/tileset'
import { mapSame, withParts } from '../../plainValues'

export function findTileset({ tilesets }: Pick<Level, 'tilesets'>, slot: number): Tileset | undefined {
  return tilesets.find((tileset) => tileset.slot === slot)
}

/** Every edit of a tileset passes through here. One that changes nothing gives the same level. */
export function updateTileset(level: Level, slot: number, change: (tileset: Tileset) => Tileset): Level {
  if (slot === BUILT_IN_SLOT) throw new InputError('The built-in tileset can’t be edited.')
  const tilesets = mapSame(level.tilesets, (tileset) => (tileset.slot === slot ? change(tileset) : tileset))
  return withParts(level, { tilesets })
}
