import type { Point } from '../../level/geometry'
import { bitsOfRoles, MONSTER_ROLES, ROLE_BIT } from '../../level/role'
import { groupBy, sameJson } from '../../plainValues'
import { abilityBits } from '../platform/abilities'
import { BODY_LENGTH, type Body } from '../platform/Body'
import { Course } from '../platform/Course'
import { bodyOnArrival, meetOnArrival, restartClock } from '../platform/encounters'
import { freeBody, stepBody } from '../platform/stepBody'
import { isGate, LONE_LEVEL } from '../progress/devices'
import { NO_PROGRESS, type Progress } from '../progress/progress'
import type { Replay } from '../progress/replay'
import type { Arrival, Handover, LowerStorey, Move, Played, Stage, Stay, Visit } from './lowerStorey'
import { readsAny } from './moves/footprint'
import { MoveGraph } from './moves/MoveGraph'
import { KNOCKED, STEERED, TIMED } from './moves/Place'
import { Ledger } from './moves/Trail'
import { nearMisses } from './practice/nearMisses'
import { FULL_EFFORT, Unreached } from './practice/Unreached'
import { Furnishings } from './search/Furnishings'
import { groupStuck, restingCell } from './search/groupStuck'
import { Guide } from './search/Guide'
import type { Node } from './search/Node'
import type { Way } from './search/Outlook'
import { Regions } from './search/Regions'
import { Survey, type WaysOut } from './search/Survey'
import { Driver } from './timed/Driver'
import { findKnockers } from './timed/findKnockers'
import type { Hop } from './timed/Hop'
import { Logbook } from './timed/Logbook'
import { momentAt, Scene, type Zone } from './timed/Scene'
import { TimedMoves } from './timed/TimedMoves'

/** Keeps a level's search to a few hundred megabytes. */
const MAX_PLACES = 500_000
/** The graph keeps places that edits have cut off, until it has this many times its limit. */
const MAX_KEPT = 1.5
/** Longer than the fall down the tallest level. */
const MAX_FALL_STEPS = 100_000

/** The moves of one platform level, found again only where it has been painted. Its places are `Regions`. */
export class PlatformStorey implements LowerStorey {
  readonly unreadBits = bitsOfRoles(['floor', 'water', 'ramp', 'prop', 'coin', 'start', ...MONSTER_ROLES])
  readonly graph: MoveGraph

  private readonly course: Course
  private readonly maxPlaces: number
  private stage: Stage
  private furnishings: Furnishings
  private readonly waysOut: WaysOut
  /** The monsters whose knock-back it counts, if it counts any. */
  private readonly knockers: readonly Zone[] | undefined
  private readonly logbook: Logbook
  private regions!: Regions
  private guide!: Guide
  private driver!: Driver
  /** The index of the cell where a player who presses nothing comes to stand, or -1. */
  private home: number | undefined
  /** Still set if a search was abandoned in the middle of some work, which spoils the survey. */
  private isBusy = false

  /** With `knocked`, it shares another storey's moves, and holds until that one is next updated. */
  constructor(stage: Stage, maxPlaces = MAX_PLACES, knocked?: { of: PlatformStorey; by: readonly Zone[] }) {
    this.stage = stage
    this.maxPlaces = maxPlaces
    this.graph = knocked?.of.graph ?? new MoveGraph(new Course(stage.roles))
    this.course = this.graph.course
    this.furnishings = knocked?.of.furnishings ?? this.furnish()
    this.waysOut = new Map(knocked?.of.waysOut)
    this.knockers = knocked?.by
    this.logbook = knocked?.of.logbook ?? new Logbook(this.graph.pilot.scene)
    this.surveyAfresh()
  }

  get isLively(): boolean {
    return this.graph.pilot.scene.zones.length > 0
  }

  get isFixed(): boolean {
    return this.stage.abilities.length === 0 && !this.stage.devices.some(isGate)
  }

  update(stage: Stage, changed: readonly number[]): void {
    const { graph, furnishings } = this
    const { scene } = graph.pilot
    const barred = scene.indicesIn(scene.strict)
    this.stage = stage
    this.furnishings = this.furnish()
    const refurnished = this.furnishings.cellsUnlike(furnishings).map((cell) => stage.roles.indexOf(cell))
    const cells = changed.concat(refurnished, barred)
    graph.edition++
    if (graph.size > MAX_KEPT * this.maxPlaces) graph.forgetAll()
    else if (cells.length > 0) graph.forget(cells)
    this.logbook.revise(graph.pilot.scene, readsAny(this.course, cells))
    this.waysOut.clear()
    this.home = undefined
    this.surveyAfresh()
  }

  *prepare(): Generator<void, void> {
    if (this.isBusy || !this.regions.survey.complete) this.surveyAfresh()
    yield
  }

  enter(arrival: Arrival, progress: Progress): Move | null {
    const { course } = this
    const { pilot } = this.graph
    const body = this.bodyAt(arrival, progress)
    const isBlocked = !body || (arrival.by === 'start' && !course.coreFits(body.x, body.y))
    course.isStill = true
    if (isBlocked) return null
    const departure = meetOnArrival(course, body, arrival, pilot.meet)
    course.forEachTouched(body, (index) => {
      if (course.roles.bits[index]! & ROLE_BIT.exit) pilot.meet('exit')
      if (pilot.checkpoints.has(index)) pilot.meet(pilot.checkpoints.get(index)!)
    })
    const { trail, abilities } = pilot.situation
    const { checkpoint, finishes } = trail
    const to = departure ?? this.regions.entranceOf(body, abilities, this.levelsBehind(arrival))
    return { to, touches: pilot.situations.ledger.devicesOn(trail), checkpoint, finishes }
  }

  *movesFrom(place: number, progress: Progress): Generator<void, readonly Move[] | null> {
    this.isBusy = true
    const ways = yield* this.regions.waysFrom(place, progress)
    this.isBusy = false
    return this.regions.survey.complete ? ways : null
  }

  /** Tries for the ways out of what look like traps. */
  *practise(_reached: readonly Visit[], stuck: readonly Visit[]): Generator<void, boolean> {
    const { course, regions, waysOut } = this
    const { survey } = regions
    const places = new Set(stuck.flatMap((visit) => visit.places))
    const nodes = [...places].flatMap((place) => regions.floodedNodesOf(place))
    if (nodes.length === 0) return false
    const sketched = nodes.filter(({ moves }) => !(moves!.manner & STEERED) && !moves!.moment)

    if (sketched.length > 0) {
      for (const { place } of nodes) if (!waysOut.has(place)) waysOut.set(place, [])
      this.surveyAfresh()
      return true
    }
    const exits = new Set(course.roles.indicesWith(ROLE_BIT.exit).filter((index) => survey.hasTouched(index)))
    const isGoal = (index: number): boolean => (exits.size > 0 ? exits.has(index) : index === this.home)
    let learned = false
    for (const [abilities, inside] of groupBy(nodes, ({ place }) => place.abilities)) {
      const goals = new Unreached(course, (index) => (isGoal(index) ? FULL_EFFORT : null))
      this.graph.pilot.suppose(inside[0]!.progress, abilities)
      const isInside = new Set(inside)
      const misses = yield* nearMisses(course, inside, goals, (node) => isInside.has(node))
      yield* survey.practise(misses, ({ place }, { stunts }) => {
        waysOut.set(place, [...(waysOut.get(place) ?? []), ...stunts])
        learned = true
      })
    }
    if (learned) this.surveyAfresh()
    return learned
  }

  markReached(visits: readonly Visit[], flags: Uint8Array): void {
    const outlooks = visits.flatMap(({ places, progress }) =>
      places.flatMap((place) => this.regions.knownOutlooks(place, progress)),
    )
    for (const { nodes } of new Set(outlooks))
      for (const { moves } of nodes) for (const index of moves!.touched) flags[index] = 1
  }

  markSoFar(flags: Uint8Array): void {
    this.regions.survey.markTouched(flags)
  }

  reaches(place: number, progress: Progress, cell: Point): boolean {
    return this.nodeTouching(place, progress, this.course.roles.indexOf(cell)) !== undefined
  }

  /** Being back at the start means being where a player who presses nothing comes to stand. */
  isHome(place: number, start: Arrival): boolean {
    if (start.level !== this.stage.id) return false
    const home = (this.home ??= this.homeCell(start))
    const nodes = this.regions.survey.regions[place]!
    if (home < 0) return nodes.some(({ parent }) => !parent)
    return nodes.some(({ moves }) => moves!.touched.includes(home))
  }

  groupStuck(places: readonly number[]): { place: number; cells: Point[] }[] {
    const { regions } = this
    this.graph.pilot.suppose(NO_PROGRESS, 0)
    return groupStuck(
      this.graph.pilot.scene,
      places.map((place) => ({
        place,
        nodes: regions.floodedNodesOf(place),
        leadsTo: regions.neighboursOf(place),
      })),
    )
  }

  replay(stay: Stay, handover?: Handover): Played | null {
    const { course, stage } = this
    const { legs, end } = stay
    const hops = this.hopsOf(stay)
    // Only a move that has been improvised leaves in some other state than was planned.
    const arrival =
      typeof handover?.departure === 'object' && stay.arrival.by === 'edge'
        ? handover.departure
        : stay.arrival
    const runsOn = arrival.by === 'teleport' && handover?.level === stage.id
    restartClock(course, arrival)
    const moment = runsOn ? handover.moment : this.graph.pilot.moment
    // What the arrival itself sets off happens in the next step.
    if (!hops) return { replay: [0], handover: { level: stage.id, moment } }
    // A session takes what a body touches only after a step.
    const atLeastAStep = (keys: Replay): Replay =>
      keys.length === 0 && end?.purpose === 'touch' ? [0] : keys
    if (!this.isLively && sameJson(arrival, stay.arrival))
      return { replay: atLeastAStep(hops.flatMap(({ keys }) => keys!)) }

    const progress = legs[0]?.progress ?? end!.progress
    const body = this.bodyAt(arrival, progress, moment)
    if (body && !runsOn) freeBody(course, body)
    course.isStill = true
    if (!body) return null
    const state = new Int32Array(BODY_LENGTH)
    body.save(state, 0)
    const driven = this.driver.drive({ state, moment, progress }, hops)
    return (
      driven && {
        replay: atLeastAStep(driven.keys),
        handover: { level: stage.id, departure: driven.departure, moment: driven.end.moment },
      }
    )
  }

  takeCare(): boolean {
    const { graph, course } = this
    const { culprits } = this.driver
    if (this.knockers || culprits.size === 0) return false
    const { scene } = graph.pilot
    graph.forget(scene.indicesIn(culprits))
    graph.pilot.scene = new Scene(course, new Set([...scene.strict, ...culprits]))
    this.logbook.revise(graph.pilot.scene, () => true)
    this.surveyAfresh()
    return true
  }

  withKnocks(reached: Uint8Array): LowerStorey | null {
    this.graph.pilot.suppose(NO_PROGRESS, 0)
    const by = findKnockers(this.graph.pilot.scene, reached)
    return by.length > 0 ? new PlatformStorey(this.stage, this.maxPlaces, { of: this, by }) : null
  }

  /** `null` if the arrival leads straight on to another. */
  private hopsOf({ arrival, legs, end }: Stay): Hop[] | null {
    const { guide, regions } = this
    const entrance = legs[0]?.from ?? (end && this.enter(arrival, end.progress)?.to)
    if (typeof entrance !== 'number') return null
    let hops: Hop[] = []
    let at = regions.survey.regions[entrance]![0]!
    let place = entrance
    const goTo = (node: Node): void => {
      hops = regions.survey.isPlain ? guide.hopsFromStart(node) : hops.concat(guide.hopsBetween(at, node))
    }
    for (const [i, { move }] of legs.entries()) {
      const { via, end: number, target, to } = move as Way
      const isSkipped = regions.survey.isPlain && (end || i < legs.length - 1)
      if (via && !isSkipped) {
        goTo(via)
        hops.push(guide.hopToEnd(via, number))
      }
      at = target ?? at
      if (typeof to === 'number') place = to
    }
    if (!end) return hops
    const index = this.course.roles.indexOf(end.cell)
    if (end.purpose === 'rest') {
      this.graph.pilot.suppose(NO_PROGRESS, 0)
      goTo(
        regions.floodedNodesOf(place).find((node) => restingCell(this.graph.pilot.scene, node) === index) ??
          at,
      )
      return hops
    }
    const node = this.nodeTouching(place, end.progress, index)!
    goTo(node)
    return [...hops, guide.hopToTouch(node, index)]
  }

  private furnish(): Furnishings {
    const { stage, course, graph } = this
    const furnishings = new Furnishings(stage)
    course.furnish(stage.devices, furnishings.openings)
    graph.pilot.checkpoints = furnishings.checkpoints
    graph.pilot.situations.ledger = new Ledger(stage.devices)
    graph.pilot.scene = new Scene(course, new Set())
    return furnishings
  }

  private surveyAfresh(): void {
    const { graph, knockers, waysOut, maxPlaces } = this
    const { pilot } = graph
    const { id, devices } = this.stage
    const isPlain = id === LONE_LEVEL && devices.length === 0 && this.furnishings.checkpoints.size === 0
    const maySketch = this.isFixed && this.stage.crossings.length === 0
    const timed = new Map<number, TimedMoves>()
    if (pilot.scene.needsTiming) timed.set(TIMED, new TimedMoves(pilot, pilot.scene))
    if (knockers) timed.set(KNOCKED, new TimedMoves(pilot, pilot.scene, knockers))
    const survey = new Survey(graph, { isPlain, maySketch, timed, waysOut, maxPlaces })
    this.isBusy = false
    this.regions = new Regions(survey)
    this.guide = new Guide(survey)
    this.driver = new Driver(pilot, this.logbook, { level: id, mayBeHit: knockers !== undefined })
  }

  /** Puts the course at a moment, and leaves it running. */
  private bodyAt(arrival: Arrival, progress: Progress, moment = momentAt(0)): Body | null {
    Object.assign(this.course, moment, { isStill: false })
    this.graph.pilot.suppose(progress, abilityBits(this.course.roles.rules.physics, progress.abilities))
    return bodyOnArrival(this.course, arrival)
  }

  private levelsBehind({ x, y, body }: Arrival): string[] | null {
    const beside = this.furnishings.openings.filter(({ from }) => from.x === x && from.y === y)
    return body ? beside.map(({ to }) => to.level) : null
  }

  private homeCell(start: Arrival): number {
    const body = this.bodyAt(start, NO_PROGRESS)!
    for (let i = 0; i < MAX_FALL_STEPS && !body.atRest && body.y >= 0; i++) stepBody(this.course, body, 0)
    this.course.isStill = true
    const cells: number[] = []
    if (body.atRest) this.course.forEachTouched(body, (index) => cells.push(index))
    return cells[0] ?? -1
  }

  private nodeTouching(place: number, progress: Progress, index: number): Node | undefined {
    for (const outlook of this.regions.knownOutlooks(place, progress)) {
      const node = outlook.nodeTouching(index)
      if (node) return node
    }
    return undefined
  }
}
