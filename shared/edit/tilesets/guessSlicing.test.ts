import { expect, test } from 'vitest'
import { createBitmap } from '../../draw/bitmap'
import { guessSlicing } from './guessSlicing'

const CELL = { width: 32, height: 32 }

/** 8 × 6 tiles, each of its own speckled colour. */
function drawSheet(size, margin, spacing) {
  const side = (count) => 2 * margin + count * size + (count - 1) * spacing
  const bitmap = createBitmap(side(8), side(6))
  for (let tile = 0; tile < 48; tile++) {
    const [left, top] = [tile % 8, tile >> 3].map((place) => margin + place * (size + spacing))
    for (let i = 0; i < size * size; i++) {
      const color = (Math.imul(tile + 1, 0x9e3779b1) & 0xe0e0e0) + ((Math.imul(i, i * 2654435761) >>> 9) & 15)
      bitmap.pixels[(top + Math.floor(i / size)) * bitmap.width + left + (i % size)] = 0xff000000 | color
    }
  }
  return bitmap
}

test.each([
  [8, 0, 0],
  [16, 0, 0],
  [24, 0, 0],
  [64, 0, 0],
  [16, 0, 1],
  [32, 1, 1],
  [16, 1, 2],
  [32, 2, 2],
])('finds %i px tiles with margin %i and spacing %i', (size, margin, spacing) => {
  const guess = guessSlicing(drawSheet(size, margin, spacing), 'sheet.png', CELL)
  expect(guess).toEqual({ tileWidth: size, tileHeight: size, margin, spacing })
})

test.each([
  ['trees_16x48.png', 96, 16, 48],
  ['plain_96x96.png', 96, 32, 32],
  ['tiny.png', 5, 5, 5],
])('%s, with no grid to see', (name, side, tileWidth, tileHeight) => {
  expect(guessSlicing(createBitmap(side, side), name, CELL)).toMatchObject({ tileWidth, tileHeight })
})

test('diamonds on a clear background are found by the gaps between them', () => {
  const bitmap = createBitmap(256, 192)
  bitmap.pixels.forEach((_, i) => {
    const [x, y] = [i % 64, (i >> 8) % 64]
    if (Math.abs(x - 31.5) + 2 * Math.abs(y - 31.5) < 33) bitmap.pixels[i] = 0xff408020
  })
  expect(guessSlicing(bitmap, 'grass.png', CELL)).toEqual({
    tileWidth: 64,
    tileHeight: 64,
    margin: 0,
    spacing: 0,
  })
})

test('tiles of flat colours aren’t taken for ones with repeated edges', () => {
  const [size, count] = [16, 100]
  const side = size * count
  const bitmap = createBitmap(side, side)
  for (let i = 0; i < side * side; i++) {
    const tile = Math.floor(i / side / size) * count + Math.floor((i % side) / size)
    bitmap.pixels[i] = 0xff000000 | Math.imul(tile + 1, 0x9e3779b1)
  }
  expect(guessSlicing(bitmap, 'flat.png', CELL)).toEqual({
    tileWidth: 16,
    tileHeight: 16,
    margin: 0,
    spacing: 0,
  })
})

test('tiles whose edges are drawn twice are found', () => {
  const plain = drawSheet(16, 0, 0)
  const extruded = createBitmap(8 * 18, 6 * 18)
  const source = (at) => Math.floor(at / 18) * 16 + Math.min(15, Math.max(0, (at % 18) - 1))
  extruded.pixels.forEach((_, i) => {
    const [x, y] = [i % extruded.width, Math.floor(i / extruded.width)]
    extruded.pixels[i] = plain.pixels[source(y) * plain.width + source(x)]
  })
  expect(guessSlicing(extruded, 'a.png', CELL)).toEqual({
    tileWidth: 16,
    tileHeight: 16,
    margin: 1,
    spacing: 2,
  })
})
