import { isGate, type Device } from '../../progress/devices'
import { canPass, NO_PROGRESS, type Progress } from '../../progress/progress'
import { packGraph, strongComponents } from '../strongComponents'
import { DEATH, gatesOn, type Edge, type PlaceGraph } from './PlaceGraph'
import type { Zone } from './StateSearch'
import type { Wiring } from './Wiring'

/** With more points of no return than this, working out what is settled would cost more than it saves. */
const MAX_LANDINGS = 64

const isToggle = ({ kind }: Device): boolean => kind === 'toggle'
const toggles = ({ acts }: Edge): boolean => acts.some(isToggle)
const isFree = (edge: Edge): boolean => !edge.acts.some((device) => isGate(device) || isToggle(device))

/** Where a move that can't be taken back ends. From all that follows, until the next, the player can get back here. */
interface Landing {
  readonly node: number
  /** The gates that stand open for good whenever the player is here. */
  readonly passed: ReadonlySet<Device>
  /** The gates that can be met before the next landing. */
  readonly nearby: ReadonlySet<Device>
}

/**
 * What can be told from the shape of a game whose moves are fixed, which spares the search most orders of play.
 * Taking a key never closes a way, so leaving one matters only if the player can be cut off from it, and then need it.
 */
export class Shortcuts {
  /** Whether dying can lead anywhere that walking back couldn't. */
  readonly dyingMatters: boolean

  readonly #graph: PlaceGraph
  readonly #wiring: Wiring
  readonly #start: number
  /** All that live plays can take before an exit, if every gate is open. */
  readonly #edges: readonly Edge[]
  readonly #undoable = new Set<Edge>()
  /** Toggles that only open what nothing else toggles, and that the player need never cross. */
  readonly #levers = new Set<Device>()
  readonly #landings: readonly Landing[] | null
  #sure: { progress: Progress; nodes: Set<number>[] } | null = null

  /** `entries` are the edges to the start and then to each checkpoint. Every node's edges must be known. */
  constructor(graph: PlaceGraph, wiring: Wiring, entries: readonly Edge[]) {
    this.#graph = graph
    this.#wiring = wiring
    this.#start = entries[0]!.to
    const all = graph.known.flatMap((edges) => edges ?? [])
    const deaths = all.filter(({ to }) => to === DEATH)
    this.#findLevers(all)
    const inPlay = this.#flood(
      entries.map(({ to }) => to),
      ({ finishes }) => !finishes,
    )
    this.#edges = all.filter(({ from, to, finishes }) => inPlay.has(from) && to !== DEATH && !finishes)
    const ends = this.#findUndoable(entries)
    const isEventful = ({ acts, finishes }: Edge): boolean => acts.length > 0 || finishes
    this.dyingMatters =
      deaths.length > 0 && (ends.size > 0 || this.#edges.some(toggles) || deaths.some(isEventful))
    if (this.dyingMatters) for (const { to } of entries) ends.add(to)
    this.#landings = ends.size > MAX_LANDINGS ? null : this.#landingsAt(ends)
  }

  /** Every move can be taken back. */
  get isReversible(): boolean {
    return this.#landings?.length === 0
  }

  /** For finding what can be reached, where more is always better. */
  isWorthTaking({ acts }: Edge, progress: Progress): boolean {
    return acts.every((device) => {
      if (device.kind !== 'lock') return !isToggle(device) || this.#levers.has(device)
      return progress.smallKeys >= this.#wiring.locks.filter(({ id }) => !progress.opened.includes(id)).length
    })
  }

  /** For finding what can go wrong: the player can always come back for it, or never needs to. */
  isNeverMissed(edge: Edge, progress: Progress): boolean {
    if (!this.#landings || !this.isWorthTaking(edge, progress)) return false
    const gates = edge.acts.flatMap((device) => this.#wiring.gatesOf(device))
    return this.#landings.every(
      ({ nearby }, i) => !gates.some((gate) => nearby.has(gate)) || this.#isSure(edge, progress, i),
    )
  }

  /** An exit is at hand, and nothing that follows can cut the player off from one. */
  isWon({ finishes, progress }: Zone): boolean {
    if (!finishes || !this.#landings) return false
    const leadsOut = (edge: Edge): boolean => edge.finishes && edge.acts.length === 0
    return this.#landings.every((_, i) =>
      [...this.#sureNodes(progress, i)].some((node) => this.#graph.known[node]!.some(leadsOut)),
    )
  }

  #isSure(edge: Edge, progress: Progress, landing: number): boolean {
    return !edge.acts.some(isGate) && this.#sureNodes(progress, landing).has(edge.from)
  }

  /** Where a player who has at least some progress can go from a landing and back, however the toggles stand. */
  #sureNodes(progress: Progress, landing: number): Set<number> {
    if (this.#sure?.progress !== progress) this.#sure = { progress, nodes: [] }
    if (this.#sure.nodes[landing]) return this.#sure.nodes[landing]
    const { node, passed } = this.#landings![landing]!
    const open = new Set(passed)
    const isOpen = (gate: Device): boolean =>
      open.has(gate) ||
      (canPass({ ...progress, smallKeys: 0, toggled: [] }, gate) &&
        (!this.#wiring.isToggled(gate) || canPass({ ...progress, smallKeys: 0, toggled: [gate.id] }, gate)))
    for (let before = -1; before < open.size;) {
      before = open.size
      this.#sure.nodes[landing] = this.#flood([node], (edge) => {
        if (!this.#undoable.has(edge) || (edge.acts.length > 0 && !gatesOn(edge).every(isOpen))) return false
        for (const device of edge.acts)
          if (this.#levers.has(device)) for (const gate of this.#wiring.gatesOf(device)) open.add(gate)
        return true
      })
    }
    return this.#sure.nodes[landing]!
  }

  #flood(seeds: readonly number[], passes: (edge: Edge) => boolean): Set<number> {
    const nodes = new Set(seeds)
    for (const node of nodes)
      for (const edge of this.#graph.known[node]!) if (edge.to !== DEATH && passes(edge)) nodes.add(edge.to)
    return nodes
  }

  #findLevers(all: readonly Edge[]): void {
    const wiring = this.#wiring
    const toggling = all.filter(toggles)
    for (const edge of toggling) {
      const lever = edge.acts[0]!
      const isAlone = (gate: Device): boolean =>
        gate.kind === 'door' && !gate.thing.startsOpen && wiring.openersOf(gate).filter(isToggle).length === 1
      const isWayBack = ({ to, acts, checkpoint, finishes }: Edge): boolean =>
        to === edge.from && acts.length === 0 && !checkpoint && !finishes
      const onward = this.#graph.known[edge.to] ?? []
      const isAlcove = onward.length > 0 && onward.every(isWayBack) && !edge.checkpoint && !edge.finishes
      const isOnlyWay = toggling.every((other) => other === edge || !other.acts.includes(lever))
      if (edge.acts.length === 1 && isAlcove && isOnlyWay && wiring.gatesOf(lever).every(isAlone))
        this.#levers.add(lever)
    }
  }

  /** Gives the nodes where the other edges end. */
  #findUndoable(entries: readonly Edge[]): Set<number> {
    const edges = this.#edges
    const count = this.#graph.places.length
    const freeEnds = edges.filter(isFree).flatMap(({ from, to }) => [from, to])
    const { componentOf } = strongComponents(packGraph(count, freeEnds))
    const pairOf = (from: number, to: number): number => componentOf[from]! * count + componentOf[to]!
    const between = new Map<number, Edge[]>()
    /** The gates that a player at a node stands in. */
    const within: (readonly Device[] | undefined)[] = []
    for (const edge of [...entries, ...edges]) {
      const gates = toggles(edge) || edge.acts.length === 0 ? [] : gatesOn(edge)
      within[edge.to] = within[edge.to]?.filter((gate) => gates.includes(gate)) ?? gates
      if (edge.move && !between.get(pairOf(edge.from, edge.to))?.push(edge))
        between.set(pairOf(edge.from, edge.to), [edge])
    }
    const isUngated = ({ acts }: Edge): boolean => !acts.some(isGate)
    function undoes(back: Edge | null, edge: Edge): boolean {
      if (back && toggles(back)) return isFree(edge) && isUngated(back)
      if (toggles(edge)) return isUngated(edge) && (!back || isFree(back))
      return (
        !back ||
        gatesOn(back).every((gate) => within[edge.from]!.includes(gate) || gatesOn(edge).includes(gate))
      )
    }
    const ends = new Map<number, number>()
    for (const edge of edges) {
      const backs =
        componentOf[edge.from] === componentOf[edge.to] ? [null] : between.get(pairOf(edge.to, edge.from))
      if (backs?.some((back) => undoes(back, edge))) this.#undoable.add(edge)
      else ends.set(componentOf[edge.to]!, edge.to)
    }
    return new Set(ends.values())
  }

  #landingsAt(nodes: ReadonlySet<number>): Landing[] {
    if (nodes.size === 0) return []
    const passed = this.#gatesPassed()
    return [...nodes].map((node) => {
      const island = this.#flood([node], (edge) => this.#undoable.has(edge))
      const nearby = new Set(
        [...island].flatMap((each) => this.#graph.known[each]!.flatMap(({ acts }) => acts)),
      )
      return { node, passed: new Set(passed[node]), nearby }
    })
  }

  /** For each node, the lasting gates that lie on every way to it from the start. */
  #gatesPassed(): (readonly Device[] | undefined)[] {
    const passed: (readonly Device[] | undefined)[] = []
    passed[this.#start] = []
    const pending = new Set([this.#start])
    for (const node of pending) {
      pending.delete(node)
      for (const edge of this.#graph.known[node]!) {
        if (edge.to === DEATH) continue
        const lasting = gatesOn(edge).filter(
          (gate) => !this.#wiring.isToggled(gate) && !passed[node]!.includes(gate),
        )
        const byEdge = lasting.length > 0 ? [...passed[node]!, ...lasting] : passed[node]!
        const common = passed[edge.to]?.filter((gate) => byEdge.includes(gate)) ?? byEdge
        if (common.length === passed[edge.to]?.length) continue
        passed[edge.to] = common
        pending.add(edge.to)
      }
    }
    return passed
  }
}

/** Explores the whole graph with every gate ignored. */
export function* findShortcuts(graph: PlaceGraph, wiring: Wiring, start: Edge): Generator<void, Shortcuts> {
  const entries = [start]
  const checkpoints = new Set<string>()
  for (let node = 0; node < graph.places.length; node++) {
    for (const { checkpoint } of yield* graph.edgesFrom(node, NO_PROGRESS)) {
      if (!checkpoint || checkpoints.has(JSON.stringify(checkpoint))) continue
      checkpoints.add(JSON.stringify(checkpoint))
      const entry = yield* graph.arrive({ ...checkpoint, by: 'respawn' }, NO_PROGRESS)
      if (entry && entry.to !== DEATH) entries.push(entry)
    }
  }
  return new Shortcuts(graph, wiring, entries)
}
