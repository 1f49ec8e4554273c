import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { hashPosition } from '../../level/dressCells'
import { clamp } from '../../level/geometry'
import { darken, parseColor, type Pixel } from '../pixel'
import { orbOffset } from './drawSky'
import type { Landscape } from './landscape'
import { between } from './skies'

/** The quay that the player walks round stands this high above the water, in world pixels. */
export const QUAY_HEIGHT = 24
export const QUAY_SPREAD = 10

const RIPPLE_HEIGHT = 2
const FULL_DEPTH = 190
const REFLECTION_DEPTH = 130

/** Water in lines of ripples, each of which slides faster than the one behind it. */
export function drawSea(landscape: Landscape): void {
  const { pass, frame, look, sky, view, horizon, foot, scale } = landscape
  const { level } = pass.scene
  const { pixels, width, height } = frame.bitmap
  const [far, near, glint] = sky.sea
  const axis = -frame.corner.x
  const hasQuay = level.bottomEdge !== 'pit'
  const waterline = foot + (hasQuay ? QUAY_HEIGHT * frame.scale : 0)
  const [shaft, rim] = [view.radiusAt(0), hasQuay ? view.radiusAt(1) + QUAY_SPREAD : view.radiusAt(0)]
  const bricks = darken(parseColor((level.towerColors ?? DEFAULT_TOWER_COLORS).wall), 130)
  const hasSunPath = look.scenery && look.sky === 'dusk' && !look.skyImage

  let lineAbove = -1
  for (let y = Math.max(0, horizon); y < height; y++) {
    const line = Math.floor((y - horizon) / scale / RIPPLE_HEIGHT)
    if (line === lineAbove) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width)
      continue
    }
    lineAbove = line
    const depth = line * RIPPLE_HEIGHT
    const nearness = Math.min(1, depth / FULL_DEPTH)
    const water = between(far, near, nearness ** 0.6)
    const run = (middle: number, reach: number, color: Pixel): void => {
      const [from, to] = [middle - reach, middle + reach].map(
        (x) => y * width + clamp(Math.round(x), 0, width),
      )
      pixels.fill(color, from, to)
    }
    pixels.fill(water, y * width, (y + 1) * width)

    const slide = landscape.slide(0.3 + 0.9 * nearness)
    const sway = (seed: number): number => Math.sin(line * 2.1 + seed + (slide + axis) / scale / 40) * scale
    if (hasSunPath && line % 3 !== 2 && nearness < 1) {
      const reach = (14 + (hashPosition(line, 5) % 18) + 16 * nearness) * scale
      const color = between(glint, water, 0.1 + nearness)
      run(axis + orbOffset(landscape) * frame.scale + 9 * sway(1), reach, color)
    }
    const sunk = (horizon + depth * scale - waterline) / scale
    if (sunk > -RIPPLE_HEIGHT && sunk < REFLECTION_DEPTH) {
      const radius = (sunk < QUAY_HEIGHT ? rim : shaft) * frame.scale
      const color = between(between(bricks, near, 0.45), water, 0.15 + (0.85 * sunk) / REFLECTION_DEPTH)
      run(axis + (2 + sunk / 14) * sway(0), radius + 3 * sway(2), color)
    }
    if (hashPosition(line, 9) % 3 === 0) {
      const spacing = Math.round(70 + 150 * nearness)
      for (let i = Math.floor(slide / scale / spacing) - 1; (i - 1) * spacing * scale < slide + width; i++) {
        const hash = hashPosition(i, line)
        const reach = (3 + (hash % 7)) * (1 + 2 * nearness) * scale
        const color = between(water, glint, 0.1 + ((hash >>> 4) % 4) / 14)
        run((i * spacing + ((hash >>> 8) % spacing)) * scale - slide, reach, color)
      }
    }
    if (sunk > -2 * RIPPLE_HEIGHT && sunk < RIPPLE_HEIGHT)
      run(axis, rim * frame.scale + 9 * scale + 4 * sway(3), between(water, glint, 0.6))
  }
}
