import { expect, test } from 'vitest'
import { emptyValue, referencesIn, retype } from './propertyValues'

const MOODS = { name: 'Mood', values: ['calm', 'cross'] }

test.each([
  ['string', '2.6', 'int', 3],
  ['string', 'two', 'float', 0],
  ['string', 'Infinity', 'float', 0],
  ['string', 'TRUE', 'bool', true],
  ['string', 'false', 'bool', false],
  ['bool', true, 'int', 1],
  ['float', 0.5, 'string', '0.5'],
  ['string', '#80FF0000', 'color', '#80ff0000'],
  ['string', 'red', 'color', ''],
  ['string', '/art/a.png', 'file', '/art/a.png'],
  ['int', 7, 'object', 7],
  ['string', 'cross', 'enum', 'cross'],
  ['string', 'other', 'enum', 'calm'],
  ['int', 7, 'list', [{ type: 'int', value: 7 }]],
])('%s %j as %s is %j', (from, value, to, expected) => {
  expect(retype({ name: 'a', type: from, value }, to, MOODS)).toMatchObject({
    name: 'a',
    type: to,
    value: expected,
  })
})

test('only an enum carries its enum’s name', () => {
  const mood = emptyValue('enum', MOODS)
  expect(mood).toEqual({ type: 'enum', value: 'calm', typeName: 'Mood' })
  expect(retype(mood, 'string')).toEqual({ type: 'string', value: 'calm' })
})

test('references are found inside classes and lists', () => {
  const list = { name: 'l', type: 'list', value: [{ type: 'object', value: 4 }, emptyValue('object')] }
  expect(referencesIn([{ type: 'class', value: [list] }])).toEqual([4])
})
