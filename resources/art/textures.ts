import { hashPosition } from '../../shared/level/dressCells'
import { modulo } from '../../shared/level/geometry'
import { shade, type Ramp } from './palette'
import { Sprite, TILE } from './Sprite'

/** A tone for each pixel of a tile. Textures repeat without a seam. */
export type Texture = (x: number, y: number) => number

export function tileOf(ramp: Ramp, texture: Texture): Sprite {
  return new Sprite().fill((x, y) => shade(ramp, texture(x, y)))
}

/** From 0 to 1, and the same for the same arguments. */
export function chance(x: number, y: number, seed: number): number {
  return hashPosition(x + seed * 101, y) / 2 ** 32
}

/** Soft patches of -1, 0 and 1, about `width` × `height` pixels each. */
export function patches(width: number, height: number, seed: number): Texture {
  const at = (x: number, y: number): number => chance(x % (TILE / width), y % (TILE / height), seed)
  return (x, y) => {
    const [column, row] = [Math.floor(x / width), Math.floor(y / height)]
    const [u, v] = [x / width - column, y / height - row]
    const across = (line: number): number => at(column, line) * (1 - u) + at(column + 1, line) * u
    const value = across(row) * (1 - v) + across(row + 1) * v
    return value > 0.64 ? 1 : value < 0.34 ? -1 : 0
  }
}

/** One stone, brick or board. It may run over the tile's edge, and comes back on the other side. */
export type Piece = readonly [left: number, top: number, width: number, height: number, tone: number]

export interface Pointing {
  /** The tone of the gap along each piece's right and bottom. */
  readonly joint: number
  /** How much lighter a piece's top and left are, and how much darker its bottom and right. */
  readonly bevel: number
  readonly rounded?: boolean
  readonly grain: Texture
}

export function masonry(pieces: readonly Piece[], { joint, bevel, rounded, grain }: Pointing): Texture {
  return (x, y) => {
    for (const [left, top, width, height, tone] of pieces) {
      const [fromLeft, fromTop] = [modulo(x - left, TILE), modulo(y - top, TILE)]
      const [fromRight, fromBottom] = [width - 2 - fromLeft, height - 2 - fromTop]
      if (fromRight < 0 || fromBottom < 0) continue
      const inset = Math.min(fromLeft, fromRight) + Math.min(fromTop, fromBottom)
      if (rounded && inset === 0) return (joint + tone) / 2 - bevel / 2
      if (fromBottom === 0 || fromRight === 0) return tone - bevel * 0.7
      if (fromTop === 0 || fromLeft === 0) return tone + bevel
      return tone + grain(x, y)
    }
    return joint
  }
}

/** Courses of equal pieces in running bond, with a list of tones for each course. */
export function runningBond(courses: readonly (readonly number[])[], shift = 0): Piece[] {
  const height = TILE / courses.length
  return courses.flatMap((tones, course) => {
    const width = TILE / tones.length
    const start = shift + ((course % 2) * width) / 2
    return tones.map((tone, i): Piece => [start + i * width, course * height, width, height, tone])
  })
}

export function scaled(texture: Texture, factor: number): Texture {
  return (x, y) => texture(x, y) * factor
}

const MARK_TONES: Readonly<Record<string, number>> = { '#': -1, '-': -0.5, '+': 0.5, '*': 1 }

/** Darkens (`-`, `#`) and lightens (`+`, `*`) a texture with a pixel map at each of the places. */
export function marked(texture: Texture, rows: readonly string[], ...places: [number, number][]): Texture {
  return (x, y) =>
    places.reduce(
      (tone, [left, top]) =>
        tone + (MARK_TONES[rows[modulo(y - top, TILE)]?.[modulo(x - left, TILE)] ?? ''] ?? 0),
      texture(x, y),
    )
}
