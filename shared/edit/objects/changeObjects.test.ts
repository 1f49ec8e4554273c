import { expect, test } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { layerDefaults } from '../../level/layer'
import { moveObjectsToLayer, restackObjects } from './arrangeObjects'
import { changeObjects, removeObjects, withObjectLayer } from './changeObjects'
import { idsOf, levelOf, object, objectLayer } from './testing/fixtures'

test('a level without an object layer gets one on top', () => {
  const { level, placed } = withObjectLayer(createLevel({ width: 2, height: 2 }), 'auto')
  expect(level.layers.map(({ name }) => name)).toEqual(['Floor', 'Walls', 'Things', 'Objects'])
  expect(placed.layer).toBe(level.layers[3])
})

test('new objects go on the target, else on the topmost layer that can take them', () => {
  const level = levelOf([], {
    layers: [objectLayer(1, []), objectLayer(2, []), objectLayer(3, [], { locked: true })],
  })
  expect([1, 'auto'].map((target) => withObjectLayer(level, target).placed.layer.id)).toEqual([1, 2])
  expect(() => withObjectLayer(level, 3)).toThrow('it is locked')
})

test('objects in a hidden group are refused, and stop no edit of others', () => {
  const group = {
    ...layerDefaults(5, 'Attic'),
    type: 'group',
    visible: false,
    layers: [objectLayer(1, [object(1)])],
  }
  const level = levelOf([], { layers: [group, objectLayer(2, [object(2)])] })
  expect(() => removeObjects(level, [1, 2])).toThrow('its group “Attic” is hidden')
  expect(() => moveObjectsToLayer(level, [2], 1)).toThrow('hidden')
  expect(idsOf(removeObjects(level, [2]))).toEqual([1])
})

test('an edit that changes nothing gives the same level', () => {
  const level = levelOf([object(1), object(2)])
  expect(changeObjects(level, [1], (same) => same)).toBe(level)
  expect(restackObjects(level, [2], 'raise')).toBe(level)
  expect(moveObjectsToLayer(level, [1], 9)).toBe(level)
})

test.each([
  ['raise', [1, 4, 2, 3, 5]],
  ['lower', [2, 3, 1, 4, 5]],
  ['top', [1, 4, 5, 2, 3]],
  ['bottom', [2, 3, 1, 4, 5]],
])('%s keeps the order of what moves', (how, expected) => {
  expect(idsOf(restackObjects(levelOf([1, 2, 3, 4, 5].map((id) => object(id))), [3, 2], how))).toEqual(
    expected,
  )
})

test('objects move to another layer as they are', () => {
  const [a, b] = [object(1, { kept: { tiled: { template: 'a' } } }), object(2)]
  const level = levelOf([], { layers: [objectLayer(1, [a]), objectLayer(2, [b])] })
  expect(moveObjectsToLayer(level, [1], 2).layers.map(({ objects }) => objects)).toEqual([[], [b, a]])
})
