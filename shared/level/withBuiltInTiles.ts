import { BUILT_IN_SLOT, BUILT_IN_TILESET } from './builtInTiles'
import type { Level } from './level'
import { remembered } from './remembered'
import type { Tileset } from './tileset'

const extended = remembered<readonly Tileset[], readonly Tileset[]>()

/** A map from another editor has no tileset for the tower's bricks, or for the pictures that play adds. */
export function withBuiltInTiles<L extends Pick<Level, 'tilesets'>>(level: L): L {
  const { tilesets } = level
  if (tilesets.some(({ slot }) => slot === BUILT_IN_SLOT)) return level
  return { ...level, tilesets: extended(tilesets, [], () => [...tilesets, BUILT_IN_TILESET]) }
}
