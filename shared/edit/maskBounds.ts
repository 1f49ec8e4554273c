import { CHUNK_SIZE, forEachChunk } from '../level/cellGrid'
import type { Rect } from '../level/geometry'
import { forEachRun, FULL_CHUNK, type Extent, type Mask } from './mask'

/** The narrowest box around a mask, or `null` if it is empty. In a wrapped level it may run past the seam. */
export function maskBounds({ width, height, wrap }: Extent, mask: Mask): Rect | null {
  const columns = new Uint8Array(width)
  const rows = new Uint8Array(height)
  const mark = (y: number, start: number, end: number): void => {
    rows[y] = 1
    for (let x = start; x < end; x++) columns[x] = 1
  }
  forEachChunk(mask, (chunk, left, top) => {
    if (chunk !== FULL_CHUNK) return forEachRun(chunk, left, top, mark)
    columns.fill(1, left, left + CHUNK_SIZE)
    rows.fill(1, top, top + CHUNK_SIZE)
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
