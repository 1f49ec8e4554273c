import { finishJob } from '../../../job'
import { NO_PROGRESS, type Progress } from '../../progress/progress'
import type { Replay } from '../../progress/replay'
import type { Arrival, Handover, Leg, Stay } from '../lowerStorey'
import { DEATH, type Edge, type PlaceGraph } from './PlaceGraph'
import type { StateSearch, Step } from './StateSearch'

/** Dropping errands costs the square of their number. */
const MAX_ERRANDS_TO_DROP = 200

/** Where a play is to end. */
export interface Destination {
  /** The last step that the search took on the way. */
  readonly step: Step
  readonly node: number
  readonly end?: Omit<NonNullable<Stay['end']>, 'progress'>
}

interface Taken {
  readonly edge: Edge
  readonly progress: Progress
}

class Planner {
  readonly #graph: PlaceGraph
  readonly #search: StateSearch

  constructor(graph: PlaceGraph, search: StateSearch) {
    this.#graph = graph
    this.#search = search
  }

  /** Joins errands up with the walks between them, and goes on to a node. `null` if that can't be done. */
  join(errands: readonly Edge[], last: number): { taken: Taken[]; progress: Progress } | null {
    const taken: Taken[] = []
    let progress = NO_PROGRESS
    for (const edge of [...errands, null]) {
      const walk =
        !edge || edge.move ? this.#walk(taken.at(-1)!.edge.to, edge?.from ?? last, progress, !edge) : []
      if (!walk) return null
      for (const each of edge ? [...walk, edge] : walk) {
        taken.push({ edge: each, progress })
        const after = this.#search.play(progress, each)
        if (!after) return null
        progress = after
      }
    }
    return { taken, progress }
  }

  /** The fewest edges between two nodes that change nothing. The last of a whole play may. */
  #walk(from: number, to: number, progress: Progress, isLast: boolean): Edge[] | null {
    const search = this.#search
    const ways = new Map<number, Edge | null>([[from, null]])
    for (const node of ways.keys()) {
      if (ways.has(to)) break
      for (const edge of finishJob(this.#graph.edgesFrom(node, progress))) {
        const after =
          edge.to === DEATH || ways.has(edge.to) || search.endsPlay(edge) ? null : search.play(progress, edge)
        if (after === progress || (after && isLast && edge.to === to && this.#graph.known[node]))
          ways.set(edge.to, edge)
      }
    }
    if (!ways.has(to)) return null
    const edges: Edge[] = []
    for (let edge = ways.get(to); edge; edge = ways.get(edge.from)) edges.push(edge)
    return edges.reverse()
  }
}

function staysOf(taken: readonly Taken[], graph: PlaceGraph): Stay[] {
  const stays: { arrival: Arrival; legs: Leg[] }[] = []
  for (const { edge, progress } of taken) {
    if (edge.move) stays.at(-1)!.legs.push({ from: graph.places[edge.from]!, move: edge.move, progress })
    for (const arrival of edge.arrivals) stays.push({ arrival, legs: [] })
  }
  return stays
}

/** Turns what a search found into a play. With `isBrisk`, it leaves out the errands that turn out needless. `null` if what moves spoils it. */
export function planPlay(
  graph: PlaceGraph,
  search: StateSearch,
  { step, node, end }: Destination,
  isBrisk: boolean,
): Replay | null {
  const steps: Step[] = []
  for (let at: Step | undefined = step; at; at = at.from?.cause) steps.push(at)
  let errands = steps.reverse().flatMap(({ edges }) => edges)
  const planner = new Planner(graph, search)
  let plan = planner.join(errands, node)!
  if (isBrisk && errands.length <= MAX_ERRANDS_TO_DROP) {
    for (let i = errands.length - 1; i > 0; i--) {
      const fewer = errands.toSpliced(i, 1)
      const brisker = planner.join(fewer, node)
      if (brisker) [errands, plan] = [fewer, brisker]
    }
  }
  const stays = staysOf(plan.taken, graph)
  const parts: Replay[] = []
  let handover: Handover | undefined
  for (const [i, stay] of stays.entries()) {
    const whole = end && i === stays.length - 1 ? { ...stay, end: { ...end, progress: plan.progress } } : stay
    const played = graph.storeys.get(stay.arrival.level)!.replay(whole, handover)
    if (!played) return null
    parts.push(played.replay)
    handover = played.handover
  }
  return ([] as Replay).concat(...parts)
}
