import { hashPosition } from '../../level/dressCells'
import { clamp, modulo } from '../../level/geometry'
import { CLEAR, darken, illuminate, type Pixel } from '../pixel'
import type { Sprite } from '../Raster'
import type { Landscape } from './landscape'
import { keptSprite, paintedSprite } from './paintedSprite'
import { between } from './skies'

const HILLS = [
  { height: 96, drift: 0.3, phase: 1 },
  { height: 52, drift: 0.6, phase: 4 },
]

export function drawHills(landscape: Landscape): void {
  const { frame, look, sky, horizon, scale } = landscape
  const { pixels, width, height } = frame.bitmap
  if (horizon - HILLS[0]!.height * scale >= height) return
  const skyRows = clamp(horizon, 0, height)
  // The sea drowns all but their tops, which are left as islands.
  const drowned = look.base === 'sea' ? 0.5 : 0
  HILLS.forEach(({ height: tallest, drift, phase }, i) => {
    const slide = landscape.slide(drift * (1 - drowned))
    const tops = new Int32Array(width).map((_, x) => {
      const along = modulo((x + slide) / scale / 170 + phase, 200 * Math.PI)
      const rise =
        0.55 + 0.25 * Math.sin(along) + 0.13 * Math.sin(2.3 * along + 1) + 0.06 * Math.sin(5.1 * along)
      return clamp(Math.round(horizon - (rise - drowned) * tallest * scale), 0, skyRows)
    })
    const color = sky.hills[i]!
    const [peak, valley] = [tops.reduce((a, b) => Math.min(a, b)), tops.reduce((a, b) => Math.max(a, b))]
    for (let y = peak; y < valley; y++)
      for (let x = 0; x < width; x++) if (tops[x]! <= y) pixels[y * width + x] = color
    pixels.fill(color, valley * width, skyRows * width)
  })
}

const TREE_SPACING = 34
const TUFT_SPACING = 46
const TUFT_ROWS = 7

function firSprite(color: Pixel, height: number, lightSide: number): Sprite {
  const half = Math.ceil(height * 0.3)
  return paintedSprite({ x: -half, y: -height, width: 2 * half, height }, (x, y) => {
    const down = (y + height) / (height - 5)
    if (down > 1) return Math.abs(x) < 2 ? darken(color, 190) : CLEAR
    const reach = half * (0.7 * down + 0.3 * ((4 * down) % 1))
    if (Math.abs(x) > reach) return CLEAR
    return x * lightSide > reach * 0.3 ? illuminate(color, 310) : color
  })
}

function tuftSprite(color: Pixel, size: number): Sprite {
  return paintedSprite({ x: -size, y: -size, width: 2 * size, height: size }, (x, y) =>
    [-0.7, 0, 0.7].some((lean) => Math.abs(x - lean * (2 - y)) < 0.8) ? color : CLEAR,
  )
}

/** Visits the places, some way apart, on a line that follows the turn by `drift`. */
function scatter(
  landscape: Landscape,
  { drift, spacing, seed }: { drift: number; spacing: number; seed: number },
  visit: (x: number, hash: number) => void,
): void {
  const { world, scale } = landscape.pass.raster
  const left = Math.round(landscape.slide(drift)) / scale
  for (let i = Math.floor(left / spacing) - 2; (i - 1) * spacing < left + world.width; i++) {
    const hash = hashPosition(i, seed)
    visit(i * spacing + ((hash >>> 12) % spacing) - left + world.x, hash)
  }
}

function drawPlants(landscape: Landscape): void {
  const { pass, frame, sky, foot, lightSide } = landscape
  const { raster } = pass
  const line = (foot + frame.corner.y) / frame.scale
  scatter(landscape, { drift: 0.8, spacing: TREE_SPACING, seed: 1 }, (x, hash) => {
    if (hash % 5 < 2) return
    const height = 34 + 11 * ((hash >>> 4) % 4)
    const fir = keptSprite(pass, `fir ${height}`, () => firSprite(sky.trees, height, lightSide))
    raster.drawUpright(fir, x, line)
  })
  for (let row = 0; row < TUFT_ROWS; row++) {
    const depth = 7 + row * (9 + row)
    const color = illuminate(groundAt(landscape, depth), 320)
    const tuft = keptSprite(pass, `tuft ${row}`, () => tuftSprite(color, 4 + (row >> 1)))
    scatter(landscape, { drift: 0.9 + row / 20, spacing: TUFT_SPACING + 8 * row, seed: row + 2 }, (x, hash) =>
      raster.drawUpright(tuft, x, line + depth + (hash % 7)),
    )
  }
}

const groundAt = ({ sky }: Landscape, depth: number): Pixel =>
  between(...sky.ground, Math.min(1, depth / 90) ** 0.6)

export function drawGround(landscape: Landscape): void {
  const { frame, look, view, foot, scale } = landscape
  const { pixels, width, height } = frame.bitmap
  for (let y = Math.max(0, foot); y < height; y++)
    pixels.fill(groundAt(landscape, (y - foot) / scale), y * width, (y + 1) * width)
  if (look.scenery && scale === frame.scale && foot - 80 * scale < height) drawPlants(landscape)

  // The tower's own shadow sets it on the ground.
  const [radius, depth] = [view.radiusAt(1) * frame.scale, 16 * scale]
  for (let y = Math.max(0, foot); y < Math.min(height, foot + depth); y++) {
    const reach = radius * Math.sqrt(1 - ((y - foot) / depth) ** 2)
    const end = Math.min(width, Math.round(reach * 1.1) - frame.corner.x)
    for (let x = Math.max(0, Math.round(-reach * 0.88) - frame.corner.x); x < end; x++)
      pixels[y * width + x] = darken(pixels[y * width + x]!, 170)
  }
}
