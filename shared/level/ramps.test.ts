import { expect, test } from 'vitest'
import { hillsFromRows } from '../testing/hills'
import { roleReader } from './cellRoles'
import { GridWriter } from './GridWriter'
import { highestHeight, isFlat } from './heights'
import { stepsInTurn } from './neighbours'
import { rampAt } from './ramps'
import { isWalkable } from './role'
import { staggeredCellCorner, staggerMetrics } from './stagger'

const OPEN = ['...', './.', '...']

test.each([
  ['the one higher neighbour', OPEN, ['000', '003', '000'], [2, 1, 3]],
  ['the head of a cutting', OPEN, ['333', '303', '000'], [1, 0, 3]],
  ['a cliff before a single step', OPEN, ['010', '004', '000'], [2, 1, 4]],
  ['the lower of two cliffs', OPEN, ['020', '004', '000'], [1, 0, 2]],
  ['open ground before a wall', ['.#.', './.', '...'], ['020', '004', '000'], [2, 1, 4]],
  ['the next of a flight beside a cliff', ['...', './/', '...'], ['555', '001', '000'], [2, 1, 1]],
  ['the landing of a flight beside a cliff', ['...', '//.', '...'], ['555', '012', '000'], [2, 1, 1]],
])('a ramp rises to %s', (_, rows, heights, [x, y, rise]) => {
  expect(rampAt(hillsFromRows(rows, heights), 1, 1)).toMatchObject({ to: { x, y }, rise })
})

test('a ramp with no higher neighbour is a floor, and a floor is no ramp', () => {
  const level = hillsFromRows(['/..'], ['113'])
  expect([rampAt(level, 0, 0), rampAt(level, 1, 0)]).toEqual([null, null])
  expect(isWalkable(roleReader(level).at(0, 0))).toBe(true)
})

test('a ramp rises across the seam', () => {
  expect(rampAt(hillsFromRows(['/..'], ['002'], { wrap: true }), 0, 0)).toEqual({
    step: { x: -1, y: 0 },
    to: { x: 2, y: 0 },
    from: { x: 1, y: 0 },
    rise: 2,
  })
})

test('a hexagon meets three higher neighbours head on', () => {
  const level = hillsFromRows(OPEN, ['022', '002', '000'], { neighbours: 6 })
  expect(rampAt(level, 1, 1).to).toEqual({ x: 2, y: 0 })
})

test.each(
  ['staggered', 'hexagonal'].flatMap((kind) =>
    ['x', 'y'].flatMap((axis) => [2, 3].map((at) => [kind, axis, at])),
  ),
)('the sides of a %s cell along %s at %i go round it in turn', (kind, staggerAxis, at) => {
  const layout = { kind, staggerAxis, staggerIndex: 'odd', sideLength: 16 }
  const cornerOf = ({ x, y }) => staggeredCellCorner(staggerMetrics(layout, 32, 32), at + x, at + y)
  const here = cornerOf({ x: 0, y: 0 })
  const ways = stepsInTurn({ layout }, at, at)
    .map(cornerOf)
    .map(({ x, y }) => ({ x: x - here.x, y: y - here.y }))
  const turns = ways.map(({ x, y }, i) => Math.sign(x * ways.at(i - 1).y - y * ways.at(i - 1).x))
  expect(new Set(turns).size).toBe(1)
  for (const [i, { x, y }] of ways.entries()) {
    const opposite = ways.at(i - ways.length / 2)
    expect([x + opposite.x, y + opposite.y]).toEqual([0, 0])
  }
})

test('the highest height follows an edit, down to flat', () => {
  const level = hillsFromRows(['..'], ['07'])
  const writer = new GridWriter(level.heights)
  expect([highestHeight(level), isFlat(level)]).toEqual([7, false])
  writer.set(1, 0, 0)
  expect(isFlat({ heights: writer.finish() })).toBe(true)
})
