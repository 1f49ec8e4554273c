import { expect, test } from 'vitest'
import { BUILT_IN_TILESET, builtInCell } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { objectCovers } from '../../level/cellRoles'
import { inheritedProperties } from '../../level/objectClass'
import { sheetTileset } from '../testing/editing'
import { addObjectType, changeObjectType, renameObjectType, setTypeDefaults } from './objectTypes'
import { levelOf, object, objectsOf } from './testing/fixtures'

const int = (name, value) => ({ name, type: 'int', value })

test('a renamed type keeps its objects, even locked ones, and their role and defaults', () => {
  const nested = { name: 'pet', type: 'class', typeName: 'Cat', value: [] }
  let level = levelOf([object(1, { className: 'Cat' })], { properties: [nested] }, { locked: true })
  level = setTypeDefaults(changeObjectType(addObjectType(level, 'Cat'), 'Cat', { role: 'slime' }), 'Cat', [
    int('a', 1),
  ])
  level = renameObjectType(level, 'Cat', '__proto__')
  expect(objectCovers(level)).toEqual([{ role: 'slime', cells: [{ x: 0, y: 0 }] }])
  expect(inheritedProperties(level, objectsOf(level)[0])).toEqual([int('a', 1)])
  expect(level.properties[0].typeName).toBe('__proto__')
  expect(level.tilesets[0]).toBe(BUILT_IN_TILESET)
})

test('two types can’t share a name', () => {
  const level = addObjectType(addObjectType(levelOf([]), 'Cat'), 'Dog')
  expect(() => renameObjectType(level, 'Cat', 'Dog')).toThrow('already a type')
})

test('overrides follow a renamed default, and outlive a deleted one', () => {
  const objects = [
    object(1, { className: 'Cat', properties: [int('hp', 9)] }),
    object(2, { properties: [int('hp', 1)] }),
  ]
  const level = setTypeDefaults(addObjectType(levelOf(objects), 'Cat'), 'Cat', [int('hp', 3), int('mp', 0)])
  const namesAfter = (defaults) =>
    objectsOf(setTypeDefaults(level, 'Cat', defaults)).map((o) => o.properties[0].name)
  expect(namesAfter([int('lives', 3), int('mp', 0)])).toEqual(['lives', 'hp'])
  expect(namesAfter([int('mp', 0)])).toEqual(['hp', 'hp'])
})

test('a built-in look brings its tileset', () => {
  const level = addObjectType(levelOf([], { tilesets: [] }), 'Coin')
  expect(changeObjectType(level, 'Coin', { cell: builtInCell('coin') }).tilesets).toEqual([BUILT_IN_TILESET])
})

test('a renamed default reaches tiles, their objects, and class values at any depth', () => {
  const levelNaming = (name) => {
    const pet = { type: 'class', typeName: 'Cat', value: [int(name, 2)] }
    const stranger = { name: 'dog', type: 'class', typeName: 'Dog', value: [int('hp', 4)] }
    const type = (called, properties) => ({
      name: called,
      color: '#ff0000',
      role: 'none',
      cell: 0,
      properties,
    })
    return levelOf([object(1, { shape: 'tile', cell: makeCell(2, 0), properties: [int(name, 9)] })], {
      tilesets: [
        sheetTileset(2, 'pets', 1, 1, { tiles: { 0: { className: 'Cat', properties: [int(name, 5)] } } }),
      ],
      objectTypes: [type('Cat', [int(name, 3)]), type('Witch', [{ name: 'pet', ...pet }])],
      properties: [{ name: 'pets', type: 'list', value: [pet] }, stranger],
    })
  }
  expect(setTypeDefaults(levelNaming('hp'), 'Cat', [int('lives', 3)])).toEqual(levelNaming('lives'))
})
