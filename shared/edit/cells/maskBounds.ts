import { CHUNK_SIZE, forEachChunk } from '../../level/cellGrid'
import type { Rect } from '../../level/geometry'
import { bitsOfChunk, type Extent, type Mask } from './mask'

/** The narrowest box around a mask, or `null` if it is empty. In a wrapped level it may run past the seam. */
export function maskBounds({ width, height, wrap }: Extent, mask: Mask): Rect | null {
  const columns = new Uint8Array(width)
  const rows = new Uint8Array(height)
  forEachChunk(mask, (chunk, left, top) => {
    const bits = bitsOfChunk(chunk)
    let used = 0
    for (let y = 0; y < CHUNK_SIZE; y++) {
      if (bits[y]) rows[top + y] = 1
      used |= bits[y]!
    }
    for (let x = 0; x < CHUNK_SIZE; x++) if ((used >>> x) & 1) columns[left + x] = 1
  })
  const [first, last, y] = [columns.indexOf(1), columns.lastIndexOf(1), rows.indexOf(1)]
  if (first < 0) return null
  let span = { x: first, width: last + 1 - first }
  for (let x = first + 1, previous = first; wrap && x <= last; x++) {
    if (!columns[x]) continue
    const aroundTheBack = width - (x - previous - 1)
    if (aroundTheBack < span.width) span = { x, width: aroundTheBack }
    previous = x
  }
  return { ...span, y, height: rows.lastIndexOf(1) + 1 - y }
}
