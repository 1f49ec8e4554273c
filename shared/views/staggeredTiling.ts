import { growRect, intersectRects, rectFromEdges, type Point, type Size } from '../level/geometry'
import { staggeredCellAt, staggeredCellCorner, type StaggerMetrics } from '../level/stagger'
import type { Tiling } from './tiling'

function cornersFromCentre({ width, height, alongX, step, sideLength }: StaggerMetrics): Point[] {
  const [length, breadth] = alongX ? [width, height] : [height, width]
  const tip = step - sideLength
  const pointyTop = [
    [0.5, 0],
    [1, tip],
    [1, step],
    [0.5, step + tip],
    [0, step],
    [0, tip],
  ] as const
  const corners = pointyTop
    .filter((_, i) => sideLength > 0 || i % 3 !== 2)
    .map(([across, along]) => ({ x: (across - 0.5) * breadth, y: along - length / 2 }))
  return alongX ? corners.map(({ x, y }) => ({ x: y, y: x })).toReversed() : corners
}

/** The steps across the sides of a cell in an even line and in an odd one. */
function stepsAcross(metrics: StaggerMetrics, corners: readonly Point[]): Point[][] {
  return [0, 1].map((line) => {
    const box = staggeredCellCorner(metrics, line, line)
    return corners.map((from, i) => {
      const to = corners[(i + 1) % corners.length]!
      const { x, y } = staggeredCellAt(metrics, {
        x: box.x + metrics.width / 2 + from.x + to.x,
        y: box.y + metrics.height / 2 + from.y + to.y,
      })
      return { x: x - line, y: y - line }
    })
  })
}

/** From a cell in the given line to the one straight above it, and to the two above its shoulders. */
function stepsBehind(metrics: StaggerMetrics, line: number): Point[] {
  const back = metrics.isShifted(line) ? 0 : -1
  return metrics.alongX
    ? [
        { x: 0, y: -1 },
        { x: -1, y: back },
        { x: 1, y: back },
      ]
    : [
        { x: 0, y: -2 },
        { x: back, y: -1 },
        { x: back + 1, y: -1 },
      ]
}

/** Tiled's staggered and hexagonal layouts. A grid point's fraction is its place in the cell's box. */
export function staggeredTiling(size: Size, metrics: StaggerMetrics, wallHeight: number): Tiling {
  const { width, height, alongX, step, sideLength } = metrics
  const [lines, cellsInLine] = alongX ? [size.width, size.height] : [size.height, size.width]
  const along = lines * step + step - sideLength
  const across = (cellsInLine + (lines > 1 ? 0.5 : 0)) * (alongX ? height : width)
  const corners = cornersFromCentre(metrics)
  const sides = stepsAcross(metrics, corners)
  const behind = [0, 1].map((line) => stepsBehind(metrics, line))
  const lowerRight = alongX ? { x: step, y: height / 2 } : { x: width / 2, y: step }
  return {
    corners,
    ground: { x: 0, y: 0, width: alongX ? along : across, height: alongX ? across : along },
    wallHeight,
    axes: [lowerRight, { x: -lowerRight.x, y: lowerRight.y }],
    behind: (x, y) => behind[(alongX ? x : y) & 1]!,
    across: (x, y) => sides[(alongX ? x : y) & 1]!,
    levelLines: true,
    gridToWorld(point) {
      const [x, y] = [Math.floor(point.x), Math.floor(point.y)]
      const corner = staggeredCellCorner(metrics, x, y)
      return { x: corner.x + (point.x - x) * width, y: corner.y + (point.y - y) * height }
    },
    worldToGrid(point) {
      const { x, y } = staggeredCellAt(metrics, point)
      const corner = staggeredCellCorner(metrics, x, y)
      return { x: x + (point.x - corner.x) / width, y: y + (point.y - corner.y) / height }
    },
    cellAtWorld: (point) => staggeredCellAt(metrics, point),
    forEachCell(world, cells, visit) {
      const near = staggeredCellAt(metrics, world)
      const far = staggeredCellAt(metrics, { x: world.x + world.width, y: world.y + world.height })
      const range = intersectRects(cells, growRect(rectFromEdges(near.x, near.y, far.x + 1, far.y + 1), 1))
      if (!range) return
      for (let y = range.y; y < range.y + range.height; y++) {
        // Where columns are staggered, a row's raised cells lie behind its lowered ones.
        for (const lowered of alongX ? [false, true] : [false]) {
          for (let x = range.x; x < range.x + range.width; x++) {
            if (alongX && metrics.isShifted(x) !== lowered) continue
            const corner = staggeredCellCorner(metrics, x, y)
            visit(x, y, corner.x + width / 2, corner.y + height / 2)
          }
        }
      }
    },
  }
}
