const PIECE_BYTES = 1 << 18

/**
 * Rows of text as fresh pieces of bytes, with `between` from one row to the next. `putRow` writes at most
 * `room` bytes from `at`, and gives the position after them.
 */
export function* rowPieces(
  rowCount: number,
  room: number,
  between: string,
  putRow: (bytes: Uint8Array, at: number, y: number) => number,
): Generator<Uint8Array> {
  const gap = new TextEncoder().encode(between)
  const bytes = new Uint8Array(Math.min((room + gap.length) * rowCount, room + gap.length + PIECE_BYTES))
  let at = 0
  for (let y = 0; y < rowCount; y++) {
    if (y > 0) {
      bytes.set(gap, at)
      at += gap.length
    }
    at = putRow(bytes, at, y)
    if (at < PIECE_BYTES && y < rowCount - 1) continue
    yield bytes.slice(0, at)
    at = 0
  }
}
