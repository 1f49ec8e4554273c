import type { Point } from '../../../level/geometry'
import { abilityBits } from '../../platform/abilities'
import type { Course } from '../../platform/Course'
import type { Device } from '../../progress/devices'
import { canPass, NO_PROGRESS, touch, type Progress } from '../../progress/progress'
import { joinTrails, Ledger, NO_TRAIL, type Premise, type Trail } from './Trail'

/** How things stand for a player part of the way through a move. */
export interface Situation {
  readonly number: number
  readonly trail: Trail
  /** The same small number for trails that are alike. */
  readonly likeness: number
  readonly progress: Progress
  readonly abilities: number
  readonly open: Map<Device, boolean>
  readonly next: Map<Device | Point | 'exit', Situation>
}

export const opensForAnyone = (device: Device): boolean =>
  device.kind === 'door' && !device.isSwitched && canPass(NO_PROGRESS, device)

/** The situations that the moves from one state lead to, and what those moves have relied on. */
export class Situations {
  ledger = new Ledger([])
  all: Situation[] = []
  premises: Premise[] = []

  private readonly course: Course
  private likenesses: string[] = []

  constructor(course: Course) {
    this.course = course
  }

  /** Starts again, and gives the first. */
  reset(progress: Progress, abilities: number): Situation {
    this.all = []
    this.premises = []
    this.likenesses = []
    return this.add(NO_TRAIL, progress, abilities)
  }

  isOpen({ open, progress, trail }: Situation, gate: Device): boolean {
    let isOpen = open.get(gate)
    if (isOpen === undefined) {
      open.set(gate, (isOpen = canPass(progress, gate)))
      this.premises.push({ after: trail.touches, gate: gate.id, isOpen })
    }
    return isOpen
  }

  /** After a device, a checkpoint or an exit has been touched. */
  after(before: Situation, event: Device | Point | 'exit'): Situation {
    let next = before.next.get(event)
    if (!next) before.next.set(event, (next = this.follow(before, event)))
    return next
  }

  private follow(before: Situation, event: Device | Point | 'exit'): Situation {
    const { trail, progress, abilities } = before
    const longer = (more: Partial<Trail>): Trail => joinTrails(trail, { touches: [], ...more })
    if (event === 'exit')
      return trail.finishes ? before : this.add(longer({ finishes: true }), progress, abilities)
    if (!('thing' in event))
      return trail.checkpoint === event
        ? before
        : this.add(longer({ checkpoint: event }), progress, abilities)
    const { id, kind, thing } = event
    // A second touch of a lock may be the one that opens it.
    if (opensForAnyone(event) || (kind !== 'toggle' && kind !== 'lock' && trail.touches.includes(id)))
      return before
    const granted = kind === 'ability' ? abilityBits(this.course.roles.rules.physics, [thing.role]) : 0
    return this.add(longer({ touches: [id] }), touch(progress, event), abilities | granted)
  }

  private add(trail: Trail, progress: Progress, abilities: number): Situation {
    const { all, likenesses } = this
    const key = this.ledger.likenessOf(trail)
    const likeness = likenesses.includes(key) ? likenesses.indexOf(key) : likenesses.push(key) - 1
    all.push({ number: all.length, trail, likeness, progress, abilities, open: new Map(), next: new Map() })
    return all.at(-1)!
  }
}
