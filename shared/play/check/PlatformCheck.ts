import type { Point } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { RoleChunk } from '../changedRoleChunks'
import type { Keys } from '../keys'
import { Course } from '../platform/Course'
import type { RoleMap } from '../RoleMap'
import { judgePickups, withoutVerdicts } from './judgePickups'
import { MoveGraph } from './moves/MoveGraph'
import type { Place } from './moves/Place'
import type { Findings } from './problem'
import { findTraps } from './search/findTraps'
import { Search } from './search/Search'
import { searchThrough } from './search/searchThrough'

/** Keeps the search's memory to a few hundred megabytes. */
const MAX_PLACES = 250_000
/** The graph keeps places that edits have cut off, until it has this many times its limit. */
const MAX_KEPT = 1.5
/** Coins and starts change no move. */
const BITS_THAT_MOVES_READ = ROLE_BIT.wall | ROLE_BIT.ladder | ROLE_BIT.exit
/** Past this many changed cells, starting again is quicker than sorting out what they affect. */
const MAX_TRACKED_CHANGES = 20_000

/** Checks one platform level, again and again as it is painted. */
export class PlatformCheck {
  readonly graph: MoveGraph
  private readonly course: Course
  private readonly maxPlaces: number
  private changed: number[] = []
  private search: Search | null = null
  private trapPlaces: ReadonlyMap<number, Place> = new Map()

  constructor(roles: RoleMap, maxPlaces = MAX_PLACES) {
    this.course = new Course(roles)
    this.graph = new MoveGraph(this.course)
    this.maxPlaces = maxPlaces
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
    if (this.changed.length > MAX_TRACKED_CHANGES || graph.size > MAX_KEPT * this.maxPlaces) graph.forgetAll()
    else if (this.changed.length > 0) graph.forget(this.changed)
    this.changed = []

    const startCell = course.startCell()
    const start = course.spawn(startCell)
    if (!course.coreFits(start.x, start.y)) {
      return judgePickups(roles, new Uint8Array(roles.bits.length), [{ kind: 'blocked-start', ...startCell }])
    }
    const search = new Search(graph, start, this.maxPlaces)
    const stuck = yield* searchThrough(course, search, start)
    this.search = search
    if (!search.complete) return withoutVerdicts(roles, search.touched, { kind: 'unfinished', x: 0, y: 0 })
    const traps = findTraps(course, stuck)
    this.trapPlaces = traps.placeIn
    return judgePickups(roles, search.touched, traps.problems)
  }

  /** The keys, one entry a step, that lead from the start to rest in a trap's cell, or else to touch a cell. */
  witness(cell: Point, purpose: 'touch' | 'rest' = 'touch'): Keys[] | null {
    const { search } = this
    if (!search) return null
    const index = this.course.roles.indexOf(cell)
    if (purpose === 'rest') {
      const place = this.trapPlaces.get(index)
      return place ? search.keysTo(place) : null
    }
    const place = search.places.find(({ moves }) => moves!.touched.includes(index))
    return place ? search.keysTo(place, index) : null
  }

  private dropWitnesses(): void {
    this.search = null
    this.trapPlaces = new Map()
  }
}
