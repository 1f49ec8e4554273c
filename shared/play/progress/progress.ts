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

/**
 * The player comes onto a device from outside it: call it once for each time, and not for arriving by teleport
 * onto a teleport or for coming back after dying. Gives the same value if nothing happens.
 */
export function touch(progress: Progress, device: Device): Progress {
  const { id, kind, thing, targets } = device
  if (kind === 'toggle')
    return {
      ...progress,
      toggled: targets.reduce(flipping, progress.toggled),
      used: flipping(progress.used, id),
    }
  if (kind === 'teleport' || progress.used.includes(id) || !canPass(progress, device)) return progress
  const next = { ...progress, used: including(progress.used, id) }
  switch (kind) {
    case 'key':
      return thing.match ? { ...next, keys: including(next.keys, thing.match) } : next
    case 'ability':
      return { ...next, abilities: including(next.abilities, thing.role) }
    case 'smallKey':
      if (next.smallKeysTaken.includes(id)) return progress
      return { ...next, smallKeys: next.smallKeys + 1, smallKeysTaken: including(next.smallKeysTaken, id) }
    case 'switch':
      return { ...next, opened: targets.reduce(including, next.opened) }
    case 'lock':
      if (isSwitchedOpen(progress, device)) return progress
      return { ...next, smallKeys: next.smallKeys - 1, opened: including(next.opened, id) }
    case 'door':
      // One that only a toggle holds open can shut again.
      return canPass({ ...progress, toggled: [] }, device) && !thing.startsOpen ? next : progress
  }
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
