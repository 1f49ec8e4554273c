import type { RoleReader } from '../level/cellRoles'
import { modulo, type Point } from '../level/geometry'
import { heightAt, isFlat } from '../level/heights'
import type { Level } from '../level/level'
import { rampAt } from '../level/ramps'
import { ROLE_BIT } from '../level/role'
import { DIAGONAL } from './shadowCase'
import { shadowSteps } from './shadowSteps'

const WALL_STEPS = 2

/** The column inside the level, or -1 for a position outside it. */
export function columnAt({ width, height, wrap }: Level, x: number, y: number): number {
  if (y < 0 || y >= height) return -1
  return x >= 0 && x < width ? x : wrap ? modulo(x, width) : -1
}

/** Reads a cell's cast: its shadow falls on each neighbour whose top is lower. Outside the level lies height 0. */
export function castReader(level: Level, roles: Pick<RoleReader, 'at'>): (x: number, y: number) => number {
  const steps = shadowSteps(level)
  const flat = isFlat(level)
  const topOf = (x: number, y: number, bits: number): number =>
    (flat ? 0 : heightAt(level, x, y)) + (bits & ROLE_BIT.wall ? WALL_STEPS : 0)

  /** A ramp takes no shadow from the ground that it rises to, nor from the diagonal beside that. */
  const climbsTo = (x: number, y: number, way: number, top: number): boolean => {
    const ramp = rampAt(level, x, y, roles)
    if (!ramp || heightAt(level, x, y) + ramp.rise < top) return false
    const leadsThere = (step: Point): boolean => step.x === ramp.step.x && step.y === ramp.step.y
    const behind = steps.behind(x, y)
    return 1 << way === DIAGONAL ? behind.some(leadsThere) : leadsThere(behind[way]!)
  }

  return (x, y) => {
    const top = topOf(x, y, roles.at(x, y))
    if (top === 0) return 0
    const ahead = steps.ahead(x, y)
    let cast = 0
    for (let way = 0; way < ahead.length; way++) {
      const row = y + ahead[way]!.y
      const column = columnAt(level, x + ahead[way]!.x, row)
      if (column >= 0) {
        const bits = roles.at(column, row)
        if (topOf(column, row, bits) >= top) continue
        if (bits & ROLE_BIT.ramp && climbsTo(column, row, way, top)) continue
      }
      cast |= 1 << way
    }
    return cast
  }
}
