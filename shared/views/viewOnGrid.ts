import { cornersOf, roundRectOut, type Point } from '../level/geometry'
import type { LayerGrid } from '../level/layer'
import { cellsBetween } from '../level/ownGrid'
import type { AnyView } from './createView'

const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
]

/** A view of the level's grid, for marking the cells of a layer's own. */
export function viewOnGrid<V extends AnyView>(view: V, level: LayerGrid, own: LayerGrid): V {
  const onLevel = (point: Point): Point => cellsBetween(own, level, { ...point, width: 0, height: 0 })
  const marking: Partial<AnyView> = {
    tiling: { ...view.tiling, across: () => SIDES },
    gridToWorld: (point) => view.gridToWorld(onLevel(point)),
    gridToScreen: (point, camera, elevation) => view.gridToScreen(onLevel(point), camera, elevation),
    visibleCells: (camera) => roundRectOut(cellsBetween(level, own, view.visibleCells(camera))),
    outline(cell, camera, elevation) {
      if (!view.faces(view.gridToWorld(onLevel({ x: cell.x + 0.5, y: cell.y + 0.5 })), camera)) return []
      return cornersOf({ ...cell, width: 1, height: 1 }).map((corner) =>
        view.gridToScreen(onLevel(corner), camera, elevation),
      )
    },
  }
  return { ...view, ...marking }
}
