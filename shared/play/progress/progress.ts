import type { Device, Spot } from './devices'

/** What the player holds and has switched. Immutable, and the same in every mode and level. Its lists are sorted. */
export interface Progress {
  /** The match values of the kept keys. */
  readonly keys: readonly string[]
  /** The roles of the pickups that granted them. */
  readonly abilities: readonly string[]
  /** How many are in hand. */
  readonly smallKeys: number
  /** The ids of the small keys that have been picked up, spent or not. */
  readonly smallKeysTaken: readonly string[]
  /** The ids of the gates that a small key or a switch has opened for good. */
  readonly opened: readonly string[]
  /** The ids of the gates that have been toggled an odd number of times. */
  readonly toggled: readonly string[]
  /** Where dying leads, or `null` for the start. */
  readonly checkpoint: Spot | null
  /** The ids of the pickups, doors and switches that look used. No rule reads it. */
  readonly used: readonly string[]
}

export const NO_PROGRESS: Progress = {
  keys: [],
  abilities: [],
  smallKeys: 0,
  smallKeysTaken: [],
  opened: [],
  toggled: [],
  checkpoint: null,
  used: [],
}

function including(list: readonly string[], item: string): readonly string[] {
  if (list.includes(item)) return list
  let at = list.length
  while (at > 0 && list[at - 1]! > item) at--
  return list.toSpliced(at, 0, item)
}

function flipping(list: readonly string[], item: string): readonly string[] {
  return list.includes(item) ? list.toSpliced(list.indexOf(item), 1) : including(list, item)
}

function isSwitchedOpen({ opened, toggled }: Progress, { id, thing }: Device): boolean {
  return opened.includes(id) || toggled.includes(id) !== (thing.startsOpen ?? false)
}

/** Whether a device lets the player in. A lock may cost a small key, which `touch` takes. */
export function canPass(progress: Progress, device: Device): boolean {
  const { kind, thing, isSwitched } = device
  if (kind === 'lock') return progress.smallKeys > 0 || isSwitchedOpen(progress, device)
  if (kind !== 'door' || isSwitchedOpen(progress, device)) return true
  // A door that asks for no key, and that no switch works, opens for anyone.
  return thing.match && thing.role === 'door' ? progress.keys.includes(thing.match) : !isSwitched
}

/** Whether touching a device that works only once does anything, if only to its looks. */
function hasEffect(progress: Progress, device: Device): boolean {
  const { id, kind, thing } = device
  if (kind === 'teleport' || progress.used.includes(id) || !canPass(progress, device)) return false
  if (kind === 'smallKey') return !progress.smallKeysTaken.includes(id)
  if (kind === 'lock') return !isSwitchedOpen(progress, device)
  // A door that only a toggle holds open can shut again.
  return kind !== 'door' || (canPass({ ...progress, toggled: [] }, device) && !thing.startsOpen)
}

/** A search makes thousands, and a spread is several times slower. */
function copyOf(
  progress: Progress,
  used: readonly string[],
): { -readonly [Key in keyof Progress]: Progress[Key] } {
  const { keys, abilities, smallKeys, smallKeysTaken, opened, toggled, checkpoint } = progress
  return { keys, abilities, smallKeys, smallKeysTaken, opened, toggled, checkpoint, used }
}

/**
 * The player comes onto a device from outside it: call it once for each time, and not for arriving by teleport
 * onto a teleport or for coming back after dying. Gives the same value if nothing happens.
 */
export function touch(progress: Progress, device: Device): Progress {
  const { id, kind, thing, targets } = device
  if (kind === 'toggle') {
    const next = copyOf(progress, flipping(progress.used, id))
    next.toggled = targets.reduce(flipping, next.toggled)
    return next
  }
  if (!hasEffect(progress, device)) return progress
  const next = copyOf(progress, including(progress.used, id))
  if (kind === 'key' && thing.match) next.keys = including(next.keys, thing.match)
  else if (kind === 'ability') next.abilities = including(next.abilities, thing.role)
  else if (kind === 'switch') next.opened = targets.reduce(including, next.opened)
  else if (kind === 'smallKey') {
    next.smallKeys++
    next.smallKeysTaken = including(next.smallKeysTaken, id)
  } else if (kind === 'lock') {
    next.smallKeys--
    next.opened = including(next.opened, id)
  }
  return next
}

export function atCheckpoint(progress: Progress, checkpoint: Spot): Progress {
  const { level, x, y } = checkpoint
  const last = progress.checkpoint
  return last?.level === level && last.x === x && last.y === y
    ? progress
    : { ...progress, checkpoint: { level, x, y } }
}

/** Whether a pickup has gone, a gate stands open or a switch is on. For drawing. */
export function looksUsed(progress: Progress, device: Device): boolean {
  return progress.used.includes(device.id) || isSwitchedOpen(progress, device)
}

/** The same for two values just when the rules can't tell them apart. */
export function signatureOf(progress: Progress): string {
  const { keys, abilities, smallKeys, smallKeysTaken, opened, toggled, checkpoint } = progress
  return JSON.stringify([keys, abilities, smallKeys, smallKeysTaken, opened, toggled, checkpoint])
}

/** Whether some steps have left all that the rules read as it was. Quicker than comparing signatures. */
export function isUnchanged(before: Progress, after: Progress): boolean {
  return (
    before.keys === after.keys &&
    before.abilities === after.abilities &&
    before.smallKeysTaken === after.smallKeysTaken &&
    before.opened === after.opened &&
    before.toggled === after.toggled &&
    before.checkpoint === after.checkpoint
  )
}
