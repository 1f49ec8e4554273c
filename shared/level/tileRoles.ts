import { slotOf, tileIdOf, type Cell } from './cell'
import type { Level } from './level'
import { ROLE_BIT, type Role } from './role'
import type { Tileset } from './tileset'

type Tilesets = Pick<Level, 'tilesets'>

const slotCache = new WeakMap<readonly Tileset[], readonly (Tileset | undefined)[]>()
const bitsCache = new WeakMap<Tileset, readonly number[]>()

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

/** A plain array, which stays small when a tileset has a few tiles with huge ids. */
function roleBitsById(tileset: Tileset): readonly number[] {
  const known = bitsCache.get(tileset)
  if (known) return known
  const bits: number[] = []
  for (const [id, { role }] of Object.entries(tileset.tiles)) if (role) bits[Number(id)] = ROLE_BIT[role]
  bitsCache.set(tileset, bits)
  return bits
}

/** `roleOfTile` for hot loops: gives the role bit of any cell that isn't empty. */
export function roleBitReader({ tilesets }: Tilesets): (cell: Cell) => number {
  const bySlot: (readonly number[])[] = []
  for (const tileset of tilesets) bySlot[tileset.slot] = roleBitsById(tileset)
  return (cell) => bySlot[slotOf(cell)]?.[tileIdOf(cell)] ?? ROLE_BIT.floor
}
