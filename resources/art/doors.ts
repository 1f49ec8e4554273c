import { ball, cylinder } from './lighting'
import { CRIMSON, digits, GOLD, INK, LEAF, shade, STONE, WATER, WHITE, WOOD, type Ramp } from './palette'
import { Sprite, type Paint } from './Sprite'

/** Each colour has a shape too, for players who can't tell the colours apart. */
export interface Livery {
  readonly ramp: Ramp
  /** How far out a point of a square from -1 to 1 lies: 1 on the shape's edge. */
  readonly reach: (u: number, v: number) => number
}

export const RED: Livery = { ramp: CRIMSON, reach: (u, v) => Math.hypot(u, v) }
export const BLUE: Livery = { ramp: WATER, reach: (u, v) => 1.12 * Math.max(Math.abs(u), Math.abs(v)) }
export const GREEN: Livery = {
  ramp: LEAF,
  reach: (u, v) => Math.max((v - 0.2) / 0.62, (1.75 * Math.abs(u) - v + 0.2) / 1.28),
}
export const YELLOW: Livery = { ramp: GOLD, reach: (u, v) => (Math.abs(u) + Math.abs(v)) / 1.08 }

const lit = (ramp: Ramp, u: number, v: number): string =>
  shade(ramp, u + v < -0.5 ? 4.4 : u + v < 0.5 ? 3.4 : 2.4)

export function key({ ramp, reach }: Livery): Sprite {
  return new Sprite()
    .rect(14, 17, 4, 14, cylinder(ramp, 2, 4))
    .stamp(18, 24, ['4443', '3322', '3   ', '3   ', '44432', '33221'], digits(ramp))
    .rect(8, 3, 16, 16, (u, v) => (reach(u, v) <= 1 && reach(u, v) > 0.42 ? lit(ramp, u, v) : undefined))
    .stamp(13, 19, ['544332', '322211'], digits(ramp))
    .outlined()
}

export function smallKey(): Sprite {
  return new Sprite()
    .rect(15, 20, 2, 11, (u) => shade(STONE, u < 0 ? 4.6 : 3))
    .stamp(17, 26, ['443', '2  ', '443', '322'], digits(STONE))
    .oval(11, 12, 10, 10, (u, v) => (Math.hypot(u, v) > 0.45 ? shade(STONE, u + v < 0 ? 5 : 3.2) : undefined))
    .outlined()
}

/** As wide as its cell, so that it meets the walls on both sides. */
function frame(): Sprite {
  const sprite = new Sprite()
  for (const left of [1, 27]) {
    sprite.rect(left, 5, 4, 26, (_u, _v, x, y) =>
      shade(STONE, [4.4, 3.8, 3.4, 2.4][x - left]! - (y % 7 === 4 ? 1.4 : 0)),
    )
    sprite.rect(left, 29, 4, 2, (_u, v) => shade(STONE, v < 0 ? 4 : 2.2))
  }
  return sprite.rect(1, 1, 30, 5, (_u, _v, x, y) =>
    shade(STONE, [5, 4.2, 3.9, 3.6, 2.2][y - 1]! - (x % 10 === 0 && x < 30 && y > 1 ? 1.4 : 0)),
  )
}

function boards(ramp: Ramp, tone: number): Paint {
  return (_u, _v, x, y) => shade(ramp, tone - (y < 8 ? 1.2 : 0) - (x % 4 === 1 ? 0.8 : x > 16 ? 0.25 : 0))
}

function shut(ramp: Ramp, tone: number): Sprite {
  const sprite = new Sprite().rect(5, 6, 22, 25, boards(ramp, tone))
  for (const top of [9, 26]) {
    sprite.rect(5, top, 22, 2, (_u, v, x) => shade(STONE, v < 0 ? (x % 5 === 3 ? 5 : 2.4) : 1))
  }
  return sprite
}

/** Both leaves swung back against the posts. */
function ajar(ramp: Ramp, tone: number): Sprite {
  const leaf =
    (lighter: number): Paint =>
    (_u, _v, _x, y) =>
      y === 10 || y === 25 ? STONE[2] : shade(ramp, tone + lighter)
  return new Sprite().polygon('5,6 8,8 8,28 5,31', leaf(-0.7)).polygon('27,6 24,8 24,28 27,31', leaf(0))
}

const framed = (inside: Sprite): Sprite => inside.draw(frame()).outlined()

/** Shut, then open. */
export function door({ ramp, reach }: Livery): Sprite[] {
  const plate = new Sprite()
    .rect(10, 12, 12, 12, (u, v) => (reach(u, v) <= 1 ? (u + v < 0.3 ? WHITE : shade(ramp, 4.6)) : undefined))
    .outlined()
    .stamp(15, 16, ['##', '##', '##', '##'], { '#': INK })
  const keystone = (sprite: Sprite): Sprite =>
    sprite.stamp(13, 1, ['544443', '433332', '433332', ' 3222 ', ' 2111 '], digits(ramp))
  return [shut(ramp, 2.8).draw(plate), ajar(ramp, 2.8)].map(framed).map(keystone)
}

export function lock(): Sprite[] {
  const padlock = new Sprite()
    .oval(12, 10, 8, 12, (u, v) => (Math.hypot(u, v) > 0.6 ? shade(STONE, u < 0 ? 5 : 3.4) : undefined))
    .rect(10, 16, 12, 9, ball(STONE, 3, 5))
    .outlined()
    .stamp(14, 18, [' ## ', '####', ' ## ', ' ## ', ' ## '], { '#': INK })
  return [shut(WOOD, 2.6).draw(padlock), ajar(WOOD, 2.6)].map(framed)
}

/** A portcullis: down, then raised. */
export function gate(): Sprite[] {
  return [31, 11].map((bottom) => {
    const bars = new Sprite()
    for (let y = bottom - 6; y > 6; y -= 8) bars.rect(5, y, 22, 2, (_u, v) => shade(STONE, v < 0 ? 2.2 : 1.2))
    for (const left of [7, 12, 18, 23]) {
      bars.rect(left, 6, 2, bottom - 6, (u, _v, _x, y) =>
        y === bottom - 1 && u > 0 ? undefined : shade(STONE, u < 0 ? 3.4 : 1.8),
      )
    }
    return framed(bars)
  })
}
