import { clamp } from '../../../level/geometry'
import { DASH, JUMP, LEFT, RELEASE, RIGHT, type Keys } from '../../keys'
import { canDash, canJumpAgain, isOnLattice, wallBeside } from '../../platform/abilities'
import { AIRBORNE, CLIMBING, DASHED, DASHING, HOISTING, JUMPED_AGAIN, STANDING } from '../../platform/Body'
import { grabKeys, jumpKeys } from '../../platform/stepBody'
import { CELL, CELL_SHIFT, HALF_CELL } from '../../platform/tuning'
import { gateBelow, isBouncing, USED_ABILITIES } from './falls'
import type { Mark, Pilot } from './Pilot'

const STEERING = [0, LEFT, RIGHT]
/** The steps of grace left when a jump is tried on turning back: the way round a platform overhead. */
const TURNING_JUMPS = [9, 6]
/** Only absurd physics comes near these. */
const MAX_STATES = 60_000
const MAX_LEAP_STEPS = 600
/** A flight's key has this many values before its situation is counted. */
const FLIGHT_KEYS = 2 ** 29

/** Follows the jumps and falls from one place through the air, to wherever they can be steered. */
export class Flights {
  private readonly pilot: Pilot
  /** How long keys are held: a quarter of a jump's rise, which is 0.1 s in the tower game. */
  private readonly slice: number
  /** Flights closer than this, at much the same speed, count as one. */
  private readonly grain: number
  private readonly pending: Mark[] = []
  private readonly seen = new Set<number>()
  private readonly rests = new Set<number>()
  /** Where each ability has been tried. */
  private readonly tried = new Set<number>()
  /** The flights that have been steered aside, from which no ability is tried: those beside them do as well. */
  private readonly swerved = new Set<Mark>()
  private triesAbilities = true
  private arrive: () => void = () => {}
  private gate = 0
  private isFall = false

  constructor(pilot: Pilot) {
    const { jump, gravity, run } = pilot.course.tuning
    this.pilot = pilot
    this.slice = clamp(Math.round(jump / gravity / 4), 3, 30)
    this.grain = Math.ceil(Math.min(HALF_CELL, run * this.slice * 0.6))
  }

  begin(arrive: () => void): void {
    this.arrive = arrive
    this.isFall = this.pilot.body.vy < 0
    this.gate = gateBelow(this.pilot.body)
    this.pending.length = 0
    this.seen.clear()
    this.rests.clear()
    if (this.tried.size > 0) this.tried.clear()
    if (this.swerved.size > 0) this.swerved.clear()
    // Every other launch point on the ground is enough for them.
    this.triesAbilities = this.pilot.body.stance !== STANDING || this.pilot.body.x % CELL !== 0
  }

  add(flight: Mark): void {
    this.pending.push(flight)
  }

  /** Adds a jump from the present moment, and comes back to it. */
  jump(key: Keys): void {
    const { pilot } = this
    if (pilot.body.timer === 0) return
    const before = pilot.mark()
    pilot.press(key | jumpKeys(pilot.body))
    if (pilot.body.stance === AIRBORNE) {
      this.add(pilot.mark())
      if (pilot.course.tuning.cutsJumps) this.turn(pilot.mark(), key | RELEASE)
    }
    pilot.rewind(before)
  }

  /** Adds a dash from a moment, if the hero has one left. */
  dash(from: Mark, key: Keys): void {
    const { pilot } = this
    const { body, course } = pilot
    pilot.rewind(from)
    if (
      !this.triesAbilities ||
      !canDash(course, body) ||
      !this.isUntried(key === LEFT ? 0 : 1, body.spent ? CELL_SHIFT : CELL_SHIFT - 1)
    )
      return
    const spent = body.spent | DASHED
    pilot.press(key | DASH)
    if (body.spent !== spent) return
    while (body.stance === DASHING) pilot.press(key)
    if (body.stance === AIRBORNE) this.add(pilot.mark())
    else this.rest()
  }

  /** The same without steering, which is cheap enough to try at every step for the jump that only just makes it. */
  leap(key: Keys): void {
    const { pilot } = this
    const before = pilot.mark()
    pilot.press(key | JUMP)
    this.glide(key, MAX_LEAP_STEPS, false)
    pilot.rewind(before)
  }

  /** Brakes and arrives. Once in half a cell is enough, since the rest of it can be walked or climbed to. */
  rest(): void {
    const { pilot } = this
    while (pilot.body.stance === HOISTING) pilot.press(0)
    const key = this.restKey(pilot.body.stance)
    if (this.rests.has(key)) return
    if (pilot.brake()) {
      this.rests.add(key)
      this.arrive()
      // A fall that can only skid off a ledge would otherwise lead nowhere.
    } else if (this.isFall && pilot.body.stance === AIRBORNE) this.addIfNew()
  }

  /** Steers every flight each way. A key that is kept held goes first, so the furthest flights survive. */
  steerAll(): boolean {
    const { pilot, pending } = this
    for (let first = 0; first < pending.length;) {
      const end = pending.length
      if (end > MAX_STATES) return false
      const hasAbilities = pilot.situations.all.some(({ abilities }) => abilities !== 0)
      for (let i = first; i < end; i++)
        this.steer(pending[i]!, pilot.keysAt(pending[i]!) & (LEFT | RIGHT), false)
      for (let i = first; i < end; i++) {
        if (hasAbilities && !this.mayTurn(pending[i]!)) continue
        const held = pilot.keysAt(pending[i]!) & (LEFT | RIGHT)
        for (const key of STEERING) if (key !== held) this.steer(pending[i]!, key, key !== 0)
      }
      if (hasAbilities || pilot.course.tuning.cutsJumps)
        for (let i = first; i < end; i++) this.tryAbilities(pending[i]!)
      first = end
    }
    return true
  }

  /** Holds a key to the end of every flight: its own after a running jump, and otherwise each in turn. */
  sketchAll(): boolean {
    const { pilot } = this
    for (const flight of this.pending) {
      const keys = pilot.keysAt(flight)
      const held = keys & (LEFT | RIGHT)
      for (const key of STEERING) {
        if (keys & JUMP && held && key !== held) continue
        pilot.rewind(flight)
        this.glide(key, MAX_LEAP_STEPS, false)
      }
    }
    return true
  }

  /** Abilities are tried at so many points that what follows needs steering only at its start and at its peak. */
  private mayTurn(from: Mark): boolean {
    const { pilot } = this
    const { body, course } = pilot
    pilot.rewind(from)
    const { jump, gravity } = course.tuning
    return !(body.spent & USED_ABILITIES) || body.vy === jump || 2 * Math.abs(body.vy) <= gravity * this.slice
  }

  private steer(from: Mark, key: Keys, turning: boolean): void {
    const { pilot } = this
    pilot.rewind(from)
    const wasAtTakeOff = pilot.body.vy === pilot.course.tuning.jump
    if (!this.glide(key, this.slice, turning) || !this.addIfNew() || pilot.course.abilities === 0) return
    const swerves = key !== (pilot.keysAt(from) & (LEFT | RIGHT)) && !wasAtTakeOff
    if (swerves || this.swerved.has(from)) this.swerved.add(this.pending.at(-1)!)
  }

  private tryAbilities(from: Mark): void {
    const { pilot } = this
    const { body, course } = pilot
    const { jump, cutsJumps } = course.tuning
    pilot.rewind(from)
    const held = pilot.keysAt(from) & (LEFT | RIGHT)
    if (cutsJumps && 2 * body.vy > jump && body.spent === 0) this.turn(from, held | RELEASE)
    pilot.rewind(from)
    // On the way up, a second jump or a dash only does what a later one would.
    if (8 * body.vy > jump || !this.triesAbilities || this.swerved.has(from)) return
    const isFalling = 8 * body.vy < -jump
    const heading = Math.sign(body.vx)
    // A falling body gains nothing by waiting, except the way that it is making.
    if (isFalling && 2 * Math.abs(body.vx) < course.tuning.run && body.spent !== 0) return
    if (canJumpAgain(course, body) && this.isUntried((isFalling ? 6 : 3) + heading, CELL_SHIFT))
      this.turn(from, held | JUMP)
    if (!isFalling || heading <= 0) this.dash(from, LEFT)
    if (!isFalling || heading >= 0) this.dash(from, RIGHT)
  }

  /** Adds the flight that one press makes of another, unless the press meets a floor or a wall and starts afresh. */
  private turn(from: Mark, keys: Keys): void {
    const { pilot } = this
    pilot.rewind(from)
    const spent = keys & JUMP ? (pilot.body.spent & DASHED) | JUMPED_AGAIN : pilot.body.spent
    pilot.press(keys)
    if (pilot.body.stance === AIRBORNE && pilot.body.spent === spent) this.addIfNew()
  }

  /** A jump off a wall ends the move, since one can follow another without end. */
  private kick(side: number): void {
    const { pilot } = this
    const { body, course } = pilot
    // It starts from the nearest quarter of a row, and every other one is enough.
    const isAtHalfRow = ((body.y + body.vy + CELL / 8) & (CELL / 4)) === 0
    if (!isAtHalfRow || !this.isUntried(side < 0 ? 8 : 9, CELL_SHIFT - 1)) return
    const flight = pilot.mark()
    pilot.press(JUMP)
    if (body.stance === AIRBORNE && body.vy === course.tuning.jump && body.spent === 0 && isOnLattice(body))
      this.arrive()
    pilot.rewind(flight)
  }

  /** Says whether one of 16 kinds of thing has yet to be tried about here, and notes that it now has been. */
  private isUntried(kind: number, rowShift: number): boolean {
    const { tried } = this
    const { body, offset, rise, situation } = this.pilot
    const where = (((offset >> CELL_SHIFT) & 255) << 9) | ((rise >> rowShift) & 511)
    const key = ((((where << 4) | kind) << 3) | body.spent) + situation.likeness * FLIGHT_KEYS
    return tried.size < tried.add(key).size
  }

  private addIfNew(): boolean {
    const likeness = this.flightKey()
    if (this.seen.has(likeness)) return false
    this.seen.add(likeness)
    this.add(this.pilot.mark())
    return true
  }

  /** Holds a key, trying each ladder on the way, and says whether the flight goes on. */
  private glide(key: Keys, steps: number, turning: boolean): boolean {
    const { pilot } = this
    const { body, course } = pilot
    for (let step = 0; step < steps; step++) {
      pilot.press(key)
      if (body.stance !== AIRBORNE || (body.y < this.gate && body.vy < 0) || isBouncing(course, body)) {
        if (body.stance !== AIRBORNE) this.rest()
        else if (body.vy < 0 || isOnLattice(body)) this.arrive()
        return false
      }
      const grab = grabKeys(course, body)
      if (grab && !this.rests.has(this.restKey(CLIMBING))) this.grab(grab)
      const side = course.abilities && wallBeside(course, body)
      if (side !== 0) this.kick(side)
      if (turning && body.timer > 0 && TURNING_JUMPS.includes(body.timer)) this.jump(key)
    }
    return true
  }

  private grab(keys: Keys): void {
    const { pilot } = this
    const flight = pilot.mark()
    pilot.press(keys)
    if (pilot.body.stance === CLIMBING) this.rest()
    pilot.rewind(flight)
  }

  private restKey(stance: number): number {
    const { body, course, situation } = this.pilot
    const half = (body.y >> CELL_SHIFT) * 2 * course.width + (body.x >> (CELL_SHIFT - 1))
    const kind = stance === STANDING ? 0 : body.timer > 0 && body.stance === CLIMBING ? 1 : 2
    return half * 3 + kind + situation.likeness * FLIGHT_KEYS
  }

  private flightKey(): number {
    const { body, course, offset, rise, situation } = this.pilot
    const { run, gravity } = course.tuning
    // Flights that have used an ability or set something off are far more numerous, so they are told apart less finely.
    const coarse = body.spent & USED_ABILITIES || situation.likeness > 0 ? 1 : 0
    const across = Math.round(offset / (this.grain << coarse)) & 255
    const upward = (rise >> (CELL_SHIFT - 1 + coarse)) & 511
    const speed = Math.round(((3 - coarse) * body.vx) / run) + 3
    const climb = Math.round(body.vy / gravity / this.slice) & 63
    const motion = (((((across << 9) | upward) << 3) | speed) << 6) | climb
    return ((motion << 3) | body.spent) + situation.likeness * FLIGHT_KEYS
  }
}
