import type { RowRange } from '../../draw/tower/towerPictureBounds'
import { InputError } from '../../InputError'
import type { Level } from '../../level/level'

export function refuseRowsOutside({ height }: Level, rows: RowRange | undefined, path: string): void {
  if (!rows || (rows.first >= 0 && rows.first <= rows.last && rows.last < height)) return
  const cause = `rows ${rows.first} to ${rows.last} aren't in the level, whose rows run from 0 at the top to ${height - 1}`
  throw InputError.inFile(path, cause)
}
