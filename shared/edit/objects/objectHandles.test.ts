import { expect, test } from 'vitest'
import { VIEW_IDS } from '../../views/viewId'
import { boxHandles, handleAt } from './objectHandles'
import { projectPixel } from './projectPixels'
import { groupOf, levelOf, object, sightOf } from './testing/fixtures'

test.each(VIEW_IDS)('no handle covers a selected point in the %s view', (viewId) => {
  const points = [object(1, { shape: 'point', x: 48, y: 48 }), object(2, { shape: 'point', x: 112, y: 112 })]
  const level = levelOf(points)
  const sight = sightOf(level, viewId, { x: 80, y: 80 })
  const handles = boxHandles(sight, groupOf(level, viewId))
  expect(handles).toHaveLength(9)
  expect(points.map((point) => handleAt(handles, projectPixel(sight, point)))).toEqual([undefined, undefined])
})

test.each([
  [8, 0],
  [24, 5],
  [64, 9],
])('a square of %d px has room for %d handles', (side, count) => {
  const level = levelOf([object(1, { width: side, height: side })])
  expect(boxHandles(sightOf(level, 'square', { x: 0, y: 0 }), groupOf(level))).toHaveLength(count)
})
