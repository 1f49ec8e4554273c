import { expect, test } from 'vitest'
import { layerDefaults } from '../../level/layer'
import { levelFromRows } from '../../testing/levelFromRows'
import { setTileSize } from './setTileSize'

test('objects stay on their cells', () => {
  const fence = { id: 1, shape: 'polyline', x: 64, y: 32, width: 0, height: 0, points: [{ x: 32, y: 32 }] }
  const level = {
    ...levelFromRows(['...']),
    layers: [{ ...layerDefaults(1, 'Logic'), type: 'objects', objects: [fence] }],
  }
  const resized = setTileSize(level, { width: 16, height: 8 })
  expect(resized).toMatchObject({ tileWidth: 16, tileHeight: 8 })
  expect(resized.layers[0].objects).toMatchObject([{ x: 32, y: 8, points: [{ x: 16, y: 8 }] }])
  expect(setTileSize(level, { width: 32, height: 32 })).toBe(level)
})
