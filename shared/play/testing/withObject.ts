import { builtInCell } from '../../level/builtInTiles'
import { layerDefaults } from '../../level/layer'

/** The level with a new layer that holds one built-in tile as an object over a cell. */
export function withObject(level, material, { x, y }) {
  const { tileWidth: width, tileHeight: height } = level
  const box = { x: x * width, y: (y + 1) * height, width, height, rotation: 0 }
  const object = {
    id: 1,
    name: '',
    shape: 'tile',
    cell: builtInCell(material),
    visible: true,
    properties: [],
    ...box,
  }
  const layer = {
    ...layerDefaults(level.nextLayerId, 'Objects'),
    type: 'objects',
    drawOrder: 'index',
    objects: [object],
  }
  return { ...level, layers: [...level.layers, layer], nextLayerId: level.nextLayerId + 1, nextObjectId: 2 }
}
