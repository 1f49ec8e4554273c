import { sameJson } from '../../../plainValues'
import type { Keys } from '../../keys'
import { BODY_LENGTH, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import type { Progress } from '../../progress/progress'
import type { Departure } from '../lowerStorey'
import { Practice } from '../practice/Practice'
import type { Aim } from '../practice/Unreached'
import type { Moment, Zone } from '../timed/Scene'
import type { TimedMoves } from '../timed/TimedMoves'
import { doubled } from './doubled'
import { departureKey, fallKey, isFurtherOn } from './falls'
import { readsAny } from './footprint'
import { MoveFinder } from './MoveFinder'
import { Pilot } from './Pilot'
import { Place, SKETCHED, STEERED, type Cue, type Moves, type Outcome } from './Place'
import { NO_TRAIL } from './Trail'

type Stunts = Moves['stunts']
type Findings = Pick<Moves, 'complete' | 'isBetweenLaunches'>
type MoveGoal = { end: number } | { index: number }
type Arrive = (departure?: Departure) => void

/** A player at a place, in the exact state in which they reached it. */
export interface Standpoint {
  readonly place: Place
  readonly progress: Progress
}

const NO_STUNTS: Stunts = []
const NO_CUES: readonly Cue[] = []
const NO_PREMISES: Moves['premises'] = []
/** There are this many sets of abilities. */
const ABILITY_SETS = 8

/** Simulates the moves from each place, and keeps them until an edit comes near. */
export class MoveGraph {
  readonly course: Course
  readonly pilot: Pilot
  /** How many sets of moves have been simulated so far. */
  explored = 0
  /** Counts the level's edits. */
  edition = 0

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

  usualMoves({ place, progress }: Standpoint, body: Body, manner: number): Moves {
    const known = this.recall({ place, progress }, body, manner, null, null)
    if (known) return known
    const state = new Int32Array(BODY_LENGTH)
    body.save(state, 0)
    this.pilot.suppose(progress, place.abilities)
    return this.keep(
      place,
      this.record(state, manner, NO_STUNTS, (arrive) => this.finder.explore(state, manner, arrive)),
    )
  }

  /** From a moment, or else at any time that suits some zones. */
  timedMoves(
    { place, progress }: Standpoint,
    body: Body,
    manner: number,
    timed: TimedMoves,
    when: Moment | readonly Zone[],
  ): Moves {
    const moment = 'clock' in when ? when : null
    const timing = timed.signature
    const known = this.recall({ place, progress }, body, manner, timing, moment)
    if (known) return known
    const state = new Int32Array(BODY_LENGTH)
    body.save(state, 0)
    this.pilot.suppose(progress, place.abilities)
    const cues: Cue[] = []
    const explore = (arrive: Arrive, ends: readonly Place[]): Findings => {
      timed.explore(state, when, arrive, (at, period) =>
        cues.push({
          ...at,
          manner,
          period,
          firstEnd: ends.length,
          firstTouched: this.pilot.touched.cells.length,
        }),
      )
      return { complete: true, isBetweenLaunches: false }
    }
    return this.keep(place, {
      ...this.record(state, manner, NO_STUNTS, explore, timed),
      timing,
      moment,
      cues,
    })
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

  /** The keys of the move to an end, or of one that touches the cell with an index. `null` if it has to know the time. */
  keysOf(standpoint: Standpoint, moves: Moves, goal: MoveGoal): Keys[] | null {
    const { state, stunts } = moves
    return this.findKeys(standpoint, moves, goal, [
      ...[SKETCHED, STEERED]
        .filter((manner) => moves.manner & manner)
        .map((manner) => (arrive: Arrive) => this.finder.explore(state, manner, arrive)),
      ...stunts.map((stunt) => (arrive: Arrive) => this.finder.perform(state, stunt, arrive)),
    ])
  }

  /** The same for a move that knows the time. They hold for a player who sets off at the cue. */
  timedKeysOf(
    standpoint: Standpoint,
    moves: Moves,
    goal: MoveGoal,
    timed: TimedMoves,
    cue: Cue,
  ): Keys[] | null {
    return this.findKeys(standpoint, moves, goal, [(arrive) => timed.exploreAt(moves.state, cue, arrive)])
  }

  private findKeys(
    { place, progress }: Standpoint,
    { endStates, outcomes }: Moves,
    goal: MoveGoal,
    searches: readonly ((arrive: Arrive) => unknown)[],
  ): Keys[] | null {
    const { pilot } = this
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
    for (const search of searches) if (!keys) search(arrive)
    pilot.onTouch = null
    pilot.end()
    return keys ?? null
  }

  private recall(
    { place, progress }: Standpoint,
    body: Body,
    manner: number,
    timing: string | null,
    moment: Moment | null,
  ): Moves | null {
    const { ledger } = this.pilot.situations
    for (const moves of place.usual) {
      if (moves.manner !== manner || moves.timing !== timing || !body.equals(moves.state, 0)) continue
      if (moves.moment !== moment && !sameJson(moves.moment, moment)) continue
      if (moves.premises.length > 0 && !ledger.allHold(moves.premises, progress)) continue
      moves.usedIn = this.edition
      return moves
    }
    return null
  }

  private keep(place: Place, moves: Moves): Moves {
    // An edit elsewhere changes the state that stands for a fall or a moment, and the old one may never come up again.
    const isPassing = place.falling || moves.timing !== null
    const isKept = ({ usedIn, manner }: Moves): boolean => usedIn === this.edition || manner !== moves.manner
    place.usual =
      place.usual.length === 0 ? [moves] : [...(isPassing ? place.usual.filter(isKept) : place.usual), moves]
    return moves
  }

  private placeAt(key: number | string, falling: boolean, abilities: number): Place {
    let place = this.places.get(key)
    if (!place) this.places.set(key, (place = new Place(this.places.size, falling, abilities)))
    return place
  }

  private placeOfEnd(departure: Departure | undefined, phase: string | null): Place {
    const { course, body, situation } = this.pilot
    const { abilities } = situation
    if (departure) return this.placeAt(departureKey(course, body, departure), false, 0)
    if (phase !== null) return this.placeAt(`at ${phase} ${abilities}`, false, abilities)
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
    return this.record(state, 0, stunts, (arrive) => {
      for (const stunt of stunts) this.finder.perform(state, stunt, arrive)
      return { complete: true, isBetweenLaunches: false }
    })
  }

  /** Notes where the pilot arrives while `fly` runs, and what it meets. */
  private record(
    state: Int32Array,
    manner: number,
    stunts: Stunts,
    fly: (arrive: Arrive, ends: readonly Place[]) => Findings,
    timed?: TimedMoves,
  ): Moves {
    const { pilot } = this
    const ends: Place[] = []
    const likenesses: number[] = []
    let outcomes = null as Map<number, Outcome> | null
    let moments = null as Map<number, Moment> | null
    const arrive: Arrive = (departure) => {
      const spare = ends.length
      if (spare * BODY_LENGTH === this.endStates.length) this.endStates = doubled(this.endStates)
      const { endStates } = this
      pilot.body.save(endStates, spare * BODY_LENGTH)
      const phase = !departure && timed?.holds(pilot.body) ? timed.phases.keyOf(pilot.body) : null
      const place = this.placeOfEnd(departure, phase)
      const outcome = this.outcome(departure)
      const { likeness } = pilot.situation
      let end = ends.indexOf(place)
      while (end >= 0 && likenesses[end] !== likeness) end = ends.indexOf(place, end + 1)
      if (end < 0) {
        end = ends.push(place) - 1
        likenesses.push(likeness)
      } else if (
        place.falling || departure
          ? !isFurtherOn(endStates, spare, endStates, end)
          : outcome || phase !== null
      )
        return
      pilot.body.save(endStates, end * BODY_LENGTH)
      if (outcome) (outcomes ??= new Map()).set(end, outcome)
      else outcomes?.delete(end)
      if (phase !== null) (moments ??= new Map()).set(end, pilot.moment)
    }
    pilot.onDepart = arrive
    const { complete, isBetweenLaunches } = fly(arrive, ends)
    const { touched, footprint } = pilot.end()
    const { premises } = pilot.situations
    this.explored++
    return {
      state,
      manner,
      moment: null,
      timing: null,
      ends: ends.slice(),
      moments,
      cues: NO_CUES,
      endStates: this.endStates.slice(0, ends.length * BODY_LENGTH),
      outcomes: outcomes?.size ? outcomes : null,
      premises: premises.length > 0 ? premises.slice() : NO_PREMISES,
      touched,
      footprint,
      stunts,
      isBetweenLaunches,
      complete,
      usedIn: this.edition,
    }
  }
}
