import { expect, test } from 'vitest'
import { flowLanes } from './flowLanes'

const lanesOf = (...parents) => flowLanes(parents.map((parent) => ({ parent })))

test('a chain keeps to one lane, and a branch borrows another only while it needs it', () => {
  expect(lanesOf(-1, 0, 1, 2)).toEqual([0, 0, 0, 0])
  expect(lanesOf(-1, 0, 0, 0)).toEqual([0, 1, 1, 0])
  expect(lanesOf(-1, 0, 0, 1, 0, 2)).toEqual([0, 1, 2, 1, 0, 2])
})
