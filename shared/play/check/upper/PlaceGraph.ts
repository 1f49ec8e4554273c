import { isGate, type Device, type Spot } from '../../progress/devices'
import { touch, type Progress } from '../../progress/progress'
import type { Arrival, LowerStorey, Move, Visit } from '../lowerStorey'

export const DEATH = -1
/** Where the edge that puts the player at the start, or back at a checkpoint, comes from. */
const NOWHERE = -2

/** A move, followed through any teleport or shared edge to the place where it ends. */
export interface Edge {
  readonly from: number
  readonly to: number
  readonly touches: readonly Device[]
  /** Those of them that can make a difference to where the player gets. */
  readonly acts: readonly Device[]
  /** How many of those come before a teleport, and so can bar the way. */
  readonly barring: number
  readonly checkpoint: Spot | null
  readonly finishes: boolean
  readonly move: Move | null
  readonly arrivals: readonly Arrival[]
}

/** The gates that can bar an edge. */
export const gatesOn = ({ acts, barring }: Edge): Device[] => acts.slice(0, barring).filter(isGate)

const NONE: readonly never[] = []

/** An edge that has yet to go anywhere. */
function edgeAt(from: number, move: Move | null): Edge {
  return {
    from,
    to: from,
    touches: NONE,
    acts: NONE,
    barring: 0,
    checkpoint: null,
    finishes: false,
    move,
    arrivals: NONE,
  }
}

/** The places of all of a game's levels as the nodes of one graph, which grows as it is explored. */
export class PlaceGraph {
  /** By node: its level, and its number there. */
  readonly levels: string[] = []
  readonly places: number[] = []
  /** The edges of the nodes that have the same ones whatever the progress, once they have been asked for. */
  readonly known: (readonly Edge[] | undefined)[] = []
  readonly storeys: ReadonlyMap<string, LowerStorey>
  /** False once a level has had too much to try. */
  isComplete = true

  readonly #acting: ReadonlySet<Device>
  readonly #nodes = new Map<string, number[]>()

  constructor(storeys: ReadonlyMap<string, LowerStorey>, acting: ReadonlySet<Device>) {
    this.storeys = storeys
    this.#acting = acting
  }

  storeyOf(node: number): LowerStorey {
    return this.storeys.get(this.levels[node]!)!
  }

  /** Sorts nodes, each list with the progress that it was reached with, into visits to each level. */
  visitsByLevel(
    lists: Iterable<{ readonly progress: Progress; readonly nodes: Iterable<number> }>,
  ): Map<string, Visit[]> {
    const levels = new Map<string, Map<Progress, number[]>>()
    const listed = new Uint8Array(this.places.length)
    for (const { progress, nodes } of lists) {
      for (const node of nodes) {
        if (listed[node]) continue
        // Progress shows nothing new at a place whose moves are fixed, unless a gate may bar a teleport.
        if (this.known[node]?.every(({ acts, arrivals }) => acts.length === 0 || arrivals.length === 0))
          listed[node] = 1
        const level = this.levels[node]!
        if (!levels.has(level)) levels.set(level, new Map())
        const visits = levels.get(level)!
        if (!visits.get(progress)?.push(this.places[node]!)) visits.set(progress, [this.places[node]!])
      }
    }
    return new Map(
      [...levels].map(([id, visits]) => [
        id,
        [...visits].map(([progress, places]) => ({ progress, places })),
      ]),
    )
  }

  /** Puts the player in a level. `null` if there is no room. */
  *arrive(arrival: Arrival, progress: Progress): Generator<void, Edge | null> {
    return yield* this.#follow(edgeAt(NOWHERE, null), arrival, progress)
  }

  *edgesFrom(node: number, progress: Progress): Generator<void, readonly Edge[]> {
    if (this.known[node]) return this.known[node]
    const storey = this.storeyOf(node)
    const moves = yield* storey.movesFrom(this.places[node]!, progress)
    if (!moves) this.isComplete = false
    const edges: Edge[] = []
    const plainEnds = new Set<number>()
    let isFixed = storey.isFixed
    for (const move of moves ?? []) {
      let edge: Edge | null = this.#extend(edgeAt(node, move), this.levels[node]!, move, true)
      if (typeof move.to === 'object') {
        isFixed &&= this.storeys.get(move.to.level)!.isFixed
        edge = yield* this.#follow(edge, move.to, progress)
      }
      if (!edge) continue
      const isPlain = edge.touches.length === 0 && !edge.checkpoint && !edge.finishes
      if (isPlain && plainEnds.has(edge.to)) continue
      if (isPlain) plainEnds.add(edge.to)
      isFixed &&= edge.to === DEATH || this.storeyOf(edge.to).isFixed
      edges.push(edge)
    }
    if (isFixed) this.known[node] = edges
    return edges
  }

  *#follow(edge: Edge, arrival: Arrival, progress: Progress): Generator<void, Edge | null> {
    const { level, by } = arrival
    const storey = this.storeys.get(level)!
    if (!this.#nodes.has(level)) {
      if (storey.prepare) yield* storey.prepare()
      this.#nodes.set(level, [])
    }
    const move = storey.enter(arrival, edge.acts.reduce(touch, progress))
    if (!move) return null
    const arrivals = [...edge.arrivals, arrival]
    const longer = this.#extend({ ...edge, arrivals }, level, move, by === 'edge')
    return typeof move.to === 'object' ? yield* this.#follow(longer, move.to, progress) : longer
  }

  #extend(edge: Edge, level: string, move: Move, canBar: boolean): Edge {
    const { to, checkpoint } = move
    const touches = edge.touches.length > 0 ? [...edge.touches, ...move.touches] : move.touches
    const acts = touches.length > 0 ? touches.filter((device) => this.#acting.has(device)) : touches
    return {
      from: edge.from,
      to: typeof to === 'number' ? this.#nodeOf(level, to) : DEATH,
      touches,
      acts,
      barring: canBar ? acts.length : edge.barring,
      checkpoint: checkpoint ? { level, x: checkpoint.x, y: checkpoint.y } : edge.checkpoint,
      finishes: edge.finishes || move.finishes === true,
      move: edge.move,
      arrivals: edge.arrivals,
    }
  }

  #nodeOf(level: string, place: number): number {
    const nodes = this.#nodes.get(level)!
    if (nodes[place] === undefined) {
      nodes[place] = this.places.push(place) - 1
      this.levels.push(level)
      this.known.push(undefined)
    }
    return nodes[place]
  }
}
