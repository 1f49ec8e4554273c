import { expect, test } from 'vitest'
import { moveLayer } from '../../../shared/edit/layers/moveLayer'
import { idOf, levelFromOutline, outlineOf } from '../../../shared/edit/layers/testing/layerOutline'
import { dropAt, listedLayers } from './layerList'

const level = levelFromOutline([{ g: ['a'] }, 'b', 'c'])
const names = (rows) => rows.map(({ layer }) => layer.name)

test('the list runs from the top, and leaves out what is folded', () => {
  expect(names(listedLayers(level, []))).toEqual(['c', 'b', 'g', 'a'])
  expect(names(listedLayers(level, [idOf(level, 'g')]))).toEqual(['c', 'b', 'g'])
})

test.each([
  ['above the list', -0.5, [{ g: ['a'] }, 'b', 'c']],
  ['under a layer', 1.8, [{ g: ['a'] }, 'c', 'b']],
  ['on a group', 2.5, [{ g: ['a', 'c'] }, 'b']],
  ['under a group’s last layer', 3.8, [{ g: ['c', 'a'] }, 'b']],
  ['under the list', 4.2, ['c', { g: ['a'] }, 'b']],
])('a drop %s', (_, position, outline) => {
  const { place } = dropAt(level, listedLayers(level, []), position)
  expect(outlineOf(moveLayer(level, idOf(level, 'c'), place))).toEqual(outline)
})
