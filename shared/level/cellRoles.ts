import { CHUNK_AREA, CHUNK_SHIFT, CHUNK_SIZE, chunksAcross, getCell, indexInChunk } from './cellGrid'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import { cellInLevel } from './neighbours'
import { objectCentre } from './objectPosition'
import { GROUND_BITS, ROLE_BIT, THING_BITS, THING_ROLES, type Role, type ThingRole } from './role'
import { cellAtPixel } from './stagger'
import { roleBitReader, roleOfTile } from './tileRoles'

export interface RoleMark<R extends Role = Role> {
  readonly role: R
  readonly x: number
  readonly y: number
}

/** The topmost ground replaces that below, and a ramp is a floor too. Every other role adds up. */
function stack(below: number, bit: number): number {
  if (!(bit & GROUND_BITS)) return below | bit
  return (below & ~GROUND_BITS) | (bit === ROLE_BIT.ramp ? bit | ROLE_BIT.floor : bit)
}

/**
 * The cells that objects give a role: the layer's, else their type's, else their tile's. An object marks
 * the cell under its centre, and only as a thing, since walls and ground belong to the grid.
 */
export function objectMarks(level: Level): RoleMark<ThingRole>[] {
  const typeRoles = new Map(level.objectTypes.map((type) => [type.name, type.role]))
  return layersOfType(level, 'objects').flatMap(({ layer, role: layerRole }) =>
    layer.objects.flatMap((object) => {
      const tileRole = object.shape === 'tile' ? roleOfTile(level, object.cell) : 'none'
      const role = layerRole ?? typeRoles.get(object.className ?? '') ?? tileRole
      if (!(ROLE_BIT[role] & THING_BITS)) return []
      const cell = cellInLevel(level, cellAtPixel(level, objectCentre(level, object)))
      return cell ? [{ role: role as ThingRole, ...cell }] : []
    }),
  )
}

/** Reads what a level's tiles mean, as role bits. Hidden layers count. */
export interface RoleReader {
  at(x: number, y: number): number
  /** Fills `bits` for the chunk whose first cell is (left, top); false if no layer has a tile there. */
  readChunk(left: number, top: number, bits: Uint16Array): boolean
}

export function roleReader(level: Level): RoleReader {
  const bitOf = roleBitReader(level)
  const layers = layersOfType(level, 'tiles')
    .filter(({ role }) => role !== 'none')
    .map(({ layer, role }) => ({ cells: layer.cells, layerBit: role ? ROLE_BIT[role] : 0 }))
  return {
    at(x, y) {
      let bits = 0
      for (const { cells, layerBit } of layers) {
        const cell = getCell(cells, x, y)
        if (cell) bits = stack(bits, layerBit || bitOf(cell))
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
          if (chunk[i]) bits[i] = stack(bits[i]!, layerBit || bitOf(chunk[i]!))
      }
      return found
    },
  }
}

/** The role bits of every cell, objects included, at index y × width + x. */
export function roleGrid(level: Level): Uint16Array {
  const { width, height } = level
  const grid = new Uint16Array(width * height)
  const reader = roleReader(level)
  const bits = new Uint16Array(CHUNK_AREA)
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
  for (const { role, x, y } of objectMarks(level)) grid[y * width + x]! |= ROLE_BIT[role]
  return grid
}

/** The things in a role grid, row by row. */
export function listThings(roles: Uint16Array, width: number): RoleMark<ThingRole>[] {
  const things: RoleMark<ThingRole>[] = []
  for (let i = 0; i < roles.length; i++) {
    if (!(roles[i]! & THING_BITS)) continue
    for (const role of THING_ROLES) {
      if (roles[i]! & ROLE_BIT[role]) things.push({ role, x: i % width, y: Math.floor(i / width) })
    }
  }
  return things
}
