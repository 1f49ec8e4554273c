import { expect, test } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { LIMITS } from '../../level/limits'
import { addLayer } from './addLayer'
import { placeAbove, placeAtTop, removeLayer } from './layerPlace'
import { levelFromOutline, outlineOf } from './testing/layerOutline'

test('a new layer takes a free name, and never the id of a deleted one', () => {
  const level = removeLayer(levelFromOutline(['Tiles', 'top', 'gone']), 3)
  const added = addLayer(level, 'tiles', placeAbove(level, 1))
  expect(outlineOf(added)).toEqual(['Tiles', 'Tiles 2', 'top'])
  expect(added.layers[1].id).toBe(4)
})

test('the number of layers is limited', () => {
  const level = levelFromOutline(Array.from({ length: LIMITS.layers - 1 }, String))
  const full = addLayer(level, 'objects', placeAtTop(level, null))
  expect(() => addLayer(full, 'image', placeAtTop(full, null))).toThrow('at most 1,024 layers')
})

test('the depth of groups is limited', () => {
  let level = levelFromOutline([])
  const addInside = (type) => addLayer(level, type, placeAtTop(level, level.nextLayerId - 1 || null))
  for (let depth = 0; depth < LIMITS.groupDepth; depth++) level = addInside('group')
  expect(() => addInside('tiles')).not.toThrow()
  expect(() => addInside('group')).toThrow('at most 64 deep')
})

test('the number of cells is limited', () => {
  const level = createLevel({ width: 9000, height: 9000 })
  expect(() => addLayer(level, 'tiles', placeAtTop(level, null))).toThrow('over the limit')
  expect(addLayer(level, 'objects', placeAtTop(level, null)).layers).toHaveLength(4)
})
