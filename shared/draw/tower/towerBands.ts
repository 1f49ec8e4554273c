import { modulo } from '../../level/geometry'
import type { Camera } from '../../views/spaces'
import { SLICES_PER_ROW, towerHillView, type TowerHillView } from '../../views/towerHillView'
import type { Face } from '../../views/towerRelief'
import type { TowerView } from '../../views/towerView'
import { BLOCK_SIZE } from '../BlockCache'
import { pixelEdge } from '../Raster'
import { spriteAt, type Pass } from '../scene/pass'
import { isFar, type Scene } from '../scene/scene'
import { WALL } from '../sprites/projection'
import { RowFaces } from './RowFaces'
import { castRays, castRaysOnFaces, type Rays } from './towerRays'

/** Rows of pixels that lie in one row of blocks, and whose lines of sight are the same. */
export interface Band {
  readonly from: number
  readonly to: number
  readonly rays: Rays
  /** On a tower with heights, what the rays were cast on. */
  readonly faces?: readonly Face[]
}

/** The scene's view with its heights, unless it is too far away for them to show. */
export function juttingView(scene: Scene, scale: number): TowerHillView | null {
  const { view, level, relief } = scene
  return relief && !isFar(scene, scale) ? towerHillView(view as TowerView, level, relief) : null
}

const isSameFace = (a: Face, b: Face): boolean =>
  a.column === b.column &&
  a.isWall === b.isWall &&
  a.from === b.from &&
  a.to === b.to &&
  a.start.radius === b.start.radius &&
  a.end.radius === b.end.radius

/**
 * The part being drawn, from the top. A flat tower is seen the same way all the way up. `earlier` are bands that
 * were seen from the same side and distance, whose rays serve again for rows that are alike.
 */
export function towerBands(pass: Pass, camera: Camera, earlier: readonly Band[], rows: RowFaces): Band[] {
  const { scene, raster } = pass
  const { level, tileStrata } = scene
  const rowHeight = (scene.view as TowerView).rowHeight * raster.scale
  const [top, bottom] = [
    Math.max(0, raster.top),
    Math.min(raster.bottom, pixelEdge(level.height * rowHeight)),
  ]
  const axis = -raster.left
  const bands: Band[] = []
  const add = (start: number, end: number, rays: Rays, faces?: readonly Face[]): void => {
    for (let from = start; from < end; from = (from | (BLOCK_SIZE - 1)) + 1)
      bands.push({ from, to: Math.min(end, (from | (BLOCK_SIZE - 1)) + 1), rays, faces })
  }
  const view = juttingView(scene, raster.scale)
  if (!view) {
    const known = earlier.find(({ faces }) => !faces)?.rays
    const withWalls = !isFar(scene, raster.scale)
    add(top, bottom, known ?? castRays(scene.view as TowerView, camera, axis, withWalls, level.light))
    return bands
  }
  const reach = (camera.width / 2 + 1) / camera.zoom
  for (let from = top; from < bottom;) {
    const gridY = (from + 0.5) / rowHeight
    const y = Math.floor(gridY)
    const faces = rows.get(y, `walls ${from}`, () =>
      view.facesAt(camera.x, gridY, reach, (column) => {
        const x = modulo(column, level.width)
        return tileStrata.some((stratum) => spriteAt(pass, stratum, x, y)?.kind === WALL)
      }),
    )
    const slopes =
      rows.get(y, `slopes ${from}`, () => faces.filter(({ column }) => view.relief.rampAt(column, y)?.step.y))
        .length > 0
    const end = slopes ? (Math.floor(gridY * SLICES_PER_ROW) + 1) / SLICES_PER_ROW : y + 1
    const to = Math.min(bottom, Math.max(from + 1, pixelEdge(end * rowHeight)))
    const alike = [earlier.find((band) => band.to > from), bands.at(-1)].find(
      (band) =>
        band?.faces === faces ||
        (band?.faces?.length === faces.length && band.faces.every((face, i) => isSameFace(face, faces[i]!))),
    )
    add(from, to, alike?.rays ?? castRaysOnFaces(view, camera, axis, faces, level.light), faces)
    from = to
  }
  return bands
}
