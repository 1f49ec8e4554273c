/** How early or late the presses of a move may be, found by playing it so. */
import { MAX_SLACK } from '../../../level/slack'
import { DASH, JUMP, LEFT, RELEASE, RIGHT, type Keys } from '../../keys'
import { PRESSES, type Outcome } from './Runner'
import { held } from './tries'

/** A step of a move at which something has to be done on time. */
export interface Cue {
  /** A `drop` is steered after leaving a ledge. A `start` is the setting off, among things that move. */
  readonly kind: 'jump' | 'dash' | 'drop' | 'start'
  readonly step: number
}

export interface Window {
  readonly early: number
  readonly late: number
}

const HELD = ~(PRESSES | RELEASE)

/** `steps` is how many of the keys it takes to get there. */
export function cuesOf(
  keys: readonly Keys[],
  { tookOffAt }: Outcome,
  steps: number,
  isAmongMovers: boolean,
): Cue[] {
  const cues: Cue[] = []
  const used = keys.slice(0, steps)
  for (const [step, each] of used.entries())
    if (each & PRESSES) cues.push({ kind: each & DASH ? 'dash' : 'jump', step })
  if (cues.length === 0 && tookOffAt >= 0 && tookOffAt < steps) {
    const step = used.findLastIndex((each, i) => i > 0 && (each ^ used[i - 1]!) & (LEFT | RIGHT))
    if (step > 0 && used.slice(0, step).some(Boolean)) cues.push({ kind: 'drop', step })
  }
  const first = used.findIndex(Boolean)
  return isAmongMovers && first >= 0 ? [...cues, { kind: 'start', step: first }] : cues
}

/** Only the press moves. */
function withPressMoved(keys: readonly Keys[], step: number, by: number): Keys[] {
  const press = keys[step]! & (JUMP | DASH)
  const padding = Math.max(0, -(step + by))
  const moved = [...held(0, padding), ...keys, ...held(keys.at(-1)! & HELD, step + by + 2 - keys.length)]
  moved[padding + step]! &= ~press
  moved[padding + step + by]! |= press
  return moved
}

/** What was held before the step lasts longer or less long, and all that follows moves with it. */
function withRestMoved(keys: readonly Keys[], step: number, by: number): Keys[] | null {
  const before = (keys[step - 1] ?? 0) & HELD
  if (by > 0) return keys.toSpliced(step, 0, ...held(before, by))
  const isSteady = step + by >= 0 && keys.slice(step + by, step).every((each) => each === before)
  return isSteady ? keys.toSpliced(step + by, -by) : null
}

/** The ways of being late for a cue by some steps, or early. A player who sees it happen would make the best of them. */
export function mistimed(keys: readonly Keys[], { kind, step }: Cue, by: number): Keys[][] {
  const isPress = kind === 'jump' || kind === 'dash'
  // Standing still for longer before a press would be no mistake at all.
  const rest = !isPress || (keys[step - 1] ?? 0) & HELD ? withRestMoved(keys, step, by) : null
  return [...(rest ? [rest] : []), ...(isPress ? [withPressMoved(keys, step, by)] : [])]
}

/** Widens the window on both sides in turn, until it closes or is `widest`. */
export function windowOf(
  keys: readonly Keys[],
  cue: Cue,
  works: (keys: readonly Keys[]) => boolean,
  widest = MAX_SLACK,
): Window {
  let [early, late, mayBeEarlier, mayBeLater] = [0, 0, true, true]
  while (early + late < widest && (mayBeEarlier || mayBeLater)) {
    if (mayBeLater && (late <= early || !mayBeEarlier)) {
      mayBeLater = mistimed(keys, cue, late + 1).some(works)
      if (mayBeLater) late++
    } else {
      mayBeEarlier = mistimed(keys, cue, -early - 1).some(works)
      if (mayBeEarlier) early++
    }
  }
  return { early, late }
}
