import type { Cell } from '../../level/cell'
import type { Role } from '../../level/role'
import { roleOfTile } from '../../level/tileRoles'
import { wangTilesOf } from '../terrain/WangTiles'
import { cellsOfStamp, type Paint, type Terrain } from './paint'

function unmixedTilesOf({ tilesets, wangSetIndex, colour }: Terrain): Cell[] {
  const set = wangTilesOf(tilesets[0])[wangSetIndex]
  if (!set) return []
  return set.tiles
    .filter(({ cell, wangId }) => set.shows(cell, colour) && wangId.every((mark) => !mark || mark === colour))
    .map(({ cell }) => cell)
}

/** The role that all of a paint's tiles share. A terrain is judged by the tiles that hold no other colour. */
export function paintRole(paint: Paint): Role | null {
  const cells = paint.kind === 'stamp' ? cellsOfStamp(paint) : unmixedTilesOf(paint)
  const [role = null, ...others] = new Set(cells.map((cell) => roleOfTile(paint, cell)))
  return others.length === 0 ? role : null
}
