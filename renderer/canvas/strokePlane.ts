import type { Picked } from '../../shared/draw/surface'
import { clamp, type Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { pixelsPerCell } from '../../shared/views/objectPixels'
import type { Elevation, ScreenPoint } from '../../shared/views/spaces'
import type { Pane } from '../editor/pane'

/** Gives the cell and the object pixel under any later position of the pointer. */
export type StrokePlane = (pane: Pane, screen: ScreenPoint) => { cell: Point; pixel: Point }

/** Past the tower's edge, a drag stays on the edge. */
function onSurface({ view, camera }: Pane, { x, y }: ScreenPoint, elevation: Elevation): ScreenPoint {
  if (!view.round) return { x, y }
  const radius = view.radiusAt(elevation) * camera.zoom * 0.999
  return { x: clamp(x, camera.width / 2 - radius, camera.width / 2 + radius), y }
}

/**
 * The ground that a stroke keeps to: as it was at the press, so that the stroke doesn't climb the walls and
 * hills that it makes. It passes through the cell that was pressed, even where the press was on a wall's side
 * or on a tree's crown.
 */
export function strokePlane(level: Level, start: Pane, press: ScreenPoint, picked: Picked): StrokePlane {
  const { elevation } = picked
  const cellUnder = (pane: Pane, screen: ScreenPoint): Point =>
    start.view.cellAt(screen, pane.camera, elevation) ??
    start.view.cellAt(onSurface(pane, screen, elevation), pane.camera, elevation)!
  const direct = cellUnder(start, press)
  const centre = start.view.gridToScreen({ x: picked.x + 0.5, y: picked.y + 0.5 }, start.camera, elevation)
  const nudge =
    direct.x === picked.x && direct.y === picked.y
      ? { x: 0, y: 0 }
      : { x: centre.x - press.x, y: centre.y - press.y }
  const nudged = (pane: Pane, { x, y }: ScreenPoint): Point =>
    cellUnder(pane, { x: x + nudge.x, y: y + nudge.y })
  const first = nudged(start, press)
  const repeats = start.view.round || level.wrap
  const turns = repeats ? Math.floor(picked.x / level.width) * level.width : 0
  return (pane, screen) => {
    const { x, y } = nudged(pane, screen)
    const seen = start.view.screenToWorld(onSurface(pane, screen, 0), pane.camera)!
    const jutting = start.view.round && start.view.relief && start.view.screenToGrid(screen, pane.camera)
    const pixel = start.view.worldToPixel(
      jutting ? start.view.gridToWorld(jutting) : (start.view.hills?.land(seen).foot ?? seen),
    )
    return {
      cell: { x: x + picked.x - first.x - turns, y: y + picked.y - first.y },
      pixel: { x: pixel.x - turns * pixelsPerCell(level).width, y: pixel.y },
    }
  }
}
