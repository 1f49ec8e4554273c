import type { Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import { tilesetOf } from '../../level/tileRoles'
import { wangTilesOf } from '../terrain/WangTiles'
import type { Terrain } from './paint'

/** The terrain that a tile shows most of, in the first set that has the tile. */
export function terrainOfCell(level: Level, cell: Cell): Terrain | null {
  const tileset = tilesetOf(level, cell)
  if (!tileset) return null
  for (const [wangSetIndex, set] of wangTilesOf(tileset).entries()) {
    if (set.wangIdOf(cell))
      return { kind: 'terrain', tilesets: [tileset], wangSetIndex, colour: set.mainColourOf(cell) }
  }
  return null
}
