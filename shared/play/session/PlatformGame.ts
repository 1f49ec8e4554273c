import type { AvatarPose } from '../../draw/avatarFrames'
import type { Point } from '../../level/geometry'
import type { GridPoint } from '../../views/spaces'
import type { View } from '../../views/view'
import type { Arrival } from '../check/lowerStorey'
import { LEFT, RIGHT, type Keys } from '../keys'
import { nearestTurn } from '../nearestTurn'
import { AIRBORNE, CLIMBING, HOISTING, HURT, type Body } from '../platform/Body'
import { Course } from '../platform/Course'
import { Monster } from '../platform/Monster'
import { freeBody, knockBack, stepBody } from '../platform/stepBody'
import type { Game, Run } from './game'
import { thingKey } from './liftThings'
import { listMonsters } from './listMonsters'

/** A moment to get away after a hit, so that a monster can't pin the player to the ground. */
const MERCY_STEPS = 45

export class PlatformGame implements Game {
  readonly course: Course
  readonly body: Body
  readonly height: number
  facesLeft = false
  /** By the `thingKey` of their home. */
  monsters = new Map<string, Monster>()

  readonly #hasMonsters: boolean
  #last: Point
  #mercy = 0

  constructor({ stage: { roles } }: Run, arrival: Arrival, hasMonsters: boolean) {
    this.course = new Course(roles)
    this.body = this.course.spawn(arrival)
    this.height = roles.rules.physics.bodyHeight / roles.rules.physics.cellHeight
    this.#hasMonsters = hasMonsters
    this.adapt()
    this.#last = { x: this.body.x, y: this.body.y }
    this.placeMonsters()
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

  step(keys: Keys): undefined {
    const { body, course } = this
    this.#last = { x: body.x, y: body.y }
    stepBody(course, body, keys)
    const steering = keys & (LEFT | RIGHT)
    if (body.stance !== HURT && (steering === LEFT || steering === RIGHT)) this.facesLeft = steering === LEFT
    if (body.stance !== HURT && this.#mercy > 0) this.#mercy--
    for (const monster of this.monsters.values()) {
      monster.step()
      if (this.#mercy > 0 || !monster.touches(body)) continue
      knockBack(course, body)
      this.#mercy = MERCY_STEPS
    }
  }

  arrive(arrival: Arrival): void {
    Object.assign(this.body, this.course.spawn(arrival))
    this.#last = { x: this.body.x, y: this.body.y }
  }

  forEachTouched(visit: (index: number) => void): void {
    this.course.forEachTouched(this.body, visit)
  }

  feet(_view: View, between: number): GridPoint {
    return this.glide(this.#last, this.body, between)
  }

  /** The point of the grid part of the way between two positions, the short way round. */
  glide(from: Point, to: Point, between: number): GridPoint {
    const end = this.course.gridPoint(to)
    const { x, y } = nearestTurn(this.course, this.course.gridPoint(from), end)
    return { x: x + (end.x - x) * between, y: y + (end.y - y) * between }
  }

  adapt(): void {
    freeBody(this.course, this.body)
  }

  /** Monsters whose cells are still there carry on where they are. */
  placeMonsters(): void {
    const homes = this.#hasMonsters ? listMonsters(this.course.roles) : []
    this.monsters = new Map(
      homes.map((home) => {
        const key = thingKey(home)
        return [key, this.monsters.get(key) ?? new Monster(this.course, home.role, home)]
      }),
    )
  }
}
