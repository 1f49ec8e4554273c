import { hashPosition } from '../../level/dressCells'
import { clamp, modulo } from '../../level/geometry'
import { TOWER_ROW_HEIGHT, type TowerView } from '../../views/towerView'
import type { Frame } from '../frame'
import { darken, mix, rgba, type Pixel } from '../pixel'
import { pixelEdge } from '../Raster'

/** An evening sky, by height above the ground in world pixels. */
const SKY: readonly (readonly [number, Pixel])[] = [
  [0, rgba(244, 186, 140)],
  [150, rgba(200, 140, 150)],
  [420, rgba(104, 104, 164)],
  [1100, rgba(52, 64, 122)],
  [3200, rgba(24, 30, 66)],
]
const HILLS = [
  { color: rgba(150, 116, 148), height: 96, drift: 0.3, phase: 1 },
  { color: rgba(88, 84, 124), height: 52, drift: 0.6, phase: 4 },
]
const GRASS = rgba(96, 142, 78)
const SOIL = rgba(38, 52, 48)
const STAR = rgba(255, 246, 220)
const STAR_SPACING = 56

function skyAt(height: number): Pixel {
  const above = SKY.findIndex(([level]) => level > height)
  if (above <= 0) return SKY.at(above)![1]
  const [[low, lowColor], [high, highColor]] = [SKY[above - 1]!, SKY[above]!]
  return mix(lowColor, highColor, Math.round((255 * (height - low)) / (high - low))) | 0xff000000
}

/** The sky, hills and ground around the tower. They slide as it turns, which tells the eye that it does. */
export function drawLandscape(frame: Frame, view: TowerView, rows: number, turn: number): void {
  const {
    bitmap: { pixels, width, height },
    corner,
  } = frame
  // Far from a huge tower the landscape keeps a size that can be seen.
  const scale = Math.max(frame.scale, 0.3)
  const horizon = pixelEdge(rows * TOWER_ROW_HEIGHT * frame.scale) - corner.y
  const skyRows = clamp(horizon, 0, height)
  const altitude = (y: number): number => (horizon - y) / scale
  for (let y = 0; y < height; y++) {
    const soil = (): Pixel =>
      mix(GRASS, SOIL, Math.round(255 * Math.min(1, -altitude(y) / 90) ** 0.6)) | 0xff000000
    pixels.fill(y < horizon ? skyAt(altitude(y)) : soil(), y * width, (y + 1) * width)
  }

  const slide = (drift: number): number => corner.x + turn * frame.scale * drift
  const spacing = Math.ceil(STAR_SPACING * Math.max(1, frame.scale))
  const size = Math.max(1, Math.round(frame.scale))
  const starSlide = Math.round(slide(0.15))
  for (let row = Math.floor(corner.y / spacing); row * spacing < corner.y + skyRows; row++) {
    for (let column = Math.floor(starSlide / spacing); column * spacing < starSlide + width; column++) {
      const hash = hashPosition(column, row)
      const left = column * spacing + (hash % (spacing - size)) - starSlide
      const top = row * spacing + ((hash >>> 8) % (spacing - size)) - corner.y
      for (let y = Math.max(0, top); y < Math.min(skyRows, top + size); y++) {
        const glow = Math.round(((hash >>> 20) % 200) * clamp((altitude(y) - 260) / 700, 0, 1))
        for (let x = Math.max(0, left); x < Math.min(width, left + size); x++) {
          pixels[y * width + x] = mix(pixels[y * width + x]!, STAR, glow) | 0xff000000
        }
      }
    }
  }

  for (const { color, height: tallest, drift, phase } of horizon - HILLS[0]!.height * scale < height
    ? HILLS
    : []) {
    for (let x = 0; x < width; x++) {
      const along = modulo((x + slide(drift)) / scale / 170 + phase, 200 * Math.PI)
      const rise =
        0.55 + 0.25 * Math.sin(along) + 0.13 * Math.sin(2.3 * along + 1) + 0.06 * Math.sin(5.1 * along)
      for (let y = Math.max(0, Math.round(horizon - rise * tallest * scale)); y < skyRows; y++)
        pixels[y * width + x] = color
    }
  }

  // The tower's own shadow sets it on the ground.
  const [radius, depth] = [view.radiusAt(1) * frame.scale, 16 * scale]
  for (let y = Math.max(0, horizon); y < Math.min(height, horizon + depth); y++) {
    const reach = radius * Math.sqrt(1 - ((y - horizon) / depth) ** 2)
    const end = Math.min(width, Math.round(reach * 1.1) - corner.x)
    for (let x = Math.max(0, Math.round(-reach * 0.88) - corner.x); x < end; x++)
      pixels[y * width + x] = darken(pixels[y * width + x]!, 170)
  }
}
