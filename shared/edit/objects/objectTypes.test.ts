import { expect, test } from 'vitest'
import { builtInCell, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { objectMarks } from '../../level/cellRoles'
import { inheritedProperties } from './inheritedProperties'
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
  expect(objectMarks(level)).toEqual([{ role: 'slime', x: 0, y: 0 }])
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
