import { makeCell } from '../level/cell'
import type { Role } from '../level/role'
import { roleOfTile } from '../level/tileRoles'
import { cellsOfStamp, type Paint } from './paint'

/** The role that all of a paint's tiles share. A terrain is judged by the tiles that hold no other colour. */
export function paintRole(paint: Paint): Role | null {
  const cells =
    paint.kind === 'stamp'
      ? cellsOfStamp(paint)
      : Object.entries(paint.tilesets[0].wangSets[paint.wangSetIndex]?.wangIds ?? {})
          .filter(([, wangId]) => wangId.every((colour) => colour === 0 || colour === paint.colour))
          .map(([id]) => makeCell(paint.tilesets[0].slot, Number(id)))
  const [role = null, ...others] = new Set(cells.map((cell) => roleOfTile(paint, cell)))
  return others.length === 0 ? role : null
}
