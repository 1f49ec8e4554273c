import { towerPictureBounds, type RowRange } from '../../draw/tower/towerPictureBounds'
import type { Level } from '../../level/level'

/** The encoder holds every frame in memory at once. */
export const MAX_FRAME_PIXELS = 1_000_000
const USUAL_FRAME_PIXELS = 500_000

/** The largest scale, of two digits, at which a frame has no more than this many pixels. */
export function scaleWithin(pixels: number, level: Level, rows?: RowRange): number {
  const { width, height } = towerPictureBounds(level, false, rows)
  const exact = 0.995 * Math.sqrt(pixels / (width * height))
  const step = 10 ** (Math.floor(Math.log10(exact)) - 1)
  return Number((Math.floor(exact / step) * step).toPrecision(2))
}

/** Full size, unless that would make a file too large to share. */
export function usualGifScale(level: Level, rows?: RowRange): number {
  return Math.min(1, scaleWithin(USUAL_FRAME_PIXELS, level, rows))
}
