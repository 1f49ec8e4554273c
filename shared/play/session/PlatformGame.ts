import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import { cellInLevel } from '../../level/neighbours'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Arrival, Departure } from '../check/lowerStorey'
import { DASH, LEFT, RIGHT, type Keys } from '../keys'
import type { Crumbled } from '../motion/ledges'
import { Motion } from '../motion/Motion'
import { nearestTurn } from '../nearestTurn'
import { abilityBits, canDash } from '../platform/abilities'
import { AIRBORNE, Body, CLIMBING, HOISTING, HURT, TUNNELLING } from '../platform/Body'
import { Course } from '../platform/Course'
import { bodyOnArrival, meetOnArrival, restartClock, stepAmongAll } from '../platform/encounters'
import { tunnelAt } from '../platform/inMotion'
import { openingsOf } from '../platform/Rim'
import { canJump, freeBody } from '../platform/stepBody'
import { CELL, HALF_CELL, TUNNEL_STEPS } from '../platform/tuning'
import type { Device } from '../progress/devices'
import { canPass, touch } from '../progress/progress'
import type { Game, Run } from './game'
import type { PlayedLevel } from './PlayedLevel'

function furnish(course: Course, run: Run, { devices, crossings }: PlayedLevel): void {
  course.furnish(
    devices,
    openingsOf(crossings, (id) => run.stageOf(id).roles),
  )
}

function courseOf(run: Run, stage: PlayedLevel): Course {
  const course = new Course(stage.roles)
  course.isOpen = (gate) => canPass(run.progress, gate)
  furnish(course, run, stage)
  return course
}

export class PlatformGame implements Game {
  readonly course: Course
  readonly body = new Body()
  readonly height: number
  facesLeft = false

  readonly #run: Run
  #last: Point = { x: 0, y: 0 }
  /** Where the body has just been put, until what it touches there has been taken. */
  #arrivedAt: Point | null = null
  /** What the place that it arrived in does to it, in the next step. */
  #fate: Departure | undefined

  constructor(run: Run, arrival: Arrival) {
    const { physics } = run.stage.roles.rules
    this.#run = run
    this.height = physics.bodyHeight / physics.cellHeight
    this.course = courseOf(run, run.stage)
    run.stage.moment = this
    this.arrive(arrival)
    freeBody(this.course, this.body)
    this.facesLeft = this.body.vx < 0
  }

  get motion(): Motion {
    return this.course.motion
  }

  get clock(): number {
    return this.course.clock
  }

  get crumbled(): Crumbled | null {
    return this.course.crumbled
  }

  get isHidden(): boolean {
    return this.body.stance === TUNNELLING
  }

  get canJump(): boolean {
    return !this.#fate && canJump(this.course, this.body)
  }

  get pose(): AvatarPose {
    const { stance, vx, vy } = this.body
    if (stance === HURT) return 'hurt'
    if (stance === CLIMBING || (stance === HOISTING && vx === 0)) return 'climb'
    if (stance === AIRBORNE) return vy > 0 ? 'jump' : 'fall'
    return vx === 0 ? 'idle' : 'run'
  }

  get trailPoint(): GridPoint {
    return this.course.gridPoint(this.body)
  }

  get cell(): Point {
    const { x, y } = this.trailPoint
    return { x: Math.floor(x), y: Math.ceil(y) - 1 }
  }

  step(keys: Keys): Departure | undefined {
    const { body, course } = this
    if (this.#fate) return this.#fate
    const before = Object.assign(new Body(), body)
    this.#last = before
    const steering = keys & (LEFT | RIGHT)
    const facing = keys & DASH && !steering && canDash(course, body) ? (this.facesLeft ? LEFT : RIGHT) : 0
    const wasHurt = body.stance === HURT
    const departure = stepAmongAll(course, body, keys | facing, this.#touch)
    if (!wasHurt && (steering === LEFT || steering === RIGHT)) this.facesLeft = steering === LEFT
    if (steering && body.x === before.x) this.#bumpAhead()
    if (typeof departure !== 'object' || this.#hasRoom(departure)) return departure
    // What it ran into is a wall, or a floor to jump from.
    Object.assign(body, before, { vx: 0, vy: 0 })
    if (body.stance === AIRBORNE && before.vy < 0 && before.y < CELL) body.timer = course.tuning.grace + 1
    return undefined
  }

  arrive(arrival: Arrival): void {
    const { body, course } = this
    this.#empower()
    if (arrival.by === 'respawn') {
      restartClock(course, arrival)
      course.motion = new Motion(course.roles)
    }
    Object.assign(body, bodyOnArrival(course, arrival) ?? course.spawn(arrival))
    this.#last = this.#arrivedAt = { x: body.x, y: body.y }
    this.#fate = meetOnArrival(course, body, arrival, this.#touch)
  }

  forEachTouched(visit: (index: number) => void): void {
    if (this.#arrivedAt) this.course.forEachTouched(this.#arrivedAt, visit)
    this.#arrivedAt = null
    this.course.forEachTouched(this.body, visit)
  }

  feet(_view: View, between: number): GridPoint {
    const { body, course } = this
    const end = this.isHidden && tunnelAt(course, body)
    if (!end || end.level !== this.#run.stage.id) return this.#glide(this.#last, body, between)
    // The camera follows the feet, so this is what swings a tower round.
    const share = Math.min(1, (TUNNEL_STEPS - body.timer + between) / TUNNEL_STEPS)
    const mouth = { x: end.x * CELL + HALF_CELL, y: (course.height - 1 - end.y) * CELL }
    return this.#glide(body, mouth, share * share * (3 - 2 * share))
  }

  /** The point of the grid part of the way between two positions, the short way round. */
  #glide(from: Point, to: Point, between: number): GridPoint {
    const end = this.course.gridPoint(to)
    const { x, y } = nearestTurn(this.course, this.course.gridPoint(from), end)
    return { x: x + (end.x - x) * between, y: y + (end.y - y) * between }
  }

  adapt(): void {
    const { motion, clock } = this
    furnish(this.course, this.#run, this.#run.stage)
    this.motion.carryOn(motion, clock)
    freeBody(this.course, this.body)
  }

  readonly #touch = (device: Device): void => {
    this.#run.progress = touch(this.#run.progress, device)
    this.#empower()
  }

  #bumpAhead(): void {
    const { stage, progress } = this.#run
    if (stage.devices.length === 0) return
    const { physics } = stage.roles.rules
    const reach = physics.bodyWidth / physics.cellWidth / 2 + 0.25
    const x = Math.floor(this.trailPoint.x + (this.facesLeft ? -reach : reach))
    const cell = cellInLevel(stage.level, { x, y: this.cell.y })
    const gate = cell && stage.devicesAt(stage.roles.indexOf(cell)).find((each) => !canPass(progress, each))
    if (gate) this.#run.bump(gate)
  }

  #empower(): void {
    this.course.abilities = abilityBits(this.course.roles.rules.physics, this.#run.progress.abilities)
  }

  #hasRoom(arrival: Arrival): boolean {
    if (arrival.by !== 'edge') return true
    const run = this.#run
    const next = run.stageOf(arrival.level)
    if (next.level.mode === 'platform') return bodyOnArrival(courseOf(run, next), arrival) !== null
    return next.devicesAt(next.roles.indexOf(arrival)).every((device) => canPass(run.progress, device))
  }
}
