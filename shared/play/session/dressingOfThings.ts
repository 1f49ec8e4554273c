import { getCell } from '../../level/cellGrid'
import type { RoleMark } from '../../level/cellRoles'
import type { TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { ruleSetOf, rulesOf, type CellTest } from '../../level/rules'
import { tilesIn, type Stack } from '../../level/stacks'
import { roleOfTile } from '../../level/tileRoles'

/**
 * The tiles that a rule layer made at a thing's cell: its `own`, from rules that ask for that thing there, and the
 * `rest`, such as the floor under it.
 */
export function dressingOf(level: Level, layer: TileLayer, thing: RoleMark): { own: Stack; rest: Stack } {
  const tiles = layer.grid || !layer.rules ? [] : tilesIn(level, getCell(layer.cells, thing.x, thing.y))
  const set = ruleSetOf(level, layer)
  if (!set || tiles.length === 0) return { own: [], rest: tiles }
  const source = layersOfType(level, 'tiles').find((placed) => placed.layer.id === layer.rules?.source)
  const cell = source && getCell(source.layer.cells, thing.x, thing.y)
  const isSources = cell && (source.role ?? roleOfTile(level, cell)) === thing.role
  const asksForIt = (test: CellTest): boolean =>
    test.x === 0 &&
    test.y === 0 &&
    !test.not &&
    (test.kind === 'role' ? test.role === thing.role : test.kind === 'value' && Boolean(isSources))
  const makers = new Set(rulesOf(set).flatMap(({ id, pattern }) => (pattern.some(asksForIt) ? id : [])))
  return {
    own: tiles.filter(({ rule }) => makers.has(rule)),
    rest: tiles.filter(({ rule }) => !makers.has(rule)),
  }
}
