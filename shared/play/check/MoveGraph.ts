import FlatQueue from 'flatqueue'
import { AIRBORNE, Body, BODY_LENGTH, type Keys } from '../platform/Body'
import type { Course } from '../platform/Course'
import { CELL } from '../platform/tuning'
import { GATE_SHIFT } from './Flights'
import { readsAny, type Footprint, footprintOf } from './footprint'
import { MoveFinder } from './MoveFinder'
import { Pilot } from './Pilot'

/** Keeps the search's memory to a few hundred megabytes. */
const MAX_PLACES = 250_000
const PLACES_BETWEEN_PAUSES = 64
const FALLS_PER_COLUMN = 3

/** What can be done from one exact state. It holds until a cell in its footprint changes. */
export interface Moves {
  readonly state: readonly number[]
  readonly ends: readonly Place[]
  /** The exact state at each end, one after another. */
  readonly endStates: Int32Array
  /** The numbers of the ends that lie beyond an exit. */
  readonly pastExit: ReadonlySet<number> | null
  readonly touched: readonly number[]
  readonly footprint: Footprint
  readonly complete: boolean
}

/** One exact state of rest, or all the falls that cross a gate at much the same point and speed. */
export class Place {
  readonly falling: boolean
  moves: Moves | null = null
  /** The latest search to reach it, and to go on from it. */
  reachedIn = 0
  settledIn = 0
  /** Its number in that search's order, the place that it was reached from, and by which end. */
  order = 0
  parent: Place | null = null
  end = 0

  constructor(falling: boolean) {
    this.falling = falling
  }
}

export interface Search {
  /** Every place reached, each after its parent. */
  readonly places: readonly Place[]
  readonly complete: boolean
}

/**
 * The places that a player can reach, and the moves between them. Every search walks the whole graph in the
 * same order, and only the simulating is saved by the cache, so its answer is that of a fresh search.
 */
export class MoveGraph {
  /** How many places have had their moves simulated so far. */
  explored = 0

  private readonly course: Course
  private readonly pilot: Pilot
  private readonly finder: MoveFinder
  private readonly maxPlaces: number
  private readonly places = new Map<number | string, Place>()
  /** The keys into each place that a witness has passed through since the latest search. */
  private readonly legs = new Map<Place, Keys[]>()
  private readonly scratch = new Body()
  private searches = 0

  constructor(course: Course, maxPlaces = MAX_PLACES) {
    this.course = course
    this.pilot = new Pilot(course)
    this.finder = new MoveFinder(this.pilot)
    this.maxPlaces = maxPlaces
  }

  /** Drops the moves that may have read any of these cells. */
  forget(indices: readonly number[]): void {
    const reads = readsAny(this.course, indices)
    for (const place of this.places.values())
      if (place.moves && reads(place.moves.footprint)) place.moves = null
  }

  forgetAll(): void {
    this.places.clear()
  }

  /** Pauses often, and may be abandoned at any pause. */
  *search(start: Body): Generator<void, Search> {
    if (this.places.size > 1.5 * this.maxPlaces) this.forgetAll()
    const id = ++this.searches
    this.legs.clear()
    const startState = new Int32Array(BODY_LENGTH)
    start.save(startState, 0)
    const root = start.atRest ? this.placeOf(start) : new Place(false)
    Object.assign(root, { reachedIn: id, parent: null, end: 0 })
    const settled: Place[] = []
    const rests = [root]
    const falls = new FlatQueue<Place>()
    let nextRest = 0
    let reached = 1
    let complete = true
    // Falls wait for all the rests, then go from the top down, so that each has all its arrivals to choose from.
    for (let sweeping = false; nextRest < rests.length || falls.length > 0;) {
      if (reached > this.maxPlaces) return { places: settled, complete: false }
      sweeping = falls.length > 0 && (sweeping || nextRest === rests.length)
      const place = sweeping ? falls.pop()! : rests[nextRest++]!
      const body = this.scratch.load(place.parent?.moves!.endStates ?? startState, place.end * BODY_LENGTH)
      if (!place.moves || !body.equals(place.moves.state, 0)) place.moves = this.movesFrom(body)
      place.settledIn = id
      place.order = settled.push(place) - 1
      const { ends, endStates } = place.moves
      complete &&= place.moves.complete
      for (let end = 0; end < ends.length; end++) {
        const next = ends[end]!
        if (next.reachedIn !== id) {
          next.reachedIn = id
          reached++
          if (next.falling) falls.push(next, -(endStates[end * BODY_LENGTH + 1]! >> GATE_SHIFT))
          else rests.push(next)
        } else if (!next.falling || next.settledIn === id) continue
        else if (!leads(endStates, end, next.parent!.moves!.endStates, next.end)) continue
        next.parent = place
        next.end = end
      }
      if (settled.length % PLACES_BETWEEN_PAUSES === 0) yield
    }
    return { places: settled, complete }
  }

  /** The keys that lead from the latest search's start to a place, and on to touch a cell if one is given. */
  keysTo(place: Place, cell?: number): Keys[] {
    const legs = cell === undefined ? [] : [this.findLeg(place, (touched) => touched === cell)]
    for (let at = place; at.parent; at = at.parent) {
      const { state } = at.moves!
      const leg =
        this.legs.get(at) ??
        this.findLeg(at.parent, (touched) => touched < 0 && this.pilot.body.equals(state, 0))
      this.legs.set(at, leg)
      legs.push(leg)
    }
    return legs.reverse().flat()
  }

  /** No keys are stored with a move: they are found by making it again. `isGoal` gets -1 at a move's end. */
  private findLeg(from: Place, isGoal: (touched: number) => boolean): Keys[] {
    const { pilot } = this
    let leg: Keys[] | undefined
    const consider = (touched = -1): void => {
      if (!leg && isGoal(touched)) leg = pilot.history()
    }
    pilot.onTouch = consider
    this.finder.explore(from.moves!.state, consider)
    pilot.onTouch = null
    pilot.touched.take()
    pilot.visited.take()
    return leg!
  }

  private placeOf(body: Body): Place {
    const falling = body.stance === AIRBORNE
    const key = falling ? this.fallKey(body) : `${body.x},${body.y},${body.stance},${body.timer}`
    let place = this.places.get(key)
    if (!place) this.places.set(key, (place = new Place(falling)))
    return place
  }

  private fallKey({ x, y, vx, vy }: Body): number {
    const { tuning, width } = this.course
    const across = Math.floor((x * FALLS_PER_COLUMN) / CELL)
    const speed = Math.round((2 * vx) / tuning.run) + 2
    const drop = Math.round((-3 * vy) / tuning.maxFall)
    return (((y >> GATE_SHIFT) * width * FALLS_PER_COLUMN + across) * 5 + speed) * 4 + drop
  }

  private movesFrom(from: Body): Moves {
    const { pilot, finder } = this
    const state: number[] = []
    from.save(state, 0)
    const ends: Place[] = []
    const states: number[] = []
    const arrival: number[] = []
    let pastExit: Set<number> | null = null
    const complete = finder.explore(state, () => {
      const place = this.placeOf(pilot.body)
      let end = ends.indexOf(place)
      if (end < 0) {
        end = ends.push(place) - 1
        pilot.body.save(states, end * BODY_LENGTH)
        if (pilot.pastExit) (pastExit ??= new Set()).add(end)
        return
      }
      if (!pilot.pastExit) pastExit?.delete(end)
      pilot.body.save(arrival, 0)
      if (leads(arrival, 0, states, end)) pilot.body.save(states, end * BODY_LENGTH)
    })
    this.explored++
    return {
      state,
      ends: ends.slice(),
      endStates: Int32Array.from(states),
      pastExit,
      touched: pilot.touched.take(),
      footprint: footprintOf(this.course, pilot.visited.take()),
      complete,
    }
  }
}

/** How far a fall has got in its own direction, allowing for its speed and the height that it has in hand. */
function headway(states: ArrayLike<number>, at: number): number {
  const vx = states[at + 2]!
  return Math.sign(vx) * states[at]! + Math.abs(vx) * (4 + (states[at + 1]! % CELL) / -states[at + 3]!)
}

/** Of two like falls, the one that is further on stands for both. Ties never depend on which came first. */
function leads(a: ArrayLike<number>, aEnd: number, b: ArrayLike<number>, bEnd: number): boolean {
  let difference = headway(a, aEnd * BODY_LENGTH) - headway(b, bEnd * BODY_LENGTH)
  for (let i = 0; i < BODY_LENGTH && !difference; i++) {
    difference = a[aEnd * BODY_LENGTH + i]! - b[bEnd * BODY_LENGTH + i]!
  }
  return difference > 0
}
