import { ball, cylinder } from './lighting'
import { CRIMSON, digits, GOLD, GRASS, INK, LEAF, PLUM, shade, STONE, TEAL, WHITE, WOOD } from './palette'
import { Sprite } from './Sprite'

function plinth(sprite: Sprite, left: number, top: number): Sprite {
  return sprite.rect(left, top, 32 - 2 * left, 31 - top, (u, _v, _x, y) =>
    shade(STONE, y === top ? 4.8 : y === 30 ? 1.8 : u < -0.8 ? 4 : u > 0.8 ? 2.4 : 3.3),
  )
}

/** A button: up and red, then down and green. */
export function button(): Sprite[] {
  return [
    new Sprite().rect(9, 21, 14, 6, cylinder(CRIMSON, 2, 3)).oval(9, 17, 14, 8, ball(CRIMSON, 3, 5)),
    new Sprite().oval(9, 23, 14, 7, ball(GRASS, 3, 5)),
  ].map((cap) => plinth(cap, 5, 27).stamp(7, 28, ['1                1'], digits(STONE)).outlined())
}

/** A lever: to the left and red, then to the right and green. */
export function lever(): Sprite[] {
  return (
    [
      [8, CRIMSON],
      [22, GRASS],
    ] as const
  ).map(([x, ramp]) => {
    const sprite = new Sprite()
      .line(
        [
          [15, 25],
          [x, 13],
        ],
        (u) => shade(WOOD, u < 0 ? 4.6 : 3),
        2,
      )
      .oval(x - 3, 8, 8, 8, ball(ramp, 2, 5))
      .oval(9, 21, 14, 14, (u, v, _x, y) => (y < 29 ? shade(STONE, u + v < -0.7 ? 3.4 : 2) : undefined))
      .stamp(15, 24, ['53', '32'], digits(GOLD))
    return plinth(sprite, 6, 28).outlined()
  })
}

export function teleport(): Sprite {
  const swirl = (u: number, v: number): string => {
    const out = Math.hypot(u, v)
    if (out > 0.84) return shade(PLUM, u + v < 0 ? 4 : 2.6)
    if (out < 0.16) return WHITE
    const arm = Math.sin(2 * Math.atan2(v, u) + 9 * out)
    return arm > 0.45 ? shade(TEAL, 5.4 - 2.6 * out) : shade(PLUM, (arm > -0.3 ? 3 : 2) - 1.8 * out)
  }
  return plinth(new Sprite().oval(6, 3, 20, 26, swirl), 5, 28)
    .stamp(9, 29, ['44  44  44  44'], digits(PLUM))
    .outlined()
    .stamp(2, 6, [' 4 ', '454', ' 4 '], digits(TEAL))
    .stamp(27, 19, [' 4 ', '454', ' 4 '], digits(PLUM))
}

export function spikes(): Sprite {
  const sprite = new Sprite()
  for (const middle of [5, 16, 26]) {
    for (let y = 12; y < 28; y++) {
      const reach = Math.floor((y - 12) / 3.4)
      sprite.rect(middle - reach, y, 2 * reach + 1, 1, (_u, _v, x) =>
        shade(STONE, x === middle ? 5 : x < middle ? 4 : 2.2),
      )
    }
  }
  return sprite
    .rect(0, 28, 32, 3, (_u, _v, x, y) =>
      shade(CRIMSON, y === 29 && x % 8 === 3 ? 4.5 : [3, 2.2, 1.2][y - 28]!),
    )
    .outlined()
}

/** A lantern on a post: dark, then lit. */
export function checkpoint(): Sprite[] {
  return [false, true].map((isLit) => {
    const sprite = new Sprite()
      .rect(8, 3, 3, 25, cylinder(WOOD, 2, 4))
      .rect(7, 3, 16, 2, (_u, v) => shade(WOOD, v < 0 ? 4.4 : 2.6))
      .line('11,9 15,5', WOOD[2])
      .rect(16, 10, 9, 9, isLit ? ball(GOLD, 3, 5) : ball(TEAL, 1, 3))
      .stamp(
        15,
        5,
        ['     2     ', '     2     ', '    343    ', '  3443322  ', '34433322211'],
        digits(STONE),
      )
      .stamp(15, 19, [' 333222211 ', '   22111   '], digits(STONE))
      .stamp(4, 27, ['  4554433  ', ' 444433322 ', '43333332221', '32222222111'], digits(STONE))
    if (!isLit) return sprite.stamp(20, 16, ['#', '#', '#'], { '#': INK }).outlined()
    return sprite
      .stamp(19, 12, [' # ', ' # ', '###', '###', ' # '], { '#': WHITE })
      .outlined()
      .stamp(27, 8, ['  4', ' 4 ', '', '', '', '', '444', '', '', '', '', ' 4 ', '  4'], digits(GOLD))
  })
}

export function spring(): Sprite {
  const sprite = new Sprite()
  for (const top of [19, 22, 25]) {
    sprite
      .line(
        [
          [11, top + 2],
          [20, top],
        ],
        STONE[1],
      )
      .rect(9, top + 1, 14, 1, cylinder(STONE, 3, 5))
  }
  return plinth(sprite, 6, 28)
    .rect(4, 15, 24, 4, (u, _v, x, y) =>
      y === 15 && Math.abs(u) > 0.93
        ? undefined
        : shade((x + y) % 8 < 4 ? CRIMSON : GOLD, [4.4, 3.4, 3, 1.8][y - 15]!),
    )
    .outlined()
}

export function activeMark(): Sprite {
  return new Sprite()
    .oval(7, 13, 18, 18, ball(LEAF, 2, 4))
    .line('11,21 14,24 20,18', WHITE, 2)
    .outlined()
}
