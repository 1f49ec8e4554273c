import { ROLE_BIT } from '../../../level/role'
import type { Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { stepBody } from '../../platform/stepBody'
import type { Place } from '../moves/Place'
import { nearMisses } from '../practice/nearMisses'
import { FULL_EFFORT, LIGHT_EFFORT, Unreached, type Effort } from '../practice/Unreached'
import type { Search } from './Search'
import { stuckPlaces } from './stuckPlaces'

/** Longer than the fall down the tallest level. */
const MAX_FALL_STEPS = 100_000

function effortFor(bits: number): Effort | null {
  if (bits & (ROLE_BIT.coin | ROLE_BIT.exit)) return FULL_EFFORT
  return bits & ROLE_BIT.wall ? null : LIGHT_EFFORT
}

/** Being back at the start means being where a player who presses nothing comes to stand. */
function homeCell(course: Course, body: Body): number | undefined {
  for (let i = 0; i < MAX_FALL_STEPS && !body.atRest; i++) stepBody(course, body, 0)
  const cells: number[] = []
  course.forEachTouched(body, (index) => cells.push(index))
  return cells[0]
}

/**
 * Takes a search to its end: the usual moves, then practice at what they came near to, then practice at the
 * ways out of what look like traps, all for as long as that leads anywhere new. Gives the places that stay stuck.
 */
export function* searchThrough(course: Course, search: Search, start: Body): Generator<void, Place[]> {
  const { places, touched } = search
  const { bits } = course.roles
  const exits = course.roles.indicesWith(ROLE_BIT.exit)
  const home = homeCell(course, start)
  const unreached = new Unreached(course, (index) => (touched[index] ? null : effortFor(bits[index]!)))
  yield* search.spread()
  for (let seen = 0; search.complete;) {
    if (seen < places.length) {
      const latest = places.slice(seen)
      seen = places.length
      yield* search.practise(yield* nearMisses(course, latest, unreached))
      continue
    }
    // With every exit out of reach, all of the level would be a trap: only the one-way places are worth naming.
    const hasExit = exits.some((index) => touched[index])
    const isGoal = (index: number): boolean =>
      hasExit ? (bits[index]! & ROLE_BIT.exit) !== 0 : index === home
    const homeless = !hasExit && home === undefined
    const stuck = stuckPlaces(places, (place) =>
      homeless ? place.order === 0 : place.moves!.touched.some(isGoal),
    )
    const waysOut = new Unreached(course, (index) => (isGoal(index) ? FULL_EFFORT : null))
    const inside = new Set(stuck)
    const misses = yield* nearMisses(course, stuck, waysOut, (place) => inside.has(place))
    if (!(yield* search.practise(misses))) return stuck
  }
  return []
}
