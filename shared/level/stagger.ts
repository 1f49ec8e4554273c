import type { Point, Size } from './geometry'
import type { Layout, Level, Stagger } from './level'

type StaggeredLayout = Extract<Layout, Stagger>
type Seamed = Pick<Level, 'layout' | 'wrap' | 'width'>

/** The spacing of a staggered or hexagonal layout, in the level's pixels. */
export interface StaggerMetrics extends Size {
  readonly alongX: boolean
  /** From one column or row to the next on the stagger axis. */
  readonly step: number
  readonly sideLength: number
  isShifted(line: number): boolean
}

export function isStaggered(layout: Layout): layout is StaggeredLayout {
  return layout.kind === 'staggered' || layout.kind === 'hexagonal'
}

export function isLineShifted(layout: Stagger, line: number): boolean {
  return (line & 1) === (layout.staggerIndex === 'odd' ? 1 : 0)
}

/** Why a change can't be made, if it would join two columns that are shifted alike. A file may already do so. */
export function seamProblem(before: Seamed, change: Partial<Seamed>): string | null {
  const after = { ...before, ...change }
  const isMismatched = ({ layout, wrap, width }: Seamed): boolean =>
    wrap && isStaggered(layout) && layout.staggerAxis === 'x' && width % 2 === 1
  return isMismatched(after) && !isMismatched(before)
    ? `shifted columns wrap only if their number is even, and ${after.width} is odd`
    : null
}

/** Counts the stagger from another cell, or back again. */
export function restagger(layout: Layout, origin: Point): Layout {
  if (!isStaggered(layout) || origin[layout.staggerAxis] % 2 === 0) return layout
  return { ...layout, staggerIndex: layout.staggerIndex === 'odd' ? 'even' : 'odd' }
}

export function staggerMetrics(
  layout: StaggeredLayout,
  tileWidth: number,
  tileHeight: number,
): StaggerMetrics {
  const alongX = layout.staggerAxis === 'x'
  const sideLength = layout.kind === 'hexagonal' ? layout.sideLength : 0
  // As in Tiled since 1.10.1, a cell shrinks until its two slanted ends are the same whole number of pixels.
  const fitted = (size: number, side: number): number => Math.max(2, 2 * Math.trunc((size - side) / 2) + side)
  const width = fitted(tileWidth, alongX ? sideLength : 0)
  const height = fitted(tileHeight, alongX ? 0 : sideLength)
  const step = Math.max(1, Math.trunc(((alongX ? width : height) + sideLength) / 2))
  return { width, height, alongX, step, sideLength, isShifted: (line) => isLineShifted(layout, line) }
}

/** The top left corner of a cell's box. */
export function staggeredCellCorner(metrics: StaggerMetrics, x: number, y: number): Point {
  const { width, height, step } = metrics
  return metrics.alongX
    ? { x: x * step, y: (y + (metrics.isShifted(x) ? 0.5 : 0)) * height }
    : { x: (x + (metrics.isShifted(y) ? 0.5 : 0)) * width, y: y * step }
}

/** The cell whose hexagon or diamond holds a pixel. */
export function staggeredCellAt(metrics: StaggerMetrics, pixel: Point): Point {
  const { alongX, step } = metrics
  const [along, across] = alongX ? [pixel.x, pixel.y] : [pixel.y, pixel.x]
  const breadth = alongX ? metrics.height : metrics.width
  const positionIn = (line: number): number => across / breadth - (metrics.isShifted(line) ? 0.5 : 0)
  let line = Math.floor(along / step)
  const position = positionIn(line)
  // Beside a cell's pointed end lie the cells of the line before.
  const pointDepth = (step - metrics.sideLength) * Math.abs(2 * (position - Math.floor(position)) - 1)
  if (along - line * step < pointDepth) line--
  const index = Math.floor(positionIn(line))
  return alongX ? { x: line, y: index } : { x: index, y: line }
}

/** The cell under a position in the pixels that objects use. */
export function cellAtPixel({ layout, tileWidth, tileHeight }: Level, pixel: Point): Point {
  if (isStaggered(layout)) return staggeredCellAt(staggerMetrics(layout, tileWidth, tileHeight), pixel)
  // Tiled measures both axes of an isometric map in tile heights.
  const columnWidth = layout.kind === 'isometric' ? tileHeight : tileWidth
  return { x: Math.floor(pixel.x / columnWidth), y: Math.floor(pixel.y / tileHeight) }
}
