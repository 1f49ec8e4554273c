import { slotOf, tileIdOf, withoutFlips } from '../../level/cell'
import { getCell, type CellGrid } from '../../level/cellGrid'
import { roleReader } from '../../level/cellRoles'
import { findLayer, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { GROUND_BITS, ROLE_BIT, type Role } from '../../level/role'
import type { Dressing } from '../../level/rules'
import { roleBitReader } from '../../level/tileRoles'
import { valueTilesetOf } from '../../level/values'

/** All that a test can ask of a cell, but its height. */
export interface Content {
  readonly isFilled: boolean
  /** 0 where there is no value. */
  readonly value: number
  /** -1 where there is no value. */
  readonly group: number
  readonly roles: number
}

/** What a rule layer reads. Cells with the same symbol have the same content. */
export interface RuleSource {
  /** Those in which an edit can change a symbol. */
  readonly grids: readonly CellGrid[]
  /** While these stay, so does what each grid's cells mean. */
  readonly meaning: readonly unknown[]
  symbolAt(x: number, y: number): number
  contentOf(symbol: number): Content
  contentOutside(outside: number | Role): Content
}

const NOTHING: Content = { isFilled: false, value: 0, group: -1, roles: 0 }

const ofRoles = (roles: number): Content => ({ ...NOTHING, isFilled: roles !== 0, roles })

function rolesSource(level: Level): RuleSource {
  const reader = roleReader(level)
  const layers = layersOfType(level, 'tiles').filter(({ role }) => role !== 'none')
  return {
    grids: layers.map(({ layer }) => cellsOnLevelGrid(level, layer)),
    meaning: [level.tilesets, layers.map(({ role }) => role).join()],
    symbolAt: (x, y) => reader.at(x, y) | 0,
    // A wall hides the ground that it stands on.
    contentOf: (bits) => ofRoles(bits & ROLE_BIT.wall ? bits & ~GROUND_BITS : bits),
    contentOutside: (outside) => (typeof outside === 'number' ? NOTHING : ofRoles(ROLE_BIT[outside])),
  }
}

/** `null` if the layer that it named has gone. */
export function ruleSourceOf(level: Level, { source }: Pick<Dressing, 'source'>): RuleSource | null {
  if (source === 'roles') return rolesSource(level)
  const placed = findLayer(level, source)
  const layer = placed?.layer
  if (layer?.type !== 'tiles' || layer.rules) return null
  const role = placed?.role
  const values = valueTilesetOf(level, layer)
  const cells = cellsOnLevelGrid(level, layer)
  const bitOf = roleBitReader(level)
  const ofValue = (value: number): Content => {
    const tile = values?.tiles[value]
    const roles = ROLE_BIT[role ?? tile?.role ?? 'floor']
    return value === 0 ? NOTHING : { isFilled: true, value, group: tile?.value?.group ?? -1, roles }
  }
  return {
    grids: [cells],
    meaning: [level.tilesets, layer.values, role],
    symbolAt: (x, y) => withoutFlips(getCell(cells, x, y)),
    contentOf(cell) {
      if (cell === 0) return NOTHING
      if (slotOf(cell) === layer.values) return ofValue(tileIdOf(cell))
      return { ...NOTHING, isFilled: true, roles: role ? ROLE_BIT[role] : bitOf(cell) }
    },
    contentOutside: (outside) =>
      typeof outside === 'number' ? ofValue(outside) : ofRoles(ROLE_BIT[outside]),
  }
}
