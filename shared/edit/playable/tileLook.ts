import type { Bitmap } from '../../draw/bitmap'
import type { Pixel } from '../../draw/pixel'

type Color = readonly [red: number, green: number, blue: number]

/** What a tile looks like from afar. */
export interface TileLook {
  readonly color: Color
  /** The share of its pixels that are solid. */
  readonly cover: number
  /** `SIDE` × `SIDE` of its pixels. */
  readonly samples: readonly Pixel[]
}

const SIDE = 16
const isSolid = (pixel: Pixel): boolean => pixel >>> 24 >= 128
const colorOf = (pixel: Pixel): Color => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]

export function lookOf({ width, height, pixels }: Bitmap): TileLook {
  const along = (step: number, length: number): number => Math.floor(((step + 0.5) * length) / SIDE)
  const samples = Array.from(
    { length: SIDE * SIDE },
    (_, i) => pixels[along(Math.floor(i / SIDE), height) * width + along(i % SIDE, width)]!,
  )
  const solid = samples.filter(isSolid).map(colorOf)
  const mean = (channel: number): number =>
    solid.reduce((sum, each) => sum + each[channel]!, 0) / (solid.length || 1)
  return { color: [mean(0), mean(1), mean(2)], cover: solid.length / samples.length, samples }
}

export const colorDistance = (a: Color, b: Color): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

/** Whether a tile is `ground` with something drawn on it: alike round the rim, and unlike in the middle. */
export function standsOn(look: TileLook, ground: TileLook): boolean {
  const isRim = (i: number): boolean =>
    [i % SIDE, Math.floor(i / SIDE)].some((at) => at === 0 || at === SIDE - 1)
  const gaps = look.samples.map((pixel, i) => colorDistance(colorOf(pixel), colorOf(ground.samples[i]!)))
  const onRim = gaps.filter((gap, i) => isRim(i) && gap > 20).length
  return onRim < SIDE * 1.5 && gaps.filter((gap) => gap > 70).length > SIDE * SIDE * 0.15
}

const HUES = [
  [15, 'Red'],
  [45, 'Brown'],
  [70, 'Yellow'],
  [170, 'Green'],
  [225, 'Blue'],
  [290, 'Purple'],
  [340, 'Pink'],
  [360, 'Red'],
] as const

export function colorName({ color }: TileLook): string {
  const [red, green, blue] = color
  const [most, least] = [Math.max(...color), Math.min(...color)]
  if (most < 36) return 'Black'
  if (most - least < most * 0.18) return most > 215 ? 'White' : 'Grey'
  const degrees = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  const name = HUES.find(([limit]) => (degrees + 360) % 360 <= limit)![1]
  return name === 'Brown' && most > 200 ? 'Sandy' : name
}
