import { expect, test } from 'vitest'
import { PLAIN_TOWER_LOOK } from '../../level/towerLook'
import { setCells } from '../../testing/setCells'
import type { Bitmap } from '../bitmap'
import { Painter } from '../Painter'
import { createPicture } from '../picture'
import { rgba } from '../pixel'
import { builtInImages, difference, levelOfSwatches, ON_BLACK, swatch } from '../testing/pictures'

const GREEN = rgba(0, 255, 0)
const art = levelOfSwatches([{ color: GREEN, role: 'none' }], {
  width: 20,
  height: 40,
  wrap: true,
  towerLook: { ...PLAIN_TOWER_LOOK, columnWidth: 32, rowHeight: 16 },
})
const images = new Map([...art.images, ...(await builtInImages())])
const LOOK = { ...ON_BLACK, parallaxOrigin: { x: 0, y: 10 * art.level.tileHeight } }

/** One green tile, on a layer with this factor. */
function levelOf(factor: number, x: number, y: number) {
  const level = setCells(art.level, 1, [[x, y, swatch(0)]])
  const [first, ...rest] = level.layers
  return { ...level, layers: [{ ...first, parallax: { x: factor, y: factor } }, ...rest] }
}

const request = (level, x: number, y: number, look = LOOK) => ({
  level,
  images,
  look,
  camera: { x, y, zoom: 1, width: 320, height: 200 },
})
const paint = (...args: Parameters<typeof request>) => new Painter('tower').paint(request(...args)).bitmap

/** Where the green pixels start, from the middle of the picture, and how many there are. */
function greenIn({ pixels, width, height }: Bitmap) {
  const first = pixels.indexOf(GREEN >>> 0)
  const count = pixels.filter((pixel) => pixel === GREEN >>> 0).length
  return count ? { x: (first % width) - width / 2, y: Math.floor(first / width) - height / 2, count } : null
}

test('a slow layer slides by its share of the turn and the climb, unstretched', () => {
  const level = levelOf(0.5, 9, 10)
  expect(greenIn(paint(level, 0, 160))).toEqual({ x: 144, y: 0, count: 256 })
  expect(greenIn(paint(level, 40, 100))).toEqual({ x: 124, y: 30, count: 256 })
})

test('with the usual origin it keeps its rows while the foot is in sight, and lags from there up', () => {
  const seenFrom = (y: number) =>
    greenIn(paint(levelOf(0.5, 9, 34), 0, y, { ...LOOK, parallaxOrigin: { x: 0, y: 0 } }))?.y
  expect([600, 540, 500].map(seenFrom)).toEqual([34 * 16 - 600, 34 * 16 - 540, 34 * 16 - 520])
})

test('it passes behind the tower, and a fast one in front', () => {
  expect(greenIn(paint(levelOf(0.5, 0, 10), 0, 160))).toBeNull()
  expect(greenIn(paint(levelOf(2, 0, 10), 10, 160))).toEqual({ x: -20, y: 0, count: 256 })
})

test.each([-3, 1, 50])('it has come round again after %d of the level’s widths', (widths) => {
  expect(greenIn(paint(levelOf(0.5, 9, 10), 640 * widths, 160))).toEqual({ x: 144, y: 0, count: 256 })
})

test('it is not faded where a pane shows a wrapped level’s repeats', () => {
  const level = levelOf(0.5, 9, 10)
  expect(greenIn(paint(level, 0, 160, { ...LOOK, repeats: true }))).toEqual({ x: 144, y: 0, count: 256 })
})

test('the layer in hand lies on the tower', () => {
  const level = levelOf(0.5, 0, 10)
  const held = paint(level, 16, 160, { ...LOOK, heldLayers: new Set([1]) })
  expect(difference(held, paint(levelOf(1, 0, 10), 16, 160))).toBe(0)
})

test('a cached backdrop follows edits to its layer', () => {
  const painter = new Painter('tower')
  painter.paint(request(levelOf(0.5, 9, 10), 0, 160))
  for (const level of [levelOf(0.5, 8, 11), levelOf(2, 8, 10), levelOf(1, 1, 10)])
    expect(difference(painter.paint(request(level, 0, 160)).bitmap, paint(level, 0, 160))).toBe(0)
})

test('a picture has it at its own rows, in strips as when whole', () => {
  const picture = createPicture(levelOf(1.5, 1, 20), images, { view: 'tower' })
  const whole = picture.drawStrip(0, picture.height)
  expect(greenIn(whole)!.y + picture.height / 2 + picture.corner.y).toBe(20 * 16)
  for (let top = 0; top < picture.height; top += 170) {
    const strip = picture.drawStrip(top, Math.min(170, picture.height - top))
    expect(difference(strip, { pixels: whole.pixels.subarray(top * picture.width) })).toBe(0)
  }
})
