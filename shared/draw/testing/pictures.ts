import { createCanvas, loadImage } from '@napi-rs/canvas'
import fc from 'fast-check'
import { makeCell } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { centreCamera } from '../../views/camera'
import { createView } from '../../views/createView'
import { AVATAR_IMAGE } from '../avatarFrames'
import { bitmapFromRgba } from '../bitmap'
import { imageBytes } from '../loadImages'
import { PLAIN_LOOK } from '../look'
import { rgba } from '../pixel'
import { shadeBitmap } from '../resample'

export const ON_BLACK = { ...PLAIN_LOOK, background: rgba(0, 0, 0) }

export async function builtInImages() {
  const entries = ['belfry:tiles', AVATAR_IMAGE].map(async (path) => {
    const image = await loadImage(await imageBytes(path, null))
    const context = createCanvas(image.width, image.height).getContext('2d')
    context.drawImage(image, 0, 0)
    return [path, bitmapFromRgba(context.getImageData(0, 0, image.width, image.height))]
  })
  return new Map(await Promise.all(entries))
}

/** A level whose one tileset is a row of 16 px tiles, each `{ color, role }` or `{ shader, role }`. */
export function levelOfSwatches(swatches, settings, tileset = {}) {
  const image = { path: '/swatches.png', width: 16 * swatches.length, height: 16, colorKey: tileset.colorKey }
  const bitmap = shadeBitmap(
    { x: 0, y: 0, ...image },
    1,
    (x, y) => swatches[x >> 4].color ?? swatches[x >> 4].shader(x % 16, y),
  )
  const tiles = Object.fromEntries(
    swatches.map(({ role, animation }, id) => [id, { role, animation, properties: [] }]),
  )
  const sheet = { image, columns: swatches.length, rows: 1, margin: 0, spacing: 0 }
  const tilesets = [
    {
      slot: 2,
      name: 'swatches',
      tileWidth: 16,
      tileHeight: 16,
      sheet,
      tiles,
      wangSets: [],
      art: 'square',
      offset: { x: 0, y: 0 },
      properties: [],
      ...tileset,
    },
  ]
  return {
    level: createLevel({ tileWidth: 16, tileHeight: 16, tilesets, ...settings }),
    images: new Map([[image.path, bitmap]]),
  }
}

export const swatch = (id) => makeCell(2, id)

export function channels({ pixels, width }, x, y) {
  const pixel = pixels[Math.floor(y) * width + Math.floor(x)]
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]
}

export const everyCellOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)])

/** The number of pixels in which two bitmaps differ. */
export const difference = (a, b) =>
  a.pixels.reduce((count, pixel, i) => count + Number(pixel !== b.pixels[i]), 0)

export const NO_SHADOWS = { enabled: false, length: 0.5, strength: 0.5 }
export const fraction = fc.integer({ min: 0, max: 999 }).map((n) => n / 1000)

export function cameraOn(id, level, point, zoom, width = 200, height = 150) {
  return centreCamera(createView(id, level), { x: 0, y: 0, zoom, width, height }, point)
}
