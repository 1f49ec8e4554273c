import { bitsOfRoles, IDENTITY_BITS, ROLE_BIT } from '../../../level/role'
import type { Keys } from '../../keys'
import { Body } from '../../platform/Body'
import { CELL } from '../../platform/tuning'
import { SHAPED } from '../../shapes/levelShapes'
import { doubled } from '../moves/doubled'
import type { MoveGraph } from '../moves/MoveGraph'
import { joinMoves, SKETCHED, STEERED, TIMED, type Moves, type Place } from '../moves/Place'
import { nearMisses, type NearMiss } from '../practice/nearMisses'
import { FULL_EFFORT, LIGHT_EFFORT, Unreached, type Effort } from '../practice/Unreached'
import { packGraph, strongComponents } from '../strongComponents'
import { momentAt, type Moment } from '../timed/Scene'
import type { TimedMoves } from '../timed/TimedMoves'
import { Frontier, Node } from './Node'

const PLACES_BETWEEN_PAUSES = 64
/** Every key and door has small floods around it, which practise only what they come nearer to than any other has. */
const FEW_LAUNCH_POINTS = 12
const NEARER = 0.8
const GATE_BITS = bitsOfRoles(['door', 'lock'])
const PRIZE_BITS = bitsOfRoles(['coin', 'exit']) | (IDENTITY_BITS & ~GATE_BITS)
const UNWANTED_BITS = ROLE_BIT.wall | ROLE_BIT.hazard | SHAPED | GATE_BITS

/** The places in what looked like traps, which are all steered from, with the stunts that were found for getting out. */
export type WaysOut = Map<Place, (readonly Keys[])[]>

const isLaunchPoint = ({ place, moves }: Node): boolean =>
  !place.falling && !moves!.isBetweenLaunches && !moves!.moment

function effortFor(bits: number): Effort | null {
  if (bits & PRIZE_BITS) return FULL_EFFORT
  return bits & UNWANTED_BITS ? null : LIGHT_EFFORT
}

/** What a player with one set of abilities has touched and stood on so far. */
interface Coverage {
  readonly touched: Uint8Array
  readonly unreached: Unreached
  /** By target, the nearest miss of the floods that are over. */
  readonly nearest: Map<number, number>
}

interface Flood {
  readonly id: number
  /** By their numbers. */
  readonly nodes: Node[]
  readonly frontier: Frontier
  /** Those that it has gone on from, each after its parent. */
  readonly settled: Node[]
  readonly coverage: Coverage
}

interface SurveyOptions {
  readonly isPlain: boolean
  /** Moves need only be steered where a sketch leaves something unreached, since it can't matter how a place is reached. */
  readonly maySketch: boolean
  /** What adds to the usual moves, by its manner. */
  readonly timed: ReadonlyMap<number, TimedMoves>
  readonly waysOut: WaysOut
  readonly maxPlaces: number
}

/**
 * Sorts a level's places into regions, as they are asked for. Within a region, free moves lead from any place of rest
 * to any place. It always goes in the same order, and the graph saves it only the simulating, so its answer after an
 * edit is that of a fresh survey.
 */
export class Survey {
  readonly graph: MoveGraph
  /**
   * With one way in and nothing to hold, every place has its witness in the flood's own tree. A move may then end in a
   * fall that another move stands for. Otherwise a region has only exact moves, and follows its other falls itself.
   */
  readonly isPlain: boolean
  readonly regions: Node[][] = []
  /** False once there has been too much to try. */
  complete = true

  private floods = 0
  /** By the id of their place. */
  private readonly nodes: (Node | undefined)[] = []
  readonly timed: SurveyOptions['timed']
  private readonly coverages = new Map<number, Coverage>()
  private readonly maySketch: boolean
  private readonly waysOut: WaysOut
  private readonly body = new Body()
  /** The free moves within the latest flood: from, to, from, to. Nodes go by their numbers. */
  private links = new Int32Array(1024)
  private linked = 0
  private room: number

  constructor(graph: MoveGraph, { isPlain, maySketch, timed, waysOut, maxPlaces }: SurveyOptions) {
    this.timed = timed
    this.maySketch = maySketch
    this.graph = graph
    this.isPlain = isPlain
    this.waysOut = waysOut
    this.room = maxPlaces
  }

  /** The node of a place that has been flooded. That of a fall is the latest flood's. */
  nodeOf(place: Place): Node | undefined {
    return this.nodes[place.id]
  }

  markTouched(flags: Uint8Array): void {
    for (const { touched } of this.coverages.values())
      for (let i = 0; i < flags.length; i++) flags[i]! |= touched[i]!
  }

  hasTouched(index: number): boolean {
    return [...this.coverages.values()].some(({ touched }) => touched[index])
  }

  /** Gives a node its usual moves, and says whether it is time for a pause. */
  settle(node: Node, body = node.loadInto(this.body), given = node.moment): boolean {
    const { graph } = this
    const timed = this.timed.get(TIMED)
    // Only a way into the level can put a body among what moves without a time.
    const moment = given ?? (timed && !node.parent && !graph.pilot.scene.isFirm(body) ? momentAt(0) : null)
    if (moment) node.moves = graph.timedMoves(node, body, TIMED, timed!, moment)
    else {
      node.moves = graph.usualMoves(node, body, this.sketches(node.place) ? SKETCHED : STEERED)
    }
    this.addTimed(node, moment)
    if (!(node.moves.manner & STEERED) && !moment && this.waysOut.has(node.place)) this.steer(node)
    this.complete &&= node.moves.complete && --this.room >= 0
    return this.room % PLACES_BETWEEN_PAUSES === 0
  }

  /** Puts a settled node, and all that it freely leads to that isn't yet in one, into regions. */
  *flood(seed: Node): Generator<void, void> {
    const { graph } = this
    const { abilities } = seed.place
    const coverage = this.coverageOf(abilities)
    const flood: Flood = {
      id: ++this.floods,
      nodes: [],
      frontier: new Frontier(),
      settled: [],
      coverage,
    }
    this.linked = 0
    this.enrol(flood, seed)
    this.goOn(flood, seed)
    yield* this.spread(flood)
    const practised: NearMiss[] = []
    for (let seen = 0; this.complete && seen < flood.settled.length;) {
      const latest = yield* this.fillIn(flood, seen)
      seen = flood.settled.length
      graph.pilot.suppose(seed.progress, abilities)
      const isSmall =
        coverage.nearest.size > 0 && flood.settled.filter(isLaunchPoint).length < FEW_LAUNCH_POINTS
      const misses = (yield* nearMisses(graph.course, latest, coverage.unreached)).filter(
        ({ target, gap }) => !isSmall || gap < NEARER * (coverage.nearest.get(target.id) ?? Infinity),
      )
      for (const miss of misses) if (miss.from.length > 0) practised.push(miss)
      yield* this.practise(misses, (node, moves) =>
        this.takeMoves(flood, node, joinMoves(node.moves!, moves)),
      )
      yield* this.spread(flood)
    }
    for (const { target, gap } of practised)
      coverage.nearest.set(target.id, Math.min(gap, coverage.nearest.get(target.id) ?? Infinity))
    if (this.complete) this.divide(flood)
  }

  /** Practises each near miss, and calls `learn` with each new stunt that comes off. */
  *practise(misses: readonly NearMiss[], learn: (node: Node, moves: Moves) => void): Generator<void, void> {
    for (const miss of misses) {
      for (const node of miss.from) {
        const moves = this.graph.practisedMoves(node, node.moves!.state, miss)
        yield
        const [stunt] = moves.stunts
        if (!stunt) continue
        if (!node.moves!.stunts.some((known) => known.join() === stunt.join())) learn(node, moves)
        break
      }
    }
  }

  private steer(node: Node): void {
    const steered = this.graph.usualMoves(node, node.body, STEERED)
    this.complete &&= steered.complete
    node.moves = joinMoves(node.moves!, steered)
    this.addTimed(node, null)
  }

  private sketches({ abilities }: Place): boolean {
    return this.maySketch && abilities === 0
  }

  /** Adds the moves that know the time, if a node's others come near what moves. */
  private addTimed(node: Node, moment: Moment | null): void {
    // Every other launch point on the ground is enough for them.
    if (
      this.timed.size === 0 ||
      (!moment && node.moves!.state[0]! % CELL === 0 && !node.place.falling && node.parent)
    )
      return
    for (const [manner, timed] of this.timed) {
      const moves = node.moves!
      const zones = moves.manner & manner || moves.isBetweenLaunches ? [] : timed.zonesNear(moves.footprint)
      if (zones.length > 0)
        node.moves = joinMoves(moves, this.graph.timedMoves(node, node.body, manner, timed, moment ?? zones))
    }
  }

  /** Steers from where the sketches of a flood's later nodes came near something. Gives the nodes worth practising from. */
  private *fillIn(flood: Flood, first: number): Generator<void, Node[]> {
    const { settled, coverage } = flood
    const { course, pilot } = this.graph
    if (!this.sketches(settled[0]!.place)) return settled.slice(first)
    const nearSomething = new Set<Node>()
    for (let latest = settled.slice(first); latest.length > 0 && this.complete;) {
      const seen = settled.length
      pilot.suppose(settled[0]!.progress, 0)
      const misses = yield* nearMisses(course, latest, coverage.unreached)
      const steered: Node[] = []
      for (const { target, effort, near } of misses) {
        for (const node of near) nearSomething.add(node)
        for (const node of near.slice(0, effort.places)) {
          if (!coverage.unreached.has(target)) break
          if (node.moves!.manner & STEERED || node.moves!.isBetweenLaunches) continue
          const before = settled.length
          this.steer(node)
          this.takeMoves(flood, node, node.moves!)
          steered.push(node)
          yield* this.spread(flood)
          coverage.unreached.strikeOff(settled.slice(before))
          yield
        }
      }
      latest = steered.concat(settled.slice(seen))
    }
    return [...nearSomething]
  }

  private coverageOf(abilities: number): Coverage {
    const { course } = this.graph
    const { bits } = course.roles
    if (!this.coverages.has(abilities)) {
      const touched = new Uint8Array(bits.length)
      const unreached = new Unreached(course, (index) => (touched[index] ? null : effortFor(bits[index]!)))
      this.coverages.set(abilities, { touched, unreached, nearest: new Map() })
    }
    return this.coverages.get(abilities)!
  }

  private enrol({ id, nodes }: Flood, node: Node): Node {
    node.flood = id
    node.number = nodes.push(node) - 1
    while (this.nodes.length < node.place.id) this.nodes.push(undefined)
    return (this.nodes[node.place.id] = node)
  }

  private *spread(flood: Flood): Generator<void, void> {
    for (let node = flood.frontier.take(); node && this.complete; node = flood.frontier.take()) {
      const wantsPause = this.settle(node)
      this.goOn(flood, node)
      if (wantsPause) yield
    }
  }

  private goOn(flood: Flood, node: Node): void {
    const moves = node.moves!
    const stunts = this.waysOut.size > 0 && !moves.moment && this.waysOut.get(node.place)
    flood.settled.push(node)
    this.takeMoves(
      flood,
      node,
      stunts && stunts.length > 0
        ? joinMoves(moves, this.graph.stuntMoves(node, moves.state, stunts))
        : moves,
    )
  }

  private takeMoves(flood: Flood, node: Node, moves: Moves): void {
    const { ends, outcomes } = moves
    const { touched } = flood.coverage
    node.moves = moves
    node.mayLeave ||= outcomes !== null
    for (const index of moves.touched) touched[index] = 1
    for (let end = 0; end < ends.length; end++) {
      const outcome = outcomes?.get(end)
      if (outcome && (outcome.departure || !this.isPlain)) continue
      const place = ends[end]!
      const known = this.nodes[place.id]
      const isKnown = known !== undefined && (!place.falling || known.flood === flood.id)
      const next = isKnown ? known : this.enrol(flood, new Node(place, node.progress))
      if (next.flood !== flood.id) node.mayLeave = true
      else if (!outcome) this.link(node.number, next.number)
      if (isKnown && !(place.falling && next.yieldsTo(node, end))) continue
      next.parent = node
      next.end = end
      if (!isKnown) flood.frontier.add(next)
    }
  }

  private link(from: number, to: number): void {
    if (this.linked === this.links.length) this.links = doubled(this.links)
    this.links[this.linked++] = from
    this.links[this.linked++] = to
  }

  private divide({ nodes, settled }: Flood): void {
    const { regions, isPlain } = this
    const links = this.links.subarray(0, this.linked)
    const { componentOf } = strongComponents(
      packGraph(settled.length, isPlain ? links : this.exactOnly(links, nodes)),
    )
    const regionOfComponent = new Map<number, number>()
    const regionOf = new Int32Array(settled.length)
    for (const node of settled) {
      const { number } = node
      if (node.place.falling && !isPlain) node.region = node.parent!.region
      else node.region = regionOfComponent.get(componentOf[number]!) ?? regions.push([]) - 1
      regionOfComponent.set(componentOf[number]!, node.region)
      regionOf[number] = node.region
      regions[node.region]!.push(node)
    }
    for (let i = 0; i < links.length; i += 2)
      if (regionOf[links[i]!] !== regionOf[links[i + 1]!]) nodes[links[i]!]!.mayLeave = true
  }

  /** Leaves out the links to falls that some other node's move stands for. */
  private exactOnly(links: Int32Array, nodes: readonly Node[]): number[] {
    const exact: number[] = []
    for (let i = 0; i < links.length; i += 2) {
      const { place, parent } = nodes[links[i + 1]!]!
      if (!place.falling || parent!.number === links[i]) exact.push(links[i]!, links[i + 1]!)
    }
    return exact
  }
}
