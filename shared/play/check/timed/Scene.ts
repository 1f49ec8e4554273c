import { modulo, type Point } from '../../../level/geometry'
import { ROLE_BIT } from '../../../level/role'
import type { Crumbled, Ledge } from '../../motion/ledges'
import type { Mover } from '../../motion/movers'
import { STANDING, type Body } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { footingOf } from '../../platform/inMotion'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import type { Footprint } from '../moves/footprint'

/** All of a play's state that is neither the body nor what the player holds. */
export interface Moment {
  readonly clock: number
  readonly mercy: number
  readonly crumbled: Crumbled | null
}

export const momentAt = (clock: number): Moment => ({ clock, mercy: 0, crumbled: null })

/** Positions of the feet. Round a tower its sides may lie past the seam. */
interface Box {
  readonly left: number
  readonly right: number
  readonly bottom: number
  readonly top: number
}

/** Where a lift, a monster or a ledge can ever touch a body. */
export interface Zone {
  readonly key: string
  readonly kind: 'lift' | 'monster' | 'blink' | 'ledge'
  /** 1 for what the clock doesn't change. */
  readonly period: number
  readonly box: Box
  readonly mover?: Mover
  readonly ledge?: Ledge
}

const NO_ZONES: readonly Zone[] = []
/** A track is looked at this often, in steps, for the cells that it passes. */
const TRACK_SAMPLING = 6

function boxAround({ tuning }: Course, { left, right, bottom, top }: Box): Box {
  const { waistReach, head } = tuning
  return { left: left - waistReach, right: right + waistReach, bottom: bottom - head, top }
}

function sweptBy(course: Course, { reach, height }: Mover, { left, right, bottom, top }: Box): Box {
  return boxAround(course, { left: left - reach, right: right + reach, bottom, top: top + height })
}

function boxOfCell(course: Course, { x, y }: Point): Box {
  const bottom = (course.height - 1 - y) * CELL
  return boxAround(course, { left: x * CELL, right: (x + 1) * CELL, bottom, top: bottom + CELL })
}

/**
 * What moves in a level, as the check sees it. Its usual moves take lifts, blinking ledges and monsters to be out of
 * the way, as each is at times. A `strict` one has proved not to be, and is left to the moves that know the time.
 */
export class Scene {
  readonly course: Course
  readonly zones: Zone[] = []
  readonly strict: ReadonlySet<string>
  /** Some moves have to know the time. Monsters alone call for none. */
  readonly needsTiming: boolean
  /** The same for scenes in which those moves are the same. */
  readonly signature: string

  /** By the cells of a footprint, with a margin. */
  private readonly zonesByCell = new Map<number, Zone[]>()
  /** Flags the cells in which `bars` has to look closer. */
  private readonly mayBar: Uint8Array | null

  constructor(course: Course, strict: ReadonlySet<string>) {
    const { lifts, monsters, ledges } = course.motion
    const { roles } = course
    this.course = course
    this.strict = strict
    for (const mover of [...lifts, ...monsters]) this.addMover(mover)
    for (const ledge of ledges) for (const cell of ledge.thing.cells) this.addLedge(cell, ledge)
    if (roles.everHeld & ROLE_BIT.slippery)
      for (const index of roles.indicesWith(ROLE_BIT.slippery)) this.addLedge(roles.cellOf(index))
    const timed = this.zones.filter((zone) => this.isTimed(zone))
    this.needsTiming = timed.length > 0
    this.signature = JSON.stringify([signatureOf(timed), ledges, [...strict]])
    this.mayBar = this.needsTiming ? new Uint8Array(course.width * (course.height + 1)) : null
    for (const [cell, zones] of this.mayBar ? this.zonesByCell : [])
      if (zones.some(({ kind, key }) => kind === 'ledge' || strict.has(key))) this.mayBar![cell] = 1
  }

  /** Whether the moves near it have to know the time. */
  isTimed({ kind, key }: Zone): boolean {
    return kind !== 'monster' || this.strict.has(key)
  }

  /** Whether a move that doesn't know the time has to end here. */
  bars(body: Body): boolean {
    const { course, mayBar } = this
    const cell = this.cellOf(body)
    if (!mayBar?.[cell]) return false
    if (this.zonesByCell.get(cell)!.some((zone) => this.strict.has(zone.key) && this.gapTo(zone, body) === 0))
      return true
    let isInLedge = false
    course.forEachInCore(
      body.x,
      body.y,
      (index) => (isInLedge ||= (course.roles.bits[index]! & ROLE_BIT.crumble) !== 0),
    )
    return isInLedge || footingOf(course, body) === 'conveyor'
  }

  /** Whether the usual moves can go on from here. */
  isFirm(body: Body): boolean {
    const { course } = this
    const { isStill } = course
    course.isStill = false
    const isFirm = footingOf(course, body) === 'firm' && !this.bars(body)
    course.isStill = isStill
    return isFirm
  }

  isOnIce({ x, y, stance }: Body): boolean {
    const under = this.course.bitsAt(x >> CELL_SHIFT, (y >> CELL_SHIFT) - 1)
    return stance === STANDING && (under & ROLE_BIT.slippery) !== 0
  }

  /** Whether a player can wait here for ever. */
  isSafe(body: Body): boolean {
    const zones = this.zonesAt(body)
    return (
      body.atRest &&
      this.isFirm(body) &&
      zones.every((zone) => zone.kind === 'ledge' || this.gapTo(zone, body) > 0)
    )
  }

  /** Those that may reach into the cell of some feet. */
  zonesAt(feet: Point): readonly Zone[] {
    return this.zonesByCell.get(this.cellOf(feet)) ?? NO_ZONES
  }

  zonesNear({ cells }: Pick<Footprint, 'cells'>): Zone[] {
    const found = new Set<Zone>()
    for (const cell of cells) for (const zone of this.zonesByCell.get(cell) ?? NO_ZONES) found.add(zone)
    return [...found]
  }

  /** The indices of the cells in which the feet may meet the zones with some keys. */
  indicesIn(keys: ReadonlySet<string>): number[] {
    const { course } = this
    const indices: number[] = []
    for (const { box } of this.zones.filter(({ key }) => keys.has(key)))
      course.forEachCell(box.left, box.bottom, box.right, box.top, (column, row) =>
        indices.push(course.indexAt(column, Math.min(row, course.height - 1))),
      )
    return indices
  }

  /** About how many steps of running and jumping lie between a zone and a point. */
  gapTo({ box: { left, right, bottom, top } }: Zone, { x, y }: Point): number {
    const { motion, tuning } = this.course
    const across = Math.abs(motion.offset(x, (left + right) / 2)) - (right - left) / 2
    return Math.max(0, across) / tuning.run + (2 * Math.max(0, bottom - y, y - top)) / tuning.jump
  }

  cellOf({ x, y }: Point): number {
    const { width, height } = this.course
    return Math.min(height, Math.max(0, y >> CELL_SHIFT)) * width + modulo(x >> CELL_SHIFT, width)
  }

  private addMover(mover: Mover): void {
    const { key, role, track } = mover
    const kind = role === 'lift' ? 'lift' : 'monster'
    const zone: Zone = {
      key,
      kind,
      period: track.period,
      box: sweptBy(this.course, mover, track.bounds),
      mover,
    }
    this.zones.push(zone)
    const { waypoints } = track
    for (const [i, to] of waypoints.slice(1).entries()) {
      const from = waypoints[i]!
      const isStraight = from.x === to.x || from.y === to.y
      const parts = isStraight ? 1 : Math.ceil((to.at - from.at) / TRACK_SAMPLING)
      const along = (axis: 'x' | 'y', part: number): number[] =>
        [part, part + 1]
          .map((each) => from[axis] + ((to[axis] - from[axis]) * each) / parts)
          .sort((a, b) => a - b)
      for (let part = 0; part < parts; part++) {
        const [[left, right], [bottom, top]] = [along('x', part), along('y', part)]
        this.cover(
          zone,
          sweptBy(this.course, mover, { left: left!, right: right!, bottom: bottom!, top: top! }),
        )
      }
    }
  }

  private addLedge(cell: Point, ledge?: Ledge): void {
    const blinks = ledge?.thing.role === 'blink'
    const box = boxOfCell(this.course, cell)
    const key = `ledge ${cell.x} ${cell.y}`
    const zone: Zone = {
      key,
      kind: blinks ? 'blink' : 'ledge',
      period: blinks ? ledge.period : 1,
      box,
      ledge,
    }
    this.zones.push(zone)
    this.cover(zone, box)
  }

  private cover(zone: Zone, { left, right, bottom, top }: Box): void {
    const { course, zonesByCell } = this
    course.forEachCell(
      left - HALF_CELL,
      bottom - HALF_CELL,
      right + HALF_CELL,
      top + HALF_CELL,
      (column, row) => {
        const cell = row * course.width + column
        const zones = zonesByCell.get(cell)
        if (!zones) zonesByCell.set(cell, [zone])
        else if (zones.at(-1) !== zone) zones.push(zone)
      },
    )
  }
}

/** The same for zones whose things move alike. */
export const signatureOf = (zones: readonly Zone[]): string =>
  JSON.stringify(zones.map(({ key, box, mover }) => [key, box, mover?.track, mover?.thing?.motion]))
