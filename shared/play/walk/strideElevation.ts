import { clamp, type Point } from '../../level/geometry'
import type { RoleMap } from '../RoleMap'

/** The part of a stride that it takes to hop up or down. */
const HOP = 0.4

/** The height of a cell's ground in its middle, and at its side toward a neighbour. */
function groundOf(roles: RoleMap, cell: Point, toward: Point): { middle: number; side: number } {
  const foot = roles.heightAt(cell.x, cell.y)
  const ramp = roles.rampAt(cell)
  if (!ramp) return { middle: foot, side: foot }
  const middle = foot + ramp.rise / 2
  const isToward = (other: Point | null): boolean => other?.x === toward.x && other.y === toward.y
  return { middle, side: isToward(ramp.to) ? foot + ramp.rise : isToward(ramp.from) ? foot : middle }
}

/** The height of a walker's feet `along` the way from one cell's middle to its neighbour's, from 0 to 1. */
export function strideElevation(roles: RoleMap, from: Point, to: Point, along: number): number {
  const [left, entered] = [groundOf(roles, from, to), groundOf(roles, to, from)]
  const gap = entered.side - left.side
  // Up before the edge and down after it, so that the feet never pass through the cliff.
  const part = clamp((along - (gap > 0 ? 0.5 - HOP : 0.5)) / HOP, 0, 1)
  const before = (left.side - left.middle) * Math.min(1, 2 * along)
  const after = (entered.middle - entered.side) * Math.max(0, 2 * along - 1)
  return left.middle + before + gap * part * part * (3 - 2 * part) + after
}
