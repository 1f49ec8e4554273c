import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { blobIndexOf, JOIN_STEPS } from '../../level/blobTiles'
import { makeCell } from '../../level/cell'
import { findLayer } from '../../level/layerTree'
import { setCells } from '../../testing/setCells'
import { maskOfRects } from '../cells/MaskWriter'
import { dice } from '../rules/chance'
import { ruleSourceOf } from '../rules/ruleSource'
import { learnRules } from './learnRules'
import { readSample } from './readSample'
import { cellsOf, dressed, TILE_LAYER, VALUE_LAYER, valued } from './testing/dressed'

const caveOf = (seed) => (x, y) =>
  dice(seed, x >> 1, y >> 1, 100) < 45 || dice(seed + 1, x, y, 100) < 6 ? 1 : 2

/** Tiles a level by hand, with `tileAt` giving a tile's id or null, and learns from the patch. */
function learned(valueAt, tileAt, patch = { x: 0, y: 0, width: 24, height: 24 }) {
  const bare = valued(valueAt)
  const tiles = cellsOf(bare).map(([x, y]) => [x, y, tileAt(x, y) === null ? 0 : makeCell(9, tileAt(x, y))])
  const level = setCells(bare, TILE_LAYER, tiles)
  const source = ruleSourceOf(level, { source: VALUE_LAYER })
  const layers = [findLayer(level, TILE_LAYER).layer]
  const sample = finishJob(readSample(level, source, layers, finishJob(maskOfRects(level, [patch]))))
  return finishJob(learnRules(level, source, sample))
}

const byHand = (tileAt) => cellsOf({ width: 24, height: 24 }).map(([x, y]) => [tileAt(x, y) ?? []].flat())
const isInside = (x, y) => x >= 0 && y >= 0 && x < 24 && y < 24

const withFaces = (valueAt) => (x, y) => {
  if (valueAt(x, y) === 1) return 0
  if (y > 0 && valueAt(x, y - 1) === 1) return 1
  return y > 1 && valueAt(x, y - 2) === 1 ? 2 : 3
}

test.each([1, 2, 3])('the 47 shapes of cave %i come back tile for tile', (seed) => {
  const cave = caveOf(seed)
  const joins = (x, y) => !isInside(x, y) || cave(x, y) === 1
  const tileAt = (x, y) =>
    cave(x, y) === 1
      ? blobIndexOf(JOIN_STEPS.reduce((mask, [dx, dy], bit) => mask | (joins(x + dx, y + dy) << bit), 0))
      : 60
  expect(dressed(valued(cave), learned(cave, tileAt))).toEqual(byHand(tileAt))
})

test('a wall face two tiles tall is learned from a patch, and dresses another cave', () => {
  const rules = learned(caveOf(4), withFaces(caveOf(4)), { x: 4, y: 4, width: 14, height: 14 })
  expect(rules).toHaveLength(4)
  expect(dressed(valued(caveOf(9)), rules)).toEqual(byHand(withFaces(caveOf(9))))
})

test('tiles that were picked at random become one rule’s choices, in about their proportions', () => {
  const rules = learned(caveOf(5), (x, y) => (caveOf(5)(x, y) === 1 ? 0 : dice(77, x, y, 100) < 75 ? 1 : 2))
  expect(
    rules.map(({ choices }) => choices.map(([{ cell }]) => cell - makeCell(9, 0)).toSorted((a, b) => a - b)),
  ).toEqual(expect.arrayContaining([[0], [1, 1, 1, 2]]))
  expect(rules).toHaveLength(2)
})

test('scattered moss becomes a chance', () => {
  const rules = learned(caveOf(6), (x, y) => (caveOf(6)(x, y) === 2 && dice(3, x, y, 100) < 20 ? 5 : null))
  expect(rules).toMatchObject([{ pattern: [{ kind: 'value', value: 2, x: 0, y: 0, not: false }] }])
  expect(rules[0].chance).toBeCloseTo(0.2, 1)
})

test('a chequered floor keeps its rhythm', () => {
  const chequered = (cave) => (x, y) => (cave(x, y) === 1 ? 0 : 1 + ((x + y) % 2))
  const rules = learned(caveOf(7), chequered(caveOf(7)))
  expect(dressed(valued(caveOf(8)), rules)).toEqual(byHand(chequered(caveOf(8))))
})

test('a value that the sample lacks is left bare', () => {
  const rules = learned(
    (x) => (x < 12 ? 1 : 2),
    () => 4,
    { x: 0, y: 0, width: 4, height: 4 },
  )
  expect(
    dressed(
      valued((x) => x % 3),
      rules,
    ),
  ).toEqual(byHand((x) => (x % 3 === 1 ? 4 : null)))
})

test('a pattern asks one thing of each cell, however many values there are', () => {
  const valueAt = (x, y) => dice(5, x, y, 4)
  const tileAt = (x, y) => (valueAt(x, y) === 0 ? null : y > 0 && [1, 2].includes(valueAt(x, y - 1)) ? 7 : 8)
  const rules = learned(valueAt, tileAt)
  for (const { pattern } of rules)
    expect(new Set(pattern.map(({ x, y }) => `${x} ${y}`)).size).toBe(pattern.length)
  expect(dressed(valued(valueAt), rules)).toEqual(byHand(tileAt))
})
