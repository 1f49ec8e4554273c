import { expect, test } from 'vitest'
import { sheetOf } from '../tilesets/testing/fixtures'
import { addEnumValue, renameEnum, renameEnumValue } from './enums'
import { levelOf, object } from './testing/fixtures'

/** A level with one enum value in every place that can hold one. */
function levelUsing(typeName, value) {
  const item = { type: 'enum', typeName, value }
  const properties = [
    { name: 'plain', ...item },
    { name: 'nested', type: 'class', value: [{ name: 'list', type: 'list', value: [item] }] },
    { name: 'other', type: 'enum', typeName: 'Sea', value: 'calm' },
  ]
  const tiles = { 0: { properties, collision: [object(1, { properties })] } }
  const settings = {
    properties,
    enums: [{ name: typeName, values: [value, 'cross'] }],
    tilesets: [{ ...sheetOf(1, 1), slot: 2, properties, tiles }],
    objectTypes: [{ name: 'Cat', color: '#000000', cell: 0, role: 'none', properties }],
  }
  return levelOf([object(1, { properties })], settings, { properties })
}

test('renaming an enum or a value keeps every property attached', () => {
  const level = levelUsing('Mood', 'calm')
  expect(renameEnum(level, 'Mood', 'Temper')).toEqual(levelUsing('Temper', 'calm'))
  expect(renameEnumValue(level, 'Mood', 'calm', 'still')).toEqual(levelUsing('Mood', 'still'))
})

test('two values can’t be the same', () => {
  const level = levelUsing('Mood', 'calm')
  expect(() => addEnumValue(level, 'Mood', 'calm')).toThrow('already a value')
  expect(() => renameEnumValue(level, 'Mood', 'calm', 'cross')).toThrow('already a value')
})
