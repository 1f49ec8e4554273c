import { expect, test } from 'vitest'
import { addLayer } from '../../shared/edit/layers/addLayer'
import { idOf, levelFromOutline } from '../../shared/edit/layers/testing/layerOutline'
import { addObjects } from '../../shared/edit/objects/changeObjects'
import { newObject } from '../../shared/edit/objects/newObjects'
import { cursorIndex, layerRows, objectsBetween } from './layerRows'

const level = levelFromOutline([{ g: ['a'] }, 'b', 'c'])
const names = (rows) => rows.map(({ placed, object }) => object?.id ?? placed.layer.name)

const objectsId = level.nextLayerId
const points = [1, 2, 3].map((id) => ({ ...newObject(level, { shape: 'point' }, { x: 0, y: 0 }), id }))
const peopled = addObjects(addLayer(level, 'objects', { groupId: null, index: 2 }), objectsId, points)
const unfolded = layerRows(peopled, new Map([[objectsId, true]]))

test('the list runs from the top, and leaves out what is folded', () => {
  expect(names(layerRows(level, new Map()))).toEqual(['c', 'b', 'g', 'a'])
  expect(names(layerRows(level, new Map([[idOf(level, 'g'), false]])))).toEqual(['c', 'b', 'g'])
})

test('objects are listed topmost first, once their layer is unfolded', () => {
  expect(names(layerRows(peopled, new Map()))).toEqual(['c', 'Objects', 'b', 'g', 'a'])
  expect(names(unfolded)).toEqual(['c', 'Objects', 3, 2, 1, 'b', 'g', 'a'])
})

test('the cursor is on the object selected last if it is listed, and else on the target', () => {
  const document = { target: objectsId, selectedObjects: [3, 1] }
  expect(cursorIndex(unfolded, document)).toBe(4)
  expect(cursorIndex(layerRows(peopled, new Map()), document)).toBe(1)
  expect(cursorIndex(unfolded, { ...document, selectedObjects: [] })).toBe(1)
})

test('a range holds only objects, and runs from its anchor', () => {
  expect(objectsBetween(unfolded, 0, 3)).toEqual([3, 2])
  expect(objectsBetween(unfolded, 5, 3)).toEqual([1, 2])
})
