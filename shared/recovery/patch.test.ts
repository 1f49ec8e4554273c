import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyPatch, diff } from './patch'

const stored = (value) => JSON.parse(JSON.stringify(value))
const json = fc.jsonValue({ maxDepth: 3 }).map(stored)
const items = fc.array(fc.record({ id: fc.nat(5), x: fc.nat(1) }).map(stored))

test('a stored patch makes the one value from the other', () =>
  fc.assert(
    fc.property(fc.oneof(fc.tuple(json, json), fc.tuple(items, items)), ([before, after]) => {
      expect(applyPatch(before, stored(diff(before, after)))).toEqual(after)
      expect(diff(after, stored(after))).toBeNull()
    }),
  ))

test('a field named __proto__ stays a field', () => {
  const after = JSON.parse('{"__proto__": {"polluted": 1}}')
  expect(JSON.stringify(applyPatch({}, stored(diff({}, after))))).toBe('{"__proto__":{"polluted":1}}')
})

test('changing, removing or moving one of 10,000 objects is a small patch', () => {
  const objects = Array.from({ length: 10_000 }, (_, id) => ({ id, x: id }))
  const moved = [objects.at(-1), ...objects.slice(0, -1)]
  for (const after of [objects.with(77, { id: 77, x: 0 }), objects.toSpliced(5, 1), moved]) {
    expect(JSON.stringify(diff(objects, after)).length).toBeLessThan(100)
  }
})
