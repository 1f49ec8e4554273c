import { clamp, cornersOf, modulo, rectFromEdges, roundRectOut } from '../level/geometry'
import { pixelsPerCell } from './objectPixels'
import type { Camera, Elevation, GridPoint, ScreenPoint, WorldPoint } from './spaces'
import type { LevelShape, View } from './view'

export const TOWER_ROW_HEIGHT = 27
const RADIUS_PER_COLUMN = 10.8
export const TOWER_COLUMN_WIDTH = 2 * Math.PI * RADIUS_PER_COLUMN

/** About one column. Walls that jutted a sixth of a wide tower's radius would hide the level behind them. */
const MAX_JUT = 64

const QUARTER_TURN = Math.PI / 2

/**
 * The camera's x is the point of the surface that faces the viewer, so panning turns the tower. Columns
 * that come from the screen lie within half a turn of the camera: wrap them to get the level's own.
 */
export interface TowerView extends View {
  readonly id: 'tower'
  readonly circumference: number
  radiusAt(elevation: Elevation): number
  /** In radians from the side that faces the viewer, between -π and π. */
  angleOf(worldX: number, camera: Camera): number
}

export function towerView(shape: LevelShape): TowerView {
  const outer = shape.width * RADIUS_PER_COLUMN
  const inner = Math.max(outer / 1.2, outer - MAX_JUT)
  const circumference = shape.width * TOWER_COLUMN_WIDTH
  const cell = pixelsPerCell(shape)
  const radiusAt = (elevation: Elevation): number => inner + (outer - inner) * elevation
  const angleOf = (worldX: number, camera: Camera): number =>
    modulo((worldX - camera.x) / outer + Math.PI, 2 * Math.PI) - Math.PI
  const gridToWorld = ({ x, y }: GridPoint): WorldPoint => ({
    x: x * TOWER_COLUMN_WIDTH,
    y: y * TOWER_ROW_HEIGHT,
  })
  const worldToGrid = ({ x, y }: WorldPoint): GridPoint => ({
    x: x / TOWER_COLUMN_WIDTH,
    y: y / TOWER_ROW_HEIGHT,
  })
  const project = (angle: number, worldY: number, camera: Camera, elevation: Elevation = 0): ScreenPoint => ({
    x: radiusAt(elevation) * Math.sin(angle) * camera.zoom + camera.width / 2,
    y: (worldY - camera.y) * camera.zoom + camera.height / 2,
  })
  const worldToScreen = ({ x, y }: WorldPoint, camera: Camera, elevation?: Elevation): ScreenPoint =>
    project(angleOf(x, camera), y, camera, elevation)
  const screenToWorld = (
    { x, y }: ScreenPoint,
    camera: Camera,
    elevation: Elevation = 0,
  ): WorldPoint | null => {
    const sine = (x - camera.width / 2) / camera.zoom / radiusAt(elevation)
    if (Math.abs(sine) > 1) return null
    return { x: camera.x + Math.asin(sine) * outer, y: (y - camera.height / 2) / camera.zoom + camera.y }
  }
  const screenToGrid = (point: ScreenPoint, camera: Camera, elevation?: Elevation): GridPoint | null => {
    const world = screenToWorld(point, camera, elevation)
    return world && worldToGrid(world)
  }
  return {
    id: 'tower',
    bounds: rectFromEdges(
      -outer - TOWER_ROW_HEIGHT,
      -2 * TOWER_ROW_HEIGHT,
      outer + TOWER_ROW_HEIGHT,
      (shape.height + 2) * TOWER_ROW_HEIGHT,
    ),
    circumference,
    radiusAt,
    angleOf,
    gridToWorld,
    worldToGrid,
    worldToScreen,
    screenToWorld,
    gridToScreen: (point, camera, elevation) => worldToScreen(gridToWorld(point), camera, elevation),
    screenToGrid,
    pixelToWorld: ({ x, y }) => gridToWorld({ x: x / cell.width, y: y / cell.height }),
    worldToPixel(point) {
      const { x, y } = worldToGrid(point)
      return { x: x * cell.width, y: y * cell.height }
    },
    faces: ({ x }, camera) => Math.abs(angleOf(x, camera)) < QUARTER_TURN,
    cellAt(point, camera, elevation) {
      const grid = screenToGrid(point, camera, elevation)
      return grid && { x: Math.floor(grid.x), y: Math.floor(grid.y) }
    },
    outline({ x, y }, camera, elevation) {
      const middle = angleOf((x + 0.5) * TOWER_COLUMN_WIDTH, camera)
      const half = Math.PI / shape.width
      if (Math.abs(middle) - half >= QUARTER_TURN) return []
      return cornersOf({
        x: middle - half,
        y: y * TOWER_ROW_HEIGHT,
        width: 2 * half,
        height: TOWER_ROW_HEIGHT,
      }).map((corner) => project(clamp(corner.x, -QUARTER_TURN, QUARTER_TURN), corner.y, camera, elevation))
    },
    visibleCells(camera) {
      const reachX = Math.asin(Math.min(1, camera.width / 2 / camera.zoom / inner)) * outer
      const reachY = camera.height / 2 / camera.zoom
      const first = worldToGrid({ x: camera.x - reachX, y: camera.y - reachY })
      const last = worldToGrid({ x: camera.x + reachX, y: camera.y + reachY })
      return roundRectOut(rectFromEdges(first.x, first.y, last.x, last.y))
    },
  }
}
