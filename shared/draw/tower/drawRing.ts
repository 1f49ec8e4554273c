import { modulo } from '../../level/geometry'
import type { Light } from '../../level/level'
import type { Frame } from '../frame'
import { darken, over } from '../pixel'
import { pixelEdge, type Sprite } from '../Raster'
import { lightAt } from './towerRays'

/** A round part of the tower, as if turned on a lathe, with its art repeated all the way round. */
export interface Ring {
  readonly art: Sprite
  /** In world pixels. It is as tall as its art. */
  readonly top: number
  /** `down` runs from 0 at its top to 1 at its foot. */
  radiusAt(down: number): number
}

/** The inside of the far half lies in shadow. */
const INSIDE_LIGHT = 0.5

export function repeatsOf(ring: Ring): number {
  return Math.max(1, Math.round((2 * Math.PI * ring.radiusAt(1)) / ring.art.width))
}

/** `turns` is how far the tower is turned, in whole turns. */
export function drawRing(frame: Frame, ring: Ring, side: 'near' | 'far', turns: number, light: Light): void {
  const { corner, scale } = frame
  const { pixels, width, height } = frame.bitmap
  const art = ring.art.bitmap
  const [top, bottom] = [pixelEdge(ring.top * scale), pixelEdge((ring.top + ring.art.height) * scale)]
  const [firstRow, endRow] = [Math.max(top, corner.y), Math.min(bottom, corner.y + height)]
  if (firstRow >= endRow) return

  // Every row shows the same half turn, stretched to its own width.
  const widest = Math.max(ring.radiusAt(0), ring.radiusAt(1)) * scale
  const samples = Math.ceil(2 * widest)
  const repeats = repeatsOf(ring)
  const reach = Math.max(Math.abs(corner.x), Math.abs(corner.x + width))
  const narrowest = Math.min(ring.radiusAt(0), ring.radiusAt(1)) * scale
  const skipped = Math.max(0, Math.floor((samples / 2) * (1 - reach / narrowest)) - 1)
  const [columns, lights] = [new Int32Array(samples - 2 * skipped), new Int32Array(samples - 2 * skipped)]
  for (let i = 0; i < columns.length; i++) {
    const angle = Math.asin((2 * (i + skipped + 0.5)) / samples - 1)
    const round = (side === 'near' ? angle : Math.PI - angle) / (2 * Math.PI) + turns
    columns[i] = Math.floor(modulo(round * repeats, 1) * art.width)
    const lit = light.endsWith('east') ? -angle : angle
    lights[i] = side === 'near' ? lightAt(lit) : lightAt(-lit) * INSIDE_LIGHT
  }

  for (let y = firstRow; y < endRow; y++) {
    const down = (y - top + 0.5) / (bottom - top)
    const radius = ring.radiusAt(down) * scale
    const source = Math.floor(down * art.height) * art.width
    const start = (y - corner.y) * width - corner.x
    const end = Math.min(corner.x + width, pixelEdge(radius))
    const step = samples / (2 * radius)
    for (let x = Math.max(corner.x, pixelEdge(-radius)); x < end; x++) {
      const i = (((x + 0.5 + radius) * step) | 0) - skipped
      const pixel = art.pixels[source + columns[i]!]! | 0
      if (pixel === 0) continue
      const shown = darken(pixel, lights[i]!)
      pixels[start + x] = pixel >> 24 === -1 ? shown : over(shown, pixels[start + x]!)
    }
  }
}
