// The `.js` endings go into the published declarations, where Node's rules of resolution need them.
import type { LevelJson } from '../formats/levelJson/levelJson.js'
import { BUILT_IN_SLOT } from '../level/builtInTiles'
import { modulo } from '../level/geometry'
import { PLAIN_TOWER_LOOK } from '../level/towerLook'
import { centreCamera, fitCamera, MAX_FIT_ZOOM } from '../views/camera'
import { createView as createGeometry } from '../views/createView'
import { viewOnRelief } from '../views/reliefView'
import { groundElevation } from '../views/towerRelief'
import { PLAIN_WALL_TOPS, type LevelShape } from '../views/view'
import { ownViewOf } from '../views/viewId'
import { cliffsOf, jutsOf } from './cliffsOf'
import type { GameView, Point, ViewId, ViewOptions } from './gameView.js'
import { refuseBadTurn, refuseUnknownView } from './refuseBadView'
import { reliefOfJson } from './reliefOfJson'
import { wallTopsOfJson } from './wallTopsOfJson'

export type * from '../formats/levelJson/levelJson.js'
export type * from '../formats/project/worldJson.js'
export type { Camera, GameView, Picked, Point, ViewId, ViewOptions, Viewport } from './gameView.js'

/** For a file that a script wrote, which may leave these out. */
const PLAIN_SHAPE = { layout: { kind: 'orthogonal' }, renderOrder: 'right-down' } as const

/** The geometry of one of the editor's views, for a level in level JSON. It follows changes to `level.walls`. */
export function createView(id: ViewId, level: LevelJson, { turn = 0 }: ViewOptions = {}): GameView {
  refuseUnknownView(id)
  const { width, height } = level
  const tilesets = level.tilesets?.some(({ type }) => type === 'built-in') ? [{ slot: BUILT_IN_SLOT }] : []
  const towerLook = { ...PLAIN_TOWER_LOOK, ...level.towerLook }
  const shape = { ...PLAIN_SHAPE, ...level, tilesets, towerLook } as LevelShape
  // Games count on Square's cells being a tile's size, where the editor makes those of other layouts square.
  const isRegridded = id === ownViewOf(PLAIN_SHAPE) && id !== ownViewOf(shape)
  const plane = createGeometry(id, { ...shape, ...(isRegridded && PLAIN_SHAPE) }, turn)
  const relief = reliefOfJson(level, plane.round)
  const view = viewOnRelief(plane, level, relief)
  refuseBadTurn(view, turn)

  function inLevel(cell: Point | null): Point | null {
    if (!cell) return null
    const x = view.round ? modulo(cell.x, width) : cell.x
    return x >= 0 && x < width && cell.y >= 0 && cell.y < height ? { x, y: cell.y } : null
  }

  function isWall(given: Point): boolean {
    const cell = inLevel(given)
    return cell !== null && level.walls[cell.y * width + cell.x] === 1
  }

  const tops = view.slanted ? wallTopsOfJson(level) : PLAIN_WALL_TOPS

  return {
    id,
    fit(viewport) {
      const camera = fitCamera(view, { x: 0, y: 0, zoom: 1, width: viewport.width, height: viewport.height })
      return { ...camera, zoom: Math.min(camera.zoom, MAX_FIT_ZOOM) }
    },
    lookAt: (point, camera) => centreCamera(view, camera, point),
    gridToScreen(point, camera, elevation = 0, on) {
      if (!on || !relief) return view.gridToScreen(point, camera, elevation)
      if (view.round)
        return plane.gridToScreen(point, camera, elevation + groundElevation(relief, point, on.x, on.y))
      const { x, y } = view.gridToWorld(point)
      return view.worldToScreen({ x, y: y - (view.hills?.liftAt({ x, y }, on) ?? 0) }, camera, elevation)
    },
    screenToGrid: (point, camera, elevation) => view.screenToGrid(point, camera, elevation),
    cellAt: (point, camera, elevation) => inLevel(view.cellAt(point, camera, elevation)),
    pick(point, camera) {
      const met = view.pick(point, camera, isWall, tops)
      const cell = inLevel(met)
      return cell && { ...cell, elevation: met!.elevation }
    },
    wallTop: (cell) => (isWall(cell) ? tops.at(cell) : 0),
    outline: (cell, camera, elevation) => view.outline(cell, camera, elevation),
    cliffs: (cell, camera) => (view.round ? jutsOf(view, plane, cell, camera) : cliffsOf(view, cell, camera)),
    drawingOrder: (camera) => view.drawingOrder(camera),
  }
}
