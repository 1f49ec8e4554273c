import { modulo, type Point } from '../../level/geometry'
import { ROLE_BIT } from '../../level/role'
import type { RoleMap } from '../RoleMap'
import { AIRBORNE, Body, STANDING } from './Body'
import { CELL, CELL_SHIFT, HALF_CELL, JUMP_GRACE_STEPS, tuningOf, type Tuning } from './tuning'

const WALL = ROLE_BIT.wall
const LADDER = ROLE_BIT.ladder

/**
 * A platform level as the player's body meets it. Rows count up from the ground here.
 *
 * The body is a cross: a core from the feet to the head, and a wider line at the waist. In the tower game's
 * sizes that is the same as its six tips, and in smaller cells no wall can slip between them.
 */
export class Course {
  readonly roles: RoleMap
  readonly tuning: Tuning
  readonly width: number
  readonly height: number
  readonly wrap: boolean
  private readonly bits: Uint32Array

  constructor(roles: RoleMap) {
    this.roles = roles
    this.tuning = tuningOf(roles.rules.physics)
    this.width = roles.rules.width
    this.height = roles.rules.height
    this.wrap = roles.rules.wrap
    this.bits = roles.bits
  }

  /** The cell's index in the role map, or -1 outside the level. */
  indexAt(column: number, row: number): number {
    if (row < 0 || row >= this.height) return -1
    const inside = column >= 0 && column < this.width
    if (!inside && !this.wrap) return -1
    return (this.height - 1 - row) * this.width + (inside ? column : modulo(column, this.width))
  }

  bitsAt(column: number, row: number): number {
    const { width, height } = this
    if (column < 0 || column >= width) {
      if (!this.wrap) return WALL
      column = modulo(column, width)
    }
    return row < 0 ? WALL : row < height ? this.bits[(height - 1 - row) * width + column]! : 0
  }

  /** Whether a wall lies in a row, within `reach` of x. */
  wallAcross(x: number, reach: number, row: number): boolean {
    const last = (x + reach - 1) >> CELL_SHIFT
    for (let column = (x - reach) >> CELL_SHIFT; column <= last; column++) {
      if (this.bitsAt(column, row) & WALL) return true
    }
    return false
  }

  coreFits(x: number, y: number): boolean {
    const last = (y + this.tuning.head) >> CELL_SHIFT
    for (let row = y >> CELL_SHIFT; row <= last; row++) {
      if (this.wallAcross(x, this.tuning.coreReach, row)) return false
    }
    return true
  }

  /** Whether feet at x can stand on top of a row: on a wall, or on the top of a ladder. */
  bears(x: number, row: number): boolean {
    return this.wallAcross(x, this.tuning.coreReach, row) || this.ladderEndsAt(x, row)
  }

  ladderEndsAt(x: number, row: number): boolean {
    const column = x >> CELL_SHIFT
    return (this.bitsAt(column, row) & LADDER) !== 0 && !(this.bitsAt(column, row + 1) & LADDER)
  }

  ladderAt(x: number, y: number): boolean {
    return (
      Math.abs((x & (CELL - 1)) - HALF_CELL) <= this.tuning.ladderReach &&
      (this.bitsAt(x >> CELL_SHIFT, y >> CELL_SHIFT) & LADDER) !== 0
    )
  }

  /** Visits the index of each cell in which the body would touch a coin or an exit. */
  forEachTouched({ x, y }: Body, visit: (index: number) => void): void {
    const { coreReach, waistReach, waist, head, pickupX, pickupY } = this.tuning
    const lastColumn = (x + waistReach + pickupX - HALF_CELL - 1) >> CELL_SHIFT
    for (let column = (x - waistReach - pickupX + HALF_CELL) >> CELL_SHIFT; column <= lastColumn; column++) {
      const byCore = Math.abs(x - (column << CELL_SHIFT) - HALF_CELL) < coreReach + pickupX
      const lastRow = (y + (byCore ? head : waist) + pickupY - HALF_CELL) >> CELL_SHIFT
      for (let row = (y + (byCore ? 0 : waist) - pickupY + HALF_CELL) >> CELL_SHIFT; row <= lastRow; row++) {
        const index = this.indexAt(column, row)
        if (index >= 0) visit(index)
      }
    }
  }

  /** Visits the cells between two corners. Those above the top row count, since feet can stand there. */
  forEachCell(
    left: number,
    bottom: number,
    right: number,
    top: number,
    visit: (column: number, row: number) => void,
  ): void {
    const { width, height, wrap } = this
    for (let row = Math.max(0, bottom >> CELL_SHIFT); row <= Math.min(height, top >> CELL_SHIFT); row++) {
      for (let column = left >> CELL_SHIFT; column <= right >> CELL_SHIFT; column++) {
        if (column >= 0 && column < width) visit(column, row)
        else if (wrap) visit(modulo(column, width), row)
      }
    }
  }

  /** Where play begins: at the level's start, or else as near the ground as there is room in column 0. */
  startCell(): Point {
    const start = this.roles.first('start')
    if (start) return start
    let row = 0
    while (row < this.height && !this.coreFits(HALF_CELL, row * CELL)) row++
    return { x: 0, y: this.height - 1 - row }
  }

  /** A body in the middle of a cell: on top of the wall if it is one, and lower if its head needs the room. */
  spawn(cell: Point): Body {
    const body = new Body()
    body.x = cell.x * CELL + HALF_CELL
    let row = this.height - 1 - cell.y
    while (this.bitsAt(cell.x, row) & WALL) row++
    while (!this.coreFits(body.x, row * CELL) && !(this.bitsAt(cell.x, row - 1) & WALL)) row--
    body.y = row * CELL
    body.stance = this.bears(body.x, row - 1) ? STANDING : AIRBORNE
    body.timer = body.stance === STANDING ? JUMP_GRACE_STEPS : 0
    return body
  }

  /** How far right of `from` x is, the short way round. */
  offset(x: number, from: number): number {
    const offset = x - from
    const span = this.width * CELL
    if (!this.wrap || 2 * Math.abs(offset) <= span) return offset
    return offset > 0 ? offset - span : offset + span
  }

  /** Where the feet are, in the level's own cells. */
  gridPoint({ x, y }: Point): Point {
    return { x: x / CELL, y: this.height - y / CELL }
  }
}
