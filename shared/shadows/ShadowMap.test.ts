import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInCell } from '../level/builtInTiles'
import { createLevel } from '../level/createLevel'
import { updateLayer } from '../level/layerTree'
import { layouts } from '../testing/layouts'
import { levelFromRows } from '../testing/levelFromRows'
import { setCells } from '../testing/setCells'
import { shadowCases, shadowShades } from './shadowCases'
import { ShadowMap } from './ShadowMap'

const WALL = builtInCell('wall')

const everyCell = ({ width, height }, read) =>
  Uint8Array.from({ length: width * height }, (_, i) => read(i % width, Math.floor(i / width)))

const levels = fc
  .record({
    width: fc.constantFrom(2, 6, 34),
    height: fc.constantFrom(1, 5, 33),
    wrap: fc.boolean(),
    layout: fc.constantFrom(...layouts),
  })
  .map(createLevel)

// Writes fall around the level's far corner, where chunks and the seam meet.
const writes = fc.record({
  layer: fc.constantFrom(1, 2),
  x: fc.integer({ min: -4, max: 1 }),
  y: fc.integer({ min: -4, max: -1 }),
  cell: fc.constantFrom(WALL, WALL, 0, builtInCell('floor')),
})
const apply = (level, { layer, x, y, cell }) =>
  setCells(level, layer, [[(x + 4 * level.width) % level.width, (y + 4 * level.height) % level.height, cell]])

test('patched shadows equal a full recompute, through edits and their undoing, at most four cases a cell', () => {
  fc.assert(
    fc.property(levels, fc.array(writes, { minLength: 10, maxLength: 25 }), (first, edits) => {
      const history = edits.reduce((steps, edit) => [...steps, apply(steps.at(-1), edit)], [first])
      const map = new ShadowMap(first)
      for (const level of [...history, ...history.toReversed()]) {
        expect(map.update(level)).toBeLessThanOrEqual(4)
        expect(everyCell(level, (x, y) => map.caseAt(x, y)).join('')).toBe(shadowCases(level).join(''))
        expect(everyCell(level, (x, y) => map.shadeAt(x, y)).join('')).toBe(shadowShades(level).join(''))
      }
    }),
  )
})

test('a new wall recomputes exactly four cases, and a new floor none', () => {
  const level = createLevel({ width: 8, height: 8 })
  const map = new ShadowMap(level)
  const walled = setCells(level, 2, [[3, 3, WALL]])
  expect(map.update(walled)).toBe(4)
  expect(map.update(setCells(walled, 1, [[5, 5, builtInCell('floor')]]))).toBe(0)
})

test('a hidden layer still casts shadows, and a layer with the role none does not', () => {
  const level = levelFromRows(['..', '#.'])
  const map = new ShadowMap(level)
  map.update(updateLayer(level, 2, (layer) => void (layer.visible = false)))
  expect(map.caseAt(0, 1)).toBe(3)
  map.update(updateLayer(level, 2, (layer) => void (layer.role = 'none')))
  expect(map.caseAt(0, 1)).toBe(0)
})

test('each of the seven cases', () => {
  const caseOf = (top, bottom) => shadowCases(levelFromRows([top, bottom]))[2]
  expect([caseOf('#.', '##'), caseOf('..', '##'), caseOf('#.', '#.'), caseOf('..', '#.')]).toEqual([
    0, 1, 2, 3,
  ])
  expect([caseOf('##', '##'), caseOf('.#', '##'), caseOf('##', '#.'), caseOf('.#', '#.')]).toEqual([
    0, 4, 5, 6,
  ])
})
