import { ROLE_BIT } from '../../../level/role'
import { Body, BODY_LENGTH } from '../../platform/Body'
import type { Progress } from '../../progress/progress'
import type { Move } from '../lowerStorey'
import { GATE_SHIFT, isFurtherOn } from '../moves/falls'
import { joinMoves, type Place } from '../moves/Place'
import { joinTrails, NO_TRAIL, type Ledger, type Premise, type Trail } from '../moves/Trail'
import { Frontier, Node } from './Node'
import type { Survey } from './Survey'

/** A move out of a region, and the end of a node that makes it. */
export interface Way extends Move {
  /** `null` if it takes no steps. */
  readonly via: Node | null
  readonly end: number
  /** Where it ends in a region. */
  readonly target?: Node
}

/**
 * Where some nodes of one region lead for a player with some progress. It follows falls, and steps between launch
 * points, until they come to a region. Since those nodes lead to each other, like falls can stand for each other.
 */
export class Outlook {
  /** It is the same for any progress under which these hold. */
  readonly premises: Premise[] = []
  /** All that it went on from. */
  readonly nodes: Node[] = []

  private readonly survey: Survey
  private readonly ledger: Ledger
  private readonly region: number
  private readonly progress: Progress
  private readonly frontier = new Frontier()
  /** By the likeness of their trails, and then by where they are or lead. */
  private readonly passing = new Map<string, Map<Place | number, Node>>()
  private readonly found = new Map<string, Map<Place | number | string, Way>>()
  private readonly stated = new Set<string>()
  private readonly body = new Body()
  private touchers: Map<number, Node> | null = null
  /** A body that has just crossed an edge is one of very many, so few of its falls are followed. */
  private readonly isSketchy: boolean

  constructor(survey: Survey, region: number, progress: Progress, isSketchy = false) {
    this.survey = survey
    this.ledger = survey.graph.pilot.situations.ledger
    this.region = region
    this.progress = progress
    this.isSketchy = isSketchy
  }

  /** The first of its nodes whose moves touch the cell with an index. */
  nodeTouching(index: number): Node | undefined {
    if (!this.touchers) {
      this.touchers = new Map()
      for (const node of this.nodes)
        for (const cell of node.moves!.touched) if (!this.touchers.has(cell)) this.touchers.set(cell, node)
    }
    return this.touchers.get(index)
  }

  /** `ownFalls` are those that the region holds. */
  *explore(sources: readonly Node[], ownFalls: ReadonlySet<Place>): Generator<void, Way[]> {
    const { survey, frontier } = this
    for (const source of sources) {
      if (source.mayLeave || source.moves!.premises.length > 0)
        yield* this.goOn(this.underProgress(source), ownFalls)
      else this.nodes.push(source)
    }
    for (let node = frontier.take(); node && survey.complete; node = frontier.take()) {
      if (!node.moves && survey.settle(node)) yield
      yield* this.goOn(node, ownFalls)
    }
    const ways = [...this.found.values()].flatMap((byEnd) => [...byEnd.values()])
    const { bits, everHeld } = survey.graph.course.roles
    const touchesExit = ({ moves }: Node): boolean =>
      moves!.touched.some((index) => bits[index]! & ROLE_BIT.exit)
    // Play is over at an exit, even if no way on from there has been found.
    if (everHeld & ROLE_BIT.exit && !ways.some(({ finishes }) => finishes) && this.nodes.some(touchesExit))
      ways.push({ to: this.region, touches: [], finishes: true, via: null, end: 0 })
    return ways
  }

  private underProgress(source: Node): Node {
    const { premises, state, stunts } = source.moves!
    if (this.ledger.allHold(premises, this.progress)) return source
    const twin = new Node(source.place, this.progress)
    twin.twin = source
    this.survey.settle(twin, source.body, source.moves!.moment)
    if (stunts.length > 0)
      twin.moves = joinMoves(twin.moves!, this.survey.graph.stuntMoves(twin, state, stunts))
    return twin
  }

  private *goOn(node: Node, ownFalls: ReadonlySet<Place>): Generator<void, void> {
    const { survey } = this
    const { ends, outcomes } = node.moves!
    this.nodes.push(node)
    this.rely(node)
    for (let end = 0; end < ends.length && survey.complete; end++) {
      const place = ends[end]!
      const outcome = outcomes?.get(end)
      const trail = outcome ? joinTrails(node.trail, outcome.trail) : node.trail
      if (outcome?.departure) {
        this.depart(node, end, trail, outcome.departure)
        continue
      }
      const target = place.falling && !survey.isPlain ? undefined : survey.nodeOf(place)
      if (trail === NO_TRAIL && (target ? target.region === this.region : ownFalls.has(place))) continue
      if (
        target &&
        (survey.isPlain || !target.moves!.isBetweenLaunches || survey.regions[target.region]!.length > 1)
      )
        this.reach(node, end, trail, target)
      else if (place.falling || target) this.pass(node, end, trail)
      else yield* this.discover(node, end, trail)
    }
  }

  private rely({ moves, trail }: Node): void {
    for (const { after, gate, isOpen } of moves!.premises) {
      const premise = { after: trail.touches.concat(after), gate, isOpen }
      const key = JSON.stringify(premise)
      if (!this.stated.has(key)) this.premises.push(premise)
      this.stated.add(key)
    }
  }

  private within<Key, Value>(maps: Map<string, Map<Key, Value>>, trail: Trail): Map<Key, Value> {
    const likeness = this.ledger.likenessOf(trail)
    if (!maps.has(likeness)) maps.set(likeness, new Map())
    return maps.get(likeness)!
  }

  private wayBy(via: Node, end: number, trail: Trail, to: Move['to'], target?: Node): Way {
    const { checkpoint, finishes } = trail
    return { to, touches: this.ledger.devicesOn(trail), checkpoint, finishes, via, end, target }
  }

  private reach(via: Node, end: number, trail: Trail, target: Node): void {
    const ways = this.within(this.found, trail)
    if (!ways.has(target.region)) ways.set(target.region, this.wayBy(via, end, trail, target.region, target))
  }

  private depart(via: Node, end: number, trail: Trail, to: Exclude<Move['to'], number>): void {
    const ways = this.within(this.found, trail)
    const isCrossing = to !== 'death' && to.by === 'edge'
    const key = this.isSketchy && isCrossing ? to.level : via.moves!.ends[end]!
    const known = ways.get(key)
    const isBetter = (than: Way): boolean =>
      isCrossing &&
      !this.isSketchy &&
      isFurtherOn(via.moves!.endStates, end, than.via!.moves!.endStates, than.end)
    if (!known || isBetter(known)) ways.set(key, this.wayBy(via, end, trail, to))
  }

  private follow(node: Node, parent: Node, end: number, trail: Trail): Node {
    node.parent = parent
    node.end = end
    node.trail = trail
    node.progress = this.ledger.progressAfter(this.progress, trail.touches)
    return node
  }

  private pass(parent: Node, end: number, trail: Trail): void {
    const { ends, endStates } = parent.moves!
    const place = ends[end]!
    let key: Place | number = place
    if (this.isSketchy && place.falling) {
      const { y, vx, vy } = this.body.load(endStates, end * BODY_LENGTH)
      if (vy < 0) key = (y >> GATE_SHIFT) * 3 + Math.sign(vx)
    }
    const passing = this.within(this.passing, trail)
    const known = passing.get(key)
    if (known) {
      if (known.place === place && known.yieldsTo(parent, end)) this.follow(known, parent, end, trail)
      return
    }
    const node = this.follow(new Node(place, this.progress), parent, end, trail)
    passing.set(key, node)
    this.frontier.add(node)
  }

  /** A place of rest that no flood has come to. */
  private *discover(parent: Node, end: number, trail: Trail): Generator<void, void> {
    const { survey } = this
    const place = parent.moves!.ends[end]!
    if (this.within(this.passing, trail).has(place)) return
    const seed = this.follow(new Node(place, this.progress), parent, end, trail)
    if (survey.settle(seed)) yield
    if (seed.moves!.isBetweenLaunches) {
      this.within(this.passing, trail).set(place, seed)
      return this.frontier.add(seed)
    }
    seed.trail = NO_TRAIL
    yield* survey.flood(seed)
    if (survey.complete) this.reach(parent, end, trail, seed)
  }
}
