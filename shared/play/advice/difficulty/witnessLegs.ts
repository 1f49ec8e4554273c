/** The check can do stunts that the search doesn't think of. Its witnesses are cut up to lend them. */
import type { Point } from '../../../level/geometry'
import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { CLIMBING } from '../../platform/Body'
import { STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import type { Replay } from '../../progress/replay'
import type { Moment, Runner } from './Runner'
import { held } from './tries'

const MAX_SHUFFLES = 6

/** From one rest to the next, or a stride of a walk level. */
export interface Stretch {
  readonly from: Moment
  readonly move: readonly Keys[] | Point
}

export function stretchesOf(runner: Runner, witness: Replay): Stretch[] {
  const stretches: Stretch[] = []
  let from = runner.start
  let keys: Keys[] = []
  const cut = (move: Stretch['move']): void => {
    stretches.push({ from, move })
    from = runner.save()
    keys = []
  }
  runner.load(from)
  for (const entry of witness) {
    if (typeof entry !== 'number') {
      runner.stride(from, entry)
      cut(entry)
    } else if (runner.body) {
      keys.push(entry)
      runner.press(entry)
      if (!runner.body || (runner.body.atRest && keys.some(Boolean))) cut(keys)
    }
  }
  if (keys.length > 0) cut(keys)
  return stretches
}

/** The taps that bring a player as near as they can to where another stands, in the same cell. */
export function liningUp(runner: Runner, from: Moment, { body: aim }: Moment): Keys[] {
  const gapAt = (moment: Moment | null): number =>
    moment?.body?.stance === aim!.stance
      ? Math.abs(moment.body.x - aim!.x) + Math.abs(moment.body.y - aim!.y)
      : Infinity
  let best = { moment: from, keys: [] as Keys[] }
  for (let shuffle = 0; shuffle < MAX_SHUFFLES && gapAt(best.moment) > 0; shuffle++) {
    const before = best
    for (const key of aim!.stance === CLIMBING ? [LEFT, RIGHT, UP, DOWN] : [LEFT, RIGHT]) {
      for (let steps = 1; steps <= STEPS_TO_FULL_SPEED; steps++) {
        const { end, played, tookOffAt } = runner.play(before.moment, held(key, steps))
        if (tookOffAt < 0 && gapAt(end) < gapAt(best.moment))
          best = { moment: end!, keys: [...before.keys, ...(played as Keys[])] }
      }
    }
    if (best === before) break
  }
  return best.keys
}
