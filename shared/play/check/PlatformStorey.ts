import type { Point } from '../../level/geometry'
import { bitsOfRoles, MONSTER_ROLES, ROLE_BIT } from '../../level/role'
import { groupBy } from '../../plainValues'
import type { Keys } from '../keys'
import { abilityBits } from '../platform/abilities'
import type { Body } from '../platform/Body'
import { Course } from '../platform/Course'
import { bodyOnArrival, meetOnArrival } from '../platform/encounters'
import { stepBody } from '../platform/stepBody'
import { isGate, LONE_LEVEL } from '../progress/devices'
import { NO_PROGRESS, type Progress } from '../progress/progress'
import type { Arrival, LowerStorey, Move, Stage, Stay, Visit } from './lowerStorey'
import { MoveGraph } from './moves/MoveGraph'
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

/** Keeps a level's search to a few hundred megabytes. */
const MAX_PLACES = 250_000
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
  private readonly waysOut: WaysOut = new Map()
  private regions: Regions
  private guide: Guide
  /** The index of the cell where a player who presses nothing comes to stand, or -1. */
  private home: number | undefined
  /** Still set if a search was abandoned in the middle of some work, which spoils the survey. */
  private isBusy = false

  constructor(stage: Stage, maxPlaces = MAX_PLACES) {
    this.stage = stage
    this.maxPlaces = maxPlaces
    this.course = new Course(stage.roles)
    this.graph = new MoveGraph(this.course)
    this.furnishings = this.furnish()
    ;[this.regions, this.guide] = this.freshSurvey()
  }

  get isFixed(): boolean {
    return this.stage.abilities.length === 0 && !this.stage.devices.some(isGate)
  }

  update(stage: Stage, changed: readonly number[]): void {
    const { graph, furnishings } = this
    this.stage = stage
    this.furnishings = this.furnish()
    const refurnished = this.furnishings.cellsUnlike(furnishings).map((cell) => stage.roles.indexOf(cell))
    const cells = changed.concat(refurnished)
    if (graph.size > MAX_KEPT * this.maxPlaces) graph.forgetAll()
    else if (cells.length > 0) graph.forget(cells)
    this.waysOut.clear()
    this.home = undefined
    ;[this.regions, this.guide] = this.freshSurvey()
  }

  *prepare(): Generator<void, void> {
    if (this.isBusy || !this.regions.survey.complete) [this.regions, this.guide] = this.freshSurvey()
    yield
  }

  enter(arrival: Arrival, progress: Progress): Move | null {
    const { course } = this
    const { pilot } = this.graph
    const body = this.bodyAt(arrival, progress)
    if (!body || (arrival.by === 'start' && !course.coreFits(body.x, body.y))) return null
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
    if (learned) [this.regions, this.guide] = this.freshSurvey()
    return learned
  }

  markReached(visits: readonly Visit[], flags: Uint8Array): void {
    const outlooks = visits.flatMap(({ places, progress }) =>
      places.flatMap((place) => this.regions.knownOutlooks(place, progress)),
    )
    for (const { nodes } of new Set(outlooks))
      for (const { moves } of nodes) for (const index of moves!.touched) flags[index] = 1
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
      this.course,
      places.map((place) => ({
        place,
        nodes: regions.floodedNodesOf(place),
        leadsTo: regions.neighboursOf(place),
      })),
    )
  }

  replay({ arrival, legs, end }: Stay): Keys[] {
    const { guide, regions } = this
    const entrance = legs[0]?.from ?? (end && this.enter(arrival, end.progress)?.to)
    // What the arrival itself sets off happens in the next step.
    if (typeof entrance !== 'number') return [0]
    let keys: Keys[] = []
    let at = regions.survey.regions[entrance]![0]!
    let place = entrance
    const goTo = (node: Node): void => {
      keys = regions.survey.isPlain ? guide.keysFromStart(node) : keys.concat(guide.keysBetween(at, node))
    }
    for (const [i, { move }] of legs.entries()) {
      const { via, end: number, target, to } = move as Way
      const isSkipped = regions.survey.isPlain && (end || i < legs.length - 1)
      if (via && !isSkipped) {
        goTo(via)
        keys = keys.concat(guide.keysOfEnd(via, number))
      }
      at = target ?? at
      if (typeof to === 'number') place = to
    }
    if (!end) return keys
    const index = this.course.roles.indexOf(end.cell)
    if (end.purpose === 'rest') {
      this.graph.pilot.suppose(NO_PROGRESS, 0)
      goTo(regions.floodedNodesOf(place).find((node) => restingCell(this.course, node) === index) ?? at)
      return keys
    }
    const node = this.nodeTouching(place, end.progress, index)!
    goTo(node)
    const last = guide.keysToTouch(node, index)
    // A session takes what a body touches only after a step.
    return keys.length + last.length > 0 ? keys.concat(last) : [0]
  }

  private furnish(): Furnishings {
    const { stage, course, graph } = this
    const furnishings = new Furnishings(stage)
    course.furnish(stage.devices, furnishings.openings)
    graph.pilot.checkpoints = furnishings.checkpoints
    graph.pilot.situations.ledger = new Ledger(stage.devices)
    return furnishings
  }

  private freshSurvey(): [Regions, Guide] {
    const { id, devices } = this.stage
    const isPlain = id === LONE_LEVEL && devices.length === 0 && this.furnishings.checkpoints.size === 0
    const survey = new Survey(this.graph, isPlain, this.waysOut, this.maxPlaces)
    this.isBusy = false
    return [new Regions(survey), new Guide(survey)]
  }

  private bodyAt(arrival: Arrival, progress: Progress): Body | null {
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
    const cells: number[] = []
    if (body.atRest) this.course.forEachTouched(body, (index) => cells.push(index))
    return cells[0] ?? -1
  }

  private nodeTouching(place: number, progress: Progress, index: number): Node | undefined {
    for (const { nodes } of this.regions.knownOutlooks(place, progress)) {
      const node = nodes.find(({ moves }) => moves!.touched.includes(index))
      if (node) return node
    }
    return undefined
  }
}
