import { ROLE_BIT } from '../../../level/role'
import { LEFT, RIGHT, type Keys } from '../../keys'
import { AIRBORNE, Body, BODY_LENGTH } from '../../platform/Body'
import type { Course } from '../../platform/Course'
import { stepBody } from '../../platform/stepBody'
import { CellSet } from './CellSet'
import { doubled } from './doubled'
import { FootprintRecorder } from './footprint'

/** A moment that the pilot can go back to. */
export type Mark = number

/** After the body, a mark holds the mark before it, the keys since then and for how long, and the exit flag. */
const PARENT = BODY_LENGTH
const KEYS = PARENT + 1
const STEPS = PARENT + 2
const PAST_EXIT = PARENT + 3
const MARK_LENGTH = PARENT + 4

/** Longer than any braking or hoist. */
const MAX_BRAKING_STEPS = 40

/** Tries out key presses in the real simulation. It can rewind, and notes everything that the body meets. */
export class Pilot {
  readonly course: Course
  readonly body = new Body()
  /** The cells in which a coin would have been collected. */
  readonly touched = new CellSet()
  readonly visited: FootprintRecorder
  /** Whether an exit has been touched on the way to the present moment. */
  pastExit = false
  /** Called with each cell that is touched, while a witness is being looked for. */
  onTouch: ((index: number) => void) | null = null

  private marks = new Int32Array(1024 * MARK_LENGTH)
  private used = 0
  private last: Mark = -1
  private keys: Keys = 0
  private steps = 0

  constructor(course: Course) {
    this.course = course
    this.visited = new FootprintRecorder(course.width)
  }

  private readonly touch = (index: number): void => {
    this.touched.add(index)
    if (this.course.roles.bits[index]! & ROLE_BIT.exit) this.pastExit = true
    this.onTouch?.(index)
  }

  /** How far above its beginning the body is. */
  get rise(): number {
    return this.body.y - this.marks[1]!
  }

  /** How far right of its beginning the body is, the short way round. */
  get offset(): number {
    return this.course.offset(this.body.x, this.marks[0]!)
  }

  begin(state: Int32Array): Mark {
    this.body.load(state, 0)
    this.used = this.steps = 0
    this.last = -1
    this.pastExit = false
    // Nothing of an earlier exploration may colour this one.
    this.keys = this.body.vx < 0 ? LEFT : this.body.vx > 0 ? RIGHT : 0
    this.look()
    return this.mark()
  }

  mark(): Mark {
    if (this.used === this.marks.length) this.marks = doubled(this.marks)
    const { marks, used: mark } = this
    this.body.save(marks, mark)
    marks[mark + PARENT] = this.last
    marks[mark + KEYS] = this.keys
    marks[mark + STEPS] = this.steps
    marks[mark + PAST_EXIT] = this.pastExit ? 1 : 0
    this.used += MARK_LENGTH
    this.steps = 0
    return (this.last = mark)
  }

  rewind(mark: Mark): void {
    this.body.load(this.marks, mark)
    this.pastExit = this.marks[mark + PAST_EXIT] === 1
    this.last = mark
    this.steps = 0
  }

  /** The keys that were held just before a mark. */
  keysAt(mark: Mark): Keys {
    return this.marks[mark + KEYS]!
  }

  press(keys: Keys): void {
    if (keys !== this.keys && this.steps > 0) this.mark()
    this.keys = keys
    this.steps++
    stepBody(this.course, this.body, keys)
    this.look()
  }

  /** Lets go of the keys, and says whether the body came to rest without falling. */
  brake(): boolean {
    const { body } = this
    for (let i = 0; i < MAX_BRAKING_STEPS && body.stance !== AIRBORNE; i++) {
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

  private look(): void {
    const { body, course } = this
    this.visited.add(body.x, body.y)
    course.forEachTouched(body, this.touch)
  }
}
