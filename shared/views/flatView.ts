import {
  boundsOfPoints,
  cornersOf,
  growRect,
  rectFromEdges,
  roundRectOut,
  type Point,
  type Rect,
} from '../level/geometry'
import { isStaggered } from '../level/stagger'
import { pixelsPerCell } from './objectPixels'
import type { Camera, Elevation, ScreenPoint, WorldPoint } from './spaces'
import type { Tiling } from './tiling'
import type { LevelShape, View } from './view'
import { ownViewOf, type ViewId } from './viewId'

export interface FlatView extends View {
  readonly id: Exclude<ViewId, 'tower'>
  readonly tiling: Tiling
}

/** A range of cells that holds every cell touching a world rectangle. */
export function cellsAround(tiling: Tiling, world: Rect): Rect {
  return growRect(
    roundRectOut(boundsOfPoints(cornersOf(world).map((corner) => tiling.worldToGrid(corner)))),
    1,
  )
}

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
  const pixelsAreWorld = isStaggered(shape.layout) && id === ownViewOf(shape)
  const worldToScreen = ({ x, y }: WorldPoint, camera: Camera, elevation: Elevation = 0): ScreenPoint => ({
    x: (x - camera.x) * camera.zoom + camera.width / 2,
    y: (y - elevation * tiling.wallHeight - camera.y) * camera.zoom + camera.height / 2,
  })
  const screenToWorld = ({ x, y }: ScreenPoint, camera: Camera, elevation: Elevation = 0): WorldPoint => ({
    x: (x - camera.width / 2) / camera.zoom + camera.x,
    y: (y - camera.height / 2) / camera.zoom + camera.y + elevation * tiling.wallHeight,
  })
  return {
    id,
    tiling,
    bounds: withHeadroom(tiling),
    gridToWorld: (point) => tiling.gridToWorld(point),
    worldToGrid: (point) => tiling.worldToGrid(point),
    worldToScreen,
    screenToWorld,
    gridToScreen: (point, camera, elevation) => worldToScreen(tiling.gridToWorld(point), camera, elevation),
    screenToGrid: (point, camera, elevation) => tiling.worldToGrid(screenToWorld(point, camera, elevation)),
    pixelToWorld: ({ x, y }) =>
      pixelsAreWorld ? { x, y } : tiling.gridToWorld({ x: x / cell.width, y: y / cell.height }),
    worldToPixel(point): Point {
      if (pixelsAreWorld) return point
      const { x, y } = tiling.worldToGrid(point)
      return { x: x * cell.width, y: y * cell.height }
    },
    faces: () => true,
    cellAt: (point, camera, elevation) => tiling.cellAtWorld(screenToWorld(point, camera, elevation)),
    outline({ x, y }, camera, elevation) {
      const centre = tiling.gridToWorld({ x: x + 0.5, y: y + 0.5 })
      return tiling.corners.map((c) =>
        worldToScreen({ x: centre.x + c.x, y: centre.y + c.y }, camera, elevation),
      )
    },
    visibleCells(camera) {
      const corner = screenToWorld({ x: 0, y: 0 }, camera)
      return cellsAround(tiling, {
        ...corner,
        width: camera.width / camera.zoom,
        height: camera.height / camera.zoom,
      })
    },
  }
}
