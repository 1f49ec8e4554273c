import { signatureOf as signatureOfProgress } from '../../progress/progress'
import type { Footprint } from '../moves/footprint'
import type { Hop } from './Hop'
import { signatureOf, type Scene } from './Scene'
import type { Driven, Position } from './Stretch'

/** What came of searching a stretch. */
export interface Entry {
  readonly driven: Driven | null
  /** The keys of the zones that were in the way. */
  readonly culprits: readonly string[]
  readonly footprint: Footprint
}

export const keyOfPosition = ({ state, moment, progress }: Position): string =>
  JSON.stringify([state.join(), moment, signatureOfProgress(progress)])

const keyOfHop = ({ from, to, keys, ...rest }: Hop): string =>
  JSON.stringify([from.join(), to?.join(), keys && String.fromCharCode(...keys), rest])

const signatureOfAll = ({ signature, zones }: Scene): string => signature + signatureOf(zones)

/** Keeps the searches of stretches from edit to edit, for as long as they would come out the same. */
export class Logbook {
  private entries = new Map<string, Entry>()
  /** Those from before the last edit, which go at the next unless they are asked for. */
  private earlier = new Map<string, Entry>()
  private signature: string

  constructor(scene: Scene) {
    this.signature = signatureOfAll(scene)
  }

  /** After an edit, or a change of scene. */
  revise(scene: Scene, isStale: (footprint: Footprint) => boolean): void {
    const signature = signatureOfAll(scene)
    const kept = signature === this.signature ? [...this.entries] : []
    this.earlier = new Map(kept.filter(([, { footprint }]) => !isStale(footprint)))
    this.entries = new Map()
    this.signature = signature
  }

  recall(start: Position, hops: readonly Hop[], mayBeHit: boolean, search: () => Entry): Entry {
    const key = `${mayBeHit} ${keyOfPosition(start)} ${hops.map(keyOfHop).join()}`
    const entry = this.entries.get(key) ?? this.earlier.get(key) ?? search()
    this.entries.set(key, entry)
    return entry
  }
}
