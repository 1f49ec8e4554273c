import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { createLevel } from '../../level/createLevel'
import { dressCells } from '../../level/dressCells'
import { layerDefaults } from '../../level/layer'
import { cellAtPixel, staggeredCellCorner, staggerMetrics } from '../../level/stagger'
import { levelFromRows } from '../../testing/levelFromRows'
import { anyBox, anyLayout, box, gridOf, material, paintBox, rowsOf, WALLS } from '../testing/editing'
import {
  cropLevel,
  deleteLines,
  insertLines,
  offsetForAnchor,
  resizeLevel,
  setWrap,
  shiftLevel,
} from './reshape'

function withPoints(level, ...points) {
  const objects = points.map((point, i) => ({
    id: i + 1,
    shape: 'point',
    width: 0,
    height: 0,
    rotation: 0,
    properties: [],
    ...point,
  }))
  return { ...level, layers: [...level.layers, { ...layerDefaults(9, 'Marks'), type: 'objects', objects }] }
}
const pointsOf = (level) => level.layers.at(-1).objects.map(({ id, x, y }) => [id, x, y])

test('resizing takes objects along', () => {
  const level = withPoints(
    levelFromRows(['    ', ' #  ', '    ', '    '], { tileWidth: 16, tileHeight: 16 }),
    { x: 16, y: 16 },
  )
  const grown = finishJob(resizeLevel(level, { width: 6, height: 6 }, { x: 2, y: 2 }))
  expect(rowsOf(grown)[3]).toBe('   #  ')
  expect(pointsOf(grown)).toEqual([[1, 48, 48]])
})

test('an anchor gives the offset', () => {
  expect(offsetForAnchor({ width: 4, height: 9 }, { width: 8, height: 5 }, { x: 0.5, y: 1 })).toEqual({
    x: 2,
    y: -4,
  })
})

test("an infinite map's cells keep their place in its file", () => {
  const level = createLevel({ width: 4, height: 4, origin: { x: -16, y: 0 } })
  expect(finishJob(resizeLevel(level, { width: 8, height: 8 }, { x: 3, y: 1 })).origin).toEqual({
    x: -19,
    y: -1,
  })
})

test('limits are enforced', () => {
  const level = levelFromRows(['#'])
  expect(() => finishJob(resizeLevel(level, { width: 16_385, height: 1 }, { x: 0, y: 0 }))).toThrow(
    /over the limit/,
  )
  expect(() => finishJob(deleteLines(level, 'rows', 0, 1))).toThrow(/1 × 0 needs whole numbers of at least 1/)
})

test('lines are inserted and deleted with their objects', () => {
  const level = withPoints(levelFromRows(['#o~']), { x: 5, y: 5 }, { x: 37, y: 5 }, { x: 69, y: 5 })
  const wider = finishJob(insertLines(level, 'columns', 1, 2))
  expect([rowsOf(wider), pointsOf(wider)]).toEqual([
    ['#  o~'],
    [
      [1, 5, 5],
      [2, 101, 5],
      [3, 133, 5],
    ],
  ])
  const narrower = finishJob(deleteLines(level, 'columns', 1, 1))
  expect([rowsOf(narrower), pointsOf(narrower)]).toEqual([
    ['#~'],
    [
      [1, 5, 5],
      [3, 37, 5],
    ],
  ])
})

test('cropping across the seam keeps what is inside', () => {
  const level = withPoints(levelFromRows(['o..#'], { wrap: true }), { x: 5, y: 5 }, { x: 37, y: 5 })
  const cropped = finishJob(cropLevel(level, box(3, 0, 2)))
  expect([rowsOf(cropped), pointsOf(cropped)]).toEqual([['#o'], [[1, 37, 5]]])
})

test('on a staggered layout, objects stay on their cells and a resize keeps the shape', () => {
  const staggered = anyLayout.filter(({ kind }) => kind !== 'orthogonal')
  fc.assert(
    fc.property(staggered, fc.nat(3), fc.nat(3), (layout, x, y) => {
      const corner = (level, column, row) =>
        staggeredCellCorner(staggerMetrics(level.layout, 32, 32), column, row)
      const blank = createLevel({ width: 5, height: 5, layout })
      const level = withPoints(blank, { x: corner(blank, 1, 1).x + 16, y: corner(blank, 1, 1).y + 16 })
      const objectCell = (subject) => cellAtPixel(subject, subject.layers.at(-1).objects[0])
      const grown = finishJob(resizeLevel(level, { width: 9, height: 9 }, { x, y }))
      expect(objectCell(grown)).toEqual({ x: x + 1, y: y + 1 })
      expect(objectCell(finishJob(shiftLevel(level, { x, y })))).toEqual({ x: x + 1, y: y + 1 })
      for (const axis of ['x', 'y']) {
        expect(corner(grown, x + 1, y + 1)[axis] - corner(grown, x, y)[axis]).toBe(
          corner(level, 1, 1)[axis] - corner(level, 0, 0)[axis],
        )
      }
    }),
  )
})

test('reshaping moves every wall and leaves them joined up', () => {
  const distance = fc.oneof(fc.integer({ min: -40, max: 40 }), fc.constantFrom(0, 32))
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.array(anyBox, { minLength: 1, maxLength: 3 }),
      distance,
      distance,
      (wrap, walls, x, y) => {
        const level = walls.reduce(
          (sofar, rect) => paintBox(sofar, material('wall'), rect),
          createLevel({ width: 70, height: 40, wrap }),
        )
        const resized = finishJob(resizeLevel(level, { width: 66, height: 45 }, { x, y }))
        const shifted = finishJob(shiftLevel(level, { x, y }))
        const rows = rowsOf(level)
        expect(rowsOf(resized)).toEqual(
          Array.from({ length: 45 }, (_, row) =>
            Array.from({ length: 66 }, (__, column) => rows[row - y]?.[column - x] ?? ' ').join(''),
          ),
        )
        expect(rowsOf(finishJob(shiftLevel(shifted, { x: -x, y: -y })))).toEqual(rows)
        const others = [insertLines(level, 'rows', 20, 2), deleteLines(level, 'columns', 20, 9)].map(
          finishJob,
        )
        for (const result of [resized, shifted, setWrap(level, !wrap), ...others]) {
          expect(dressCells(gridOf(result, WALLS), result.wrap) === gridOf(result, WALLS)).toBe(true)
        }
      },
    ),
    { numRuns: 30 },
  )
})

const tower = (...objects) => withPoints(createLevel({ width: 20, height: 48, wrap: true }), ...objects)
const objectsOf = (job) => finishJob(job).layers.at(-1).objects
const [STILL, NARROW] = [
  { x: 0, y: 0 },
  { width: 16, height: 48 },
]

test('an object on the columns that a tower loses stops at its edge, or goes if asked', () => {
  const level = tower({ x: 18.5 * 32, y: 43.5 * 32 })
  const narrow = finishJob(resizeLevel(level, NARROW, STILL))
  expect(pointsOf(narrow)).toEqual([[1, 15.5 * 32, 43.5 * 32]])
  expect(objectsOf(shiftLevel(narrow, { x: 3, y: 0 }))[0].x).toBe(2.5 * 32)
  expect(objectsOf(resizeLevel(level, NARROW, STILL, { removeOutsideObjects: true }))).toEqual([])
})

test('an object stored a turn away stays with the cell where it is seen', () => {
  const level = tower({ x: 22.5 * 32, y: 16 })
  const columnAfter = (job) => (objectsOf(job())[0].x / 32) % finishJob(job()).width
  expect(columnAfter(() => shiftLevel(level, { x: 3, y: 0 }))).toBe(5.5)
  expect(columnAfter(() => resizeLevel(level, NARROW, STILL))).toBe(2.5)
  expect(columnAfter(() => insertLines(level, 'columns', 5, 4))).toBe(2.5)
  expect(objectsOf(deleteLines(level, 'columns', 2, 1))).toEqual([])
})

const path = (x, y, ...points) => ({
  shape: 'polyline',
  x,
  y,
  points: points.map(([a, b]) => ({ x: a, y: b })),
})
const zone = (x, y, width, height, rotation = 0) => ({ shape: 'rectangle', x, y, width, height, rotation })

test.each([
  ['a path', path(16, 48, [0, 0], [0, 160], [64, 160]), path(16, 48, [0, 0], [0, 224], [64, 224])],
  ['a path drawn upward', path(16, 208, [0, 0], [0, -160]), path(16, 272, [0, 0], [0, -224])],
  ['a turned path', { ...path(16, 48, [0, 0], [160, 0]), rotation: 90 }, path(16, 48, [0, 0], [224, 0])],
  ['a zone', zone(0, 64, 32, 128), zone(0, 64, 32, 192)],
  ['a turned zone', zone(0, 192, 128, 32, -90), zone(0, 256, 192, 32, -90)],
  ['a zone that ends at the cut', zone(0, 64, 32, 64), zone(0, 64, 32, 64)],
  ['a zone that starts at the cut', zone(0, 128, 32, 64), zone(0, 192, 32, 64)],
  ['a door that is off the grid', zone(0, 100, 32, 32), zone(0, 100, 32, 32)],
])('%s keeps to its cells as rows are inserted and deleted again', (_, before, after) => {
  const taller = finishJob(insertLines(tower(before), 'rows', 4, 2))
  expect(taller.layers.at(-1).objects).toMatchObject([after])
  expect(objectsOf(deleteLines(taller, 'rows', 4, 2))).toMatchObject([before])
})

test('deleting rows takes only the part of a shape that lay on them', () => {
  const level = tower(
    zone(0, 96, 32, 128),
    path(0, 140, [0, 0], [0, 100]),
    zone(0, 128, 32, 64),
    path(0, 140, [0, 0], [90, 0]),
  )
  expect(objectsOf(deleteLines(level, 'rows', 4, 2))).toMatchObject([
    zone(0, 96, 32, 64),
    path(0, 128, [0, 0], [0, 48]),
  ])
})

test('a path across the seam stretches over columns inserted beyond it', () => {
  const level = tower(path(18.5 * 32, 16, [0, 0], [4 * 32, 0]))
  expect(objectsOf(insertLines(level, 'columns', 1, 2))).toMatchObject([
    path(20.5 * 32, 16, [0, 0], [6 * 32, 0]),
  ])
})

test('a crop keeps the shapes that reach into it', () => {
  const level = tower(path(16, 16, [0, 0], [200, 0]), zone(0, 0, 64, 64))
  expect(objectsOf(cropLevel(level, box(5, 0, 4, 4))).map(({ id }) => id)).toEqual([1])
})

test('lines that the level lacks are refused', () => {
  expect(() => finishJob(insertLines(tower(), 'rows', 49, 1))).toThrow('from 0 to 48')
  expect(() => finishJob(insertLines(tower(), 'rows', 0, -5))).toThrow('at least 1')
  expect(() => finishJob(deleteLines(tower(), 'rows', 45, 9))).toThrow('at most 3 can go')
})

test('an object beside the level is shifted as far as the rest', () => {
  const level = withPoints(createLevel({ width: 16, height: 8 }), { x: 18.5 * 32, y: 7.5 * 32 })
  const shifted = finishJob(shiftLevel(level, { x: 3, y: 1 }))
  expect(pointsOf(shifted)).toEqual([[1, 21.5 * 32, 0.5 * 32]])
  expect(pointsOf(finishJob(shiftLevel(shifted, { x: -3, y: -1 })))).toEqual(pointsOf(level))
})
