import { BODY_LENGTH, DASHED, JUMPED_AGAIN, SPRUNG, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { CELL, CELL_SHIFT } from '../../platform/tuning'
import type { Departure } from '../lowerStorey'

/** Falls are handed on where they cross every fourth row, so that no move is long and falls are shared. */
export const GATE_SHIFT = CELL_SHIFT + 2
const FALLS_PER_COLUMN = 3

/** A fall is handed on at the first gate that is this far below its move's beginning. */
const MIN_DROP = 2 * CELL

export const gateBelow = ({ y }: Body): number => ((y - MIN_DROP) >> GATE_SHIFT) << GATE_SHIFT

export const USED_ABILITIES = JUMPED_AGAIN | DASHED

export const isBouncing = ({ tuning }: Course, { vy, spent }: Body): boolean =>
  spent === SPRUNG && vy === tuning.spring

/** The same for falls that cross a gate at much the same point and speed. */
export function fallKey({ tuning, width }: Course, { x, y, vx, vy, spent }: Body): number {
  const across = Math.floor((x * FALLS_PER_COLUMN) / CELL)
  const speed = Math.round((2 * vx) / tuning.run) + 2
  const drop = Math.round((-3 * vy) / tuning.maxFall)
  const motion = (((y >> GATE_SHIFT) * width * FALLS_PER_COLUMN + across) * 5 + speed) * 4 + drop
  return motion * 4 + (spent & USED_ABILITIES)
}

/** The same for deaths, for teleports to one cell, and for crossings into one cell in much the same way. */
export function departureKey(
  { tuning }: Course,
  { vx, vy, stance, spent }: Body,
  departure: Departure,
): string {
  if (departure === 'death') return departure
  const { by, level, x, y } = departure
  const manner =
    by === 'edge'
      ? [stance, Math.sign(vx), Math.max(-1, Math.ceil((2 * vy) / tuning.jump)), spent & USED_ABILITIES]
      : []
  return `${by} ${x} ${y} ${manner.join()} ${level}`
}

/** How far a fall has got in its own direction, allowing for its speed and the height that it has in hand. */
function headway(states: Int32Array, at: number): number {
  const vx = states[at + 2]!
  const vy = states[at + 3]!
  const inHand = vy < 0 ? (states[at + 1]! & (CELL - 1)) / -vy : 0
  return Math.sign(vx) * states[at]! + Math.abs(vx) * (4 + inHand) + 4 * Math.max(0, vy)
}

/** Of two like falls, the one that is further on stands for both. Ties never depend on which came first. */
export function isFurtherOn(a: Int32Array, aEnd: number, b: Int32Array, bEnd: number): boolean {
  let difference = headway(a, aEnd * BODY_LENGTH) - headway(b, bEnd * BODY_LENGTH)
  for (let i = 0; i < BODY_LENGTH && !difference; i++) {
    difference = a[aEnd * BODY_LENGTH + i]! - b[bEnd * BODY_LENGTH + i]!
  }
  return difference > 0
}
