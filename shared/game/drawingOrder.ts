import { boundsOfPoints, growRect, modulo, type Point, type Size } from '../level/geometry'
import type { FlatView } from '../views/flatView'
import type { Camera } from '../views/spaces'
import { TOWER_COLUMN_WIDTH, type TowerView } from '../views/towerView'

export function flatOrder(view: FlatView, camera: Camera, { width, height }: Size): Point[] {
  const { tiling } = view
  const cell = boundsOfPoints(tiling.corners)
  const corner = view.screenToWorld({ x: 0, y: 0 }, camera)!
  const seen = { ...corner, width: camera.width / camera.zoom, height: camera.height / camera.zoom }
  const cells: Point[] = []
  // A cell's width more, for walls and things that rise into sight from below the viewport.
  tiling.forEachCell(
    growRect(seen, Math.max(cell.width, cell.height)),
    { x: 0, y: 0, width, height },
    (x, y) => {
      cells.push({ x, y })
    },
  )
  return cells
}

/** From the tower's edges to its middle. */
export function towerOrder(view: TowerView, camera: Camera, { width, height }: Size): Point[] {
  const seen = view.visibleCells(camera)
  const turnedAway = (x: number): number => Math.abs(view.angleOf((x + 0.5) * TOWER_COLUMN_WIDTH, camera))
  const columns = Array.from({ length: Math.min(width, seen.width) }, (_, i) => modulo(seen.x + i, width))
  const [top, bottom] = [Math.max(0, seen.y), Math.min(height, seen.y + seen.height + 1)]
  return columns
    .filter((x) => view.outline({ x, y: 0 }, camera).length > 0)
    .sort((a, b) => turnedAway(b) - turnedAway(a))
    .flatMap((x) => Array.from({ length: Math.max(0, bottom - top) }, (_, i) => ({ x, y: top + i })))
}
