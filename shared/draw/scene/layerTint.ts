import type { PlacedLayer } from '../../level/layerTree'
import { fade, multiply, parseColor, rgba, type Pixel } from '../pixel'

const WHITE = rgba(255, 255, 255)
const DIMMED_OPACITY = 0.3

/** The one pixel that a layer's art is multiplied by: its tints and opacity. `null` if that changes nothing. */
export function layerTint({ layer, groups, opacity }: PlacedLayer, focusLayer?: number): Pixel | null {
  const line = [...groups, layer]
  const dimmed = focusLayer !== undefined && !line.some(({ id }) => id === focusLayer)
  const color = line.reduce(
    (product, { tint }) => (tint ? multiply(product, parseColor(tint)) : product),
    WHITE,
  )
  const tint = fade(color, Math.round(255 * Math.min(1, opacity) * (dimmed ? DIMMED_OPACITY : 1)))
  return tint === WHITE ? null : tint
}
