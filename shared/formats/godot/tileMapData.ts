import { fromUint8Array } from 'js-base64'
import type { Cell } from '../../level/cell'
import { readRow, type CellGrid } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { TileRef } from './TileSetBuilder'

/** A `TileMapLayer`'s cells: a version of 0, and then six little-endian numbers of 16 bits for each. */
export function* tileMapData(
  cells: CellGrid,
  origin: Point,
  refs: ReadonlyMap<Cell, TileRef>,
): Generator<string> {
  const row = new Uint32Array(cells.width)
  // The last number of each row waits for the next, so that every piece is a whole number of base64's groups.
  const numbers = new Uint16Array(1 + 6 * cells.width)
  yield 'PackedByteArray("'
  for (let y = 0; y < cells.height; y++) {
    readRow(cells, y, row)
    let at = 1
    for (let x = 0; x < row.length; x++) {
      if (row[x] === 0) continue
      const ref = refs.get(row[x]!)!
      numbers[at++] = origin.x + x
      numbers[at++] = origin.y + y
      numbers[at++] = ref.source
      numbers[at++] = ref.x
      numbers[at++] = ref.y
      numbers[at++] = ref.alternative
    }
    yield fromUint8Array(new Uint8Array(numbers.buffer, 0, 2 * (at - 1)))
    numbers[0] = numbers[at - 1]!
  }
  yield `${fromUint8Array(new Uint8Array(numbers.buffer, 0, 2))}")`
}
