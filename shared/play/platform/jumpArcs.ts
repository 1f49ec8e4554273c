import { indexInChunk } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { ROLE_BIT } from '../../level/role'
import { roleChunksOnDemand, type RoleChunk } from '../changedRoleChunks'
import { LEFT, RIGHT } from '../keys'
import { nearestTurn } from '../nearestTurn'
import { RoleMap } from '../RoleMap'
import { SHAPED } from '../shapes/levelShapes'
import type { Piece } from '../shapes/pieces'
import { AIRBORNE } from './Body'
import { Course } from './Course'
import { stepBody } from './stepBody'
import { CELL } from './tuning'

const MAX_STEPS = 600
const ROWS_BELOW = 6

/** Reads the few chunks that a jump meets from the level itself, which may be far too large to map at each hover. */
class UnmappedCourse extends Course {
  readonly #chunkAt: (x: number, y: number) => RoleChunk

  constructor(level: Level) {
    // A map of one cell, which makes the body look out for shapes and springs.
    super(new RoleMap(level, Uint32Array.of(SHAPED | ROLE_BIT.spring)))
    this.#chunkAt = roleChunksOnDemand(level)
  }

  override bitsAt(column: number, row: number): number {
    const index = this.indexAt(column, row)
    if (index < 0) return super.bitsAt(column, row)
    const { x, y } = this.roles.cellOf(index)
    return this.#chunkAt(x, y).bits[indexInChunk(x, y)]!
  }

  override piecesAt(column: number, row: number): readonly Piece[] {
    const { x, y } = this.roles.cellOf(this.indexAt(column, row))
    return this.#chunkAt(x, y).pieces?.get(indexInChunk(x, y)) ?? []
  }
}

/** The path of the feet in a jump from a cell: at a run to the left, from standing, and at a run to the right. */
export function jumpArcs(level: Level, cell: Point): Point[][] {
  const course = new UnmappedCourse(level)
  return [LEFT, 0, RIGHT].map((key) => {
    const body = course.spawn(cell)
    const lowest = body.y - ROWS_BELOW * CELL
    body.vx = key === LEFT ? -course.tuning.run : key === RIGHT ? course.tuning.run : 0
    body.vy = course.tuning.jump
    body.stance = AIRBORNE
    const arc = [course.gridPoint(body)]
    while (
      body.stance === AIRBORNE &&
      (key ? body.y > lowest : body.vy > 0) &&
      arc.length < MAX_STEPS &&
      body.y >= -CELL
    ) {
      stepBody(course, body, key)
      arc.push(nearestTurn(course, course.gridPoint(body), arc.at(-1)!))
    }
    return arc
  })
}
