import { DOWN, LEFT, RIGHT, UP, type Keys } from '../../keys'
import { CLIMBING, type Body } from '../../platform/Body'
import { CELL, STEPS_TO_FULL_SPEED } from '../../platform/tuning'
import type { Mark, Pilot } from './Pilot'

export const MAX_HOLD_STEPS = 60

/** How far the body has come from a point in a key's direction; endless once it has climbed a step. */
export function headway({ body, course }: Pilot, key: Keys, fromX: number, fromY: number): number {
  const rise = body.y - fromY
  if (key & (UP | DOWN)) return key === UP ? rise : -rise
  const offset = course.offset(body.x, fromX)
  return Math.abs(rise) >= CELL ? Infinity : key === RIGHT ? offset : -offset
}

/** Holds a key for as long as the body would surely still stop within some room, and says for how many steps. */
function hurry(pilot: Pilot, key: Keys, room: number): number {
  const { body, course } = pilot
  const { push, climb } = course.tuning
  const { x, y, stance } = body
  let steps = 0
  for (; steps < MAX_HOLD_STEPS && body.stance === stance; steps++) {
    const speed = Math.abs(body.vx) + 2 * push
    const ahead = key & (UP | DOWN) ? 2 * climb : 2 * speed + (speed * speed) / (8 * push)
    if (headway(pilot, key, x, y) + ahead >= room) break
    pilot.press(key)
  }
  return steps
}

/** Comes to rest as near as it can to `distance` away without passing it. */
export function shuffle(pilot: Pilot, start: Mark, key: Keys, distance: number): Mark {
  const { body } = pilot
  pilot.rewind(start)
  const { x, y, stance } = body
  let best = start
  let covered = 0
  for (let from = -1; from !== best && covered < distance;) {
    let held = (from = best)
    pilot.rewind(from)
    if (hurry(pilot, key, distance - covered) > 1 && body.stance === stance) {
      const hurried = pilot.mark()
      const now = pilot.brake() && body.stance === stance ? headway(pilot, key, x, y) : 0
      if (now > covered && now <= distance) [held, best, covered] = [hurried, pilot.mark(), now]
    }
    for (let steps = 0; steps < MAX_HOLD_STEPS; steps++) {
      pilot.rewind(held)
      pilot.press(key)
      held = pilot.mark()
      if (!pilot.brake() || body.stance !== stance) break
      const now = headway(pilot, key, x, y)
      if (now > distance || (now <= covered && steps > STEPS_TO_FULL_SPEED)) break
      if (now <= covered) continue
      covered = now
      best = pilot.mark()
    }
  }
  return best
}

/** Stops, then walks or climbs towards another body's place. Says whether it is exactly there. */
export function shuffleTo(pilot: Pilot, goal: Body): boolean {
  const { body, course } = pilot
  if (!body.atRest && !pilot.brake()) return false
  const across = course.offset(goal.x, body.x)
  pilot.rewind(shuffle(pilot, pilot.mark(), across < 0 ? LEFT : RIGHT, Math.abs(across)))
  const upward = body.stance === CLIMBING ? goal.y - body.y : 0
  pilot.rewind(shuffle(pilot, pilot.mark(), upward < 0 ? DOWN : UP, Math.abs(upward)))
  return body.x === goal.x && body.y === goal.y
}
