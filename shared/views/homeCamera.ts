import { boundsOfPoints, cornersOf, growRect, modulo, type Size } from '../level/geometry'
import type { Level } from '../level/level'
import { towerLookOf } from '../level/towerLook'
import { fitCamera, fittingZoom } from './camera'
import type { AnyView } from './createView'
import type { Camera } from './spaces'
import { ownViewOf, type ViewId } from './viewId'

/** Up to this many columns, a tall platform level is met at its foot, where play starts. */
const MAX_TOWER_COLUMNS = 64
const TOWER_ZOOM = 1.25

/** A tower faces the viewer with the column that play starts in; any other level keeps its seam at the back. */
function frontOfTower(level: Level): number {
  const { wrap, mode, width } = level
  return (wrap && mode === 'platform' ? 0.5 : Math.floor(width / 2) + 0.5) * towerLookOf(level).columnWidth
}

/** The camera's x when the tower is turned from its front by some degrees, towards higher columns. */
export function turnedTower(level: Level, degrees: number): number {
  return frontOfTower(level) + (modulo(degrees, 360) / 360) * level.width * towerLookOf(level).columnWidth
}

/** How far a camera has turned the tower from its front, in degrees from 0 to 360. */
export function turnOfTower(level: Level, camera: Camera): number {
  return modulo(
    ((camera.x - frontOfTower(level)) / (level.width * towerLookOf(level).columnWidth)) * 360,
    360,
  )
}

/** Unturned, projected hexagons make a long, thin board. One step on, it lies as in Isometric and fills a pane. */
export function homeTurn(id: ViewId, level: Level): number {
  return id === 'hex' && ownViewOf(level) !== 'hex' ? 60 : 0
}

/** Where a level is first seen from: whole, unless it is a tower too tall to make out that way. */
export function homeCamera(view: AnyView, level: Level, { width, height }: Size): Camera {
  const isClimb = level.mode === 'platform' && level.width <= MAX_TOWER_COLUMNS && level.height > level.width
  const whole = fitCamera(view, { x: frontOfTower(level), y: 0, zoom: 1, width, height })
  if (!isClimb) return whole
  if (view.round) {
    const zoom = Math.min(TOWER_ZOOM, (0.8 * width) / view.bounds.width)
    const foot = view.bounds.y + view.bounds.height - height / 2 / zoom
    return zoom > whole.zoom ? { ...whole, zoom, y: foot } : whole
  }
  const rows = Math.ceil(level.width * 0.75)
  const corners = cornersOf({ x: 0, y: level.height - rows, width: level.width, height: rows })
  const bounds = growRect(
    boundsOfPoints(corners.map((corner) => view.gridToWorld(corner))),
    level.tileWidth / 2,
  )
  return {
    ...whole,
    x: bounds.x + bounds.width / 2,
    y: bounds.y + bounds.height / 2,
    zoom: fittingZoom({ ...view, bounds }, whole),
  }
}
