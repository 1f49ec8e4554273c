import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInCell } from '../../level/builtInTiles'
import { FLIP_HORIZONTAL } from '../../level/cell'
import { localOutline, placeInBox } from '../../level/objectOutline'
import { createView } from '../../views/createView'
import { distance } from './pointMaths'
import { groupOf, levelOf, object } from './testing/fixtures'
import {
  draggedBox,
  flipGroup,
  resizeGroup,
  rotateGroup,
  sizedObject,
  wrappedObject,
} from './transformObjects'

const COIN = builtInCell('coin')
const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }))
const TRIANGLE = { shape: 'polygon', width: 0, height: 0, points: points([0, 0], [40, 0], [0, 20]) }
const ISOMETRIC = { layout: { kind: 'isometric' }, tileWidth: 64 }
const square = createView('square', levelOf([]))

const anyObject = fc
  .record({
    shape: fc.constantFrom({}, { shape: 'ellipse' }, { shape: 'tile', cell: COIN }, TRIANGLE),
    x: fc.integer({ min: 0, max: 300 }),
    y: fc.integer({ min: 0, max: 300 }),
    rotation: fc.integer({ min: -179, max: 180 }),
  })
  .map(({ shape, ...fields }) => object(1, { ...fields, ...shape }))

test('resizing holds the opposite corner still and takes the dragged one to the pointer', () => {
  const anyPlace = fc.constantFrom([{}, 'square'], [{}, 'tower'], [ISOMETRIC, 'iso'])
  fc.assert(
    fc.property(anyObject, anyPlace, (before, [settings, viewId]) => {
      const group = groupOf(levelOf([before], settings), viewId)
      const to = { x: group.box.x - 13, y: group.box.y - 7 }
      const resized = resizeGroup(group, draggedBox(group.box, { x: 0, y: 0 }, to, false))
      const after = groupOf(levelOf(resized, settings), viewId)
      const farCorner = ({ box, toPixel }) => toPixel(placeInBox(box, { x: 1, y: 1 }))
      expect(distance(farCorner(after), farCorner(group))).toBeLessThan(0.01)
      expect(distance(after.toPixel(after.box), group.toPixel(to))).toBeLessThan(0.01)
    }),
  )
})

test('flipping mirrors an outline about its middle, at any rotation', () => {
  fc.assert(
    fc.property(anyObject, fc.constantFrom('x', 'y'), (before, axis) => {
      const level = levelOf([before])
      const group = groupOf(level)
      const [flipped] = flipGroup(level, square, group, axis)
      const after = groupOf(levelOf([flipped]))
      const middle = group.toPixel(placeInBox(group.box))
      const outline = localOutline(level, flipped).map((point) => after.toPixel(point))
      for (const point of localOutline(level, before).map((local) => group.toPixel(local))) {
        const mirrored = { ...point, [axis]: 2 * middle[axis] - point[axis] }
        expect(Math.min(...outline.map((other) => distance(other, mirrored)))).toBeLessThan(0.01)
      }
    }),
  )
})

test('a flipped tile object stays in its place, with an unsigned cell', () => {
  const level = levelOf([object(1, { shape: 'tile', cell: COIN, x: 64, y: 64 })])
  expect(flipGroup(level, square, groupOf(level), 'x')).toMatchObject([
    { x: 64, y: 64, cell: COIN + FLIP_HORIZONTAL },
  ])
})

test('a group turns about its middle, and its points keep no rotation', () => {
  const level = levelOf([object(1, { width: 64 }), object(2, { shape: 'point', x: 128, y: 32 })])
  expect(rotateGroup(level, square, groupOf(level), 90)).toMatchObject([
    { x: 96, y: -48, rotation: 90 },
    { x: 64, y: 80, rotation: 0 },
  ])
})

test('a group stretches as one, each member along its own axes', () => {
  const group = groupOf(levelOf([object(1), object(2, { x: 96, rotation: 90 })]))
  expect(resizeGroup(group, { ...group.box, width: 192 })).toMatchObject([
    { x: 0, width: 64, height: 32 },
    { x: 192, width: 32, height: 64 },
  ])
})

test('objects on both sides of the seam are one small group on the tower', () => {
  const level = levelOf([object(1), object(2, { x: 608 })])
  expect(groupOf(level, 'tower').box.width).toBe(64)
  expect(groupOf(level, 'square').box.width).toBe(640)
})

test('a box never turns inside out, and can keep its proportions', () => {
  const box = { x: 0, y: 0, width: 40, height: 20 }
  expect(draggedBox(box, { x: 1, y: 0.5 }, { x: -50, y: 99 }, false)).toEqual({ ...box, width: 1 })
  expect(draggedBox(box, { x: 1, y: 1 }, { x: 80, y: 21 }, true)).toEqual({ ...box, width: 80, height: 40 })
})

test('a typed size stretches a polygon, but never flattens it', () => {
  const [level, triangle] = [levelOf([]), object(1, TRIANGLE)]
  expect(sizedObject(level, triangle, 'width', 80).points).toEqual(points([0, 0], [80, 0], [0, 20]))
  expect(sizedObject(level, triangle, 'width', 0)).toBe(triangle)
})

test.each([
  [-10, -10],
  [-20, 620],
  [630, -10],
  [1312, 32],
])('an object at x = %d wraps to %d, by its middle', (x, expected) => {
  expect(wrappedObject(levelOf([]), object(1, { x })).x).toBe(expected)
})
