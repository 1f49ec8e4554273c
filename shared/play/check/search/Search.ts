import FlatQueue from 'flatqueue'
import type { Keys } from '../../keys'
import { Body, BODY_LENGTH } from '../../platform/Body'
import { GATE_SHIFT, isFurtherOn } from '../moves/falls'
import type { MoveGraph } from '../moves/MoveGraph'
import { joinMoves, Place, type Moves } from '../moves/Place'
import type { NearMiss } from '../practice/nearMisses'

const PLACES_BETWEEN_PAUSES = 64

let searches = 0

/**
 * One walk over the places that a player can reach from a start. It always goes in the same order, and the
 * graph saves it only the simulating, so its answer after an edit is that of a fresh search.
 *
 * It pauses often, and may be abandoned at any pause. A later search of the same graph makes it void.
 */
export class Search {
  /** Every place reached, each after its parent. */
  readonly places: Place[] = []
  /** 1 for each cell in which a coin can be collected, by its index. */
  readonly touched: Uint8Array
  /** False once there has been too much to try. */
  complete = true

  private readonly id = ++searches
  private readonly graph: MoveGraph
  private readonly maxPlaces: number
  private readonly startState = new Int32Array(BODY_LENGTH)
  private readonly rests: Place[]
  private readonly falls = new FlatQueue<Place>()
  /** The keys into each place that a witness has passed through. */
  private readonly legs = new Map<Place, Keys[]>()
  private reached = 1

  constructor(graph: MoveGraph, start: Body, maxPlaces: number) {
    this.graph = graph
    this.maxPlaces = maxPlaces
    this.touched = new Uint8Array(graph.course.roles.bits.length)
    start.save(this.startState, 0)
    const root = start.atRest ? graph.placeOf(start) : new Place(false)
    this.rests = [Object.assign(root, { reachedIn: this.id, parent: null, end: 0 })]
  }

  /** Goes on by the usual moves until they lead nowhere new. */
  *spread(): Generator<void, void> {
    const { rests, falls, places } = this
    const body = new Body()
    let nextRest = 0
    // Falls wait for all the rests, then go from the top down, so that each has all its arrivals to choose from.
    for (let sweeping = false; nextRest < rests.length || falls.length > 0;) {
      if (this.reached > this.maxPlaces) {
        this.complete = false
        return
      }
      sweeping = falls.length > 0 && (sweeping || nextRest === rests.length)
      const place = sweeping ? falls.pop()! : rests[nextRest++]!
      body.load(place.parent?.moves!.endStates ?? this.startState, place.end * BODY_LENGTH)
      place.settledIn = this.id
      place.order = places.push(place) - 1
      this.takeMoves(place, this.graph.usualMoves(place, body))
      if (places.length % PLACES_BETWEEN_PAUSES === 0) yield
    }
    rests.length = 0
  }

  /** Practises each near miss, and spreads from the stunts that come off. Says whether any was new. */
  *practise(misses: readonly NearMiss[]): Generator<void, boolean> {
    let learned = false
    for (const miss of misses) {
      for (const place of miss.from) {
        const moves = this.graph.practisedMoves(place, miss)
        yield
        const [stunt] = moves.stunts
        if (!stunt) continue
        if (!place.moves!.stunts.includes(stunt)) {
          this.takeMoves(place, joinMoves(place.moves!, moves))
          learned = true
        }
        break
      }
    }
    yield* this.spread()
    return learned
  }

  /** The keys that lead from the start to a place, and on to touch the cell with an index if one is given. */
  keysTo(place: Place, index?: number): Keys[] {
    const legs = index === undefined ? [] : [this.graph.keysOf(place.moves!, index)]
    for (let at = place; at.parent; at = at.parent) {
      const leg = this.legs.get(at) ?? this.graph.keysOf(at.parent.moves!, at.moves!.state)
      this.legs.set(at, leg)
      legs.push(leg)
    }
    return legs.reverse().flat()
  }

  private takeMoves(place: Place, moves: Moves): void {
    const { id } = this
    const { ends, endStates } = moves
    place.moves = moves
    this.complete &&= moves.complete
    for (const index of moves.touched) this.touched[index] = 1
    for (let end = 0; end < ends.length; end++) {
      const next = ends[end]!
      if (next.reachedIn !== id) {
        next.reachedIn = id
        this.reached++
        if (next.falling) this.falls.push(next, -(endStates[end * BODY_LENGTH + 1]! >> GATE_SHIFT))
        else this.rests.push(next)
      } else if (!next.falling || next.settledIn === id) continue
      else if (!isFurtherOn(endStates, end, next.parent!.moves!.endStates, next.end)) continue
      next.parent = place
      next.end = end
    }
  }
}
