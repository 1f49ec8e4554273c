import type { Device } from '../../progress/devices'
import { atCheckpoint, NO_PROGRESS, signatureOf, type Progress } from '../../progress/progress'
import type { Arrival } from '../lowerStorey'
import { strongComponents } from '../strongComponents'
import { DEATH, type Edge, type PlaceGraph } from './PlaceGraph'
import { playEdge } from './playEdge'

/**
 * How many different values of progress a search may meet, and how many places with them: a few hundred megabytes and
 * some seconds. Up to `listed`, every soft-lock is listed.
 */
export const SEARCH_LIMITS = { holdings: 50_000, visits: 10_000_000, listed: 1500 }
export type SearchLimits = typeof SEARCH_LIMITS

const VISITS_BETWEEN_PAUSES = 2048

/** An edge out of a zone, and the progress after it. */
interface Link {
  readonly edge: Edge
  readonly progress: Progress
}

/** One state of play: some progress, and places that all lead to each other without changing it. */
export interface Zone {
  readonly progress: Progress
  readonly nodes: number[]
  /** Whether an exit can be touched from it, if the search ends plays there. */
  finishes: boolean
  /** The step that first led here: `undefined` until the search has come to it. */
  cause?: Step
  /** `null` if the search hasn't gone on from it. */
  steps: Step[] | null
  links: Link[]
}

/** The edges from one zone to another. Between any two of them lies a walk that changes nothing. */
export interface Step {
  readonly from: Zone | null
  readonly edges: readonly Edge[]
  readonly progress: Progress
  readonly node: number
  to?: Zone
}

export interface Plan {
  /** Where a death with no checkpoint leads. Without it, no play dies. */
  readonly respawn?: Arrival
  /** Plays end at an exit. */
  readonly endsAtExit?: boolean
  /** Nothing is picked up or switched. */
  readonly isFrozen?: boolean
  /** Whether it can never be better or worse to leave an edge's pickup, lock or toggle until later. */
  isSettled?(this: void, edge: Edge, progress: Progress): boolean
  /** Whether all that can follow from a zone is known without going on. */
  isKnown?(zone: Zone): boolean
  /** Asked after each zone. */
  isOver?(this: void): boolean
  /**
   * By default the shortest plays come first. A `bold` search follows up whatever breaks new ground, and a `careless`
   * one goes as far as it can with as little as it can.
   */
  readonly manner?: 'bold' | 'careless'
}

interface Holding {
  readonly progress: Progress
  /** By node. */
  readonly zones: (Zone | undefined)[]
}

const gains = ({ from, edges: [edge], progress }: Step): boolean =>
  progress !== from!.progress &&
  edge!.acts.some(({ kind }) => kind === 'key' || kind === 'smallKey' || kind === 'switch')
const byHaste = (a: Step, b: Step): number =>
  Number(gains(a)) - Number(gains(b)) || b.edges.length - a.edges.length

/** Tries every order of play, but takes at once whatever its plan says is settled. */
export class StateSearch {
  /** In the order that they were come to. */
  readonly zones: Zone[] = []
  readonly nodes = new Set<number>()
  /** What some play touches and survives. Not kept if plays end at an exit. */
  readonly touched = new Set<Device>()
  isComplete = true

  readonly #graph: PlaceGraph
  readonly #plan: Plan
  readonly #limits: SearchLimits
  readonly #holdings = new Map<string, Holding>()
  readonly #byIdentity = new WeakMap<Progress, Holding>()
  /** A node's number in the flood that is under way, plus the visits before that flood. */
  readonly #visitOf: number[] = []
  #visits = 0

  constructor(graph: PlaceGraph, plan: Plan, limits: SearchLimits) {
    this.#graph = graph
    this.#plan = plan
    this.#limits = limits
  }

  /** The progress after an edge, by this search's rules. */
  play(before: Progress, edge: Edge): Progress | null {
    const { respawn, isFrozen } = this.#plan
    if (edge.to === DEATH && !respawn) return null
    const played = edge.acts.length > 0 ? playEdge(before, edge) : before
    const after = played && isFrozen ? before : played
    return after && respawn && edge.checkpoint ? atCheckpoint(after, edge.checkpoint) : after
  }

  endsPlay(edge: Edge): boolean {
    return edge.finishes && this.#plan.endsAtExit === true
  }

  *begin(start: Edge): Generator<void, void> {
    yield* this.explore({
      from: null,
      edges: [start],
      progress: this.play(NO_PROGRESS, start)!,
      node: start.to,
    })
  }

  /** Goes on from a step as far as it leads, and sets its `to`. */
  *explore(first: Step): Generator<void, void> {
    const { isOver, manner } = this.#plan
    const [urgent, waiting] = [[first], [] as Step[]]
    for (let next = 0; urgent.length > 0 || next < waiting.length;) {
      if (this.#holdings.size > this.#limits.holdings || this.#visits > this.#limits.visits) {
        this.isComplete = false
        return
      }
      const step = urgent.pop() ?? waiting[next++]!
      const holding = this.#holdingOf(step.progress)
      if (!holding.zones[step.node]) yield* this.#flood(holding, step.node)
      const zone = (step.to = holding.zones[step.node]!)
      if (zone.cause) continue
      zone.cause = step
      this.zones.push(zone)
      const knownNodes = this.nodes.size
      if (!this.#plan.isKnown?.(zone)) zone.steps = this.#settle(zone) ?? (yield* this.#branch(zone))
      zone.links = []
      for (const node of zone.nodes) this.nodes.add(node)
      if (isOver?.()) return
      const steps = manner === 'careless' ? zone.steps?.toSorted(byHaste).reverse() : zone.steps
      const isUrgent = manner === 'careless' || (manner === 'bold' && this.nodes.size > knownNodes)
      for (const later of steps ?? []) (isUrgent ? urgent : waiting).push(later)
    }
  }

  /** Makes each zone's `cause` the last step of a shortest play to it. */
  shortenPlays(): void {
    const zones = new Set(this.zones.slice(0, 1))
    for (const { steps } of zones) {
      for (const step of steps ?? []) {
        if (!step.to || zones.has(step.to)) continue
        step.to.cause = step
        zones.add(step.to)
      }
    }
  }

  #holdingOf(progress: Progress): Holding {
    let holding = this.#byIdentity.get(progress)
    if (holding) return holding
    const signature = signatureOf(progress)
    holding = this.#holdings.get(signature)
    if (holding) return holding
    holding = { progress, zones: [] }
    this.#holdings.set(signature, holding)
    this.#byIdentity.set(progress, holding)
    return holding
  }

  /** Finds the zones of all that a node leads to with no change of progress. */
  *#flood({ progress, zones }: Holding, entry: number): Generator<void, void> {
    const graph = this.#graph
    const visitOf = this.#visitOf
    const base = this.#visits + 1
    const [nodes, first, targets] = [[entry], [0], [] as number[]]
    const [inner, leaving, finishing] = [[] as Edge[], [] as Link[], [] as number[]]
    visitOf[entry] = base
    for (const node of nodes) {
      for (const edge of graph.known[node] ?? (yield* graph.edgesFrom(node, progress))) {
        const after = this.play(progress, edge)
        if (!after) continue
        if (edge.to !== DEATH && !this.#plan.endsAtExit)
          for (const device of edge.touches) this.touched.add(device)
        if (this.endsPlay(edge)) finishing.push(node)
        else if (after !== progress || edge.to === DEATH || zones[edge.to])
          leaving.push({ edge, progress: after })
        else {
          if (!(visitOf[edge.to]! >= base)) visitOf[edge.to] = base + nodes.push(edge.to) - 1
          targets.push(visitOf[edge.to]! - base)
          inner.push(edge)
        }
      }
      first.push(targets.length)
      if (++this.#visits % VISITS_BETWEEN_PAUSES === 0) yield
    }
    const { componentOf } = strongComponents({ first, targets })
    const found: Zone[] = []
    nodes.forEach((node, i) => {
      zones[node] = found[componentOf[i]!] ??= {
        progress,
        nodes: [],
        finishes: false,
        steps: null,
        links: [],
      }
      zones[node].nodes.push(node)
    })
    for (const node of finishing) zones[node]!.finishes = true
    for (const edge of inner) if (zones[edge.from] !== zones[edge.to]) leaving.push({ edge, progress })
    for (const link of leaving) zones[link.edge.from]!.links.push(link)
  }

  /** The one step that takes all the settled things which can be fetched from a zone, if there are any. */
  #settle(zone: Zone): Step[] | null {
    const { isSettled } = this.#plan
    if (!isSettled) return null
    const edges: Edge[] = []
    let { progress } = zone
    const links = zone.links.splice(0)
    for (const link of links) {
      const { edge } = link
      const isRoutine = link.progress !== zone.progress && edge.to !== DEATH && isSettled(edge, zone.progress)
      // A settled toggle only opens, so once it is on it is left alone.
      if (isRoutine && link.progress.toggled.length < zone.progress.toggled.length) zone.nodes.push(edge.to)
      else zone.links.push(link)
      const taken = isRoutine && this.play(progress, edge)
      if (!taken || taken === progress || taken.checkpoint !== progress.checkpoint) continue
      if (taken.toggled.length < progress.toggled.length || !this.#leadsBack(edge.to, taken, zone)) continue
      progress = taken
      edges.push(edge)
    }
    return edges.length > 0 ? [{ from: zone, edges, progress, node: edges.at(-1)!.to }] : null
  }

  #leadsBack(node: number, progress: Progress, zone: Zone): boolean {
    const { zones } = this.#holdingOf(zone.progress)
    const isBack = (edge: Edge): boolean =>
      zones[edge.to] === zone && !this.endsPlay(edge) && this.play(progress, edge) === progress
    return zones[node] === zone || (this.#graph.known[node]?.some(isBack) ?? false)
  }

  *#branch(from: Zone): Generator<void, Step[]> {
    const steps: Step[] = []
    const deaths = new Set<Progress>()
    for (const { edge, progress } of from.links) {
      if (edge.to !== DEATH) steps.push({ from, edges: [edge], progress, node: edge.to })
      if (edge.to !== DEATH || deaths.has(progress)) continue
      deaths.add(progress)
      const back = yield* this.#graph.arrive(
        { ...(progress.checkpoint ?? this.#plan.respawn!), by: 'respawn' },
        progress,
      )
      if (back && back.to !== DEATH) steps.push({ from, edges: [edge, back], progress, node: back.to })
    }
    return steps
  }
}
