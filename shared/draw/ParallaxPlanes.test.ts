import { expect, test } from 'vitest'
import { GridWriter } from '../level/GridWriter'
import { layerDefaults } from '../level/layer'
import { Painter } from './Painter'
import { rgba } from './pixel'
import { channels, difference, levelOfSwatches, NO_SHADOWS, ON_BLACK, swatch } from './testing/pictures'

const COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]
const { level: empty, images } = levelOfSwatches(
  COLORS.map((color) => ({ color: rgba(...color), role: 'none' })),
  { width: 40, height: 10, shadows: NO_SHADOWS },
)
const ORIGIN = { x: 168, y: 88 }
const LOOK = { ...ON_BLACK, parallaxOrigin: ORIGIN }

/** Each layer has one tile of its own colour, by default under the origin. */
function levelOf(factors, columns = [10, 10, 10]) {
  const layers = empty.layers.map((layer, i) => {
    const cells = new GridWriter(layer.cells)
    cells.set(columns[i], 5, swatch(i))
    return { ...layer, cells: cells.finish(), parallax: { x: factors[i], y: factors[i] } }
  })
  return { ...empty, layers }
}

const cameraAt = (x, y = 0) => ({ x: ORIGIN.x + x, y: ORIGIN.y + y, zoom: 2, width: 600, height: 300 })
const paint = (level, camera, look = LOOK, painter = new Painter('square')) =>
  painter.paint({ level, images, look, camera }).bitmap

test('each layer passes by at its own share of the camera’s speed', () => {
  const factors = [0.25, 1, 1.5]
  const bitmap = paint(levelOf(factors), cameraAt(80, 32))
  factors.forEach((factor, i) =>
    expect(channels(bitmap, 300 - 160 * factor, 150 - 64 * factor)).toEqual(COLORS[i]),
  )
})

test('seen from the origin, the picture is the one without parallax', () => {
  const level = levelOf([0.5, 1, 2], [9, 10, 10])
  expect(difference(paint(level, cameraAt(0)), paint(level, cameraAt(0), ON_BLACK))).toBe(0)
})

test('a group’s factor multiplies its layers’', () => {
  const flat = levelOf([0.5, 1, 1])
  const group = {
    ...layerDefaults(9, 'Far'),
    type: 'group',
    parallax: { x: 0.5, y: 1 },
    layers: [flat.layers[0]],
  }
  expect(channels(paint({ ...flat, layers: [group] }, cameraAt(80)), 260, 150)).toEqual(COLORS[0])
})

test('a held layer stays in its place', () => {
  const level = levelOf([0.25, 1, 1], [10, 0, 0])
  const look = { ...LOOK, heldLayers: new Set([level.layers[0].id]) }
  expect(channels(paint(level, cameraAt(80), look), 140, 150)).toEqual(COLORS[0])
})

test('after a pan, an edit or another factor, the cached picture is the fresh one', () => {
  const painter = new Painter('square')
  for (const [level, x] of [
    [levelOf([0.5, 1, 2]), 0],
    [levelOf([0.5, 1, 2]), 50],
    [levelOf([0.5, 1, 2], [12, 11, 13]), 50],
    [levelOf([1, 1, 1], [8, 11, 13]), 50],
    [levelOf([1, 0.5, 0.5], [9, 11, 13]), 60],
  ])
    expect(difference(paint(level, cameraAt(x), LOOK, painter), paint(level, cameraAt(x)))).toBe(0)
})
