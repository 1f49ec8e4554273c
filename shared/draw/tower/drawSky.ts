import { hashPosition } from '../../level/dressCells'
import { clamp, modulo } from '../../level/geometry'
import { crownHeight } from '../../views/towerOutline'
import type { Bitmap } from '../bitmap'
import { CLEAR, fade, mix, rgba } from '../pixel'
import type { Sprite } from '../Raster'
import { resizeBitmap } from '../resample'
import { boxSprite } from '../sprites/drawnSprites'
import type { Landscape } from './landscape'
import { keptSprite, paintedSprite } from './paintedSprite'
import { airAt, between, type Sky } from './skies'

const STAR = rgba(255, 246, 220)
const STAR_SPACING = 56

export function drawAir({ frame, sky, horizon, scale }: Landscape): void {
  const { pixels, width, height } = frame.bitmap
  for (let y = 0; y < Math.min(height, horizon); y++)
    pixels.fill(airAt(sky, (horizon - y) / scale), y * width, (y + 1) * width)
}

export function drawStars(landscape: Landscape): void {
  const { frame, sky, horizon, scale } = landscape
  if (sky.starsFrom === Infinity) return
  const { corner } = frame
  const { pixels, width, height } = frame.bitmap
  const skyRows = clamp(horizon, 0, height)
  const spacing = Math.ceil(STAR_SPACING * Math.max(1, frame.scale))
  const size = Math.max(1, Math.round(frame.scale))
  const slide = Math.round(landscape.slide(0.15))
  for (let row = Math.floor(corner.y / spacing); row * spacing < corner.y + skyRows; row++) {
    for (let column = Math.floor(slide / spacing); column * spacing < slide + width; column++) {
      const hash = hashPosition(column, row)
      const left = column * spacing + (hash % (spacing - size)) - slide
      const top = row * spacing + ((hash >>> 8) % (spacing - size)) - corner.y
      for (let y = Math.max(0, top); y < Math.min(skyRows, top + size); y++) {
        const darkness = clamp(((horizon - y) / scale - sky.starsFrom) / 700, 0, 1)
        const glow = Math.round(((hash >>> 20) % 200) * darkness)
        for (let x = Math.max(0, left); x < Math.min(width, left + size); x++)
          pixels[y * width + x] = mix(pixels[y * width + x]!, STAR, glow) | 0xff000000
      }
    }
  }
}

const ORB_RADIUS = 26
const HALO_RADIUS = 62
const CRATERS = [
  [-8, -7, 6],
  [9, 3, 4.5],
  [-3, 12, 3.5],
  [7, -13, 2.5],
] as const

function orbSprite({ orb }: Sky, isMoon: boolean): Sprite {
  const side = 2 * HALO_RADIUS
  return paintedSprite({ x: -HALO_RADIUS, y: -HALO_RADIUS, width: side, height: side }, (x, y) => {
    const out = (Math.hypot(x, y) - ORB_RADIUS) / (HALO_RADIUS - ORB_RADIUS)
    if (out > 0) return fade(orb, Math.round((isMoon ? 46 : 110) * Math.max(0, 1 - out) ** 2))
    const isCrater = isMoon && CRATERS.some(([atX, atY, size]) => Math.hypot(x - atX, y - atY) < size)
    return isCrater ? between(orb, rgba(120, 134, 180), 0.3) : orb
  })
}

/** How far beside the axis the sun or moon stands, in world pixels. It is too far away to slide. */
export function orbOffset({ view, lightSide }: Landscape): number {
  return lightSide * (view.radiusAt(1) + 104)
}

/** At dusk the sun sets behind the hills. Otherwise it, or the moon, waits beside the top. */
export function drawOrb(landscape: Landscape): void {
  const { pass, frame, look, sky, view, horizon } = landscape
  const skyline = (horizon + frame.corner.y) / frame.scale
  const y =
    look.sky === 'dusk'
      ? skyline - (look.base === 'sea' ? 44 : 84)
      : Math.min(skyline - 200, 40 - 0.6 * crownHeight(look, view.radiusAt(0)))
  const sprite = keptSprite(pass, 'orb', () => orbSprite(sky, look.sky === 'night'))
  pass.raster.drawUpright(sprite, orbOffset(landscape), y)
}

const CLOUD_SHAPES = 6
const CLOUD_BANKS = [
  { size: 0.55, drift: 0.18, opacity: 130, across: 380, apart: 190 },
  { size: 1, drift: 0.36, opacity: 225, across: 620, apart: 270 },
] as const
const LOWEST_CLOUD = 130
/** Farther out, clouds would be specks, and thousands of them. */
const MIN_CLOUD_SCALE = 0.12

/** A row of puffs on a flat underside, lit along the edge that faces the light. */
function cloudSprite(sky: Sky, shape: number, size: number, opacity: number, lightSide: number): Sprite {
  const count = 5 + (shape % 3) * 2
  const puffs = Array.from({ length: count }, (_, i) => {
    const hash = hashPosition(shape + 11, i)
    const swell = Math.sin((Math.PI * (i + 0.6)) / (count + 0.2))
    const radius = 7 + swell * (10 + (hash % 15))
    return { x: (i - (count - 1) / 2) * 22 + ((hash >>> 8) % 9) - 4, y: -radius * 0.55, radius }
  })
  const holds = (x: number, y: number): boolean =>
    y < 0 && puffs.some((puff) => Math.hypot((x - puff.x) / 1.35, y - puff.y) < puff.radius)
  const [shade, body, rim] = sky.cloud
  const [half, height] = [Math.ceil((count * 11 + 24) * size), Math.ceil(52 * size)]
  return paintedSprite({ x: -half, y: -height, width: 2 * half, height }, (atX, atY) => {
    const [x, y] = [atX / size, atY / size]
    if (!holds(x, y)) return CLEAR
    if (!holds(x + 3 * lightSide, y - 4)) return fade(rim, opacity)
    return fade(y > -9 + 3 * Math.sin(x / 9 + shape) ? shade : body, opacity)
  })
}

export function drawClouds(landscape: Landscape): void {
  const { pass, frame, sky, horizon, lightSide } = landscape
  const { scale } = frame
  if (scale < MIN_CLOUD_SCALE) return
  const { world } = pass.raster
  const lowest = (horizon + frame.corner.y) / scale - LOWEST_CLOUD
  CLOUD_BANKS.forEach(({ size, drift, opacity, across, apart }, bank) => {
    const left = Math.round(landscape.slide(drift)) / scale
    const firstRow = Math.max(0, Math.floor((lowest - world.y - world.height) / apart) - 1)
    for (let row = firstRow; lowest - row * apart > world.y; row++) {
      for (let column = Math.floor(left / across) - 2; (column - 1) * across < left + world.width; column++) {
        const hash = hashPosition(2 * column + bank, row + 3)
        if (hash % 5 === 0) continue
        const shape = (hash >>> 4) % CLOUD_SHAPES
        const sprite = keptSprite(pass, `cloud ${bank} ${shape}`, () =>
          cloudSprite(sky, shape, size, opacity, lightSide),
        )
        const x = column * across + ((hash >>> 8) % across) - left + world.x
        pass.raster.drawUpright(sprite, x, lowest - row * apart - ((hash >>> 18) % (apart - 60)))
      }
    }
  })
}

/** The picture is this much taller than the frame, and that much passes by on the way up. */
const OWN_SKY_SPARE = 0.15

const reducedSkies = new WeakMap<Bitmap, Map<number, Sprite>>()

/** Halved until it has under two pixels for each on screen, so that it doesn't shimmer. */
function reducedSky(image: Bitmap, rows: number): Sprite {
  const divisor = 2 ** Math.max(0, Math.floor(Math.log2(image.height / rows)))
  if (!reducedSkies.has(image)) reducedSkies.set(image, new Map())
  const sizes = reducedSkies.get(image)!
  if (!sizes.has(divisor)) {
    const bitmap = resizeBitmap(image, Math.ceil(image.width / divisor), Math.ceil(image.height / divisor))
    sizes.set(divisor, boxSprite(bitmap, { x: 0, y: 0, width: 1, height: 1 }))
  }
  return sizes.get(divisor)!
}

/** Fills the height of the frame with the designer's picture, repeated sideways. False if there is none. */
export function drawOwnSky(landscape: Landscape): boolean {
  const { pass, frame, look, view } = landscape
  const { raster, scene } = pass
  const image = look.skyImage && scene.library.projection.images.get(look.skyImage)
  if (!image) return false
  const { world } = raster
  const span = scene.look.skySpan ?? { top: world.y, height: world.height }
  const descent = clamp((span.top + span.height / 2 - view.bounds.y) / view.bounds.height, 0, 1)
  const height = span.height * (1 + OWN_SKY_SPARE)
  const width = Math.max(1, Math.round((height * frame.scale * image.width) / image.height)) / frame.scale
  const sprite = { ...reducedSky(image, height * frame.scale), width, height }
  const first = world.x - modulo(Math.round(landscape.slide(0.15)) / frame.scale + width / 2, width)
  for (let x = first; x < world.x + world.width; x += width)
    raster.drawUpright(sprite, x, span.top - span.height * OWN_SKY_SPARE * descent)
  return true
}
