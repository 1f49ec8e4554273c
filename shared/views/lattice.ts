import { boundsOfPoints, cornersOf, type Point, type Rect, type Size } from '../level/geometry'
import type { GridPoint, WorldPoint } from './spaces'
import type { CellVisitor, Tiling } from './tiling'

interface Lattice extends Pick<Tiling, 'corners' | 'wallHeight'> {
  readonly behind?: readonly Point[]
  /** The centre of cell (0, 0). */
  readonly first: WorldPoint
  readonly columnStep: Point
  readonly rowStep: Point
  /** The drawing order: lines of cells that run by `along`, a row apart, downward unless `upward`. */
  readonly order: { readonly along: Point; readonly upward?: boolean }
  readonly cellOf?: (point: GridPoint) => Point
}

const floorBoth = ({ x, y }: GridPoint): Point => ({ x: Math.floor(x), y: Math.floor(y) })

/** The values of i for which `start + i × step` lies between `low` and `high`. */
function stepsWithin(start: number, step: number, low: number, high: number): [number, number] {
  if (step === 0) return start >= low && start <= high ? [-Infinity, Infinity] : [Infinity, -Infinity]
  const [a, b] = [(low - start) / step, (high - start) / step]
  return a < b ? [a, b] : [b, a]
}

/** A tiling whose columns and rows are each one fixed step apart. */
export function latticeTiling(size: Size, lattice: Lattice): Tiling {
  const { first, columnStep, rowStep, corners, wallHeight, behind, order, cellOf = floorBoth } = lattice
  const determinant = columnStep.x * rowStep.y - rowStep.x * columnStep.y
  const gridToWorld = ({ x, y }: GridPoint): WorldPoint => ({
    x: first.x + (x - 0.5) * columnStep.x + (y - 0.5) * rowStep.x,
    y: first.y + (x - 0.5) * columnStep.y + (y - 0.5) * rowStep.y,
  })
  const worldToGrid = (point: WorldPoint): GridPoint => {
    const [x, y] = [point.x - first.x, point.y - first.y]
    return {
      x: (x * rowStep.y - y * rowStep.x) / determinant + 0.5,
      y: (y * columnStep.x - x * columnStep.y) / determinant + 0.5,
    }
  }
  const outerCentres = cornersOf({ x: 0.5, y: 0.5, width: size.width - 1, height: size.height - 1 }).map(
    gridToWorld,
  )
  const ground = boundsOfPoints(
    outerCentres.flatMap(({ x, y }) => corners.map((c) => ({ x: x + c.x, y: y + c.y }))),
  )
  const { along } = order
  const stepX = along.x * columnStep.x + along.y * rowStep.x
  const stepY = along.x * columnStep.y + along.y * rowStep.y
  // A line is named by the row at which it crosses column 0.
  const lineOf = ({ x, y }: Point): number => y - (x * along.y) / along.x
  const forEachCell = (world: Rect, cells: Rect, visit: CellVisitor): void => {
    const lines = cornersOf(world)
      .map(worldToGrid)
      .map(({ x, y }) => lineOf({ x: x - 0.5, y: y - 0.5 }))
    const rangeLines = cornersOf(cells).map(lineOf)
    const low = Math.max(Math.floor(Math.min(...lines)), Math.min(...rangeLines))
    const high = Math.min(Math.ceil(Math.max(...lines)), Math.max(...rangeLines))
    for (let n = low; n <= high; n++) {
      const line = order.upward ? low + high - n : n
      const [startX, startY] = [first.x + line * rowStep.x, first.y + line * rowStep.y]
      const a = stepsWithin(startX, stepX, world.x, world.x + world.width)
      const b = stepsWithin(startY, stepY, world.y, world.y + world.height)
      const c = stepsWithin(0, along.x, cells.x, cells.x + cells.width - 1)
      const d = stepsWithin(line, along.y, cells.y, cells.y + cells.height - 1)
      const last = Math.min(a[1], b[1], c[1], d[1])
      for (let i = Math.ceil(Math.max(a[0], b[0], c[0], d[0])); i <= last; i++) {
        visit((i * along.x) | 0, (line + i * along.y) | 0, startX + i * stepX, startY + i * stepY)
      }
    }
  }
  const across = corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length]!
    return floorBoth(worldToGrid({ x: first.x + from.x + to.x, y: first.y + from.y + to.y }))
  })
  return {
    forEachCell,
    corners,
    ground,
    wallHeight,
    axes: [columnStep, rowStep],
    behind: behind && (() => behind),
    across: () => across,
    levelLines: stepY === 0,
    gridToWorld,
    worldToGrid,
    cellAtWorld: (point) => cellOf(worldToGrid(point)),
  }
}
