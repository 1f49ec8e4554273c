import { modulo } from '../../level/geometry'
import { usualMotion } from '../../level/thingMotion'
import { roleAsPlayed, type Thing } from '../../level/things'
import { CELL, STEPS_PER_SECOND } from '../platform/tuning'
import { stepsIn } from './Track'

/** A ledge that crumbles, blinks or conveys. All the cells of an object do it together. */
export interface Ledge {
  readonly thing: Thing
  /** For how long it bears weight: in each period if it blinks, and once trodden on if it crumbles. */
  readonly onSteps: number
  readonly offSteps: number
  readonly period: number
  readonly delay: number
  /** How far right it takes a body in a step. */
  readonly push: number
}

export function ledgeOf(thing: Thing): Ledge {
  const { onTime = 0, offTime = 0, delay = 0, speed = 0 } = { ...usualMotion(thing.role), ...thing.motion }
  const [onSteps, offSteps] = [stepsIn(onTime), stepsIn(offTime)]
  const goesLeft = roleAsPlayed(thing) === 'conveyLeft'
  const push = Math.round((speed / STEPS_PER_SECOND) * CELL)
  const period = Math.max(1, onSteps + offSteps)
  return { thing, onSteps, offSteps, period, delay: stepsIn(delay), push: goesLeft ? -push : push }
}

/** The ledges that have been trodden on lately, the latest first. Immutable, so a moment is kept by reference. */
export interface Crumbled {
  /** Its thing's. */
  readonly id: string
  readonly since: number
  /** When it is back. */
  readonly until: number
  readonly earlier: Crumbled | null
}

/** Steps since it was trodden on, or since it last blinked on. -1 for one that is whole and untouched. */
export function ageOf(ledge: Ledge, clock: number, crumbled: Crumbled | null): number {
  if (ledge.thing.role === 'blink') return modulo(clock - ledge.delay, ledge.period)
  for (let each = crumbled; each; each = each.earlier)
    if (each.id === ledge.thing.id && clock < each.until) return clock - each.since
  return -1
}

export function isThere(ledge: Ledge, clock: number, crumbled: Crumbled | null): boolean {
  return ageOf(ledge, clock, crumbled) < ledge.onSteps
}

/** Without those that have grown back. The same list if none has. */
export function regrown(crumbled: Crumbled | null, clock: number): Crumbled | null {
  if (!crumbled) return null
  const earlier = regrown(crumbled.earlier, clock)
  if (clock >= crumbled.until) return earlier
  return earlier === crumbled.earlier ? crumbled : { ...crumbled, earlier }
}

export function trodden(ledge: Ledge, clock: number, crumbled: Crumbled | null): Crumbled | null {
  if (ageOf(ledge, clock, crumbled) >= 0) return crumbled
  return { id: ledge.thing.id, since: clock, until: clock + ledge.period, earlier: crumbled }
}
