import { expect, test } from 'vitest'
import { cornersOf } from '../../level/geometry'
import { objectToLevel } from '../../level/objectPosition'
import { boxShape, COLLISION_PRESETS, mirroredShape, shapesAroundArt, withCollision } from './collision'
import { sheetOf } from './testing/fixtures'

const SIZE = { width: 32, height: 16 }
const presetNamed = (name) => COLLISION_PRESETS.find((preset) => preset.name === name).shapeFor(SIZE)
const cornersOfShape = (shape) =>
  (shape.points ?? cornersOf({ ...shape, x: 0, y: 0 })).map((point) => objectToLevel(shape, point))
const spelled = (corners) => corners.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`).toSorted()

test('presets fit the size of the tile', () => {
  expect(presetNamed('Bottom half')).toMatchObject({ shape: 'rectangle', x: 0, y: 8, width: 32, height: 8 })
  expect(cornersOfShape(presetNamed('Slope up'))).toEqual([
    { x: 0, y: 16 },
    { x: 32, y: 0 },
    { x: 32, y: 16 },
  ])
})

test('a mirrored shape has the mirror images of its corners, however it is turned', () => {
  const turned = { ...boxShape('rectangle', { x: 9, y: 2, width: 10, height: 4 }), rotation: 30 }
  for (const shape of [turned, presetNamed('Gentle slope up, top'), presetNamed('Left half')]) {
    const expected = cornersOfShape(shape).map(({ x, y }) => ({ x: 32 - x, y }))
    expect(spelled(cornersOfShape(mirroredShape(shape, SIZE)))).toEqual(spelled(expected))
  }
})

test('a tile that loses its last shape is plain again, and no change gives the same tileset', () => {
  const plain = sheetOf(2, 1)
  const shaped = withCollision(plain, [0, 1], () => [presetNamed('Round')])
  expect(Object.keys(shaped.tiles)).toEqual(['0', '1'])
  expect(withCollision(shaped, [1], () => [presetNamed('Round')])).toBe(shaped)
  expect(withCollision(shaped, [0, 1], () => [])).toEqual(plain)
})

test('a fitted shape goes round the solid pixels, and clear art gets none', () => {
  const pixels = new Uint32Array(32 * 16)
  pixels[5 * 32 + 3] = pixels[9 * 32 + 10] = 0xff000000
  const images = new Map([['/art/sheet.png', { width: 32, height: 16, pixels }]])
  expect(shapesAroundArt(sheetOf(2, 1), images, 0)).toMatchObject([{ x: 3, y: 5, width: 8, height: 5 }])
  expect(shapesAroundArt(sheetOf(2, 1), images, 1)).toEqual([])
})
