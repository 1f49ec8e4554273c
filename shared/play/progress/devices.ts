import type { Point } from '../../level/geometry'
import { ROLE_BIT, type Role } from '../../level/role'
import { isPlainKey, keyedIfPlain, type Thing } from '../../level/things'

/** The id of a level that belongs to no project. */
export const LONE_LEVEL = ''

/** A cell of a game. */
export interface Spot extends Point {
  readonly level: string
}

type DeviceKind = 'key' | 'smallKey' | 'ability' | 'door' | 'lock' | 'switch' | 'toggle' | 'teleport'

/** A thing that changes what the player holds or where they can go, with its links followed. */
export interface Device {
  /** Unique in the game. */
  readonly id: string
  readonly level: string
  readonly thing: Thing
  /** A wall that a switch links to is a door that no key opens. */
  readonly kind: DeviceKind
  /** The ids of the doors and locks that a switch or a toggle works. */
  readonly targets: readonly string[]
  /** Whether some switch or toggle works it. */
  readonly isSwitched: boolean
  /** Where a teleport leads. Without one it does nothing. */
  readonly destination: Spot | null
}

export const deviceId = (level: string, thingId: string): string => `${level}/${thingId}`

/** The cells that doors, locks and switched walls stand in. */
export const GATE_BITS = ROLE_BIT.door | ROLE_BIT.lock

export const isGate = ({ kind }: Device): boolean => kind === 'door' || kind === 'lock'

const KINDS: Readonly<Partial<Record<Role, DeviceKind>>> = {
  key: 'key',
  smallKey: 'smallKey',
  doubleJump: 'ability',
  wallJump: 'ability',
  dash: 'ability',
  door: 'door',
  lock: 'lock',
  switch: 'switch',
  toggle: 'toggle',
  teleport: 'teleport',
  tunnel: 'teleport',
}

export const isSwitch = ({ role }: Thing): boolean => role === 'switch' || role === 'toggle'
export const canBeSwitched = ({ role }: Thing): boolean =>
  role === 'door' || role === 'lock' || role === 'wall'

/** A tunnel without a link leads to another in its row. They pair off from the left. */
export function otherMouth(tunnel: Thing, things: readonly Thing[]): Thing | undefined {
  const inRow = things
    .filter(({ role, y, links }) => role === 'tunnel' && y === tunnel.y && links.length === 0)
    .sort((a, b) => a.x - b.x)
  const at = inRow.indexOf(tunnel)
  return at < 0 ? undefined : inRow[at % 2 === 0 ? at + 1 : at - 1]
}

/** Follows the links among a game's things, which are given by level. A link that leads nowhere is left out. */
export function devicesOf(levels: ReadonlyMap<string, readonly Thing[]>): Map<string, Device[]> {
  const all = [...levels].flatMap(([level, things]) => things.map((thing) => ({ level, thing })))
  const byId = new Map(all.map((each) => [deviceId(each.level, each.thing.id), each]))
  const linkedFrom = (level: string, { links }: Thing): typeof all =>
    links.flatMap((link) => byId.get(deviceId(link.level ?? level, link.id)) ?? [])
  const targetsOf = (level: string, thing: Thing): string[] => {
    const gates = isSwitch(thing) ? linkedFrom(level, thing).filter((to) => canBeSwitched(to.thing)) : []
    return [...new Set(gates.map((to) => deviceId(to.level, to.thing.id)))]
  }
  const switched = new Set(all.flatMap(({ level, thing }) => targetsOf(level, thing)))
  const hasPlainKey = all.some(({ thing }) => isPlainKey(thing))

  function deviceOf(level: string, thing: Thing): Device | [] {
    const id = deviceId(level, thing.id)
    const isSwitched = switched.has(id)
    const kind = KINDS[thing.role] ?? (isSwitched && 'door')
    if (!kind) return []
    const to = kind === 'teleport' ? linkedFrom(level, thing).find((other) => other.thing !== thing) : null
    const isPaired = thing.role === 'tunnel' && thing.links.length === 0
    const end = isPaired ? otherMouth(thing, levels.get(level)!) : to?.thing
    const destination = end ? { level: to?.level ?? level, x: end.x, y: end.y } : null
    const played = hasPlainKey && !isSwitched ? keyedIfPlain(thing) : thing
    return { id, level, thing: played, kind, targets: targetsOf(level, thing), isSwitched, destination }
  }
  return new Map(
    [...levels].map(([level, things]) => [level, things.flatMap((each) => deviceOf(level, each))]),
  )
}

/** By level, the ids of the things there that switches in other levels link to. */
export function switchedFromAfar(
  levels: Iterable<readonly [string, readonly Thing[]]>,
): Map<string, Set<string>> {
  const switched = new Map<string, Set<string>>()
  for (const [, things] of levels) {
    for (const { id, level } of things.filter(isSwitch).flatMap(({ links }) => links))
      if (level !== undefined) switched.set(level, (switched.get(level) ?? new Set<string>()).add(id))
  }
  return switched
}
