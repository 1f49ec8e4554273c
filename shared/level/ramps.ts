import { roleReader, type RoleReader } from './cellRoles'
import type { Point } from './geometry'
import { heightAt } from './heights'
import type { Level } from './level'
import { cellInLevel, stepsInTurn, type Topology } from './neighbours'
import { isWalkable, ROLE_BIT } from './role'

/** Where a ramp leads. It stands at its own cell's height. */
export interface Ramp {
  /** One of `neighbourSteps`. */
  readonly step: Point
  /** The neighbour that it rises to, inside the level even across the seam. */
  readonly to: Point
  /** The neighbour at its foot, opposite `to`. `null` outside the level. */
  readonly from: Point | null
  readonly rise: number
}

/** What a ramp's direction is worked out from. */
export interface Ground {
  heightAt(x: number, y: number): number
  bitsAt(x: number, y: number): number
}

/** `rampAt`, for cells that are held in another form than a level's. */
export function rampOn(level: Topology, ground: Ground, x: number, y: number): Ramp | null {
  if (!(ground.bitsAt(x, y) & ROLE_BIT.ramp)) return null
  const foot = ground.heightAt(x, y)
  const sides = stepsInTurn(level, x, y).map((step) => {
    const to = cellInLevel(level, { x: x + step.x, y: y + step.y })
    return {
      step,
      to,
      rise: to ? ground.heightAt(to.x, to.y) - foot : 0,
      bits: to ? ground.bitsAt(to.x, to.y) : 0,
    }
  })
  const sideAt = (i: number): (typeof sides)[number] => sides.at(i % sides.length)!
  let best: Ramp | null = null
  let bestScore = -Infinity
  for (const [i, { step, to, rise, bits }] of sides.entries()) {
    if (!to || rise <= 0) continue
    const behind = sideAt(i + sides.length / 2)
    // What makes a way up the one that the designer meant, the weightiest first. Then the gentlest wins.
    const merits = [
      isWalkable(bits),
      behind.rise < 0 && (behind.bits & ROLE_BIT.ramp) !== 0,
      behind.rise <= 0 && (bits & ROLE_BIT.ramp) !== 0,
      behind.rise <= 0 && isWalkable(behind.bits),
      rise > 1,
      sideAt(i - 1).rise > 0 === sideAt(i + 1).rise > 0,
    ]
    const score = merits.reduce((sum, merit) => 2 * sum + Number(merit), 0) + 1 / (rise + 1)
    if (score > bestScore) [best, bestScore] = [{ step, to, from: behind.to, rise }, score]
  }
  return best
}

/** Where the cell's ramp rises to: `null` if it has none or no neighbour is higher. Reads only its neighbours. */
export function rampAt(
  level: Level,
  x: number,
  y: number,
  roles: Pick<RoleReader, 'at'> = roleReader(level),
): Ramp | null {
  const ground: Ground = {
    heightAt: (column, row) => heightAt(level, column, row),
    bitsAt: (column, row) => roles.at(column, row),
  }
  return rampOn(level, ground, x, y)
}
