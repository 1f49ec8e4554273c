import type { Point } from '../../../level/geometry'
import { AIRBORNE, type Body } from '../../platform/Body'
import { footingOf } from '../../platform/inMotion'
import { CELL_SHIFT } from '../../platform/tuning'
import type { Scene, Zone } from './Scene'

/** What is further off than this many steps can't matter to the next move. */
const IN_RANGE = 45

export interface Grain {
  /** In steps, for the time of what the body is on or in. */
  readonly beat: number
  /** How many other periods are told apart, and into how many parts each is cut. */
  readonly rhythms: number
  readonly parts: number
  /** Positions are alike to within 2 to this power. */
  readonly shift: number
}

/** Tells moments apart by how some of a scene's things stand. */
export class Phases {
  private readonly scene: Scene
  private readonly zones: readonly Zone[]
  private readonly grain: Grain
  /** By cell: the periods of what is in range, the nearest first. */
  private readonly periods = new Map<number, number[]>()

  constructor(scene: Scene, zones: readonly Zone[], grain: Grain) {
    this.scene = scene
    this.zones = zones.filter(({ period }) => period > 1)
    this.grain = grain
  }

  /** The same for bodies in much the same state at much the same time, which is the course's. */
  keyOf(body: Body): string {
    const { course } = this.scene
    const { clock, crumbled, mercy, motion, tuning } = course
    const { beat, rhythms, parts, shift } = this.grain
    const own = this.periodOf(body)
    const footing = footingOf(course, body)
    const lift = footing === 'lift' ? course.liftUnder(body.x, body.y) : undefined
    let key = lift
      ? `${lift.key} ${motion.offset(body.x, lift.track.xAt(clock)) >> shift}`
      : `${body.x >> shift} ${body.y >> (CELL_SHIFT - 1)}`
    const age =
      footing === 'timed' && own === 1 && crumbled ? Math.floor((clock - crumbled.since) / beat) : ''
    const fall = body.stance === AIRBORNE ? Math.round((2 * body.vy) / tuning.jump) : ''
    key += ` ${body.stance} ${Math.round((1.4 * body.vx) / tuning.run)} ${fall} ${Math.ceil(mercy / beat)}`
    if (age !== '') key += ` ${Math.min(age, Math.ceil((crumbled!.until - crumbled!.since) / beat))}`
    key += ` ${Math.floor((clock % own) / beat)}`
    const others = rhythms > 0 ? this.periodsAt(body).filter((each) => own % each !== 0) : []
    for (const [i, period] of others.slice(0, rhythms).entries())
      key += ` ${Math.floor(own === 1 && i === 0 ? (clock % period) / beat : ((clock % period) * parts) / period)}`
    return key
  }

  /** That of the lift that a body is on, or else of the first thing whose zone it is in. 1 if there is none. */
  periodOf(body: Body): number {
    const { scene } = this
    const lift = footingOf(scene.course, body) === 'lift' && scene.course.liftUnder(body.x, body.y)
    if (lift && lift.track.period > 1) return lift.track.period
    const isIn = (zone: Zone): boolean =>
      zone.period > 1 &&
      (zone.kind === 'blink' || scene.strict.has(zone.key)) &&
      scene.gapTo(zone, body) === 0
    return scene.zonesAt(body).find(isIn)?.period ?? 1
  }

  private periodsAt(point: Point): number[] {
    const { scene } = this
    const cell = scene.cellOf(point)
    let periods = this.periods.get(cell)
    if (!periods) {
      const { width } = scene.course
      const middle = {
        x: ((cell % width) * 2 + 1) << (CELL_SHIFT - 1),
        y: Math.floor(cell / width) << CELL_SHIFT,
      }
      const near = this.zones
        .map((zone) => ({ period: zone.period, gap: scene.gapTo(zone, middle) }))
        .filter(({ gap }) => gap < IN_RANGE)
        .sort((a, b) => a.gap - b.gap)
      this.periods.set(cell, (periods = [...new Set(near.map(({ period }) => period))]))
    }
    return periods
  }
}
