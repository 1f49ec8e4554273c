import type { Bitmap } from '../../draw/bitmap'
import { getCell } from '../../level/cellGrid'
import type { Rect } from '../../level/geometry'
import type { Sculpting } from './sculpt'

/** The heights of black and of white. */
export interface HeightRange {
  readonly low: number
  readonly high: number
}

/** The pixels that fall in one of `count` equal parts of `length`: at least one. */
function partOf(index: number, count: number, length: number): [number, number] {
  const start = Math.floor((index * length) / count)
  return [start, Math.max(start + 1, Math.floor(((index + 1) * length) / count))]
}

/** Stretches an image over an area. A cell takes its pixels' mean brightness, or stays as it is where they are clear. */
export function heightsOfImage(
  { pixels, width, height }: Bitmap,
  area: Rect,
  { low, high }: HeightRange,
): Sculpting {
  return (x, y, level) => {
    // An area may run on across the seam.
    const [left, right] = partOf(x < area.x ? x + level.width - area.x : x - area.x, area.width, width)
    const [top, bottom] = partOf(y - area.y, area.height, height)
    let [light, cover] = [0, 0]
    for (let row = top; row < bottom; row++) {
      for (let i = row * width + left; i < row * width + right; i++) {
        const pixel = pixels[i]!
        light += 0.299 * (pixel & 255) + 0.587 * ((pixel >> 8) & 255) + 0.114 * ((pixel >> 16) & 255)
        cover += pixel >>> 24
      }
    }
    return cover === 0 ? getCell(level.heights, x, y) : low + ((high - low) * light) / cover
  }
}
