import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInCell } from '../level/builtInTiles'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { updateLayer } from '../level/layerTree'
import { LIGHTS } from '../level/level'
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
    light: fc.constantFrom(...LIGHTS),
    neighbours: fc.constantFrom(4, 6),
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

function withHeights(level, heights) {
  const writer = new GridWriter(level.heights)
  for (const [x, y, height] of heights) writer.set(x, y, height)
  return { ...level, heights: writer.finish() }
}

const hillsOf = (rows, cells = rows.map((row) => '.'.repeat(row.length))) =>
  withHeights(
    levelFromRows(cells),
    rows.flatMap((row, y) => Array.from(row, (digit, x) => [x, y, Number(digit)])),
  )
const rowsOf = (values, width) => values.join('').match(new RegExp(`.{${width}}`, 'g'))
const mazes = fc.array(fc.string({ unit: fc.constantFrom('#', '.'), minLength: 5, maxLength: 5 }), {
  minLength: 1,
  maxLength: 5,
})

test.each([
  ['north-west', false, true],
  ['north-east', true, true],
  ['south-east', true, false],
])('light from the %s gives the cases of the mirrored grid', (light, sideways, upsideDown) => {
  const mirror = (rows) =>
    (upsideDown ? rows.toReversed() : rows).map((row) =>
      sideways ? row.split('').toReversed().join('') : row,
    )
  fc.assert(
    fc.property(mazes, fc.boolean(), (rows, wrap) => {
      expect(rowsOf(shadowCases(levelFromRows(rows, { wrap, light })), 5)).toEqual(
        mirror(rowsOf(shadowCases(levelFromRows(mirror(rows), { wrap })), 5)),
      )
    }),
  )
})

test('a plateau casts the cases that walls of its shape would', () => {
  fc.assert(
    fc.property(mazes, fc.constantFrom('1', '2', '9'), (rows, height) => {
      const plateau = hillsOf(rows.map((row) => row.replaceAll('#', height).replaceAll('.', '0')))
      expect(shadowCases(plateau)).toEqual(shadowCases(levelFromRows(rows)))
    }),
  )
})

test('a wall casts no shadow on ground as high as its top, and takes one from higher ground', () => {
  const shades = (heights) => shadowShades(hillsOf([heights], ['.#.'])).join('')
  expect(['001', '002', '200', '300'].map(shades)).toEqual(['002', '000', '002', '022'])
})

test('a tall wall casts a shadow on a cliff below its top, and none on a low wall beside it', () => {
  const level = hillsOf(['3003'], ['.##.'])
  const map = new ShadowMap(level)
  const shades = () => everyCell(level, (x, y) => map.shadeAt(x, y)).join('')
  expect(shades()).toBe('0200')
  const tall = updateLayer(level, 2, (layer) => void (layer.wallHeight = 6))
  map.update(tall)
  expect(shades()).toBe('0002')
  map.update(setCells(setCells(tall, 2, [[2, 0, 0]]), 1, [[2, 0, WALL]]))
  expect(shades()).toBe('0000')
})

test('no shadow falls on a ramp from the ground that it leads to, but a wall there casts one', () => {
  const ramps = [0, 1].map((x) => [x, 1, builtInCell('ramp')])
  const level = setCells(hillsOf(['0000', '0000', '2222']), 1, ramps)
  expect(rowsOf(shadowShades(level), 4)[1]).toBe('0055')
  expect(rowsOf(shadowCases(level), 4)[2]).toBe('0013')
  expect(rowsOf(shadowShades(setCells(level, 2, [[0, 2, WALL]])), 4)[1]).toBe('1455')
})

test('among hills and ramps, patched shadows equal a full recompute, and stay near the edit', () => {
  const sculpts = fc.tuple(writes, fc.constantFrom(0, 1, 2, 3, 'ramp', 'ramp', 'tile'))
  const sculpt = (level, [write, what]) => {
    if (what === 'tile') return apply(level, write)
    if (what === 'ramp') return apply(level, { ...write, layer: 1, cell: builtInCell('ramp') })
    const { width, height } = level
    return withHeights(level, [[(write.x + 4 * width) % width, (write.y + 4 * height) % height, what]])
  }
  fc.assert(
    fc.property(levels, fc.array(sculpts, { minLength: 30, maxLength: 40 }), (first, edits) => {
      const history = edits.reduce((steps, edit) => [...steps, sculpt(steps.at(-1), edit)], [first])
      const map = new ShadowMap(first)
      for (const level of [...history, ...history.toReversed()]) {
        expect(map.update(level)).toBeLessThanOrEqual(19)
        expect(everyCell(level, (x, y) => map.shadeAt(x, y)).join('')).toBe(shadowShades(level).join(''))
      }
    }),
    { numRuns: 40 },
  )
})
