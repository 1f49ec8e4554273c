import { expect, test } from 'vitest'
import { makeCell } from '../../level/cell'
import { levelWith, sheetOf } from '../tilesets/testing/fixtures'
import { removeObjects } from './changeObjects'
import { copyObjects, duplicateObjects, pasteObjects } from './objectClip'
import { levelOf, object, objectsOf } from './testing/fixtures'

const refersTo = (...ids) => [
  { name: 'to', type: 'list', value: ids.map((value) => ({ type: 'object', value })) },
]
const IN_PLACE = { target: 'auto', by: { x: 0, y: 0 }, atHome: false }
const kept = { tiled: { template: { $path: '/game/chest.tx' } } }
const linked = levelOf([object(1, { properties: refersTo(2, 3), kept }), object(2), object(3)])

test('copies refer to each other, keep their other references, and keep their template', () => {
  const { level, ids } = duplicateObjects(linked, [2, 1], { x: 32, y: 0 })
  expect([ids, level.nextObjectId]).toEqual([[100, 101], 102])
  expect(objectsOf(level)[3]).toEqual(object(100, { x: 32, properties: refersTo(101, 3), kept }))
})

test('in another level, a reference to what was left behind is cleared', () => {
  const { level } = pasteObjects(levelOf([object(3)]), copyObjects(linked, [1, 2]), IN_PLACE)
  expect(objectsOf(level)[1].properties).toEqual(refersTo(101, 0))
})

test('a paste brings the tilesets, types and enums that it needs, and no others', () => {
  const mood = { name: 'mood', type: 'enum', typeName: 'Mood', value: 'calm' }
  const type = (name, cell, properties = []) => ({ name, color: '#ff0000', role: 'none', cell, properties })
  const from = levelOf([object(1, { shape: 'tile', cell: makeCell(2, 1), className: 'Cat' })], {
    tilesets: levelWith(['a', 'b', 'c'].map((name) => sheetOf(2, 2, `/${name}.png`))).tilesets,
    objectTypes: [type('Cat', makeCell(3, 2), [mood]), type('Dog', makeCell(4, 0))],
    enums: [
      { name: 'Mood', values: ['calm'] },
      { name: 'Other', values: [] },
    ],
  })
  const { level } = pasteObjects(levelWith([sheetOf(1, 1, '/own.png')]), copyObjects(from, [1]), IN_PLACE)
  expect(level.tilesets.slice(1).map(({ sheet }) => sheet.image.path)).toEqual([
    '/own.png',
    '/a.png',
    '/b.png',
  ])
  expect(objectsOf(level)).toMatchObject([{ id: 1, cell: makeCell(3, 1) }])
  expect(level.objectTypes).toEqual([type('Cat', makeCell(4, 2), [mood])])
  expect(level.enums).toEqual([from.enums[0]])
  expect(pasteObjects(level, copyObjects(from, [1]), IN_PLACE).level.objectTypes).toBe(level.objectTypes)
})

test('a copy past the seam of a wrapped level comes round', () => {
  const { level } = duplicateObjects(levelOf([object(1, { x: 608 })], { wrap: true }), [1], { x: 32, y: 0 })
  expect(objectsOf(level)[1].x).toBe(0)
})

test('what is cut and pasted is still what others refer to, and a second paste is a copy', () => {
  const paste = (level) => pasteObjects(level, copyObjects(linked, [2, 3]), { ...IN_PLACE, atHome: true })
  const once = paste(removeObjects(linked, [2, 3]))
  expect(once.level).toEqual(linked)
  expect(paste(once.level).ids).toEqual([100, 101])
  expect(pasteObjects(levelOf([]), copyObjects(linked, [2]), IN_PLACE).ids).toEqual([100])
})
