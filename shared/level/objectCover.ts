import { boundsOfPoints, cornersOf, encloses, type Point, type Rect } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import { cellInLevel } from './neighbours'
import { localBounds, localOutline } from './objectOutline'
import { objectToLevel } from './objectPosition'
import { cellAtPixel, isStaggered, staggeredCellCorner, staggerMetrics } from './stagger'

/** Among diamonds or hexagons a picture stands up, on ground as wide as it is and of a cell's proportions. */
function groundUnder(level: Level, object: LevelObject): Point[] {
  const { x, y, width, height } = localBounds(level, object)
  const slant = level.tileHeight / level.tileWidth
  const depth = width * slant
  if (level.layout.kind !== 'isometric') {
    const shown = Math.min(depth, height)
    return cornersOf({ x, y: y + height - shown, width, height: shown }).map((point) =>
      objectToLevel(object, point),
    )
  }
  // The picture's box is on the screen, and the object's position along the grid's slanting axes.
  const [across, down] = [(x + width / 2) * slant, y + height]
  return cornersOf({
    x: object.x + down + across - depth,
    y: object.y + down - across - depth,
    width: depth,
    height: depth,
  })
}

/** An object's shape in the level's pixels, turned as it is. */
export function outlineInLevel(level: Level, object: LevelObject): Point[] {
  if (object.shape === 'tile' && level.layout.kind !== 'orthogonal') return groundUnder(level, object)
  return localOutline(level, object).map((point) => objectToLevel(object, point))
}

/** The box of a cell that lies wholly inside it, in the pixels that objects use. */
function boxOfCell({ layout, tileWidth, tileHeight }: Level, x: number, y: number): Rect {
  if (!isStaggered(layout)) {
    const width = layout.kind === 'isometric' ? tileHeight : tileWidth
    return { x: x * width, y: y * tileHeight, width, height: tileHeight }
  }
  const metrics = staggerMetrics(layout, tileWidth, tileHeight)
  const corner = staggeredCellCorner(metrics, x, y)
  const { width, height } = metrics
  return { x: corner.x + width / 4, y: corner.y + height / 4, width: width / 2, height: height / 2 }
}

/** Whether a line passes through the box that reaches `reachX` and `reachY` from a centre. */
function crosses(a: Point, b: Point, centre: Point, reachX: number, reachY: number): boolean {
  const [halfX, halfY] = [(b.x - a.x) / 2, (b.y - a.y) / 2]
  const [awayX, awayY] = [a.x + halfX - centre.x, a.y + halfY - centre.y]
  return (
    Math.abs(awayX) < reachX + Math.abs(halfX) &&
    Math.abs(awayY) < reachY + Math.abs(halfY) &&
    Math.abs(awayX * halfY - awayY * halfX) <= reachX * Math.abs(halfY) + reachY * Math.abs(halfX)
  )
}

/** A shape that was placed by eye may spill this share of a cell into the next without taking it. */
const SPILL = 1 / 8

/** The block of the level's cells that an outline may touch. It may run across the seam. */
export function cellsAround(level: Level, outline: readonly Point[]): Rect {
  const bounds = boundsOfPoints(outline)
  const first = cellAtPixel(level, bounds)
  const last = cellAtPixel(level, { x: bounds.x + bounds.width, y: bounds.y + bounds.height })
  const margin = isStaggered(level.layout) ? 1 : 0
  const left = level.wrap ? first.x - margin : Math.max(0, first.x - margin)
  const right = Math.min(last.x + margin, (level.wrap ? left : 0) + level.width - 1)
  const [top, bottom] = [Math.max(0, first.y - margin), Math.min(level.height - 1, last.y + margin)]
  return { x: left, y: top, width: Math.max(0, right - left + 1), height: Math.max(0, bottom - top + 1) }
}

/** `reach` is how far round a cell's middle an edge counts, as a share of the cell. */
function cellsWithin(
  level: Level,
  outline: readonly Point[],
  closed: boolean,
  reach: number,
  covers: (isEnclosed: boolean, isCrossed: boolean) => boolean,
): Point[] {
  const span = cellsAround(level, outline)
  const edges = outline.length - (closed ? 0 : 1)
  const cells: Point[] = []
  for (let y = span.y; y < span.y + span.height; y++) {
    for (let x = span.x; x < span.x + span.width; x++) {
      const box = boxOfCell(level, x, y)
      const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
      let isCrossed = false
      for (let i = 0; i < edges && !isCrossed; i++)
        isCrossed = crosses(
          outline[i]!,
          outline[(i + 1) % outline.length]!,
          centre,
          box.width * reach,
          box.height * reach,
        )
      if (covers(closed && encloses(outline, centre.x, centre.y), isCrossed))
        cells.push(cellInLevel(level, { x, y })!)
    }
  }
  return cells
}

const touched = (isEnclosed: boolean, isCrossed: boolean): boolean => isEnclosed || isCrossed
const wellInside = (isEnclosed: boolean, isCrossed: boolean): boolean => isEnclosed && !isCrossed

function cellsOfShape(level: Level, outline: readonly Point[], isLine: boolean): Point[] {
  if (isLine) return cellsWithin(level, outline, false, 0.5 + 1e-6, touched)
  // The box round one staggered cell reaches as far as its neighbours' middles.
  const cells = isStaggered(level.layout)
    ? cellsWithin(level, outline, true, SPILL, wellInside)
    : cellsWithin(level, outline, true, 0.5 - SPILL, touched)
  const { width, height } = boundsOfPoints(outline)
  const fitsOneCell = isStaggered(level.layout) && width <= level.tileWidth && height <= level.tileHeight
  // A shape too thin to reach into any cell takes all that it touches.
  return cells.length > 0 || fitsOneCell ? cells : cellsWithin(level, outline, true, 0.5 - 1e-6, touched)
}

/** The cells that an object's shape covers, row by row. Anything inside the level covers at least one. */
export function cellsUnder(level: Level, object: LevelObject): Point[] {
  const outline = outlineInLevel(level, object)
  const cells = outline.length > 1 ? cellsOfShape(level, outline, object.shape === 'polyline') : []
  if (cells.length > 0) return cells
  const { x, y, width, height } = boundsOfPoints(outline)
  const cell = cellInLevel(level, cellAtPixel(level, { x: x + width / 2, y: y + height / 2 }))
  return cell ? [cell] : []
}
