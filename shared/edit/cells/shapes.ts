import type { Job } from '../../job'
import { rectFromEdges, type Point, type Rect } from '../../level/geometry'
import type { Extent, Mask } from './mask'
import { MaskWriter } from './MaskWriter'

export type ShapeKind = 'rectangle' | 'ellipse'

/** The box that has two cells as opposite corners. */
export function boxBetween(a: Point, b: Point): Rect {
  return rectFromEdges(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.max(a.x, b.x) + 1, Math.max(a.y, b.y) + 1)
}

/** Moves `to` so that the box from `from` is square. */
export function squaredCorner(from: Point, to: Point): Point {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  return { x: from.x + (to.x < from.x ? -side : side), y: from.y + (to.y < from.y ? -side : side) }
}

/** How many cells a shape leaves out at each end of a row of its box. */
function insetOf(kind: ShapeKind, { width, height }: Rect, row: number): number {
  if (row < 0 || row >= height) return Infinity
  if (kind === 'rectangle') return 0
  const along = (2 * row + 1) / height - 1
  // A quarter of a cell narrower than the box, so that even a 3 × 3 ellipse loses its corners.
  const inset = Math.ceil(width / 2 - (width / 2 - 0.25) * Math.sqrt(1 - along * along) - 0.5)
  const isMiddle = Math.abs(2 * row + 1 - height) <= 1
  return isMiddle ? 0 : Math.min(inset, (width - 1) >> 1)
}

/** An outline is closed on every layout: no inner cell touches an outer one, even by a corner. */
export function shapeMask(
  extent: Extent,
  kind: ShapeKind,
  box: Rect,
  style: 'filled' | 'outline',
): Job<Mask> {
  const writer = new MaskWriter(extent)
  const [left, right] = [box.x, box.x + box.width]
  for (let y = Math.max(0, box.y); y < Math.min(extent.height, box.y + box.height); y++) {
    const row = y - box.y
    const outer = insetOf(kind, box, row)
    const inner = Math.max(insetOf(kind, box, row - 1), outer, insetOf(kind, box, row + 1)) + 1
    if (style === 'filled' || 2 * inner >= box.width) writer.addRun(y, left + outer, right - outer)
    else {
      writer.addRun(y, left + outer, left + inner)
      writer.addRun(y, right - inner, right - outer)
    }
  }
  return writer.finish()
}
