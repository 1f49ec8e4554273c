import type { Cell } from './cell'
import type { Size } from './geometry'
import type { Level } from './level'
import { sizeOfTile } from './objectOutline'
import { placeOfArt } from './placeOfArt'
import { tilesetOf } from './tileRoles'

/** In the level's pixels: as large as the tile would be if it were painted. */
export function sizeOfHero(level: Level, cell: Cell): Size {
  const box = { width: level.tileWidth, height: level.tileHeight }
  const { width, height } = placeOfArt(tilesetOf(level, cell), sizeOfTile(level, cell), box)
  return { width, height }
}
