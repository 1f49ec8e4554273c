import { AIRBORNE, Body } from '../../platform/Body'
import { footingOf } from '../../platform/inMotion'
import { CELL_SHIFT } from '../../platform/tuning'
import type { Footprint } from '../moves/footprint'
import type { Pilot, Watch } from '../moves/Pilot'
import { Phases } from './Phases'
import { momentAt, signatureOf, type Moment, type Scene, type Zone } from './Scene'
import { TimedFinder } from './TimedFinder'
import { linedUp, timesToTry } from './timesToTry'

/** A quarter of a second. */
const BEAT = 15
/** Moves are tried at so many times for each thing: from firm ground, and from elsewhere. */
const TRIES = 6
const FEW_TRIES = 2

/**
 * The moves that some of a scene's things add: those that use or dodge them or, for `knockers`, those that begin with
 * being hit. They end on firm ground, or at places that stand for all the moments like them. So they don't join up
 * exactly, and a witness has to be driven through them afresh.
 */
export class TimedMoves {
  readonly signature: string
  readonly phases: Phases

  private readonly pilot: Pilot
  private readonly scene: Scene
  private readonly finder: TimedFinder
  private readonly zones: ReadonlySet<Zone>
  private readonly watch: Watch

  constructor(pilot: Pilot, scene: Scene, knockers?: readonly Zone[]) {
    const timed = scene.zones.filter((zone) => scene.isTimed(zone))
    const minded = new Set([...timed, ...(knockers ?? [])].map(({ mover }) => mover))
    this.pilot = pilot
    this.scene = scene
    this.signature = scene.signature + (knockers ? signatureOf(knockers) : '')
    this.phases = new Phases(scene, timed, { beat: BEAT, rhythms: 0, parts: 1, shift: CELL_SHIFT })
    this.finder = new TimedFinder(pilot, BEAT)
    this.zones = new Set(knockers ?? timed)
    this.watch = { minds: (monster) => minded.has(monster), hits: knockers ? 'sought' : 'shunned' }
  }

  /** Those of its zones that some other moves came near. */
  zonesNear(footprint: Pick<Footprint, 'cells'>): Zone[] {
    return this.scene.zonesNear(footprint).filter((zone) => this.zones.has(zone))
  }

  /** From a moment, or else from a state that can be come to at any time. Says when each try sets off, and for what period. */
  explore(
    state: Int32Array,
    when: Moment | readonly Zone[],
    arrive: () => void,
    onCue: (moment: Moment, period: number) => void,
  ): void {
    const { pilot } = this
    const rests = new Set<string>()
    const tried = new Set<number>()
    const tryAt = (moment: Moment, period: number): void => {
      if (tried.size === tried.add(moment.clock).size) return
      onCue(moment, period)
      this.exploreAt(state, moment, arrive, rests)
    }
    const body = new Body().load(state, 0)
    if (!('clock' in when)) {
      const most = body.atRest ? TRIES : FEW_TRIES
      for (const zone of when)
        for (const time of timesToTry(pilot.course, zone, body, most)) tryAt(momentAt(time), zone.period)
      return
    }
    pilot.begin(state, { moment: when, watch: this.watch })
    const own = this.phases.periodOf(body)
    tryAt(when, 1)
    // The place says nothing of how the other things stand, and in some round they stand differently.
    const others = this.zonesNear(pilot.visited.soFar).filter(({ period }) => own % period !== 0)
    for (const zone of others)
      for (const time of timesToTry(pilot.course, zone, body, FEW_TRIES))
        tryAt(linedUp(when, own, zone, time), zone.period)
  }

  /** One try. `rests` has the kinds of rest on firm ground that others have come to, which aren't given again. */
  exploreAt(state: Int32Array, moment: Moment, arrive: () => void, rests = new Set<string>()): void {
    const { pilot, finder } = this
    const land = (): void => {
      const { body, course, situation } = pilot
      if (this.watch.hits === 'sought' && !pilot.wasHit) return
      if (body.stance === AIRBORNE || this.maySlipPast || !this.mayStop(body)) return arrive()
      const key = `${body.x >> (CELL_SHIFT - 1)} ${body.y >> CELL_SHIFT} ${body.stance} ${situation.likeness}`
      const isFirm = this.scene.isFirm(body)
      if (isFirm && rests.has(key)) return
      const landing = pilot.mark()
      if (!body.atRest && !pilot.brake()) {
        pilot.rewind(landing)
        if (isFirm || footingOf(course, body) === 'lift') return
      } else if (this.scene.isFirm(body)) rests.add(key)
      arrive()
    }
    const start = pilot.begin(state, { moment, watch: this.watch })
    finder.explore(start, land)
    finder.runUp(start, land)
  }

  /** The moments of mercy after a hit are worth keeping where some monster can't be passed in any other way. */
  private get maySlipPast(): boolean {
    const { scene } = this
    return scene.course.mercy > 0 && scene.strict.size > 0
  }

  /** Speed is kept only where stopping would take too long, since each speed is one more place. */
  private mayStop(body: Body): boolean {
    const { scene } = this
    const { course } = scene
    if (body.atRest || footingOf(course, body) === 'lift') return true
    return (
      !scene.isOnIce(body) &&
      !scene.bars(body) &&
      !scene.zonesAt(body).some((zone) => zone.kind === 'ledge' && !scene.isFirm(body))
    )
  }

  /** Whether a body at the end of a move is at a place that only these moves can go on from. */
  holds(body: Body): boolean {
    return body.stance !== AIRBORNE && (this.maySlipPast || !(body.atRest && this.scene.isFirm(body)))
  }
}
