import type { Point } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { Body, Keys } from '../platform/Body'
import { Course } from '../platform/Course'
import { stepBody } from '../platform/stepBody'
import type { RoleChunk, RoleMap } from '../RoleMap'
import { findTraps } from './findTraps'
import { judgePickups, withoutVerdicts } from './judgePickups'
import { MoveGraph, type Place } from './MoveGraph'
import type { Findings } from './problem'

/** Coins and starts change no move, so painting them costs no simulating. */
const BITS_THAT_MOVES_READ = ROLE_BIT.wall | ROLE_BIT.ladder | ROLE_BIT.exit
/** Past this many changed cells, starting again is quicker than sorting out what they affect. */
const MAX_TRACKED_CHANGES = 20_000
/** Longer than the fall down the tallest level. */
const MAX_FALL_STEPS = 100_000

/** Checks one platform level, again and again as it is painted. */
export class PlatformCheck {
  readonly graph: MoveGraph
  private readonly course: Course
  private changed: number[] = []
  private places: readonly Place[] = []
  private trapPlaces: ReadonlyMap<number, Place> = new Map()

  constructor(roles: RoleMap, maxPlaces?: number) {
    this.course = new Course(roles)
    this.graph = new MoveGraph(this.course, maxPlaces)
  }

  /** Abandon any run that is under way first. */
  patch(chunk: RoleChunk): void {
    this.dropWitnesses()
    this.course.roles.patch(chunk, (index, difference) => {
      if (difference & BITS_THAT_MOVES_READ && this.changed.length <= MAX_TRACKED_CHANGES)
        this.changed.push(index)
    })
  }

  *run(): Generator<void, Findings> {
    const { course, graph } = this
    const { roles } = course
    this.dropWitnesses()
    if (this.changed.length > MAX_TRACKED_CHANGES) graph.forgetAll()
    else if (this.changed.length > 0) graph.forget(this.changed)
    this.changed = []

    const reachable = new Uint8Array(roles.bits.length)
    const startCell = course.startCell()
    const start = course.spawn(startCell)
    if (!course.coreFits(start.x, start.y)) {
      return judgePickups(roles, reachable, [{ kind: 'blocked-start', ...startCell }])
    }
    const { places, complete } = yield* graph.search(start)
    this.places = places
    for (const { moves } of places) for (const index of moves!.touched) reachable[index] = 1
    if (!complete) return withoutVerdicts(roles, reachable, { kind: 'unfinished', x: 0, y: 0 })

    // With every exit out of reach, all of the level would be a trap: only the one-way places are worth naming.
    const hasExit = roles.indicesWith(ROLE_BIT.exit).some((index) => reachable[index])
    const goals = hasExit ? null : this.homeCells(start)
    const isGoal = (index: number): boolean => goals?.has(index) ?? (roles.bits[index]! & ROLE_BIT.exit) !== 0
    const homeless = goals?.size === 0
    const traps = findTraps(course, places, (place) =>
      homeless ? place.order === 0 : place.moves!.touched.some(isGoal),
    )
    this.trapPlaces = traps.placeIn
    return judgePickups(roles, reachable, traps.problems)
  }

  /** The keys, one entry a step, that lead from the start to rest in a trap's cell, or else to touch a cell. */
  witness(cell: Point, purpose: 'touch' | 'rest' = 'touch'): Keys[] | null {
    const index = this.course.roles.indexOf(cell)
    if (purpose === 'rest') {
      const place = this.trapPlaces.get(index)
      return place ? this.graph.keysTo(place) : null
    }
    const place = this.places.find(({ moves }) => moves!.touched.includes(index))
    return place ? this.graph.keysTo(place, index) : null
  }

  private dropWitnesses(): void {
    this.places = []
    this.trapPlaces = new Map()
  }

  /** Being back at the start means being where a player who presses nothing comes to stand. */
  private homeCells(body: Body): Set<number> {
    for (let i = 0; i < MAX_FALL_STEPS && !body.atRest; i++) stepBody(this.course, body, 0)
    const cells: number[] = []
    this.course.forEachTouched(body, (index) => cells.push(index))
    return new Set(cells.slice(0, 1))
  }
}
