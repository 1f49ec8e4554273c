import type { Keys } from '../../keys'
import { Body } from '../../platform/Body'
import { CELL_SHIFT } from '../../platform/tuning'
import type { Pilot } from '../moves/Pilot'
import type { Hop } from './Hop'
import { keyOfPosition, type Entry, type Logbook } from './Logbook'
import { Phases } from './Phases'
import type { Scene } from './Scene'
import { Stretch, WAIT, type Crew, type Driven, type Position } from './Stretch'
import { TimedFinder } from './TimedFinder'

/** A stretch may end at any of the next so many safe places, in case the first is hard to stop at exactly. */
const SAFE_PLACES_AHEAD = 3

/** A stretch that has been searched for. It holds for every play that goes on with the same hops. */
interface Known {
  readonly hops: readonly Hop[]
  readonly driven: Driven | null
}

/** Turns hops into keys that work with everything running. Plays that begin alike share that work. */
export class Driver {
  /** The keys of the zones that have stood in the way of the plays that it couldn't make. */
  readonly culprits = new Set<string>()

  private readonly crew: Crew
  private readonly scene: Scene
  private readonly logbook: Logbook
  private readonly starts = new Map<string, Position>()
  private readonly known = new Map<Position, Known[]>()
  private readonly safeEnds = new Map<Hop, boolean>()

  constructor(pilot: Pilot, logbook: Logbook, { level, mayBeHit }: Pick<Crew, 'level' | 'mayBeHit'>) {
    const { scene } = pilot
    const phases = new Phases(scene, scene.zones, { beat: WAIT, rhythms: 3, parts: 6, shift: CELL_SHIFT - 2 })
    this.crew = { pilot, phases, finder: new TimedFinder(pilot, WAIT), level, mayBeHit }
    this.scene = scene
    this.logbook = logbook
  }

  drive(start: Position, hops: readonly Hop[]): Omit<Driven, 'hops'> | null {
    const key = keyOfPosition(start)
    if (!this.starts.has(key)) this.starts.set(key, start)
    const keys: Keys[] = []
    let driven: Driven = { keys: [], hops: 0, end: this.starts.get(key)! }
    for (let at = 0; at < hops.length; at += driven.hops) {
      const next = this.driveOn(driven.end, hops, at)
      if (!next) return null
      driven = next
      for (const each of driven.keys) keys.push(each)
    }
    return { ...driven, keys }
  }

  private driveOn(start: Position, hops: readonly Hop[], first: number): Driven | null {
    if (!this.known.has(start)) this.known.set(start, [])
    const all = this.known.get(start)!
    const known = all.find((each) => each.hops.every((hop, i) => hop === hops[first + i]))
    if (known) return known.driven

    const ends: boolean[] = []
    for (let safe = 0, i = first; i < hops.length && safe < SAFE_PLACES_AHEAD; i++)
      if (ends[ends.push(this.endsSafely(hops[i]!)) - 1]) safe++
    const ahead = hops.slice(first, first + ends.length)
    const { driven, culprits } = this.logbook.recall(start, ahead, this.crew.mayBeHit, () =>
      this.search(start, ahead, ends),
    )
    for (const key of culprits) this.culprits.add(key)
    // A play may end where no other can go on from.
    const isLast = driven !== null && !ends[driven.hops - 1]
    if (!isLast || !ahead.at(-1)!.to || ahead.at(-1)!.departure)
      all.push({ hops: ahead.slice(0, driven?.hops), driven })
    return driven
  }

  private search(start: Position, hops: readonly Hop[], ends: readonly boolean[]): Entry {
    const { scene, crew } = this
    const stretch = new Stretch(crew, start, hops, ends)
    const driven = stretch.search()
    const { footprint } = crew.pilot.end()
    if (driven) return { driven, culprits: [], footprint }
    const lenient = scene
      .zonesNear(footprint)
      .filter(({ key, kind }) => kind !== 'ledge' && !scene.strict.has(key))
    return { driven, culprits: stretch.culprits(lenient).map(({ key }) => key), footprint }
  }

  private endsSafely(hop: Hop): boolean {
    if (!this.safeEnds.has(hop)) {
      const { to, isLoose, departure } = hop
      this.safeEnds.set(hop, !!to && !isLoose && !departure && this.scene.isSafe(new Body().load(to, 0)))
    }
    return this.safeEnds.get(hop)!
  }
}
