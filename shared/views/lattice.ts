import { boundsOfPoints, cornersOf, type Point, type Size } from '../level/geometry'
import type { GridPoint, WorldPoint } from './spaces'
import type { Tiling } from './tiling'

interface Lattice {
  /** The centre of cell (0, 0). */
  readonly first: WorldPoint
  readonly columnStep: Point
  readonly rowStep: Point
  readonly corners: readonly Point[]
  readonly wallHeight: number
  readonly cellOf?: (point: GridPoint) => Point
}

const floorBoth = ({ x, y }: GridPoint): Point => ({ x: Math.floor(x), y: Math.floor(y) })

/** A tiling whose columns and rows are each one fixed step apart. */
export function latticeTiling(size: Size, lattice: Lattice): Tiling {
  const { first, columnStep, rowStep, corners, wallHeight, cellOf = floorBoth } = lattice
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
  return {
    corners,
    ground,
    wallHeight,
    gridToWorld,
    worldToGrid,
    cellAtWorld: (point) => cellOf(worldToGrid(point)),
  }
}
