import { roleReader, type RoleReader } from './cellRoles'
import type { Point } from './geometry'
import { heightAt } from './heights'
import type { Level } from './level'
import { cellInLevel, stepsInTurn } from './neighbours'
import { isWalkable, ROLE_BIT } from './role'

/** Where a ramp leads. It stands at its own cell's height. */
export interface Ramp {
  /** One of `neighbourSteps`. */
  readonly step: Point
  /** The neighbour that it rises to, inside the level even across the seam. */
  readonly to: Point
  readonly rise: number
}

/** Where the cell's ramp rises to: `null` if it has none or no neighbour is higher. Reads only its neighbours. */
export function rampAt(
  level: Level,
  x: number,
  y: number,
  roles: Pick<RoleReader, 'at'> = roleReader(level),
): Ramp | null {
  if (!(roles.at(x, y) & ROLE_BIT.ramp)) return null
  const foot = heightAt(level, x, y)
  const sides = stepsInTurn(level, x, y).map((step) => {
    const to = cellInLevel(level, { x: x + step.x, y: y + step.y })
    return {
      step,
      to,
      rise: to ? heightAt(level, to.x, to.y) - foot : 0,
      bits: to ? roles.at(to.x, to.y) : 0,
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
    if (score > bestScore) [best, bestScore] = [{ step, to, rise }, score]
  }
  return best
}
