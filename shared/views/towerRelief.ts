/** What the eye sees of a row of the tower whose cells jut out by their heights. */
import { clamp } from '../level/geometry'
import type { Relief } from '../level/relief'
import type { Elevation, GridPoint } from './spaces'

/** Two steps of height are a wall's depth. */
export const ELEVATION_PER_STEP = 0.5

/** A ramp that climbs round the tower is cut into this many straight pieces. */
const RAMP_PIECES = 4

/** The elevation of a cell's ground under a grid point, which on a ramp depends on where in the cell that is. */
export function groundElevation(
  relief: Relief,
  point: GridPoint,
  x = Math.floor(point.x),
  y = Math.floor(point.y),
): Elevation {
  const height = relief.heightAt(x, y)
  const ramp = relief.rampAt(x, y)
  if (!ramp) return height * ELEVATION_PER_STEP
  const { step, rise } = ramp
  const along =
    ((point.x - x - 0.5) * step.x + (point.y - y - 0.5) * step.y) / (Math.abs(step.x) + Math.abs(step.y))
  return (height + rise * (0.5 + along)) * ELEVATION_PER_STEP
}

/** A stretch of ground or wall in sight. Offsets from the axis and angles from the front are never negative. */
export interface Face {
  readonly column: number
  /** -1 on the tower's left half, and 1 on its right. */
  readonly direction: number
  readonly isWall: boolean
  /** The offsets between which it shows. */
  readonly from: number
  readonly to: number
  /** Its two ends. On a side both have one angle, and on level ground one radius. */
  readonly start: { readonly angle: number; readonly radius: number }
  readonly end: { readonly angle: number; readonly radius: number }
}

export interface RowSight {
  readonly relief: Relief
  readonly columns: number
  radiusAt(elevation: Elevation): number
  /** The grid point that faces the viewer. */
  readonly front: GridPoint
  /** Nothing farther from the axis is wanted. */
  readonly reach: number
  hasWall(column: number): boolean
}

/**
 * From front to back on each half. Ground hides all that is behind it and no farther from the axis. Walls hide
 * nothing, since their art may have holes.
 */
export function facesOfRow(sight: RowSight): Face[] {
  const { relief, columns, front, reach } = sight
  const y = Math.floor(front.y)
  const jut = sight.radiusAt(1) - sight.radiusAt(0)
  const greatest = sight.radiusAt(relief.highest * ELEVATION_PER_STEP + 1)
  const faces: Face[] = []
  for (const direction of [-1, 1]) {
    let covered = 0
    const angleAt = (x: number): number =>
      clamp(((x - front.x) * direction * 2 * Math.PI) / columns, 0, Math.PI)
    const add = (column: number, isWall: boolean, start: Face['start'], end: Face['end']): void => {
      const from = Math.max(covered, start.radius * Math.sin(start.angle))
      const to = end.radius * Math.sin(end.angle)
      if (to <= from) return
      faces.push({ column, direction, isWall, from, to, start, end })
      if (!isWall) covered = to
    }
    for (let column = Math.floor(front.x); covered < reach; column += direction) {
      const edge = column + (direction < 0 ? 1 : 0)
      const near = column === Math.floor(front.x) ? front.x : edge
      const angle = angleAt(near)
      if (angle >= Math.PI / 2 && greatest * Math.sin(angle) <= covered) break
      if (angle >= Math.PI) break
      // Past the tower's edge a level face turns its back, and only sides show.
      const far = front.x + direction * Math.min((edge + direction - front.x) * direction, columns / 4)
      const groundAt = (x: number): Face['start'] => ({
        angle: angleAt(x),
        radius: sight.radiusAt(groundElevation(relief, { x, y: front.y }, column, y)),
      })
      const first = groundAt(near)
      const showsFace = angle < Math.PI / 2
      if (sight.hasWall(column)) {
        const top = { angle, radius: first.radius + jut }
        add(column, true, first, top)
        if (showsFace) add(column, true, top, { ...top, angle: angleAt(far) })
      }
      add(column, false, { angle, radius: 0 }, first)
      if (!showsFace) continue
      const pieces = relief.rampAt(column, y)?.step.x ? RAMP_PIECES : 1
      for (let i = 0; i < pieces; i++)
        add(
          column,
          false,
          groundAt(near + ((far - near) * i) / pieces),
          groundAt(near + ((far - near) * (i + 1)) / pieces),
        )
    }
  }
  return faces
}
