/** The faces of cliffs, worked out pixel by pixel so that they can take any tile's colours. */
import { hashPosition } from '../../level/dressCells'
import { clamp, modulo } from '../../level/geometry'
import type { Bitmap } from '../bitmap'
import { brightness, CLEAR, mix, parseColor, rgba, type Pixel } from '../pixel'
import { shadeBitmap, type Shader } from '../resample'

export interface CliffTexture {
  /** Repeats both ways from the plane upward, so that strata run level from cliff to cliff. */
  readonly body: Bitmap
  /** Hangs from the top edge, over the body. */
  readonly lip: Bitmap
}

const WIDTH = 128
const BODY_HEIGHT = 80
const LIP_HEIGHT = 16

/** The built-in art leans to violet in shadow and to yellow in light. */
const SHADE = parseColor('#2a1c38')
const SHINE = parseColor('#fff6d8')
const FOAM = parseColor('#e6f7f2')
const UNDER_THE_LIP = rgba(34, 20, 44, 110)

/** The top of ground that is cut away. */
export const SECTION = parseColor('#4a4054')
const SOIL = parseColor('#96684a')
export const ROCK = parseColor('#a8968a')

/** From -1, nearly black, through the colour itself to 1, nearly white. */
function toned(color: Pixel, tone: number): Pixel {
  return mix(color, tone < 0 ? SHADE : SHINE, Math.round(255 * Math.min(1, Math.abs(tone))))
}

const chance = (x: number, y: number, seed: number): number => hashPosition(x + seed * 211, y) / 2 ** 32

/** From 0 to 1, with a swell about every `length` pixels. It repeats with the texture. */
function swell(x: number, length: number, seed: number): number {
  const at = (i: number): number => chance(modulo(i, WIDTH / length), 0, seed)
  const [i, part] = [Math.floor(x / length), modulo(x / length, 1)]
  return at(i) + (at(i + 1) - at(i)) * part * part * (3 - 2 * part)
}

function paint(height: number, shader: Shader): Bitmap {
  return shadeBitmap({ x: 0, y: 0, width: WIDTH, height }, 1, (x, y) => shader(Math.floor(x), Math.floor(y)))
}

/** The bed that a pixel lies in, and how far it is from that bed's top and bottom. Beds start at `tops`, and waver. */
function bedAt(
  tops: readonly number[],
  waver: number,
  x: number,
  y: number,
): [bed: number, down: number, up: number] {
  const topOf = (n: number): number => {
    const bed = modulo(n, tops.length)
    const laps = Math.floor(n / tops.length)
    return tops[bed]! + laps * BODY_HEIGHT + Math.round((swell(x, 16, bed) - 0.5) * waver)
  }
  let n = -1
  while (topOf(n + 1) <= y) n++
  return [modulo(n, tops.length), y - topOf(n), topOf(n + 1) - 1 - y]
}

/** The block of a bed that a pixel lies in, and how far it is from that block's left and right ends. */
function blockAt(
  bed: number,
  length: number,
  jitter: number,
  x: number,
): [block: number, left: number, right: number] {
  const count = WIDTH / length
  const startOf = (n: number): number =>
    Math.round((n + (bed % 2) / 2 + (chance(modulo(n, count), bed, 3) - 0.5) * jitter) * length)
  let n = Math.floor(x / length) - 2
  while (startOf(n + 1) <= x) n++
  return [modulo(n, count), x - startOf(n), startOf(n + 1) - 1 - x]
}

const ROCK_BEDS = [0, 11, 18, 31, 40, 46, 59, 69]

function rock(color: Pixel): Bitmap {
  return paint(BODY_HEIGHT, (x, y) => {
    const [bed, down, up] = bedAt(ROCK_BEDS, 5, x, y)
    const lean = Math.round(down * (chance(bed, 0, 5) - 0.5) * 0.9)
    const [block, left, right] = blockAt(bed, bed % 3 === 1 ? 32 : 16, 0.8, x + lean)
    const tone = (chance(bed, 0, 7) - 0.5) * 0.2 + (chance(block, bed, 8) - 0.5) * 0.14
    const stone = mix(color, SOIL, bed % 3 === 1 ? 90 : 0)
    if (up === 0 || up + Math.min(left, right) < 2) return toned(stone, -0.42)
    if (right === 0) return toned(stone, -0.32)
    if (down === 0) return toned(stone, tone + 0.24)
    if (left === 0) return toned(stone, tone + 0.1)
    return toned(stone, tone - (up < 3 ? 0.1 : 0) - (chance(x >> 1, y, 9) > 0.93 ? 0.1 : 0))
  })
}

const SAND_BEDS = [0, 6, 10, 19, 24, 33, 37, 44, 53, 57, 66, 73]
const RUST = parseColor('#c4714a')

function sandstone(color: Pixel): Bitmap {
  return paint(BODY_HEIGHT, (x, y) => {
    const [bed, down, up] = bedAt(SAND_BEDS, 3, x, y)
    const stone = mix(color, RUST, [30, 120, 60, 10, 150, 80][bed % 6]!)
    if (up === 0) return toned(stone, swell(x, 8, bed + 20) > 0.35 ? -0.24 : -0.08)
    return toned(stone, down === 0 ? 0.14 : chance(x >> 2, y, 4) > 0.9 ? -0.08 : 0)
  })
}

function courses(color: Pixel, height: number, length: number): Bitmap {
  return paint(BODY_HEIGHT, (x, y) => {
    const [course, down] = [Math.floor(y / height), y % height]
    const [block, left, right] = blockAt(course, length, 0, x)
    const tone = (chance(block, course, 6) - 0.5) * 0.2
    if (down === height - 1 || right === 0) return toned(color, -0.42)
    if (down === 0 || left === 0) return toned(color, tone + 0.16)
    return toned(color, tone - (down === height - 2 || chance(x >> 1, y, 2) > 0.94 ? 0.1 : 0))
  })
}

/** Foam is dimmer on dark water. */
const foamOn = (water: Pixel): Pixel => mix(water, FOAM, Math.round(clamp(brightness(water) * 2, 90, 255)))

function fallingWater(color: Pixel): Bitmap {
  return paint(BODY_HEIGHT, (x, y) => {
    const strand = x >> 1
    const along = modulo(y + Math.floor(chance(strand, 0, 1) * BODY_HEIGHT), 40) / 40
    const glint = chance(strand, 0, 2) > 0.45 && along < 0.45 ? 30 + along * 260 : 0
    return mix(toned(color, (swell(x, 4, 3) - 0.6) * 0.3), foamOn(color), Math.round(glint + 18))
  })
}

/** Ground that hangs over the edge in tufts, on a band of `soil` if there is one. */
function fringe(color: Pixel, depth: number, soil: Pixel | null): Bitmap {
  return paint(LIP_HEIGHT, (x, y) => {
    const hang = Math.round(depth * (0.45 + 0.5 * swell(x, 4, 11) + 0.4 * chance(x >> 1, 0, 12)))
    if (y < hang) return toned(color, y === 0 ? 0.2 : y === hang - 1 ? -0.22 : 0)
    if (soil === null) return y === hang ? UNDER_THE_LIP : CLEAR
    const end = Math.round(9 + 5 * swell(x, 8, 13))
    if (y > end) return CLEAR
    if (y === end) return UNDER_THE_LIP
    const speck = chance(x >> 1, y >> 1, 14)
    return toned(soil, y <= hang ? -0.4 : speck > 0.92 ? 0.2 : speck < 0.12 ? -0.16 : 0)
  })
}

/** A straight edging of the floor's own colour. */
function coping(color: Pixel): Bitmap {
  return paint(LIP_HEIGHT, (_x, y) =>
    y < 3 ? toned(color, [0.3, 0.06, -0.1][y]!) : y === 3 ? UNDER_THE_LIP : CLEAR,
  )
}

function crest(color: Pixel): Bitmap {
  return paint(LIP_HEIGHT, (x, y) => {
    const foam = 1 - y / (2 + 5 * chance(x >> 1, 0, 15))
    return foam > 0 ? mix(color, foamOn(color), Math.round(clamp(90 + 200 * foam, 0, 255))) : CLEAR
  })
}

/** Each kind of cliff, from the colour of the ground on top. `dim` matches soil and rock to dark art. */
export const CLIFF_TEXTURES = {
  turf: (top, dim) => ({ body: rock(dim(ROCK)), lip: fringe(top, 4, dim(SOIL)) }),
  bank: (_top, dim) => ({ body: rock(dim(ROCK)), lip: fringe(dim(SOIL), 1, dim(SOIL)) }),
  rock: (top, dim) => ({ body: rock(mix(top, dim(ROCK), 90)), lip: fringe(top, 3, null) }),
  sandstone: (top) => ({ body: sandstone(top), lip: fringe(top, 2, null) }),
  masonry: (top) => ({ body: courses(mix(top, parseColor('#a9a7b4'), 170), 10, 16), lip: coping(top) }),
  timber: (top) => ({ body: courses(toned(top, -0.12), 5, 32), lip: coping(top) }),
  waterfall: (top) => ({ body: fallingWater(top), lip: crest(top) }),
} satisfies Record<string, (top: Pixel, dim: (color: Pixel) => Pixel) => CliffTexture>

export type CliffKind = keyof typeof CLIFF_TEXTURES
