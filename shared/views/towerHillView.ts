import { clamp, modulo, type Size } from '../level/geometry'
import type { Relief } from '../level/relief'
import type { Camera, Elevation, GridPoint, ScreenPoint } from './spaces'
import { ELEVATION_PER_STEP, facesOfRow, groundElevation, type Face } from './towerRelief'
import type { Hit, TowerView } from './towerView'

/** A ramp that climbs up or down the tower juts in this many steps. */
export const SLICES_PER_ROW = 9

/** A tower whose cells jut out by their heights. Between the grid and the screen, elevation counts from the ground. */
export interface TowerHillView extends TowerView {
  readonly relief: Relief
  /** What shows at a grid y, out to `reach` from the axis. `turn` is the camera's x. */
  facesAt(turn: number, y: number, reach: number, hasWall: (column: number) => boolean): Face[]
  /** Where the line of sight at an offset from the axis meets a face. */
  hitOn(face: Face, camera: Camera, offset: number): Hit
}

export function towerHillView(view: TowerView, { width }: Size, given: Relief): TowerHillView {
  // The tower joins the level's sides even if the level doesn't.
  const relief: Relief = {
    ...given,
    heightAt: (x, y) => given.heightAt(modulo(x, width), y),
    rampAt: (x, y) => given.rampAt(modulo(x, width), y),
  }
  const { columnWidth, rowHeight } = view
  const outer = view.radiusAt(1)
  const jut = outer - view.radiusAt(0)
  const facesAt = (
    turn: number,
    y: number,
    reach: number,
    hasWall: (column: number) => boolean,
    elevation = 0,
  ): Face[] =>
    facesOfRow({
      relief,
      columns: width,
      radiusAt: (ground) => view.radiusAt(ground + elevation),
      front: { x: turn / columnWidth, y: (Math.floor(y * SLICES_PER_ROW) + 0.5) / SLICES_PER_ROW },
      reach,
      hasWall,
    })

  function hitOn({ column, direction, isWall, start, end }: Face, camera: Camera, offset: number): Hit {
    const out = Math.abs(offset)
    if (start.angle === end.angle) {
      const depth = clamp((end.radius - out / Math.sin(end.angle)) / jut, 0, 1)
      return {
        worldX: (column + 0.2 + (isWall ? 0.6 : 0.16) * depth) * columnWidth,
        angle: direction * end.angle,
        depth,
      }
    }
    let angle: number
    if (start.radius === end.radius) angle = Math.asin(out / end.radius)
    else {
      const from = start.radius * Math.sin(start.angle)
      angle =
        start.angle + ((end.angle - start.angle) * (out - from)) / (end.radius * Math.sin(end.angle) - from)
    }
    // A pixel clear of the cell's edges, where the unrolled picture may show its neighbour.
    const room = Math.max(0, columnWidth / 2 - 1 / camera.zoom)
    const middle = (column + 0.5) * columnWidth
    const worldX = clamp(camera.x + direction * angle * outer, middle - room, middle + room)
    return { worldX, angle: direction * angle, depth: null }
  }

  /** What the line of sight through a point meets, nearest first. */
  function metAt(
    point: ScreenPoint,
    camera: Camera,
    withWalls: boolean,
    elevation?: Elevation,
  ): (GridPoint & { face: Face })[] {
    const offset = (point.x - camera.width / 2) / camera.zoom
    const y = ((point.y - camera.height / 2) / camera.zoom + camera.y) / rowHeight
    const out = Math.abs(offset)
    return facesAt(camera.x, y, out + 1, () => withWalls, elevation)
      .filter(({ direction, from, to }) => direction < 0 === offset < 0 && out >= from && out < to)
      .map((face) => ({ x: hitOn(face, camera, offset).worldX / columnWidth, y, face }))
  }

  const spread = relief.highest * ELEVATION_PER_STEP * jut
  return {
    ...view,
    relief,
    facesAt,
    hitOn,
    bounds: { ...view.bounds, x: view.bounds.x - spread, width: view.bounds.width + 2 * spread },
    gridToScreen: (point, camera, elevation = 0) =>
      view.gridToScreen(point, camera, elevation + groundElevation(relief, point)),
    screenToGrid(point, camera, elevation) {
      const [met] = metAt(point, camera, false, elevation)
      return met ? { x: met.x, y: met.y } : null
    },
    cellAt(point, camera, elevation) {
      const [met] = metAt(point, camera, false, elevation)
      return met ? { x: met.face.column, y: Math.floor(met.y) } : null
    },
    pick: (point, camera, isWall) =>
      metAt(point, camera, true)
        .map(({ x, y, face }) => ({
          x: face.column,
          y: Math.floor(y),
          elevation: face.isWall ? 1 : 0,
          worldX: x * columnWidth,
        }))
        .find((met) => met.elevation === 0 || isWall(met)) ?? null,
    outline: (cell, camera, elevation = 0) =>
      view.outline(cell, camera, elevation).map((_, i) => {
        const corner = { x: cell.x + (i === 1 || i === 2 ? 1 : 0), y: cell.y + (i >> 1) }
        return view.outline(cell, camera, elevation + groundElevation(relief, corner, cell.x, cell.y))[i]!
      }),
  }
}
