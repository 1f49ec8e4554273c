import { expect, test } from 'vitest'
import { withDefaults } from '../../level/property'
import {
  editMembers,
  freeName,
  mergeProperties,
  removeProperty,
  renameProperty,
  setProperty,
} from './propertyList'

const int = (name, value, more = {}) => ({ name, type: 'int', value, ...more })

test.each(['__proto__', 'constructor', '<img onerror>'])('%s is a name like any other', (name) => {
  const list = renameProperty(setProperty([], int('a', 1)), 'a', name)
  expect(withDefaults(list, [int('b', 2)])).toEqual([int('b', 2), int(name, 1)])
  expect(mergeProperties([list, list])).toEqual({ properties: list, varying: new Set() })
  expect(removeProperty(list, name)).toEqual([])
})

test('an edit keeps the place of a property, and what a file keeps on it', () => {
  const extra = { kept: { tiled: { a: 1 } }, future: true }
  const list = [int('a', 1, extra), int('b', 2)]
  const edited = renameProperty(setProperty(list, { name: 'a', type: 'bool', value: true }), 'a', 'z')
  expect(edited).toEqual([{ name: 'z', type: 'bool', value: true, ...extra }, int('b', 2)])
})

test('an edit that changes nothing gives the same list', () => {
  const list = [int('a', 1)]
  for (const same of [
    setProperty(list, int('a', 1)),
    removeProperty(list, 'b'),
    renameProperty(list, 'a', 'a'),
  ]) {
    expect(same).toBe(list)
  }
})

test('a name can be neither taken nor blank', () => {
  const list = [int('a', 1), int('a2', 2)]
  expect(() => renameProperty(list, 'a', 'a2')).toThrow('already a property called “a2”')
  expect(() => renameProperty(list, 'a', ' ')).toThrow('Give a name')
  expect(freeName(list, 'a')).toBe('a3')
})

test('overrides stand in the places of their defaults', () => {
  expect(withDefaults([int('own', 0), int('a', 9)], [int('a', 1), int('b', 2)])).toEqual([
    int('a', 9),
    int('b', 2),
    int('own', 0),
  ])
})

test('a property varies if it differs, or if some lack it', () => {
  const merged = mergeProperties([
    [int('same', 1), int('differs', 1)],
    [int('same', 1), int('differs', 2), int('lone', 1)],
  ])
  expect([...merged.varying]).toEqual(['differs', 'lone'])
})

test('editing one member of a class leaves the other members as each list has them', () => {
  const stats = (hp, mp) => ({ name: 'stats', type: 'class', value: [int('hp', hp), int('mp', mp)] })
  const heal = (list) => editMembers(list, stats(1, 1), (members) => setProperty(members, int('hp', 9)))
  expect([heal([stats(2, 5)]), heal([])]).toEqual([[stats(9, 5)], [stats(9, 1)]])
  expect([...mergeProperties([[stats(1, 1)], [stats(1, 2)]]).varying]).toEqual(['stats', 'stats.mp'])
})
