import type { Cell } from '../../level/cell'
import type { Level } from '../../level/level'
import type { Device } from '../progress/devices'
import type { Progress } from '../progress/progress'
import type { PlaySession } from './PlaySession'
import { standInLook } from './restyle'

/** One kind of thing that the player holds. */
export interface Held {
  readonly name: string
  readonly count: number
  /** Its picture, from the level that it was found in. */
  readonly look: Cell
  readonly level: Level
}

/** Kept keys, small keys and abilities. Keys of one type but of different matches are told apart by name. */
function listHeld(session: PlaySession): Held[] {
  const { keys, smallKeys, abilities } = session.progress
  const taken = session.notePickups()
  function held(isIt: (device: Device) => boolean, count = 1): Held[] {
    const device = taken.find(isIt)
    if (!device || count === 0) return []
    const { name, match, role, look } = device.thing
    const isPlain =
      role !== 'key' ||
      name.toLowerCase().includes(match.toLowerCase()) ||
      match === 'true' ||
      match.startsWith('#')
    const { shown } = session.stageOf(device.level)
    return [
      {
        name: isPlain ? name : `${name}: ${match}`,
        count,
        look: look || standInLook(device.thing),
        level: shown,
      },
    ]
  }
  return [
    ...keys.flatMap((match) => held(({ kind, thing }) => kind === 'key' && thing.match === match)),
    ...held(({ kind }) => kind === 'smallKey', smallKeys),
    ...abilities.flatMap((role) => held(({ thing }) => thing.role === role)),
  ]
}

const known = new WeakMap<Progress, readonly Held[]>()

/** The same list for as long as the progress is the same. */
export function heldItems(session: PlaySession): readonly Held[] {
  if (!known.has(session.progress)) known.set(session.progress, listHeld(session))
  return known.get(session.progress)!
}

export const labelOfHeld = ({ name, count }: Held): string => (count > 1 ? `${name} × ${count}` : name)
