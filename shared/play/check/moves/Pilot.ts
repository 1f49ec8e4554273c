import type { Point } from '../../../level/geometry'
import { ROLE_BIT } from '../../../level/role'
import { LEFT, RIGHT, type Keys } from '../../keys'
import type { Crumbled } from '../../motion/ledges'
import type { Mover } from '../../motion/movers'
import { AIRBORNE, Body, BODY_LENGTH, GONE } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { meetAfterStep, meetMonsters, monsterTouching } from '../../platform/encounters'
import { stepBody } from '../../platform/stepBody'
import type { Device } from '../../progress/devices'
import { NO_PROGRESS, type Progress } from '../../progress/progress'
import type { Departure } from '../lowerStorey'
import { Scene, type Moment } from '../timed/Scene'
import { CellSet } from './CellSet'
import { doubled } from './doubled'
import { FootprintRecorder, type Footprint } from './footprint'
import { opensForAnyone, Situations, type Situation } from './Situations'

/** A moment that the pilot can go back to. */
export type Mark = number

/** After the body, a mark holds the mark before it, the keys since then and for how long, and how things stand. */
const PARENT = BODY_LENGTH
const KEYS = PARENT + 1
const STEPS = PARENT + 2
const SITUATION = PARENT + 3
const CLOCK = PARENT + 4
const MERCY = PARENT + 5
const MARK_LENGTH = PARENT + 6

/** Longer than any braking, even on ice, and than a hoist or a tunnel. */
const MAX_BRAKING_STEPS = 80
const LANDMARK_BITS = ROLE_BIT.exit | ROLE_BIT.checkpoint

/** Which monsters are there for a pilot that knows the time. */
export interface Watch {
  minds(monster: Mover): boolean
  /** A hit that is `shunned` ends the move. Where hits are `sought`, nothing counts before one. */
  readonly hits: 'shunned' | 'borne' | 'sought'
}

/** Tries out key presses in the real simulation. It can rewind, and notes everything that the body meets. */
export class Pilot {
  readonly course: Course
  readonly body = new Body()
  /** The cells in which a coin would have been collected. */
  readonly touched = new CellSet()
  readonly visited: FootprintRecorder
  readonly situations: Situations
  situation: Situation
  /** Whether the way to the present moment has depended on a gate. */
  isGated = false
  scene: Scene
  /** Whether a monster has knocked the body back on the way to the present moment. */
  wasHit = false
  /** Where a player who touches each cell of a checkpoint comes back. */
  checkpoints: ReadonlyMap<number, Point> = new Map()
  /** Called when the body dies or leaves, after which it takes no more steps. */
  onDepart: (departure: Departure) => void = () => {}
  /** Called with each cell that is touched, while a witness is being looked for. */
  onTouch: ((index: number) => void) | null = null

  private marks = new Int32Array(1024 * MARK_LENGTH)
  private readonly crumbledAt: (Crumbled | null)[] = []
  /** `null` while it doesn't know the time. */
  private watch: Watch | null = null
  private used = 0
  private last: Mark = -1
  private keys: Keys = 0
  private steps = 0
  /** What the latest look found, and what the body began on, which it needn't touch again. */
  private onExit = false
  private onCheckpoint: Point | undefined
  private beganOnExit = false
  private beganOnCheckpoint: Point | undefined

  constructor(course: Course) {
    this.course = course
    this.scene = new Scene(course, new Set())
    course.isStill = true
    this.visited = new FootprintRecorder(course.width)
    this.situations = new Situations(course)
    this.situation = this.situations.reset(NO_PROGRESS, course.abilities)
    course.isOpen = (gate) => {
      if (opensForAnyone(gate)) return true
      this.isGated = true
      return this.situations.isOpen(this.situation, gate)
    }
  }

  private readonly touchCell = (index: number): void => {
    this.touched.add(index)
    this.onTouch?.(index)
    const bits = this.course.roles.bits[index]!
    if (!(bits & LANDMARK_BITS)) return
    this.onExit ||= (bits & ROLE_BIT.exit) !== 0
    this.onCheckpoint = this.checkpoints.get(index) ?? this.onCheckpoint
  }

  readonly meet = (event: Device | Point | 'exit'): void => {
    this.enter(this.situations.after(this.situation, event))
  }

  /** How far above its beginning the body is. */
  get rise(): number {
    return this.body.y - this.marks[1]!
  }

  /** How far right of its beginning the body is, the short way round. */
  get offset(): number {
    return this.course.offset(this.body.x, this.marks[0]!)
  }

  /** `course` has the clock. */
  get moment(): Moment {
    const { clock, mercy, crumbled } = this.course
    return { clock, mercy, crumbled }
  }

  /** Makes the course what it is to a player with some progress, and forgets what has been relied on. */
  suppose(progress: Progress, abilities: number): void {
    this.enter(this.situations.reset(progress, abilities))
    this.course.setOut(null)
  }

  /** Goes back to the first situation, in a state. Without a time, what moves is left out. */
  begin(state: Int32Array, time?: { readonly moment: Moment; readonly watch: Watch }): Mark {
    const { course } = this
    this.watch = time?.watch ?? null
    course.isStill = !time
    course.clock = time?.moment.clock ?? 0
    course.mercy = time?.moment.mercy ?? 0
    course.crumbled = time?.moment.crumbled ?? null
    this.wasHit = false
    this.body.load(state, 0)
    this.used = this.steps = 0
    this.last = -1
    this.isGated = false
    this.enter(this.situations.all[0]!)
    // Nothing of an earlier exploration may colour this one.
    this.keys = this.body.vx < 0 ? LEFT : this.body.vx > 0 ? RIGHT : 0
    this.look()
    this.beganOnExit = this.onExit
    this.beganOnCheckpoint = this.onCheckpoint
    return this.mark()
  }

  /** Gives all that it has met since it last ended, and leaves the course still. */
  end(): { touched: number[]; footprint: Footprint } {
    this.watch = null
    this.course.isStill = true
    return { touched: this.touched.take(), footprint: this.visited.take() }
  }

  mark(): Mark {
    if (this.used === this.marks.length) this.marks = doubled(this.marks)
    const { marks, used: mark } = this
    this.body.save(marks, mark)
    marks[mark + PARENT] = this.last
    marks[mark + KEYS] = this.keys
    marks[mark + STEPS] = this.steps
    marks[mark + SITUATION] = 2 * this.situation.number + (this.isGated ? 1 : 0)
    if (this.watch) {
      marks[mark + CLOCK] = this.course.clock
      marks[mark + MERCY] = 2 * this.course.mercy + (this.wasHit ? 1 : 0)
      this.crumbledAt[mark / MARK_LENGTH] = this.course.crumbled
    }
    this.used += MARK_LENGTH
    this.steps = 0
    return (this.last = mark)
  }

  rewind(mark: Mark): void {
    const situation = this.marks[mark + SITUATION]!
    this.body.load(this.marks, mark)
    this.isGated = (situation & 1) === 1
    if (situation >> 1 !== this.situation.number) this.enter(this.situations.all[situation >> 1]!)
    this.last = mark
    this.steps = 0
    if (!this.watch) return
    const { course, marks } = this
    course.clock = marks[mark + CLOCK]!
    course.mercy = marks[mark + MERCY]! >> 1
    course.crumbled = this.crumbledAt[mark / MARK_LENGTH]!
    this.wasHit = (marks[mark + MERCY]! & 1) === 1
  }

  /** The keys that were held just before a mark. */
  keysAt(mark: Mark): Keys {
    return this.marks[mark + KEYS]!
  }

  press(keys: Keys): void {
    const { body, course } = this
    const { x, y, stance } = body
    if (stance === GONE) return
    if (keys !== this.keys && this.steps > 0) this.mark()
    this.keys = keys
    this.steps++
    stepBody(course, body, keys)
    const departure = course.isUneventful ? undefined : meetAfterStep(course, body, x, y, this.meet)
    if (this.watch ? this.isCaught(this.watch) : this.scene.needsTiming && this.scene.bars(body)) {
      this.visited.add(body.x, body.y)
      body.stance = GONE
      return
    }
    this.look()
    if (departure || this.onExit || this.onCheckpoint) this.takeNote(departure)
  }

  /** Lets the monsters have their turn, and says whether that ends the move. */
  private isCaught(watch: Watch): boolean {
    const { body, course } = this
    const monster = monsterTouching(course, body)
    const isHit = (monster ? watch.minds(monster) : course.mercy > 0) && meetMonsters(course, body)
    this.wasHit ||= isHit
    return isHit && watch.hits === 'shunned'
  }

  private get counts(): boolean {
    return this.watch === null || this.watch.hits !== 'sought' || this.wasHit
  }

  private takeNote(departure: Departure | undefined): void {
    const { body, onCheckpoint } = this
    if (this.onExit && !this.beganOnExit) this.meet('exit')
    if (onCheckpoint && (onCheckpoint !== this.beganOnCheckpoint || this.situation.trail.checkpoint))
      this.meet(onCheckpoint)
    if (!departure) return
    if (this.counts) this.onDepart(departure)
    body.stance = GONE
  }

  /** Lets go of the keys, and says whether the body came to rest without falling. */
  brake(): boolean {
    const { body } = this
    for (let i = 0; i < MAX_BRAKING_STEPS && body.stance !== AIRBORNE && body.stance !== GONE; i++) {
      this.press(0)
      if (body.atRest) return true
    }
    return false
  }

  /** The keys of every step from the beginning to now. */
  history(): Keys[] {
    const backwards: Keys[] = Array.from({ length: this.steps }, () => this.keys)
    for (let mark = this.last; mark >= 0; mark = this.marks[mark + PARENT]!) {
      for (let i = 0; i < this.marks[mark + STEPS]!; i++) backwards.push(this.keysAt(mark))
    }
    return backwards.reverse()
  }

  private enter(situation: Situation): void {
    this.situation = situation
    this.course.abilities = situation.abilities
  }

  private look(): void {
    const { body, course } = this
    this.onExit = false
    this.onCheckpoint = undefined
    this.visited.add(body.x, body.y)
    if (this.counts) course.forEachTouched(body, this.touchCell)
  }
}
