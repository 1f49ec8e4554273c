import { boundsOfPoints, growRect, uniteRects, type Point, type Rect, type Size } from '../level/geometry'
import { cellsAround } from './cellShape'
import type { AnyView } from './createView'
import { liftOnSlope, type Hills, type Landing } from './Hills'
import type { Camera, Elevation, ScreenPoint } from './spaces'
import { PLAIN_WALL_TOPS } from './view'

/** How far ground stands above the top of the plane. Only cells near that top can. */
function overhang(hills: Hills, { width, height }: Size): number {
  const { tiling, relief } = hills
  const { ground } = tiling
  const cell = boundsOfPoints(tiling.corners)
  let most = 0
  for (let depth = 0; depth < Math.min(ground.height, hills.greatestLift - most); depth += cell.height) {
    const band = { ...ground, y: ground.y + depth, height: cell.height * 1.5 }
    tiling.forEachCell(band, { x: 0, y: 0, width, height }, (x, y, _centreX, centreY) => {
      most = Math.max(most, relief.heightAt(x, y) * hills.step - (centreY - cell.height / 2 - ground.y))
    })
  }
  return most
}

/**
 * A view whose cells stand on their heights: between the grid and the screen, elevation counts from the ground.
 * Its world is still the plane under the hills.
 */
export function hillView(view: AnyView, size: Size, hills: Hills | null): AnyView {
  if (!hills || view.round) return view
  const { tiling } = view
  const land = (point: ScreenPoint, camera: Camera, elevation?: Elevation): Landing =>
    hills.land(view.screenToWorld(point, camera, elevation)!)
  /** The part of the plane whose ground may be lifted into the viewport. */
  function underViewport(camera: Camera): Rect {
    const { x, y } = view.screenToWorld({ x: 0, y: 0 }, camera)!
    const [width, height] = [camera.width / camera.zoom, camera.height / camera.zoom]
    return {
      x,
      y,
      width,
      height: height + hills!.greatestLiftIn({ x, y, width, height: height + hills!.greatestLift }),
    }
  }
  let bounds: Rect | undefined
  return {
    ...view,
    hills,
    get bounds() {
      return (bounds ??= uniteRects(view.bounds, {
        ...view.bounds,
        y: view.bounds.y - overhang(hills, size),
      }))
    },
    gridToScreen(point, camera, elevation) {
      const { x, y } = tiling.gridToWorld(point)
      return view.worldToScreen({ x, y: y - hills.liftAt({ x, y }) }, camera, elevation)
    },
    screenToGrid: (point, camera, elevation) => tiling.worldToGrid(land(point, camera, elevation).foot),
    cellAt: (point, camera, elevation) => land(point, camera, elevation).cell,
    pick(point, camera, isWall, tops = PLAIN_WALL_TOPS) {
      const world = view.screenToWorld(point, camera)!
      const wallAt = (cell: Point): number =>
        isWall({ ...cell, elevation: 1, worldX: world.x }) ? tiling.wallHeight * tops.at(cell) : 0
      const { cell, foot } = hills.land(world, wallAt, tiling.wallHeight * tops.highest)
      const onWall = wallAt(cell) > 0 && foot.y - world.y > hills.liftAt(foot, cell)
      return { ...cell, elevation: onWall ? tops.at(cell) : 0, worldX: world.x }
    },
    outline(cell, camera, elevation) {
      const [lift, slope] = [hills.liftOf(cell.x, cell.y), hills.slopeOf(cell.x, cell.y)]
      return view.outline(cell, camera, elevation).map(({ x, y }, i) => {
        const corner = tiling.corners[i]!
        return { x, y: y - (lift + liftOnSlope(slope, corner.x, corner.y)) * camera.zoom }
      })
    },
    visibleCells: (camera) => cellsAround(tiling, underViewport(camera)),
    drawingOrder(camera) {
      const { width, height } = boundsOfPoints(tiling.corners)
      const cells: (Point & { depth: number })[] = []
      const world = growRect(underViewport(camera), Math.max(width, height))
      tiling.forEachCell(world, { x: 0, y: 0, width: size.width, height: size.height }, (x, y, _x, depth) =>
        cells.push({ x, y, depth }),
      )
      return cells.sort((a, b) => a.depth - b.depth).map(({ x, y }) => ({ x, y }))
    },
  }
}
