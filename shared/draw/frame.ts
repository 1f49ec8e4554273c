import { clamp, type Point, type Rect } from '../level/geometry'
import type { Camera } from '../views/spaces'
import type { Bitmap } from './bitmap'
import type { Pixel } from './pixel'

/** A picture of the screen: the device pixel at its top left corner, and the scale of those pixels. */
export interface Frame {
  readonly bitmap: Bitmap
  readonly corner: Point
  readonly scale: number
}

/** Rounded, so that cached blocks land on whole pixels however the camera moves. */
export function cornerOf({ x, y, zoom, width, height }: Camera): Point {
  return { x: Math.round(x * zoom - width / 2), y: Math.round(y * zoom - height / 2) }
}

export function areaOf({ bitmap, corner }: Frame): Rect {
  return { x: corner.x, y: corner.y, width: bitmap.width, height: bitmap.height }
}

/** Stands in for part of a frame that there was no time to draw, with the last frame stretched to fit. */
export function fillFromLastFrame(frame: Frame, part: Rect, last: Frame | null, background: Pixel): void {
  const { pixels, width } = frame.bitmap
  const ratio = last ? last.scale / frame.scale : 0
  const source = last?.bitmap ?? { width: 0, height: 0, pixels }
  const lastX = (x: number): number => Math.floor((x + 0.5) * ratio - (last?.corner.x ?? 0))
  const columns = Int32Array.from({ length: part.width }, (_, i) =>
    clamp(lastX(part.x + i), -1, source.width),
  )
  for (let y = part.y; y < part.y + part.height; y++) {
    const start = (y - frame.corner.y) * width + part.x - frame.corner.x
    const row = Math.floor((y + 0.5) * ratio - (last?.corner.y ?? 0))
    if (row < 0 || row >= source.height) {
      pixels.fill(background, start, start + part.width)
      continue
    }
    for (let i = 0; i < part.width; i++) {
      const column = columns[i]!
      pixels[start + i] =
        column >= 0 && column < source.width ? source.pixels[row * source.width + column]! : background
    }
  }
}
