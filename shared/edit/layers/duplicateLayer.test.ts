import { expect, test } from 'vitest'
import { layerDefaults } from '../../level/layer'
import { levelFromRows } from '../../testing/levelFromRows'
import { duplicateLayer } from './duplicateLayer'

test('a copy shares the cells, but Auto stays with the original', () => {
  const [, walls, copy] = duplicateLayer(levelFromRows(['#.']), 2).layers
  expect(copy).toMatchObject({ id: 4, name: 'Walls copy' })
  expect(copy.cells).toBe(walls.cells)
  expect([walls.auto, copy.auto]).toEqual(['walls', undefined])
})

test('a copied group has fresh ids, and references within it follow them', () => {
  const link = (value) => ({ name: 'opens', type: 'object', value })
  const objects = [
    { id: 1, properties: [link(2), link(3)] },
    { id: 2, properties: [{ name: 'wiring', type: 'class', value: [link(1)] }] },
  ]
  const group = {
    ...layerDefaults(1, 'Logic'),
    type: 'group',
    layers: [{ ...layerDefaults(2, 'Doors'), type: 'objects', objects }],
  }
  const level = duplicateLayer(
    { ...levelFromRows(['.']), layers: [group], nextLayerId: 3, nextObjectId: 4 },
    1,
  )
  expect(level).toMatchObject({ nextLayerId: 5, nextObjectId: 6 })
  expect(level.layers[0]).toBe(group)
  expect(level.layers[1]).toMatchObject({ id: 3, layers: [{ id: 4, name: 'Doors' }] })
  expect(level.layers[1].layers[0].objects).toEqual([
    { id: 4, properties: [link(5), link(3)] },
    { id: 5, properties: [{ name: 'wiring', type: 'class', value: [link(4)] }] },
  ])
})
