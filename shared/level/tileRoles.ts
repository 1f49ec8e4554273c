import { slotOf, tileIdOf, type Cell } from './cell'
import type { Level } from './level'
import { ROLE_BIT, stackRoles, type Role } from './role'
import { isStack, tilesIn, type Stacks } from './stacks'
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

/** The tile's own role; a layer's role overrides it. A stack has that of its topmost tile that is more than floor. */
export function roleOfTile(level: Tilesets & Stacks, cell: Cell): Role {
  if (isStack(cell)) {
    const roles = tilesIn(level, cell).map((tile) => roleOfTile(level, tile.cell))
    const meant = roles.filter((role) => role !== 'none')
    return meant.findLast((role) => role !== 'floor') ?? meant[0] ?? 'none'
  }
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

/** `roleOfTile` for hot loops: gives the role bit of any cell that isn't empty, and all those of a stack. */
export function roleBitReader(level: Tilesets & Stacks): (cell: Cell) => number {
  const bySlot: (readonly number[])[] = []
  for (const tileset of level.tilesets) bySlot[tileset.slot] = roleBitsById(tileset)
  const bitOf = (cell: Cell): number => bySlot[slotOf(cell)]?.[tileIdOf(cell)] ?? ROLE_BIT.floor
  if (!level.stacks) return bitOf
  return (cell) =>
    isStack(cell)
      ? tilesIn(level, cell).reduce((bits, tile) => stackRoles(bits, bitOf(tile.cell)), 0)
      : bitOf(cell)
}
