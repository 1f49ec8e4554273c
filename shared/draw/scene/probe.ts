import type { Point } from '../../level/geometry'
import { createBitmap } from '../bitmap'
import { Raster } from '../Raster'
import type { Pass } from './pass'
import type { Scene } from './scene'

/** Draws one device pixel, and gives the last cell whose tile mostly covered it. */
export function probe(
  scene: Scene,
  pixel: Point,
  scale: number,
  draw: (pass: Pass) => void,
): (Point & { kind: number }) | null {
  const bitmap = createBitmap(1, 1)
  let seen: (Point & { kind: number }) | null = null
  const onDrawn = (x: number, y: number, kind: number): void => {
    if (bitmap.pixels[0]! >>> 24 >= 128) seen = { x, y, kind }
    bitmap.pixels[0] = 0
  }
  draw({ scene, raster: new Raster(bitmap, pixel, scale), clock: { time: 0, nextChange: Infinity }, onDrawn })
  return seen
}
