import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from '../level/cell'
import type { Rect } from '../level/geometry'
import { createBitmap, type Bitmap } from './bitmap'
import { CLEAR, type Pixel } from './pixel'

/** A picture as a function of position. */
export type Shader = (x: number, y: number) => Pixel

/** The nearest pixel; the edge's for a position outside. */
export function clampedPixel({ pixels, width, height }: Bitmap, x: number, y: number): Pixel {
  const row = y > 0 ? (y < height ? y | 0 : height - 1) : 0
  return pixels[row * width + (x > 0 ? (x < width ? x | 0 : width - 1) : 0)]! | 0
}

export function pixelOrClear(bitmap: Bitmap, x: number, y: number): Pixel {
  return x < 0 || y < 0 || x >= bitmap.width || y >= bitmap.height ? CLEAR : clampedPixel(bitmap, x, y)
}

/** Samples the shader over `area`, once at the middle of each pixel. */
export function shadeBitmap(area: Rect, density: number, shader: Shader): Bitmap {
  const bitmap = createBitmap(
    Math.max(1, Math.round(area.width * density)),
    Math.max(1, Math.round(area.height * density)),
  )
  const { width, height, pixels } = bitmap
  for (let y = 0; y < height; y++) {
    const areaY = area.y + ((y + 0.5) * area.height) / height
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = shader(area.x + ((x + 0.5) * area.width) / width, areaY)
  }
  return bitmap
}

export function mapPixels(bitmap: Bitmap, change: (pixel: Pixel) => Pixel): Bitmap {
  return { width: bitmap.width, height: bitmap.height, pixels: bitmap.pixels.map(change) }
}

export function cropBitmap(bitmap: Bitmap, area: Rect): Bitmap {
  const { x: left, y: top, width, height } = area
  const isWithin = left >= 0 && top >= 0 && left + width <= bitmap.width && top + height <= bitmap.height
  if (!isWithin || width < 1 || height < 1 || ![left, top, width, height].every(Number.isInteger))
    return shadeBitmap(area, 1, (x, y) => pixelOrClear(bitmap, x, y))
  const part = createBitmap(width, height)
  for (let y = 0, from = top * bitmap.width + left; y < height; y++, from += bitmap.width)
    part.pixels.set(bitmap.pixels.subarray(from, from + width), y * width)
  return part
}

/** Applies Tiled's flip bits: the diagonal first. */
export function flipBitmap(bitmap: Bitmap, flips: number): Bitmap {
  if (!(flips & (FLIP_HORIZONTAL | FLIP_VERTICAL | FLIP_DIAGONAL))) return bitmap
  const [width, height] =
    flips & FLIP_DIAGONAL ? [bitmap.height, bitmap.width] : [bitmap.width, bitmap.height]
  return shadeBitmap({ x: 0, y: 0, width, height }, 1, (x, y) => {
    const u = flips & FLIP_HORIZONTAL ? width - x : x
    const v = flips & FLIP_VERTICAL ? height - y : y
    return flips & FLIP_DIAGONAL ? clampedPixel(bitmap, v, u) : clampedPixel(bitmap, u, v)
  })
}

/** Resizes the rows by averaging what each new pixel covers, and gives them back as columns. */
function resizeRowsToColumns({ pixels, width, height }: Bitmap, length: number): Bitmap {
  const result = createBitmap(height, length)
  const step = width / length
  const weights = new Float64Array(Math.ceil(step) + 2)
  for (let i = 0; i < length; i++) {
    const from = i * step
    const to = Math.min(width, (i + 1) * step)
    const first = Math.floor(from) | 0
    const count = (Math.ceil(to) - first) | 0
    for (let x = first; x < to; x++) weights[x - first] = (Math.min(to, x + 1) - Math.max(from, x)) / step
    for (let y = 0; y < height; y++) {
      const start = y * width + first
      // Most of pixel art's new pixels lie within one colour.
      if (count === 1 || (count === 2 && pixels[start] === pixels[start + 1])) {
        result.pixels[i * height + y] = pixels[start]!
        continue
      }
      let red = 0
      let green = 0
      let blue = 0
      let alpha = 0
      for (let x = 0; x < count; x++) {
        const weight = weights[x]!
        const pixel = pixels[start + x]!
        red += (pixel & 255) * weight
        green += ((pixel >> 8) & 255) * weight
        blue += ((pixel >> 16) & 255) * weight
        alpha += (pixel >>> 24) * weight
      }
      result.pixels[i * height + y] =
        (red + 0.5) | ((green + 0.5) << 8) | ((blue + 0.5) << 16) | ((alpha + 0.5) << 24)
    }
  }
  return result
}

/** Averaging by area keeps pixel art crisp when it grows and free of shimmer when it shrinks. */
export function resizeBitmap(bitmap: Bitmap, width: number, height: number): Bitmap {
  if (width === bitmap.width && height === bitmap.height) return bitmap
  return resizeRowsToColumns(resizeRowsToColumns(bitmap, width), height)
}

export function isOpaque({ pixels }: Bitmap): boolean {
  for (let i = 0; i < pixels.length; i++) if (pixels[i]! >>> 24 !== 255) return false
  return true
}
