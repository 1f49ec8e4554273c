import { isGate, type Device } from '../../progress/devices'
import { canPass, NO_PROGRESS, type Progress } from '../../progress/progress'
import { packGraph, strongComponents } from '../strongComponents'
import { isGain } from './isGain'
import { DEATH, gatesOn, type Edge, type PlaceGraph } from './PlaceGraph'
import type { Step, Zone } from './StateSearch'
import type { Wiring } from './Wiring'

/** With more points of no return than this, working out what is settled would cost more than it saves. */
const MAX_LANDINGS = 64

const isToggle = ({ kind }: Device): boolean => kind === 'toggle'
const toggles = ({ acts }: Edge): boolean => acts.some(isToggle)
const isFree = (edge: Edge): boolean => !edge.acts.some((device) => isGate(device) || isToggle(device))

/** Where a move that can't be taken back ends. From all that follows, until the next, the player can get back here. */
interface Landing {
  readonly node: number
  /** The gates that stand open whenever the player lands here. */
  readonly passed: ReadonlySet<Device>
  /** The gates that can be met before the next landing. */
  readonly nearby: ReadonlySet<Device>
  /** Whether some of `passed` are open only as the toggles stand. */
  readonly restsOnToggles?: boolean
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
  /** Where the edges that can't be undone end. */
  readonly #ends: readonly number[]
  #landings: readonly Landing[] | null
  #sure: { progress: Progress; lasting: Device[]; nodes: Set<number>[] } | null = null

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
    const ends = (this.#ends = this.#findUndoable(entries))
    const isEventful = ({ acts, finishes }: Edge): boolean => acts.length > 0 || finishes
    this.dyingMatters =
      deaths.length > 0 && (ends.length > 0 || this.#edges.some(toggles) || deaths.some(isEventful))
    const nodes = this.dyingMatters ? [...ends, ...entries.map(({ to }) => to)] : ends
    this.#landings = nodes.length > MAX_LANDINGS ? null : this.#landingsAt(nodes)
  }

  /** Every move can be taken back. */
  get isReversible(): boolean {
    return this.#landings?.length === 0
  }

  pullsLever({ acts }: Edge): boolean {
    return acts.length === 1 && this.#levers.has(acts[0]!)
  }

  /** Whether the player can always come back for what an edge takes, or never needs to. */
  isNeverMissed(edge: Edge, progress: Progress): boolean {
    const game = { graph: this.#graph, wiring: this.#wiring }
    if (!this.#landings || !(this.pullsLever(edge) || isGain(game, edge, progress))) return false
    return this.#landings.every(({ nearby }, i) => {
      const isNeeded = edge.acts.some((device) =>
        this.#wiring.gatesOf(device).some((gate) => nearby.has(gate)),
      )
      return !isNeeded || this.#isSure(edge, progress, i)
    })
  }

  /** Replaces the guess that a player may die with the toggles set in any way, by every way that they can be set. */
  narrowTo(respawns: Iterable<Pick<Step, 'node' | 'progress'>>): void {
    if (this.#ends.length > MAX_LANDINGS) return
    const wiring = this.#wiring
    const lasting = this.#gatesPassed()
    const landings = new Map<string, Landing>()
    const settings = new Map(
      [...respawns].map(({ node, progress: { toggled } }) => [
        `${node} ${toggled.join()}`,
        { node, toggled },
      ]),
    )
    for (const { node, toggled } of settings.values()) {
      const open = wiring.gates.filter(
        (gate) => wiring.isToggled(gate) && canPass({ ...NO_PROGRESS, toggled }, gate),
      )
      const mayOpen = new Set(
        wiring.gates.filter((gate) => open.includes(gate) || !wiring.openersOf(gate).every(isToggle)),
      )
      const island = this.#floodOpening(node, mayOpen, isToggle, () => true)
      const key = `${node} ${[...island].sort((a, b) => a - b).join()}`
      const passed = [...(lasting[node] ?? []), ...open].filter(
        (gate) => landings.get(key)?.passed.has(gate) ?? true,
      )
      landings.set(key, {
        node,
        passed: new Set(passed),
        nearby: this.#actsAround(island),
        restsOnToggles: true,
      })
    }
    this.#landings = [...this.#landingsAt(this.#ends), ...landings.values()]
    this.#sure = null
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

  /** Where a player who has at least some progress can go from a landing and back. */
  #sureNodes(progress: Progress, landing: number): Set<number> {
    if (this.#sure?.progress !== progress) {
      const passesWith = (toggled: string[], gate: Device): boolean =>
        canPass({ ...progress, smallKeys: 0, toggled }, gate)
      const isLasting = (gate: Device): boolean =>
        passesWith([], gate) && (!this.#wiring.isToggled(gate) || passesWith([gate.id], gate))
      this.#sure = { progress, lasting: this.#wiring.gates.filter(isLasting), nodes: [] }
    }
    if (this.#sure.nodes[landing]) return this.#sure.nodes[landing]
    const { node, passed, restsOnToggles } = this.#landings![landing]!
    return (this.#sure.nodes[landing] = this.#floodOpening(
      node,
      new Set([...passed, ...this.#sure.lasting]),
      (device) => this.#levers.has(device),
      (edge) => !restsOnToggles || !toggles(edge) || this.pullsLever(edge),
    ))
  }

  /** Floods by edges that can be undone and through `open` gates, which gains those of each device met that `opens`. */
  #floodOpening(
    node: number,
    open: Set<Device>,
    opens: (device: Device) => boolean,
    allows: (edge: Edge) => boolean,
  ): Set<number> {
    const passes = (edge: Edge): boolean => {
      if (!this.#undoable.has(edge)) return false
      if (edge.acts.length === 0) return true
      if (!allows(edge) || !gatesOn(edge).every((gate) => open.has(gate))) return false
      for (const device of edge.acts)
        if (opens(device)) for (const gate of this.#wiring.gatesOf(device)) open.add(gate)
      return true
    }
    for (;;) {
      const before = open.size
      const nodes = this.#flood([node], passes)
      if (open.size === before) return nodes
    }
  }

  #actsAround(nodes: ReadonlySet<number>): Set<Device> {
    return new Set([...nodes].flatMap((node) => this.#graph.known[node]!.flatMap(({ acts }) => acts)))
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
  #findUndoable(entries: readonly Edge[]): number[] {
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
    return [...ends.values()]
  }

  #landingsAt(nodes: readonly number[]): Landing[] {
    const passed = nodes.length > 0 ? this.#gatesPassed() : []
    return nodes.map((node) => {
      const island = this.#flood([node], (edge) => this.#undoable.has(edge))
      return { node, passed: new Set(passed[node]), nearby: this.#actsAround(island) }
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
