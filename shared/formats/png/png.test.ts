import { imageSize } from 'image-size'
import { expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { createLevel } from '../../level/createLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { memoryHost, writeAs } from '../testing/memoryHost'

test('a picture of several strips decodes to the pixels that were drawn', async () => {
  const level = levelFromRows(Array.from({ length: 41 }, (_, y) => (y % 3 ? '.#o~ ' : '..T..').repeat(8)))
  const host = memoryHost()
  const decoded = await host.decodeImage((await writeAs(level, 'png')).bytes)
  const drawn = createPicture(level, await loadImages(level, host)).drawStrip(0, 41 * 32)
  expect([decoded.width, decoded.height]).toEqual([40 * 32, 41 * 32])
  const differs = (pixel, i) =>
    pixel >>> 24 === 255 ? pixel !== decoded.pixels[i] : pixel >>> 24 !== decoded.pixels[i] >>> 24
  expect(drawn.pixels.findIndex(differs)).toBe(-1)
})

test('a picture that is too large is refused with a scale that fits', async () => {
  const level = createLevel({ width: 1500, height: 1 })
  await expect(writeAs(level, 'png')).rejects.toThrow(/48000 × 32 px.*--scale 0\.34$/)
  expect(imageSize((await writeAs(level, 'png', { scale: 0.34 })).bytes).width).toBe(16320)
})
