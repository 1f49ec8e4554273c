import { CHUNK_AREA, CHUNK_SHIFT, CHUNK_SIZE, chunksAcross, getCell, indexInChunk } from './cellGrid'
import type { Point } from './geometry'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import { cellsOnLevelGrid } from './ownGrid'
import { ROLE_BIT, stackRoles, type Role } from './role'
import { objectThings, switchedIds } from './things'
import { roleBitReader } from './tileRoles'

export interface RoleMark<R extends Role = Role> {
  readonly role: R
  readonly x: number
  readonly y: number
}

/** The cells that an object gives a role. They are the same list for as long as the object is the same. */
export interface Cover {
  readonly role: Role
  readonly cells: readonly Point[]
}

/**
 * What each object covers. A wall that a switch links to is marked as a door, as are those in
 * `switchedFromAfar`, which the switches of other levels work.
 */
export function objectCovers(level: Level, switchedFromAfar: Iterable<string> = []): Cover[] {
  const things = objectThings(level)
  const switched = new Set([...switchedIds(things), ...switchedFromAfar])
  return things.map(({ id, role, cells }) => ({
    role: role === 'wall' && switched.has(id) ? 'door' : role,
    cells,
  }))
}

/** Reads what a level's tiles mean, as role bits. Hidden layers count. */
export interface RoleReader {
  at(x: number, y: number): number
  /** Fills `bits` for the chunk whose first cell is (left, top); false if no layer has a tile there. */
  readChunk(left: number, top: number, bits: Uint32Array): boolean
}

export function roleReader(level: Level): RoleReader {
  const bitOf = roleBitReader(level)
  const layers = layersOfType(level, 'tiles')
    .filter(({ role }) => role !== 'none')
    .map(({ layer, role }) => ({
      cells: cellsOnLevelGrid(level, layer),
      layerBit: role ? ROLE_BIT[role] : 0,
    }))
  return {
    at(x, y) {
      let bits = 0
      for (const { cells, layerBit } of layers) {
        const cell = getCell(cells, x, y)
        if (cell) bits = stackRoles(bits, layerBit || bitOf(cell))
      }
      return bits
    },
    readChunk(left, top, bits) {
      let found = false
      bits.fill(0)
      for (const { cells, layerBit } of layers) {
        const chunk = cells.bands[top >> CHUNK_SHIFT]?.[left >> CHUNK_SHIFT]
        if (!chunk) continue
        found = true
        for (let i = 0; i < CHUNK_AREA; i++)
          if (chunk[i]) bits[i] = stackRoles(bits[i]!, layerBit || bitOf(chunk[i]!))
      }
      return found
    },
  }
}

/** The role bits of every cell's tiles, at index y × width + x. */
export function tileRoleGrid(level: Level): Uint32Array {
  const { width, height } = level
  const grid = new Uint32Array(width * height)
  const reader = roleReader(level)
  const bits = new Uint32Array(CHUNK_AREA)
  for (let top = 0; top < chunksAcross(height) * CHUNK_SIZE; top += CHUNK_SIZE) {
    for (let left = 0; left < width; left += CHUNK_SIZE) {
      if (!reader.readChunk(left, top, bits)) continue
      const count = Math.min(CHUNK_SIZE, width - left)
      for (let y = top; y < Math.min(height, top + CHUNK_SIZE); y++) {
        const start = indexInChunk(0, y)
        for (let i = 0; i < count; i++) grid[y * width + left + i] = bits[start + i]!
      }
    }
  }
  return grid
}

/** `tileRoleGrid` with the objects' roles. */
export function roleGrid(level: Level, switchedFromAfar?: ReadonlySet<string>): Uint32Array {
  const grid = tileRoleGrid(level)
  for (const { role, cells } of objectCovers(level, switchedFromAfar))
    for (const { x, y } of cells)
      grid[y * level.width + x] = stackRoles(grid[y * level.width + x]!, ROLE_BIT[role])
  return grid
}
