import { boundsOfPoints, type Point, type Rect } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import { cellInLevel } from './neighbours'
import { localOutline } from './objectOutline'
import { objectToLevel } from './objectPosition'
import { cellAtPixel, isStaggered, staggeredCellCorner, staggerMetrics } from './stagger'

/** An object's shape in the level's pixels, turned as it is. */
export function outlineInLevel(level: Level, object: LevelObject): Point[] {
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

function encloses(outline: readonly Point[], x: number, y: number): boolean {
  let inside = false
  for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
    const [a, b] = [outline[i]!, outline[j]!]
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside
  }
  return inside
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

function cellsWithin(level: Level, outline: readonly Point[], closed: boolean, spill: number): Point[] {
  const bounds = boundsOfPoints(outline)
  const first = cellAtPixel(level, bounds)
  const last = cellAtPixel(level, { x: bounds.x + bounds.width, y: bounds.y + bounds.height })
  const margin = isStaggered(level.layout) ? 1 : 0
  const left = level.wrap ? first.x - margin : Math.max(0, first.x - margin)
  const right = Math.min(last.x + margin, (level.wrap ? left : 0) + level.width - 1)
  const edges = outline.length - (closed ? 0 : 1)
  const cells: Point[] = []
  for (let y = Math.max(0, first.y - margin); y <= Math.min(level.height - 1, last.y + margin); y++) {
    for (let x = left; x <= right; x++) {
      const box = boxOfCell(level, x, y)
      const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
      const [reachX, reachY] = [box.width * (0.5 - spill), box.height * (0.5 - spill)]
      let covered = closed && encloses(outline, centre.x, centre.y)
      for (let i = 0; i < edges && !covered; i++)
        covered = crosses(outline[i]!, outline[(i + 1) % outline.length]!, centre, reachX, reachY)
      if (covered) cells.push(cellInLevel(level, { x, y })!)
    }
  }
  return cells
}

/** The cells that an object's shape covers, row by row. Anything inside the level covers at least one. */
export function cellsUnder(level: Level, object: LevelObject): Point[] {
  const outline = outlineInLevel(level, object)
  // A line, or a shape too thin to reach into any cell, takes every cell that it touches.
  const spills = object.shape === 'polyline' ? [-1e-6] : [SPILL, 1e-6]
  for (const spill of outline.length > 1 ? spills : []) {
    const cells = cellsWithin(level, outline, object.shape !== 'polyline', spill)
    if (cells.length > 0) return cells
  }
  const { x, y, width, height } = boundsOfPoints(outline)
  const cell = cellInLevel(level, cellAtPixel(level, { x: x + width / 2, y: y + height / 2 }))
  return cell ? [cell] : []
}
