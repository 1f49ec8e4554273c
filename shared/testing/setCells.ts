import { GridWriter } from '../level/GridWriter'
import { findLayer, withCells } from '../level/layerTree'

/** The level with each [x, y, cell] written to a layer as it is, with no joining. */
export function setCells(level, layerId, writes) {
  const writer = new GridWriter(findLayer(level, layerId).layer.cells)
  for (const [x, y, cell] of writes) writer.set(x, y, cell)
  return withCells(level, layerId, writer.finish())
}
