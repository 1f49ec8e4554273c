import { slotOf, tileIdOf, type Cell } from './cell'
import type { Level } from './level'
import { ROLE_BIT, type Role } from './role'
import type { Tileset } from './tileset'

type Tilesets = Pick<Level, 'tilesets'>

const slotCache = new WeakMap<readonly Tileset[], readonly (Tileset | undefined)[]>()
const bitsCache = new WeakMap<Tileset, Uint16Array>()

export function tilesetOf({ tilesets }: Tilesets, cell: Cell): Tileset | undefined {
  let bySlot = slotCache.get(tilesets)
  if (!bySlot) {
    const table: Tileset[] = []
    for (const tileset of tilesets) table[tileset.slot] = tileset
    slotCache.set(tilesets, (bySlot = table))
  }
  return bySlot[slotOf(cell)]
}

/** The tile's own role; a layer's role overrides it. */
export function roleOfTile(level: Tilesets, cell: Cell): Role {
  return cell ? (tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.role ?? 'floor') : 'none'
}

function roleBitsById(tileset: Tileset): Uint16Array {
  let bits = bitsCache.get(tileset)
  if (bits) return bits
  const entries = Object.entries(tileset.tiles)
  bits = new Uint16Array(Number(entries.at(-1)?.[0] ?? -1) + 1).fill(ROLE_BIT.floor)
  for (const [id, { role }] of entries) if (role) bits[Number(id)] = ROLE_BIT[role]
  bitsCache.set(tileset, bits)
  return bits
}

/** `roleOfTile` for hot loops: gives the role bit of any cell that isn't empty. */
export function roleBitReader({ tilesets }: Tilesets): (cell: Cell) => number {
  const bySlot: Uint16Array[] = []
  for (const tileset of tilesets) bySlot[tileset.slot] = roleBitsById(tileset)
  return (cell) => bySlot[slotOf(cell)]?.[tileIdOf(cell)] ?? ROLE_BIT.floor
}
