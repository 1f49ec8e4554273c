import { BUILT_IN_SLOT, materialOf, MATERIALS, type Material } from '../../level/builtInTiles'
import { flipsOf, slotOf, type Cell } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { ROLE_BIT, ROLE_TABLE, ROLES, THING_BITS, type Role } from '../../level/role'
import { thingsOf } from '../../level/things'
import { roleBitReader } from '../../level/tileRoles'
import { countOf, listOf } from '../phrases'
import { bitsOfMaterials, characterReader, type Legend } from './legend'

const NOUNS: Partial<Record<Role, [string, string?]>> = {
  floor: ['floor cell'],
  water: ['water cell'],
  prop: ['tree or other prop', 'trees and other props'],
  block: ['block monster'],
  fly: ['fly', 'flies'],
  switch: ['switch', 'switches'],
  slopeUp: ['rising slope'],
  slopeDown: ['falling slope'],
  doubleJump: ['ability pickup'],
  conveyLeft: ['conveyor'],
}

export interface CharacterGrid {
  readonly level: Level
  readonly legend: Legend
  /** From `roleGrid`, less whatever the format accounts for by itself. */
  readonly roles: Uint32Array
  /** Whether the format writes this cell although it has no role. */
  readonly writesCell?: (cell: Cell, x: number, y: number) => boolean
}

const heldBitsOf = (legend: Legend): number => bitsOfMaterials([...legend.values()].flat())

/** The meanings that no character carries, and those that a stronger one in the same cell crowds out. */
function roleLosses({ level, legend, roles }: CharacterGrid): string[] {
  const cellsWith = new Map<number, number>()
  for (let start = 0, end = 0; start < roles.length; start = end) {
    while (roles[end] === roles[start]) end++
    cellsWith.set(roles[start]!, (cellsWith.get(roles[start]!) ?? 0) + end - start)
  }
  const characterOf = characterReader(legend)
  const writtenBits = (bits: number): number =>
    bitsOfMaterials(legend.get(String.fromCharCode(characterOf(bits)))!)
  const countWhere = (test: (bits: number) => unknown): number =>
    [...cellsWith].reduce((sum, [bits, count]) => (test(bits) ? sum + count : sum), 0)
  const held = heldBitsOf(legend)
  const losses = ROLES.flatMap((role, i) => {
    const bit = ROLE_BIT[role]
    if (i > 0 && bit === ROLE_BIT[ROLES[i - 1]!]) return []
    const isHiddenFloor = (bits: number): unknown => role === 'floor' && bits & ROLE_BIT.wall
    const count = countWhere((bits) => bits & bit & ~writtenBits(bits) && !isHiddenFloor(bits))
    if (count === 0) return []
    if (role === 'teleport' && thingsOf(level).some((thing) => thing.role === 'tunnel'))
      return countOf(count, 'tunnel or teleport', 'tunnels and teleports')
    return (
      countOf(count, ...(NOUNS[role] ?? [ROLE_TABLE[role].title.toLowerCase()])) +
      (held & bit ? ' sharing a cell with something else' : '')
    )
  })
  const floored = countWhere((bits) => writtenBits(bits) & ~bits && bits & (THING_BITS | ROLE_BIT.prop))
  return floored > 0 ? [...losses, `the lack of floor under ${countOf(floored, 'thing')}`] : losses
}

/** A character says what a cell means, not how it looks. Variants and joined shapes come back by themselves. */
function lookLosses({ level, legend, roles, writesCell }: CharacterGrid): string[] {
  const plain = new Set<Material>([...legend.values()].flat().map((name) => MATERIALS[name]))
  const held = heldBitsOf(legend)
  const bitOf = roleBitReader(level)
  const materials = new Set<Material>()
  const slots = new Set<number>()
  let [flipped, decorations] = [0, 0]
  for (const { layer, role } of layersOfType(level, 'tiles')) {
    forEachCell(cellsOnLevelGrid(level, layer), (cell, x, y) => {
      const bit = role ? ROLE_BIT[role] : bitOf(cell)
      if (bit === 0) {
        if (!writesCell?.(cell, x, y)) decorations++
        else if (flipsOf(cell)) flipped++
      }
      if (!(bit & held) || (bit === ROLE_BIT.floor && roles[y * level.width + x]! & ROLE_BIT.wall)) return
      if (flipsOf(cell)) flipped++
      const material = materialOf(cell)
      if (!material) slots.add(slotOf(cell))
      else if (!plain.has(material) || ROLE_BIT[material.role] !== bit) materials.add(material)
    })
  }
  const own = level.tilesets.filter(({ slot }) => slot !== BUILT_IN_SLOT && slots.has(slot))
  const looks = [...[...materials].map(({ name }) => name), ...own.map(({ name }) => `“${name}”`)]
  return [
    ...(looks.length > 0 ? [`the look of the ${listOf(looks)} tiles, which become plain ones`] : []),
    ...(decorations > 0 ? [`${countOf(decorations, 'tile')} with no role`] : []),
    ...(flipped > 0 ? [`the flips and turns of ${countOf(flipped, 'tile')}`] : []),
  ]
}

export function cellLosses(grid: CharacterGrid): string[] {
  return [...roleLosses(grid), ...lookLosses(grid)]
}
