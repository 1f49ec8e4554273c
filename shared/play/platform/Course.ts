import { modulo, type Point } from '../../level/geometry'
import { LEDGE_BITS, ROLE_BIT, TIMED_BITS } from '../../level/role'
import { isThere, type Crumbled } from '../motion/ledges'
import { Motion } from '../motion/Motion'
import type { Mover } from '../motion/movers'
import { isGate, type Device } from '../progress/devices'
import type { RoleMap } from '../RoleMap'
import { SHAPED } from '../shapes/levelShapes'
import { STEEPEST, type Piece } from '../shapes/pieces'
import { abilityBits } from './abilities'
import { AIRBORNE, Body, STANDING } from './Body'
import { hasGroundPiece, highestPiece, meetsPiece } from './piecesInBox'
import { Rim, type Opening } from './Rim'
import { CELL, CELL_SHIFT, HALF_CELL, tuningOf, type Tuning } from './tuning'

const WALL = ROLE_BIT.wall
const LADDER = ROLE_BIT.ladder
/** What is solid only at times. */
const GATES = ROLE_BIT.door | ROLE_BIT.lock | TIMED_BITS
/** What feet stand on. */
export const GROUND = WALL | ROLE_BIT.oneWay
/** A hazard is this much smaller than its cell on every side, so that a near miss is a miss. */
const HAZARD_MARGIN = CELL / 8
/** In half a cell. */
const STEEPEST_RISE = Math.ceil(STEEPEST * HALF_CELL)
const NO_DEVICES: readonly Device[] = []
const NO_PIECES: readonly Piece[] = []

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
  devices = NO_DEVICES
  rim: Rim
  /** What a step needn't look out for if the level has none. */
  hasShapes = false
  hasSprings = false
  hasHazards = false
  /** Nothing in it can be set off, kill or be left by. */
  isUneventful = false
  /** Whoever moves a body through the course keeps these two true to what its player holds. */
  abilities: number
  isOpen: (gate: Device) => boolean = () => false

  motion!: Motion
  /** It has lifts, ledges or tunnels. Monsters don't count. */
  hasMotion = false
  /** Leaves out all that depends on the clock: lifts, and the ledges that blink or crumble. */
  isStill = false
  /** These three and a body are the whole state of a moment. Steps since the player came into the level, or died. */
  clock = 0
  crumbled: Crumbled | null = null
  /** Steps for which monsters still do no harm. */
  mercy = 0
  /** What the ground does to the body, during a step. */
  isCarried = false
  isSlipping = false

  private readonly bits: Uint32Array
  private readonly below: number
  private hasHazardPieces = false
  private devicesByCell = new Map<number, Device[]>()
  private readonly setOutFrom = { x: 0, y: 0, isInside: false }

  constructor(roles: RoleMap) {
    this.roles = roles
    this.tuning = tuningOf(roles.rules.physics)
    this.width = roles.rules.width
    this.height = roles.rules.height
    this.wrap = roles.rules.wrap
    this.bits = roles.bits
    this.below = roles.rules.bottomEdge === 'pit' ? 0 : WALL
    this.rim = new Rim(this, [])
    this.abilities = abilityBits(roles.rules.physics, [])
    this.furnish([], [])
  }

  /** Tells it of the level's part in its game. Call it again after each edit. */
  furnish(devices: readonly Device[], openings: readonly Opening[]): void {
    const { everHeld } = this.roles
    this.hasShapes = (everHeld & SHAPED) !== 0
    this.hasSprings = (everHeld & ROLE_BIT.spring) !== 0
    this.hasHazardPieces = [...this.roles.pieces.values()].some((pieces) =>
      pieces.some(({ role }) => role === ROLE_BIT.hazard),
    )
    this.hasHazards = this.hasHazardPieces || (everHeld & ROLE_BIT.hazard) !== 0
    this.isUneventful = devices.length + openings.length === 0 && !this.hasHazards && this.below === WALL
    this.motion = new Motion(this.roles)
    this.hasMotion =
      (everHeld & (LEDGE_BITS | ROLE_BIT.lift)) !== 0 || devices.some(({ thing }) => thing.role === 'tunnel')
    this.devices = devices
    this.rim = new Rim(this, openings)
    this.devicesByCell = new Map()
    for (const device of devices) {
      for (const index of device.thing.cells.map((cell) => this.roles.indexOf(cell)))
        if (!this.devicesByCell.get(index)?.push(device)) this.devicesByCell.set(index, [device])
    }
  }

  devicesAt(index: number): readonly Device[] {
    return this.devicesByCell.get(index) ?? NO_DEVICES
  }

  /** Notes where a step begins, since a gate that has shut on a body lets it out. */
  setOut(body: Point | null): void {
    const from = this.setOutFrom
    from.isInside = body !== null
    if (!body) return
    from.x = body.x
    from.y = body.y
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
    const isInside = column >= 0 && column < width && row >= 0 && row < height
    return isInside ? this.bits[(height - 1 - row) * width + column]! : this.bitsOutside(column, row)
  }

  private bitsOutside(column: number, row: number): number {
    if (column >= 0 && column < this.width) return this.bitsBeyond(column, row, row < 0 ? this.below : 0)
    return this.wrap ? this.bitsAt(modulo(column, this.width), row) : this.bitsBeyond(column, row, WALL)
  }

  piecesAt(column: number, row: number): readonly Piece[] {
    return this.roles.pieces.get(this.indexAt(column, row)) ?? NO_PIECES
  }

  private bitsBeyond(column: number, row: number, otherwise: number): number {
    const opening = this.rim.openingAt(column, row)
    if (!opening) return otherwise
    // What lies further off is taken to be the same, but for platforms, which would be stairs without end.
    const isFacing = opening.step.y === 0 ? row >= 0 && row < this.height : row <= this.height
    return isFacing ? opening.bits : opening.bits & (opening.step.y === 0 ? WALL : WALL | LADDER)
  }

  /** Whether a cell is filled by one of some roles, or by a gate that is shut. */
  blocks(column: number, row: number, roles: number): boolean {
    const bits = this.bitsAt(column, row)
    return (bits & (roles | GATES)) !== 0 && ((bits & roles) !== 0 || this.isShutAt(column, row))
  }

  private isShutAt(column: number, row: number): boolean {
    const index = this.indexAt(column, row)
    if (this.hasMotion && this.isLedgeAt(index)) return true
    for (const device of this.devicesAt(index))
      if (isGate(device) && !this.isOpen(device) && !this.hasSetOutIn(device)) return true
    return false
  }

  /** Like a gate, a ledge that has come back round a body lets it out. */
  private isLedgeAt(index: number): boolean {
    const ledge = this.isStill ? undefined : this.motion.ledgeAt(index)
    if (!ledge || !isThere(ledge, this.clock, this.crumbled)) return false
    const { x, y, isInside } = this.setOutFrom
    let isIn = false
    if (isInside) this.forEachInCore(x, y, (cell) => (isIn ||= cell === index))
    return !isIn
  }

  isInLineWith({ track, reach }: Mover, x: number): boolean {
    return Math.abs(this.motion.offset(x, track.xAt(this.clock))) < reach + this.tuning.coreReach
  }

  liftUnder(x: number, y: number): Mover | undefined {
    if (this.isStill) return undefined
    const lifts = this.motion.liftsNear(y)
    for (let i = 0; i < lifts.length; i++) {
      const lift = lifts[i]!
      if (lift.track.yAt(this.clock) + lift.height === y && this.isInLineWith(lift, x)) return lift
    }
    return undefined
  }

  private hasSetOutIn(gate: Device): boolean {
    const { x, y, isInside } = this.setOutFrom
    let isIn = false
    if (isInside) this.forEachInCore(x, y, (cell) => (isIn ||= this.devicesAt(cell).includes(gate)))
    return isIn
  }

  /** Whether some cell of a row `blocks`, within `reach` of x. */
  blockedAcross(x: number, reach: number, row: number, roles: number): boolean {
    const last = (x + reach - 1) >> CELL_SHIFT
    for (let column = (x - reach) >> CELL_SHIFT; column <= last; column++) {
      const bits = this.bitsAt(column, row) & (roles | GATES)
      if (bits !== 0 && (bits & roles || this.isShutAt(column, row))) return true
    }
    return false
  }

  coreFits(x: number, y: number): boolean {
    const { coreReach, head } = this.tuning
    const last = (y + head) >> CELL_SHIFT
    for (let row = y >> CELL_SHIFT; row <= last; row++) {
      if (this.blockedAcross(x, coreReach, row, WALL)) return false
    }
    return !this.hasShapes || !meetsPiece(this, x - coreReach, y, x + coreReach, y + head, WALL)
  }

  isSolidAt(x: number, y: number): boolean {
    return (
      this.blocks(x >> CELL_SHIFT, y >> CELL_SHIFT, WALL) ||
      (this.hasShapes && meetsPiece(this, x, y, x + 1, y, WALL))
    )
  }

  isHarmfulAt(x: number, y: number): boolean {
    const { coreReach, waistReach, head } = this.tuning
    const lastColumn = (x + waistReach) >> CELL_SHIFT
    for (let row = (y - 1) >> CELL_SHIFT; row <= (y + head + 1) >> CELL_SHIFT; row++) {
      for (let column = (x - waistReach - 1) >> CELL_SHIFT; column <= lastColumn; column++) {
        const bits = this.bitsAt(column, row)
        if (!(bits & ROLE_BIT.hazard)) continue
        // One that is a wall too can only be brushed against.
        if (bits & WALL) return true
        const reach = HALF_CELL - HAZARD_MARGIN
        const across = Math.abs(x - column * CELL - HALF_CELL)
        const middle = row * CELL + HALF_CELL
        if (across < reach + coreReach && y < middle + reach && y + head > middle - reach) return true
      }
    }
    return (
      this.hasHazardPieces && meetsPiece(this, x - coreReach, y, x + coreReach, y + head, ROLE_BIT.hazard)
    )
  }

  /** Whether a body could meet a piece in moving half a cell. */
  hasShapesNear(x: number, y: number): boolean {
    if (!this.hasShapes) return false
    const { waistReach, head, stride } = this.tuning
    const across = waistReach + HALF_CELL
    const down = stride + STEEPEST_RISE
    return hasGroundPiece(this, x - across, y - down, x + across, y + head + down)
  }

  /** The highest top from `high` down to `low` that feet at x could stand on, ladders apart. */
  groundUnder(x: number, high: number, low: number, roles = GROUND): number | null {
    const { coreReach } = this.tuning
    let ground = highestPiece(this, x - coreReach, low, x + coreReach, high, roles)
    for (let top = high & -CELL; top > ground; top -= CELL)
      if (this.blockedAcross(x, coreReach, (top >> CELL_SHIFT) - 1, roles)) ground = top
    return ground < low ? null : ground
  }

  /** How far sideways a body on a steep side must go to drop by some distance, or 0 if it is wedged. */
  slipFrom(x: number, y: number, drop: number): number {
    const slip = Math.ceil(drop / STEEPEST) + 2
    return this.coreFits(x + slip, y - drop) ? slip : this.coreFits(x - slip, y - drop) ? -slip : 0
  }

  /** Whether feet can stand at a point. */
  holds(x: number, y: number): boolean {
    if ((y & (CELL - 1)) === 0 && this.bears(x, (y >> CELL_SHIFT) - 1)) return true
    if (this.hasMotion && this.liftUnder(x, y)) return true
    if (!this.hasShapesNear(x, y)) return false
    return (
      this.groundUnder(x, y, y) !== null ||
      (!this.coreFits(x, y - 1) && this.slipFrom(x, y, this.tuning.gravity) === 0)
    )
  }

  /** Whether feet at x can stand on top of a row: on a wall, a one-way platform or the top of a ladder. */
  bears(x: number, row: number): boolean {
    return this.blockedAcross(x, this.tuning.coreReach, row, GROUND) || this.ladderEndsAt(x, row)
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
  forEachTouched({ x, y }: Point, visit: (index: number) => void): void {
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

  forEachInCore(x: number, y: number, visit: (index: number) => void): void {
    const { coreReach, head } = this.tuning
    for (let row = y >> CELL_SHIFT; row <= (y + head) >> CELL_SHIFT; row++) {
      for (
        let column = (x - coreReach) >> CELL_SHIFT;
        column <= (x + coreReach - 1) >> CELL_SHIFT;
        column++
      ) {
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

  /** Where play begins: at the level's start, or on a footing over a pit, or as low as there is room in column 0. */
  startCell(): Point {
    const start = this.roles.first('start')
    if (start) return start
    const footing = this.below === WALL ? null : this.leftmostFooting()
    if (footing) return footing
    let row = 0
    while (row < this.height && !this.coreFits(HALF_CELL, row * CELL)) row++
    return { x: 0, y: this.height - 1 - row }
  }

  private leftmostFooting(): Point | null {
    for (let x = 0; x < this.width; x++) {
      const middle = x * CELL + HALF_CELL
      for (let row = 1; row < this.height; row++) {
        const isBorne = this.bitsAt(x, row - 1) & (GROUND | SHAPED)
        if (isBorne && this.coreFits(middle, row * CELL) && !this.isHarmfulAt(middle, row * CELL))
          return { x, y: this.height - 1 - row }
      }
    }
    return null
  }

  /** A body in the middle of a cell: on top of the wall if it is one, and lower if its head needs the room. */
  spawn(cell: Point): Body {
    const body = new Body()
    body.x = cell.x * CELL + HALF_CELL
    let row = this.height - 1 - cell.y
    while (row < this.height && this.bitsAt(cell.x, row) & WALL) row++
    const fitsAt = (y: number): boolean => {
      body.y = y
      this.setOut(body)
      return this.coreFits(body.x, y)
    }
    const slope =
      this.hasShapesNear(body.x, row * CELL) &&
      !fitsAt(row * CELL) &&
      this.groundUnder(body.x, (row + 2) * CELL, body.y)
    if (!slope || !fitsAt(slope))
      while (!fitsAt(row * CELL) && row > 0 && !(this.bitsAt(cell.x, row - 1) & (WALL | SHAPED))) row--
    body.stance = this.holds(body.x, body.y) ? STANDING : AIRBORNE
    body.timer = body.stance === STANDING ? this.tuning.grace : 0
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
