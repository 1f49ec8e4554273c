import { expect, test } from 'vitest'
import { createBitmap } from '../../draw/bitmap'
import { box, sheetTileset } from '../testing/editing'
import { guessGround, withArtShape } from './guessGround'

/** A row of 16 px tiles, each solid within its box. */
function drawn(...boxes) {
  const tileset = sheetTileset(2, 'art', boxes.length, 1)
  const bitmap = createBitmap(16 * boxes.length, 16)
  for (const [i, { x, y, width, height }] of boxes.entries()) {
    for (let row = y; row < y + height; row++) {
      const start = row * bitmap.width + 16 * i + x
      bitmap.pixels.fill(0xff808080, start, start + width)
    }
  }
  return { tileset, images: new Map([[tileset.sheet.image.path, bitmap]]) }
}

test('isometric art stands on its ground tiles, however tall they are and whatever props there are', () => {
  const post = box(6, 0, 4, 9)
  const { tileset, images } = drawn(post, post, post, box(0, 4, 16, 8), box(0, 0, 16, 12))
  expect(withArtShape(tileset, 'isometric', images)).toMatchObject({
    footprint: { width: 16, height: 8 },
    offset: { x: 0, y: 4 },
  })
})

test('a hexagon is as high as the flattest tile, and square art forgets the anchor', () => {
  const { tileset, images } = drawn(box(1, 0, 14, 15), box(1, 3, 14, 12))
  const hex = withArtShape(tileset, 'hex', images)
  expect(hex).toMatchObject({ footprint: { width: 14, height: 12 }, offset: { x: -1, y: 1 } })
  expect(withArtShape(hex, 'square', images)).toEqual(tileset)
})

test('clear or missing art suggests nothing', () => {
  const { tileset, images } = drawn(box(0, 0, 0, 0))
  expect([guessGround(tileset, images), guessGround(tileset, new Map())]).toEqual([null, null])
})
