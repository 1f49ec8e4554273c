import { rowPieces } from './rowPieces'

const LONGEST_NUMBER = '4294967295,'.length
const ZERO = 0x30
const COMMA = 0x2c

/** Writes an unsigned 32-bit number's digits at `at`, and gives the position after them. */
export function putDecimal(bytes: Uint8Array, at: number, value: number): number {
  if (value < 10) {
    bytes[at] = ZERO + value
    return at + 1
  }
  if (value < 100) {
    const tens = (value / 10) | 0
    bytes[at] = ZERO + tens
    bytes[at + 1] = ZERO + value - tens * 10
    return at + 2
  }
  let end = at + 3
  for (let power = 1000; power <= value; power *= 10) end++
  for (let i = end - 1, rest = value; i >= at; i--) {
    const next = (rest / 10) >>> 0
    bytes[i] = ZERO + rest - next * 10
    rest = next
  }
  return end
}

function putRow(bytes: Uint8Array, at: number, row: Uint32Array): number {
  for (let x = 0; x < row.length; x++) {
    at = putDecimal(bytes, at, row[x]!)
    bytes[at++] = COMMA
  }
  return row.length > 0 ? at - 1 : at
}

/**
 * Equally long rows of numbers as text, in fresh pieces: commas within a row, `between` from one row to the next, and
 * nothing after the last. `rowAt` may give the same array each time.
 */
export function* decimalRows(
  rowCount: number,
  rowAt: (y: number) => Uint32Array,
  between = ',\n',
): Generator<Uint8Array> {
  if (rowCount === 0) return
  const first = rowAt(0)
  const room = first.length * LONGEST_NUMBER
  yield* rowPieces(rowCount, room, between, (bytes, at, y) => putRow(bytes, at, y === 0 ? first : rowAt(y)))
}
