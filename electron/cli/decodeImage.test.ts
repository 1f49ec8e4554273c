import { createCanvas } from '@napi-rs/canvas'
import { describe, expect, test } from 'vitest'
import { pixelsOfImage } from '../../shared/draw/loadImages'
import {
  GAMMA_CHUNK,
  linearProfile,
  pngChunk,
  pngFile,
  pngOfRows,
  PROFILE_CHUNK,
  words,
} from '../../shared/draw/testing/imageFiles'
import { channels } from '../../shared/draw/testing/pictures'
import { nodeHost } from './nodeHost'

const decode = (bytes) => pixelsOfImage('/art', { ...nodeHost, readAsset: async () => bytes })
const latin = (text) => Buffer.from(text, 'latin1')
const little = (...values) => words(...values).swap32()

function encoded(type) {
  const canvas = createCanvas(24, 16)
  const context = canvas.getContext('2d')
  for (let x = 0; x < 24; x++) {
    context.fillStyle = `rgb(29, ${29 + 8 * x}, 29)`
    context.fillRect(x, 0, 1, 16 - x / 2)
  }
  return canvas.toBuffer(`image/${type}`)
}

/** Two rows of two grey pixels, after a header that may name a colour space. */
function bmp(colorSpace = Buffer.alloc(0)) {
  const length = 40 + colorSpace.length
  const header = little(14 + length + 16, 0, 14 + length, length, 2, 2, 0x180001, 0, 16, 0, 0, 0, 0)
  return Buffer.concat([latin('BM'), header, colorSpace, Buffer.alloc(16, 29)])
}

describe('the stored values are drawn', () => {
  test.each([
    ['gamma', GAMMA_CHUNK],
    ['a linear profile', PROFILE_CHUNK],
    ['another colour space', pngChunk('cICP', Buffer.of(12, 8, 0, 1))],
  ])('of a PNG with %s', async (_, chunk) => {
    const image = await decode(pngFile(2, 1, (x) => (x ? [29, 29, 29] : [0x28, 0xb4, 0x3c]), [chunk]))
    expect([channels(image, 0, 0), channels(image, 1, 0)]).toEqual([
      [0x28, 0xb4, 0x3c],
      [29, 29, 29],
    ])
  })

  test('of a JPEG with a profile and an orientation', async () => {
    const segment = (kind, data) =>
      Buffer.concat([Buffer.of(0xff, kind), words(data.length + 2).subarray(2), data])
    const turned = Buffer.concat([
      latin('Exif\0\0MM\0*'),
      words(8),
      Buffer.of(0, 1),
      words(0x01120003, 1, 0x60000, 0),
    ])
    const profile = Buffer.concat([latin('ICC_PROFILE\0\x01\x01'), linearProfile()])
    const plain = encoded('jpeg')
    const tagged = Buffer.concat([
      plain.subarray(0, 2),
      segment(0xe1, turned),
      segment(0xe2, profile),
      plain.subarray(2),
    ])
    expect(await decode(tagged)).toEqual(await nodeHost.decodeImage(plain))
  })

  test('of a WebP with a profile', async () => {
    const chunk = (type, data) => Buffer.concat([latin(type), little(data.length), data])
    const plain = encoded('webp')
    const pixels = plain.subarray(plain.indexOf(plain.includes('ALPH') ? 'ALPH' : 'VP8L'))
    const features = chunk('VP8X', Buffer.of(0x30, 0, 0, 0, 23, 0, 0, 15, 0, 0))
    const tagged = chunk(
      'RIFF',
      Buffer.concat([latin('WEBP'), features, chunk('ICCP', linearProfile()), pixels]),
    )
    expect(await decode(tagged)).toEqual(await nodeHost.decodeImage(plain))
  })

  test('of a BMP with a colour space of its own', async () => {
    const primaries = [0.64, 0.33, 0.03, 0.3, 0.6, 0.1, 0.15, 0.06, 0.79].map((value) =>
      Math.round(value * 2 ** 30),
    )
    const image = await decode(bmp(little(0, 0, 0, 0, 0, ...primaries, 65_536, 65_536, 65_536)))
    expect(channels(image, 1, 1)).toEqual([29, 29, 29])
  })

  test('of an interlaced PNG with a palette and one bit a pixel', async () => {
    const palette = [pngChunk('PLTE', Buffer.of(1, 2, 3, 4, 5, 6)), pngChunk('tRNS', Buffer.of(0))]
    const { pixels } = await decode(pngOfRows(2, 2, [1, 3, 0, 0, 1], [0, 0x80, 0, 0, 0, 0x40], palette))
    expect([...pixels]).toEqual([0xff060504, 0, 0, 0xff060504])
  })
})

test.each([...['png', 'jpeg', 'webp', 'gif'].map((type) => [type, encoded(type)]), ['bmp', bmp()]])(
  'a %s is damaged wherever it is cut short',
  async (_, whole) => {
    expect(await decode(whole)).toHaveProperty('pixels')
    // A GIF's last byte comes after its picture.
    for (let length = 0; length < whole.length - 1; length++)
      expect(await decode(whole.subarray(0, length)), `at ${length}`).toBe('damaged')
  },
)

test('a PNG that ends properly is damaged if it lacks rows, or a byte has changed', async () => {
  expect(await decode(pngOfRows(1, 2, [8, 0, 0, 0, 0], [0, 7]))).toBe('damaged')
  const changed = encoded('png')
  changed[changed.indexOf('IDAT') + 20] ^= 1
  expect(await decode(changed)).toBe('damaged')
})

test('an image of several strips comes back whole', async () => {
  const rgbAt = (x, y) => [x % 256, y % 256, y >> 8]
  const image = await decode(pngFile(1100, 1000, rgbAt))
  const rows = Array.from({ length: 1000 }, (_, y) => y)
  expect(rows.map((y) => channels(image, 1099, y))).toEqual(rows.map((y) => rgbAt(1099, y)))
})
