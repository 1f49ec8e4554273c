import { clamp, cornersOf, modulo, rectFromEdges, roundRectOut } from '../level/geometry'
import type { Relief } from '../level/relief'
import { towerLookOf } from '../level/towerLook'
import { pixelsPerCell } from './objectPixels'
import type { Camera, Elevation, GridPoint, ScreenPoint, WorldPoint } from './spaces'
import { squareTiling } from './squareTiling'
import { baseDepth, crownHeight } from './towerOutline'
import type { LevelShape, Sighting, View } from './view'
import { VIEWS } from './viewId'

/** About one column. Walls that jutted a sixth of a wide tower's radius would hide the level behind them. */
const MAX_JUT = 64

const QUARTER_TURN = Math.PI / 2

/** A line of sight can cross many walls' sides near the tower's edge, where each is too thin to see. */
const MAX_SIDES = 5

/** Where a line of sight meets a face. */
export interface Hit {
  readonly worldX: number
  /** In radians from the side that faces the viewer. */
  readonly angle: number
  /** On a wall's side, how far in: from 0 at its outer face to 1 at the bricks. */
  readonly depth: number | null
}

/** What one column of the screen can see, nearest first. */
interface Ray {
  /** The outer face of the wall that it meets first, then the sides of those that it passes. */
  readonly walls: readonly Hit[]
  readonly bricks: Hit | null
}

/**
 * The camera's x is the point of the surface that faces the viewer, so panning turns the tower. Columns
 * that come from the screen lie within half a turn of the camera: wrap them to get the level's own.
 */
export interface TowerView extends View {
  readonly round: true
  readonly circumference: number
  /** In world pixels. */
  readonly columnWidth: number
  readonly rowHeight: number
  /** Its cells jut out by these heights. See `towerHillView`. */
  readonly relief?: Relief
  radiusAt(elevation: Elevation): number
  /** In radians from the side that faces the viewer, between -π and π. */
  angleOf(worldX: number, camera: Camera): number
  /** `turn` is the camera's x, and `offset` is from the tower's axis, in world pixels. */
  castRay(turn: number, offset: number, withSides: boolean): Ray
}

export function towerView(shape: LevelShape): TowerView {
  const look = towerLookOf(shape)
  const { columnWidth, rowHeight } = look
  const outer = shape.width * (columnWidth / (2 * Math.PI))
  const inner = Math.max(outer / 1.2, outer - MAX_JUT)
  const circumference = shape.width * columnWidth
  const cell = pixelsPerCell(shape)
  const radiusAt = (elevation: Elevation): number => inner + (outer - inner) * elevation
  const angleOf = (worldX: number, camera: Camera): number =>
    modulo((worldX - camera.x) / outer + Math.PI, 2 * Math.PI) - Math.PI
  const gridToWorld = ({ x, y }: GridPoint): WorldPoint => ({
    x: x * columnWidth,
    y: y * rowHeight,
  })
  const worldToGrid = ({ x, y }: WorldPoint): GridPoint => ({
    x: x / columnWidth,
    y: y / rowHeight,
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
  function castRay(turn: number, offset: number, withSides: boolean): Ray {
    if (Math.abs(offset) >= outer) return { walls: [], bricks: null }
    const direction = offset < 0 ? -1 : 1
    const entry = Math.asin(offset / outer)
    const meetsBricks = Math.abs(offset) < inner
    const exit = meetsBricks ? Math.asin(offset / inner) : direction * Math.PI - entry
    const walls: Hit[] = [{ worldX: turn + entry * outer, angle: entry, depth: null }]
    let column = Math.floor(walls[0]!.worldX / columnWidth)
    while (withSides && walls.length <= MAX_SIDES) {
      column += direction
      const angle = ((column + (direction < 0 ? 1 : 0)) * columnWidth - turn) / outer
      if ((exit - angle) * direction <= 0) break
      const depth = clamp((outer - offset / Math.sin(angle)) / (outer - inner), 0, 1)
      // A side shows the middle of its wall's face, clear of the rim.
      walls.push({ worldX: (column + 0.2 + 0.6 * depth) * columnWidth, angle, depth })
    }
    return { walls, bricks: meetsBricks ? { worldX: turn + exit * outer, angle: exit, depth: null } : null }
  }
  const view: TowerView = {
    ...VIEWS.tower,
    id: 'tower',
    ownLayout: false,
    turn: 0,
    tiling: squareTiling(shape, { width: columnWidth, height: rowHeight }),
    bounds: rectFromEdges(
      -outer - rowHeight,
      -Math.max(2 * rowHeight, crownHeight(look, inner) + rowHeight),
      outer + rowHeight,
      shape.height * rowHeight + Math.max(2 * rowHeight, baseDepth(look)),
    ),
    circumference,
    columnWidth,
    rowHeight,
    radiusAt,
    angleOf,
    castRay,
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
    pick(point, camera, isWall) {
      const y = Math.floor(((point.y - camera.height / 2) / camera.zoom + camera.y) / rowHeight)
      const { walls, bricks } = castRay(camera.x, (point.x - camera.width / 2) / camera.zoom, true)
      const met = ({ worldX }: Hit, elevation: Elevation): Sighting => ({
        x: Math.floor(worldX / columnWidth),
        y,
        elevation,
        worldX,
      })
      return walls.map((hit) => met(hit, 1)).find(isWall) ?? (bricks && met(bricks, 0))
    },
    outline({ x, y }, camera, elevation) {
      const middle = angleOf((x + 0.5) * columnWidth, camera)
      const half = Math.PI / shape.width
      if (Math.abs(middle) - half >= QUARTER_TURN) return []
      return cornersOf({
        x: middle - half,
        y: y * rowHeight,
        width: 2 * half,
        height: rowHeight,
      }).map((corner) => project(clamp(corner.x, -QUARTER_TURN, QUARTER_TURN), corner.y, camera, elevation))
    },
    visibleCells(camera) {
      const reachX = Math.asin(Math.min(1, camera.width / 2 / camera.zoom / inner)) * outer
      const reachY = camera.height / 2 / camera.zoom
      const first = worldToGrid({ x: camera.x - reachX, y: camera.y - reachY })
      const last = worldToGrid({ x: camera.x + reachX, y: camera.y + reachY })
      return roundRectOut(rectFromEdges(first.x, first.y, last.x, last.y))
    },
    drawingOrder(camera) {
      const seen = view.visibleCells(camera)
      const turnedAway = (x: number): number => Math.abs(angleOf((x + 0.5) * columnWidth, camera))
      const [top, bottom] = [Math.max(0, seen.y), Math.min(shape.height, seen.y + seen.height + 1)]
      return Array.from({ length: Math.min(shape.width, seen.width) }, (_, i) =>
        modulo(seen.x + i, shape.width),
      )
        .filter((x) => view.outline({ x, y: 0 }, camera).length > 0)
        .sort((a, b) => turnedAway(b) - turnedAway(a))
        .flatMap((x) => Array.from({ length: Math.max(0, bottom - top) }, (_, i) => ({ x, y: top + i })))
    },
  }
  return view
}
