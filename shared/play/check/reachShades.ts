import { bitsOfRoles, isWalkable, ROLE_BIT } from '../../level/role'
import { GATE_BITS } from '../progress/devices'
import type { RoleMap } from '../RoleMap'
import { hasFlag, packFlags } from './packFlags'

const FILLED_BITS = bitsOfRoles(['wall', 'slopeUp', 'slopeDown']) | GATE_BITS
const BEARING_BITS = FILLED_BITS | bitsOfRoles(['oneWay', 'ladder'])

/** What the overlay of reachable cells shows, packed by `packFlags`. */
export interface ReachShades {
  readonly width: number
  /** Where the player can stand or climb. */
  readonly lit: Uint8Array
  /** The open air that no jump gets to. Most of a platform level's air is within reach, so that is left clear. */
  readonly dimmed: Uint8Array | null
}

export function reachShades({ bits, rules }: RoleMap, reachable: Uint8Array): ReachShades {
  const { width, mode, bottomEdge } = rules
  const lit = new Uint8Array(bits.length)
  if (mode === 'walk') {
    for (let i = 0; i < bits.length; i++)
      if (reachable[i] && isWalkable(bits[i]!) && !(bits[i]! & GATE_BITS)) lit[i] = 1
    return { width, lit: packFlags(lit), dimmed: null }
  }
  const dimmed = new Uint8Array(bits.length)
  const ground = bottomEdge === 'pit' ? 0 : ROLE_BIT.wall
  for (let i = 0; i < bits.length; i++) {
    if (bits[i]! & FILLED_BITS) continue
    if (!reachable[i]) dimmed[i] = 1
    else if (bits[i]! & ROLE_BIT.hazard) continue
    else if (bits[i]! & ROLE_BIT.ladder || (bits[i + width] ?? ground) & BEARING_BITS) lit[i] = 1
  }
  return { width, lit: packFlags(lit), dimmed: packFlags(dimmed) }
}

export function shadeAt({ width, lit, dimmed }: ReachShades, x: number, y: number): 'lit' | 'dimmed' | null {
  if (hasFlag(lit, y * width + x)) return 'lit'
  return dimmed && hasFlag(dimmed, y * width + x) ? 'dimmed' : null
}

const sameBytes = (a: Uint8Array | null, b: Uint8Array | null): boolean =>
  a?.length === b?.length && (!a || a.every((byte, i) => byte === b![i]))

export const sameShades = (a: ReachShades, b: ReachShades): boolean =>
  a.width === b.width && sameBytes(a.lit, b.lit) && sameBytes(a.dimmed, b.dimmed)
