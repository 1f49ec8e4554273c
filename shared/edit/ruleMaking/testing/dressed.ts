import { finishJob } from '../../../job'
import { makeCell, tileIdOf } from '../../../level/cell'
import { getCell } from '../../../level/cellGrid'
import { createLevel } from '../../../level/createLevel'
import { findLayer } from '../../../level/layerTree'
import { tilesIn } from '../../../level/stacks'
import { setCells } from '../../../testing/setCells'
import { placeAtTop } from '../../layers/layerPlace'
import { addRuleLayer, emptyRuleSet } from '../../rules/ruleLayers'
import { addValueLayer } from '../../rules/valueLayers'
import { addGroup } from '../arrangeRules'

export const [TILE_LAYER, VALUE_LAYER] = [1, 4]

export const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)])

/** A level whose value layer holds `valueAt(x, y)`: 1 is a wall, 2 a floor. */
export function valued(valueAt, settings = {}) {
  const bare = createLevel({ width: 24, height: 24, ...settings })
  const level = addValueLayer(bare, placeAtTop(bare, null))
  const slot = findLayer(level, VALUE_LAYER).layer.values
  const cells = cellsOf(level).map(([x, y]) => [x, y, valueAt(x, y) && makeCell(slot, valueAt(x, y))])
  return setCells(level, VALUE_LAYER, cells)
}

/** The ids of the tiles that these rules make in each cell, row by row. */
export function dressed(level, drafts, source = VALUE_LAYER) {
  const set = addGroup(emptyRuleSet(level), 'All', drafts)
  const made = finishJob(addRuleLayer(level, source, placeAtTop(level, null), set))
  const { cells } = findLayer(made, level.nextLayerId).layer
  return cellsOf(level).map(([x, y]) => tilesIn(made, getCell(cells, x, y)).map(({ cell }) => tileIdOf(cell)))
}
