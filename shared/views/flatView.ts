import { boundsOfPoints, growRect, rectFromEdges, type Point, type Rect } from '../level/geometry'
import { isStaggered } from '../level/stagger'
import { cellsAround, edgesAt } from './cellShape'
import { pixelsPerCell } from './objectPixels'
import type { Camera, Elevation, ScreenPoint, WorldPoint } from './spaces'
import type { Tiling } from './tiling'
import { PLAIN_WALL_TOPS, type LevelShape, type View } from './view'
import { ownViewOf, VIEWS, type ViewId } from './viewId'

export interface FlatView extends View {
  readonly id: Exclude<ViewId, 'tower'>
  readonly round: false
}

/** Far less than a pixel, and far more than a rounding error. */
const PAST_THE_EDGE = 1e-6

function withHeadroom({ ground, corners, wallHeight }: Tiling): Rect {
  if (wallHeight === 0) return ground
  const { height } = boundsOfPoints(corners)
  return rectFromEdges(
    ground.x,
    ground.y - height,
    ground.x + ground.width,
    ground.y + ground.height + height / 4,
  )
}

export function flatView(id: FlatView['id'], shape: LevelShape, tiling: Tiling): FlatView {
  const cell = pixelsPerCell(shape)
  const ownLayout = id === ownViewOf(shape)
  const { turn } = tiling
  const pixelsAreWorld = ownLayout && isStaggered(shape.layout)
  const worldToScreen = ({ x, y }: WorldPoint, camera: Camera, elevation: Elevation = 0): ScreenPoint => ({
    x: (x - camera.x) * camera.zoom + camera.width / 2,
    y: (y - elevation * tiling.wallHeight - camera.y) * camera.zoom + camera.height / 2,
  })
  const screenToWorld = ({ x, y }: ScreenPoint, camera: Camera, elevation: Elevation = 0): WorldPoint => ({
    x: (x - camera.width / 2) / camera.zoom + camera.x,
    y: (y - camera.height / 2) / camera.zoom + camera.y + elevation * tiling.wallHeight,
  })
  const inViewport = (camera: Camera): Rect => ({
    ...screenToWorld({ x: 0, y: 0 }, camera),
    width: camera.width / camera.zoom,
    height: camera.height / camera.zoom,
  })
  return {
    ...VIEWS[id],
    id,
    ownLayout,
    turn: turn?.degrees ?? 0,
    tiling,
    bounds: withHeadroom(tiling),
    gridToWorld: (point) => tiling.gridToWorld(point),
    worldToGrid: (point) => tiling.worldToGrid(point),
    worldToScreen,
    screenToWorld,
    gridToScreen: (point, camera, elevation) => worldToScreen(tiling.gridToWorld(point), camera, elevation),
    screenToGrid: (point, camera, elevation) => tiling.worldToGrid(screenToWorld(point, camera, elevation)),
    pixelToWorld: ({ x, y }) =>
      pixelsAreWorld
        ? (turn?.toTurned({ x, y }) ?? { x, y })
        : tiling.gridToWorld({ x: x / cell.width, y: y / cell.height }),
    worldToPixel(point): Point {
      if (pixelsAreWorld) return turn?.toUnturned(point) ?? point
      const { x, y } = tiling.worldToGrid(point)
      return { x: x * cell.width, y: y * cell.height }
    },
    faces: () => true,
    cellAt: (point, camera, elevation) => tiling.cellAtWorld(screenToWorld(point, camera, elevation)),
    pick(point, camera, isWall, tops = PLAIN_WALL_TOPS) {
      const { x, y: ground } = screenToWorld(point, camera)
      // Cell by cell, from the height of the walls' tops down to the ground.
      for (let y = ground + tiling.wallHeight * tops.highest; y > ground;) {
        const met = { ...tiling.cellAtWorld({ x, y }), elevation: 1, worldX: x }
        const centre = tiling.gridToWorld({ x: met.x + 0.5, y: met.y + 0.5 })
        y = Math.min(y, centre.y + edgesAt(tiling.corners, x - centre.x).far) - PAST_THE_EDGE
        if (!isWall(met)) continue
        const elevation = tops.at(met)
        if (y < ground + tiling.wallHeight * elevation) return { ...met, elevation }
      }
      return { ...tiling.cellAtWorld({ x, y: ground }), elevation: 0, worldX: x }
    },
    outline({ x, y }, camera, elevation) {
      const centre = tiling.gridToWorld({ x: x + 0.5, y: y + 0.5 })
      return tiling.corners.map((c) =>
        worldToScreen({ x: centre.x + c.x, y: centre.y + c.y }, camera, elevation),
      )
    },
    visibleCells: (camera) => cellsAround(tiling, inViewport(camera)),
    drawingOrder(camera) {
      const { width, height } = boundsOfPoints(tiling.corners)
      const cells: Point[] = []
      // A cell's width more, for walls and things that rise into sight from below the viewport.
      tiling.forEachCell(
        growRect(inViewport(camera), Math.max(width, height)),
        { x: 0, y: 0, width: shape.width, height: shape.height },
        (x, y) => cells.push({ x, y }),
      )
      return cells
    },
  }
}
