/** A search that shares only the simulation with the check: random keys, again and again from its rarest positions. */
import { oneOf, seededDice } from '../../shared/play/check/practice/dice'
import { DOWN, JUMP, LEFT, RELEASE, RIGHT, UP } from '../../shared/play/keys'
import { Body } from '../../shared/play/platform/Body'
import { bodyOnArrival, meetOnArrival, stepAmongAll } from '../../shared/play/platform/encounters'
import { CELL_SHIFT } from '../../shared/play/platform/tuning'
import { canPass, NO_PROGRESS, signatureOf, touch } from '../../shared/play/progress/progress'
import { PlaySession } from '../../shared/play/session/PlaySession'

const HELD = [0, LEFT, LEFT, RIGHT, RIGHT, UP, DOWN]
const STEPS_A_TRY = 150

/** The indices of the cells touched in so many steps. */
export function wander(level, steps: number, seed: number): Set<number> {
  const dice = seededDice(seed + 1)
  const { course, body: start } = new PlaySession(level).game
  const touched = new Set<number>()
  const posts = []
  const postAt = new Map()
  let [body, progress] = [start, NO_PROGRESS]
  const meet = (device) => (progress = touch(progress, device))
  course.isOpen = (gate) => canPass(progress, gate)

  function notePosition() {
    course.forEachTouched(body, (index) => touched.add(index))
    const place = [
      body.x >> (CELL_SHIFT - 1),
      body.y >> (CELL_SHIFT - 1),
      body.stance,
      course.mercy > 0,
      signatureOf(progress),
    ].join()
    const known = postAt.get(place)
    // Now and then a post takes a later moment, so that what moves is met at other times.
    if (known && dice(20) > 0) return
    const { clock, mercy, crumbled } = course
    const moment = { body: { ...body }, time: { clock, mercy, crumbled }, progress }
    if (known) Object.assign(known, moment)
    else postAt.set(place, posts[posts.push({ ...moment, tries: 0 }) - 1])
  }

  notePosition()
  for (let step = 0; step < steps;) {
    const [post] = [oneOf(dice, posts), oneOf(dice, posts)].sort((a, b) => a.tries - b.tries)
    post.tries++
    progress = post.progress
    body = Object.assign(new Body(), post.body)
    Object.assign(course, post.time)
    for (let held = oneOf(dice, HELD), end = step + STEPS_A_TRY; step++ < end;) {
      if (dice(12) === 0) held = oneOf(dice, HELD)
      const pressed = dice(15) === 0 ? JUMP : dice(60) === 0 ? RELEASE : 0
      const departure = stepAmongAll(course, body, held | pressed, meet)
      if (departure === 'death') break
      if (departure) {
        body = bodyOnArrival(course, departure)
        if (meetOnArrival(course, body, departure, meet)) break
      }
      notePosition()
    }
  }
  return touched
}
