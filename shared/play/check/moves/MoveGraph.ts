import type { Keys } from '../../keys'
import { AIRBORNE, BODY_LENGTH, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { Practice } from '../practice/Practice'
import type { Aim } from '../practice/Unreached'
import { doubled } from './doubled'
import { fallKey, isFurtherOn } from './falls'
import { readsAny } from './footprint'
import { MoveFinder } from './MoveFinder'
import { Pilot } from './Pilot'
import { Place, type Moves } from './Place'

const NO_STUNTS: Moves['stunts'] = []

/** Simulates the moves from each place, and keeps them until an edit comes near. */
export class MoveGraph {
  readonly course: Course
  /** How many sets of moves have been simulated so far. */
  explored = 0

  private readonly pilot: Pilot
  private readonly finder: MoveFinder
  private readonly practice: Practice
  private readonly places = new Map<number | string, Place>()
  private endStates = new Int32Array(256 * BODY_LENGTH)

  constructor(course: Course) {
    this.course = course
    this.pilot = new Pilot(course)
    this.finder = new MoveFinder(this.pilot)
    this.practice = new Practice(course, this.pilot.visited)
  }

  get size(): number {
    return this.places.size
  }

  /** Drops the moves that may have read any of these cells. */
  forget(indices: readonly number[]): void {
    const reads = readsAny(this.course, indices)
    for (const place of this.places.values()) {
      if (place.usual && reads(place.usual.footprint)) place.usual = null
      place.practised?.forEach((moves, key, all) => reads(moves.footprint) && all.delete(key))
    }
  }

  forgetAll(): void {
    this.places.clear()
  }

  placeOf(body: Body): Place {
    const falling = body.stance === AIRBORNE
    const key = falling ? fallKey(this.course, body) : `${body.x},${body.y},${body.stance},${body.timer}`
    let place = this.places.get(key)
    if (!place) this.places.set(key, (place = new Place(falling)))
    return place
  }

  /** `body` is the exact state in which the place was reached. */
  usualMoves(place: Place, body: Body): Moves {
    if (place.usual && body.equals(place.usual.state, 0)) return place.usual
    const state = new Int32Array(BODY_LENGTH)
    body.save(state, 0)
    if (place.falling) place.practised = null
    return (place.usual = this.record(state, NO_STUNTS, (arrive) => this.finder.explore(state, arrive)))
  }

  /** The stunt that reaches a target from a settled place, or no move at all. */
  practisedMoves(place: Place, { target, effort }: Aim): Moves {
    const key = `${target.id},${effort.guesses}`
    const known = place.practised?.get(key)
    if (known) return known
    const { state } = place.moves!
    const stunt = this.practice.findStunt(state, target, effort.guesses)
    const moves = this.record(state, stunt ? [stunt] : NO_STUNTS, (arrive) => {
      if (stunt) this.perform(state, stunt, arrive)
      return true
    })
    place.practised ??= new Map()
    place.practised.set(key, moves)
    return moves
  }

  /** The keys of the move that ends in a state, or that touches the cell with an index. */
  keysOf({ state, stunts }: Moves, goal: Int32Array | number): Keys[] {
    const { pilot } = this
    let keys: Keys[] | undefined
    const arrive = (): void => {
      if (typeof goal !== 'number' && pilot.body.equals(goal, 0)) keys ??= pilot.history()
    }
    pilot.onTouch = (index) => {
      if (index === goal) keys ??= pilot.history()
    }
    this.finder.explore(state, arrive)
    for (const stunt of stunts) this.perform(state, stunt, arrive)
    pilot.onTouch = null
    pilot.touched.take()
    pilot.visited.take()
    return keys!
  }

  private perform(state: Int32Array, stunt: readonly Keys[], arrive: () => void): void {
    this.pilot.begin(state)
    for (const keys of stunt) this.pilot.press(keys)
    if (this.pilot.body.atRest) arrive()
  }

  /** Notes where the pilot arrives while `fly` runs, and what it meets. */
  private record(state: Int32Array, stunts: Moves['stunts'], fly: (arrive: () => void) => boolean): Moves {
    const { pilot } = this
    const ends: Place[] = []
    let pastExit: Set<number> | null = null
    const complete = fly(() => {
      const spare = ends.length
      if (spare * BODY_LENGTH === this.endStates.length) this.endStates = doubled(this.endStates)
      const { endStates } = this
      pilot.body.save(endStates, spare * BODY_LENGTH)
      const place = this.placeOf(pilot.body)
      const end = ends.indexOf(place)
      if (end < 0) {
        ends.push(place)
        if (pilot.pastExit) (pastExit ??= new Set()).add(spare)
        return
      }
      if (!pilot.pastExit) pastExit?.delete(end)
      if (isFurtherOn(endStates, spare, endStates, end)) pilot.body.save(endStates, end * BODY_LENGTH)
    })
    this.explored++
    return {
      state,
      ends: ends.slice(),
      endStates: this.endStates.slice(0, ends.length * BODY_LENGTH),
      pastExit,
      touched: pilot.touched.take(),
      footprint: pilot.visited.take(),
      stunts,
      complete,
    }
  }
}
