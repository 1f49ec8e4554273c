import type { Point } from '../../../level/geometry'
import type { Device } from '../../progress/devices'
import { canPass, touch, type Progress } from '../../progress/progress'

/** What a path has set off. Devices go by their ids, which outlast an edit. */
export interface Trail {
  readonly touches: readonly string[]
  readonly checkpoint?: Point
  readonly finishes?: boolean
}

export const NO_TRAIL: Trail = { touches: [] }

/** Something that a path relied on: after some touches, a gate was open, or was shut. */
export interface Premise {
  readonly after: readonly string[]
  readonly gate: string
  readonly isOpen: boolean
}

export function joinTrails(first: Trail, second: Trail): Trail {
  if (first === NO_TRAIL || second === NO_TRAIL) return first === NO_TRAIL ? second : first
  return {
    touches: first.touches.concat(second.touches),
    checkpoint: second.checkpoint ?? first.checkpoint,
    finishes: first.finishes ?? second.finishes,
  }
}

/** A level's devices, and what trails through them come to. */
export class Ledger {
  private readonly devices: ReadonlyMap<string, Device>

  constructor(devices: readonly Device[]) {
    this.devices = new Map(devices.map((device) => [device.id, device]))
  }

  devicesOn({ touches }: Trail): Device[] {
    return touches.map((id) => this.devices.get(id)!)
  }

  progressAfter(progress: Progress, touches: readonly string[]): Progress {
    for (const id of touches) progress = touch(progress, this.devices.get(id)!)
    return progress
  }

  allHold(premises: readonly Premise[], progress: Progress): boolean {
    return premises.every(
      ({ after, gate, isOpen }) =>
        canPass(this.progressAfter(progress, after), this.devices.get(gate)!) === isOpen,
    )
  }

  /** The same for trails that leave a player much the same. A door of several tiles counts as one. */
  likenessOf(trail: Trail): string {
    if (trail === NO_TRAIL) return ''
    const effects = new Set<string>()
    for (const { id, kind, thing, isSwitched } of this.devicesOn(trail)) {
      const effect = kind === 'door' && !isSwitched ? `door ${thing.match}` : id
      if (kind !== 'toggle' || !effects.delete(effect)) effects.add(effect)
    }
    return JSON.stringify([[...effects].sort(), trail.checkpoint, trail.finishes])
  }
}
