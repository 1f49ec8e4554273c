import { castRay } from '../draw/tower/towerRays'
import type { Point } from '../level/geometry'
import type { FlatView } from '../views/flatView'
import type { Camera } from '../views/spaces'
import { TOWER_COLUMN_WIDTH, TOWER_ROW_HEIGHT, type TowerView } from '../views/towerView'

type IsWall = (cell: Point) => boolean

/** Far less than a pixel, and far more than a rounding error. */
const PAST_THE_EDGE = 1e-6

/** Where an upright line through `x` leaves a convex shape at its far side, measured from the shape's centre. */
function farEdge(corners: readonly Point[], x: number): number {
  const crossings = corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length]!
    const along = (x - from.x) / (to.x - from.x)
    return along >= 0 && along <= 1 ? [from.y + along * (to.y - from.y)] : []
  })
  return Math.min(...crossings)
}

/** Follows the line of sight, cell by cell, from the height of the walls' tops down to the ground. */
export function wallOnFlat(view: FlatView, camera: Camera, point: Point, isWall: IsWall): Point | null {
  const { tiling } = view
  const { x, y: ground } = view.screenToWorld(point, camera)!
  for (let y = ground + tiling.wallHeight; y > ground;) {
    const cell = tiling.cellAtWorld({ x, y })
    if (isWall(cell)) return cell
    const centre = tiling.gridToWorld({ x: cell.x + 0.5, y: cell.y + 0.5 })
    y = Math.min(y, centre.y + farEdge(tiling.corners, x - centre.x)) - PAST_THE_EDGE
  }
  return null
}

export function wallOnTower(view: TowerView, camera: Camera, point: Point, isWall: IsWall): Point | null {
  const y = Math.floor(((point.y - camera.height / 2) / camera.zoom + camera.y) / TOWER_ROW_HEIGHT)
  const { walls } = castRay(view, camera.x, (point.x - camera.width / 2) / camera.zoom, true)
  return walls.map(({ worldX }) => ({ x: Math.floor(worldX / TOWER_COLUMN_WIDTH), y })).find(isWall) ?? null
}
