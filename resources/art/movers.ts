import { digits, GOLD, INK, mix, PLUM, SAND, shade, STONE, TEAL, WATER, type Ramp } from './palette'
import { Sprite, TILE } from './Sprite'

/** Tones down a slab that is lit from above. */
const SLAB = (y: number, height: number): number =>
  y === 0
    ? 0.4
    : y === 1
      ? 5
      : y === 2
        ? 4.3
        : y === height - 1
          ? 0
          : y === height - 2
            ? 1.6
            : 3.4 - y / height

/** A steel deck with warning stripes, over a truss. It joins its neighbours at both sides. */
export function lift(): Sprite {
  return new Sprite()
    .rect(0, 14, TILE, 16, shade(STONE, 0.2))
    .line('0,14 14,28', shade(STONE, 3), 2)
    .line('16,28 30,14', shade(STONE, 2.3), 2)
    .rect(0, 0, TILE, 6, (_u, _v, _x, y) => shade(STONE, [0.4, 5, 4.4, 4, 3.6, 1.4][y]!))
    .rect(0, 6, TILE, 8, (_u, _v, x, y) =>
      (x + y) % 16 < 8 ? shade(GOLD, y === 6 ? 2 : 3.2) : mix(INK, STONE[1], 0.3),
    )
    .rect(0, 14, TILE, 2, (_u, _v, _x, y) => shade(STONE, y === 14 ? 3.6 : 1.6))
    .rect(0, 28, TILE, 4, (_u, _v, _x, y) => shade(STONE, [4, 3, 2, 0][y - 28]!))
    .stamp(14, 26, ['4554', '4332', '3221', '2111'], digits(GOLD))
}

const CRACKS = [
  ['9,1 11,7 8,12 10,16', '23,30 21,24 24,19'],
  ['10,16 6,22 8,30', '24,19 20,14 22,8 19,1', '11,7 16,9'],
  ['1,14 10,16 15,18 20,14 30,12', '15,18 14,30', '22,8 30,5', '6,22 1,24'],
]

/** Soft sandstone: whole, cracking, and about to go. */
export function crumble(): Sprite[] {
  return CRACKS.map((_, stage) => {
    const tile = new Sprite().fill((x, y) => {
      if (y > 28 + ((x * 7) % 11 < 6 ? 3 : 1) - stage) return mix(INK, SAND[0], 0.4)
      const edge = x === 0 ? 0.8 : x === TILE - 1 ? -1.6 : 0
      return shade(SAND, SLAB(y, TILE) + edge - ((x * 5 + y * 11) % 23 === 0 ? 0.9 : 0))
    })
    for (const crack of CRACKS.slice(0, stage + 1).flat())
      tile.line(crack, mix(INK, SAND[0], 0.55), stage === 2 ? 2 : 1)
    return tile
  })
}

/** A block of light, and the dotted frame that it leaves behind. */
function glowing(ramp: Ramp): Sprite[] {
  const ringOf = (x: number, y: number): number => Math.min(x, y, TILE - 1 - x, TILE - 1 - y)
  const lit = new Sprite().fill((x, y) => {
    const gem = Math.abs(x - 15.5) + Math.abs(y - 15.5)
    const rim = (x + y < TILE - 1 ? [0.3, 5, 4.2, 1.8] : [0.3, 1.8, 2.4, 4])[ringOf(x, y)]
    return shade(ramp, rim ?? (gem < 4 ? 5 : gem < 8 ? 4.2 : gem < 9 ? 2 : 3.3 - y / 40))
  })
  const gone = new Sprite().fill((x, y) =>
    ringOf(x, y) < 2 && (x + 3) % 8 < 5 && (y + 3) % 8 < 5
      ? shade(ramp, (x + y < TILE ? 4.4 : 3.8) - ringOf(x, y) * 2)
      : undefined,
  )
  return [lit, gone]
}

export const blink = (): Sprite[] => glowing(PLUM)
export const lateBlink = (): Sprite[] => glowing(TEAL)

export function slippery(): Sprite {
  return new Sprite().fill((x, y) => {
    const snow = 4 + (x % 16 > 3 && x % 16 < 11 ? 2 : 0) + (x % 16 > 5 && x % 16 < 9 ? 1 : 0)
    if (y > 0 && y < snow) return shade(WATER, 5)
    const streak = (x + y) % TILE
    const shine = streak === 8 || (streak > 19 && streak < 24) ? 0.7 : 0
    return shade(WATER, y === 0 ? 2.5 : y === snow ? 3.2 : y > 29 ? 32 - y : 4.3 - y / 28 + shine)
  })
}

const BELT_FRAMES = 4

/** A belt round a housing, whose arrows run the way that it goes. */
function conveyor(heading: number): Sprite[] {
  return Array.from({ length: BELT_FRAMES }, (_, frame) =>
    new Sprite().fill((column, y) => {
      const x = heading > 0 ? column : TILE - 1 - column
      const along = (x + TILE - frame * 4) % 16
      if (y === 0 || y === TILE - 1) return INK
      if (y < 6) return shade(STONE, (along < 3 ? 3.4 : 1.3) + (y === 1 ? 1 : y === 5 ? -1 : 0))
      if (y > 26) return shade(STONE, (x + frame * 4) % 16 < 3 ? 2.4 : 0.7)
      if (y === 6 || y === 26) return shade(TEAL, y === 6 ? 3.4 : 0)
      const fromMiddle = Math.abs(y - 16)
      const isArrow = fromMiddle < 7 && (along + fromMiddle) % 16 > 9
      return isArrow ? shade(GOLD, y < 16 ? 3.8 : 3) : shade(TEAL, 1.6 - y / 40)
    }),
  )
}

export const conveyLeft = (): Sprite[] => conveyor(-1)
export const conveyRight = (): Sprite[] => conveyor(1)

/** An open arch, with daylight at the far end. */
export function tunnel(): Sprite {
  const arch = (tile: Sprite, inset: number, paint: (x: number, y: number) => string): Sprite =>
    tile.fill((x, y) => (Math.hypot(x - 15.5, Math.min(0, y - 15.5)) < 15 - inset ? paint(x, y) : undefined))
  const tile = arch(new Sprite(), 0, (x, y) => {
    const isJoint = y > 15 ? y % 6 === 0 : Math.round(Math.atan2(15.5 - y, x - 15.5) * 9) % 4 === 0
    return shade(STONE, isJoint ? 1.6 : 4.2 - x / 26)
  })
  arch(tile, 4, () => shade(PLUM, 0.5))
  arch(tile, 6, () => INK)
  return tile
    .polygon('13,26 19,26 25,32 7,32', (_u, v) => shade(PLUM, 1.2 - v * 0.7))
    .stamp(
      13,
      18,
      [' 3443 ', '345543', '455554', '455554', '455554', '455554', '344443', '233332'],
      digits(GOLD),
    )
    .outlined()
}
