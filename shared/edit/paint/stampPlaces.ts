import type { Point, Rect, Size } from '../../level/geometry'
import type { Layout } from '../../level/level'
import { keepingShape } from '../cells/latticeCells'
import type { Stamp } from './paint'

/** Where a stamp's first cell goes when the pointer is on `cell`, in its middle. */
export function anchorUnder(layout: Layout, stamp: Size & Pick<Stamp, 'corner'>, cell: Point): Point {
  const anchor = { x: cell.x - (stamp.width >> 1), y: cell.y - (stamp.height >> 1) }
  return stamp.corner && stamp.width * stamp.height > 1 ? keepingShape(layout, stamp.corner, anchor) : anchor
}

/** The whole stamps that a path passes over, side by side from `anchor`, so that a drag never smears them. */
export function stampsAlong(path: readonly Point[], anchor: Point, { width, height }: Size): Rect[] {
  const snap = (value: number, first: number, step: number): number =>
    first + Math.floor((value - first) / step) * step
  return path
    .map(({ x, y }) => ({ x: snap(x, anchor.x, width), y: snap(y, anchor.y, height), width, height }))
    .filter((box, i, boxes) => box.x !== boxes[i - 1]?.x || box.y !== boxes[i - 1]?.y)
}
