import { sameJson } from '../../../plainValues'
import type { Keys } from '../../keys'
import { BODY_LENGTH, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import type { Progress } from '../../progress/progress'
import type { Departure } from '../lowerStorey'
import { Practice } from '../practice/Practice'
import type { Aim } from '../practice/Unreached'
import { doubled } from './doubled'
import { departureKey, fallKey, isFurtherOn } from './falls'
import { readsAny } from './footprint'
import { MoveFinder } from './MoveFinder'
import { Pilot } from './Pilot'
import { Place, type Moves, type Outcome } from './Place'
import { NO_TRAIL } from './Trail'

type Stunts = Moves['stunts']
type Arrive = (departure?: Departure) => void

/** A player at a place, in the exact state in which they reached it. */
export interface Standpoint {
  readonly place: Place
  readonly progress: Progress
}

const NO_STUNTS: Stunts = []
/** There are this many sets of abilities. */
const ABILITY_SETS = 8

/** Simulates the moves from each place, and keeps them until an edit comes near. */
export class MoveGraph {
  readonly course: Course
  readonly pilot: Pilot
  /** How many sets of moves have been simulated so far. */
  explored = 0
  /** The number of the survey that is under way. */
  survey = 0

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
    const isStale = ({ footprint }: Moves): boolean => reads(footprint)
    for (const place of this.places.values()) {
      if (place.usual.some(isStale)) place.usual = place.usual.filter((moves) => !isStale(moves))
      place.practised?.forEach((moves, key, all) => isStale(moves) && all.delete(key))
    }
  }

  forgetAll(): void {
    this.places.clear()
  }

  /** The place that is this very state. */
  exactPlace({ x, y, vx, vy, stance, timer, spent }: Body, abilities: number): Place {
    const motion = vx || vy || spent ? `,${vx},${vy},${spent}` : ''
    return this.placeAt(`${x},${y},${stance},${timer},${abilities}${motion}`, false, abilities)
  }

  usualMoves({ place, progress }: Standpoint, body: Body): Moves {
    const { ledger } = this.pilot.situations
    for (const moves of place.usual) {
      if (
        !body.equals(moves.state, 0) ||
        (moves.premises.length > 0 && !ledger.allHold(moves.premises, progress))
      )
        continue
      moves.usedIn = this.survey
      return moves
    }
    const state = new Int32Array(BODY_LENGTH)
    body.save(state, 0)
    this.pilot.suppose(progress, place.abilities)
    const moves = this.record(state, NO_STUNTS, (arrive) => this.finder.explore(state, arrive))
    // An edit further up changes the state that stands for a fall, and the old one may never come up again.
    const kept = place.falling ? place.usual.filter(({ usedIn }) => usedIn === this.survey) : place.usual
    place.usual = [...kept, moves]
    return moves
  }

  /** The stunt that reaches a target, or no move at all. */
  practisedMoves({ place, progress }: Standpoint, state: Int32Array, { target, effort }: Aim): Moves {
    const key = `${target.id},${effort.guesses}`
    const known = place.practised?.get(key)
    const isSameState = known?.state.every((value, i) => value === state[i])
    if (known && isSameState && this.pilot.situations.ledger.allHold(known.premises, progress)) return known
    this.pilot.suppose(progress, place.abilities)
    const stunt = this.practice.findStunt(state, target, effort.guesses)
    const moves = this.perform(state, stunt ? [stunt] : NO_STUNTS)
    place.practised ??= new Map()
    place.practised.set(key, moves)
    return moves
  }

  /** What known stunts come to for a player with some progress. */
  stuntMoves({ place, progress }: Standpoint, state: Int32Array, stunts: Stunts): Moves {
    this.pilot.suppose(progress, place.abilities)
    return this.perform(state, stunts)
  }

  /** The keys of the move to an end, or of one that touches the cell with an index. */
  keysOf({ place, progress }: Standpoint, moves: Moves, goal: { end: number } | { index: number }): Keys[] {
    const { pilot } = this
    const { state, stunts, endStates, outcomes } = moves
    let keys: Keys[] | undefined
    const arrive: Arrive = (departure) => {
      if (!('end' in goal) || !pilot.body.equals(endStates, goal.end * BODY_LENGTH)) return
      if (sameJson(this.outcome(departure), outcomes?.get(goal.end))) keys ??= pilot.history()
    }
    pilot.onDepart = arrive
    pilot.onTouch = (index) => {
      if ('index' in goal && index === goal.index) keys ??= pilot.history()
    }
    pilot.suppose(progress, place.abilities)
    this.finder.explore(state, arrive)
    for (const stunt of stunts) this.finder.perform(state, stunt, arrive)
    pilot.onTouch = null
    pilot.touched.take()
    pilot.visited.take()
    return keys!
  }

  private placeAt(key: number | string, falling: boolean, abilities: number): Place {
    let place = this.places.get(key)
    if (!place) this.places.set(key, (place = new Place(falling, abilities)))
    return place
  }

  private placeOfEnd(departure: Departure | undefined): Place {
    const { course, body, situation } = this.pilot
    const { abilities } = situation
    if (departure) return this.placeAt(departureKey(course, body, departure), false, 0)
    if (body.vy >= 0) return this.exactPlace(body, abilities)
    return this.placeAt(fallKey(course, body) * ABILITY_SETS + abilities, true, abilities)
  }

  private outcome(departure: Departure | undefined): Outcome | undefined {
    const { situation, isGated } = this.pilot
    return departure || isGated || situation.trail !== NO_TRAIL
      ? { trail: situation.trail, departure }
      : undefined
  }

  private perform(state: Int32Array, stunts: Stunts): Moves {
    return this.record(state, stunts, (arrive) => {
      for (const stunt of stunts) this.finder.perform(state, stunt, arrive)
      return { complete: true, isBetweenLaunches: false }
    })
  }

  /** Notes where the pilot arrives while `fly` runs, and what it meets. */
  private record(
    state: Int32Array,
    stunts: Stunts,
    fly: (arrive: Arrive) => Pick<Moves, 'complete' | 'isBetweenLaunches'>,
  ): Moves {
    const { pilot } = this
    const ends: Place[] = []
    const likenesses: number[] = []
    const outcomes = new Map<number, Outcome>()
    const arrive: Arrive = (departure) => {
      const spare = ends.length
      if (spare * BODY_LENGTH === this.endStates.length) this.endStates = doubled(this.endStates)
      const { endStates } = this
      pilot.body.save(endStates, spare * BODY_LENGTH)
      const place = this.placeOfEnd(departure)
      const outcome = this.outcome(departure)
      const { likeness } = pilot.situation
      let end = ends.indexOf(place)
      while (end >= 0 && likenesses[end] !== likeness) end = ends.indexOf(place, end + 1)
      if (end < 0) {
        end = ends.push(place) - 1
        likenesses.push(likeness)
      } else if (place.falling || departure ? !isFurtherOn(endStates, spare, endStates, end) : outcome) return
      pilot.body.save(endStates, end * BODY_LENGTH)
      if (outcome) outcomes.set(end, outcome)
      else if (outcomes.size > 0) outcomes.delete(end)
    }
    pilot.onDepart = arrive
    const { complete, isBetweenLaunches } = fly(arrive)
    this.explored++
    return {
      state,
      ends: ends.slice(),
      endStates: this.endStates.slice(0, ends.length * BODY_LENGTH),
      outcomes: outcomes.size > 0 ? outcomes : null,
      premises: pilot.situations.premises.slice(),
      touched: pilot.touched.take(),
      footprint: pilot.visited.take(),
      stunts,
      isBetweenLaunches,
      complete,
      usedIn: this.survey,
    }
  }
}
