import { cylinder } from './lighting'
import { CRIMSON, digits, GOLD, INK, shade, STONE, TEAL, WOOD } from './palette'
import { Sprite } from './Sprite'

export function ladder(): Sprite {
  const sprite = new Sprite()
  for (let top = 2; top < 32; top += 8) {
    sprite.rect(8, top, 16, 3, (_u, _v, x, y) => shade(WOOD, [5, 4, 2.6][y - top]! - (x === 8 ? 1.2 : 0)))
  }
  for (const left of [5, 24]) {
    sprite.rect(left, 0, 3, 32, (_u, _v, x, y) =>
      shade(WOOD, x === left + 1 && y % 8 === 3 ? 1 : [4.6, 3.6, 2.4][x - left]!),
    )
  }
  return sprite.outlined()
}

/** One turn: full face, turning away, edge on, turning back. */
export function coin(): Sprite[] {
  const face = (width: number, edge: number): Sprite => {
    const left = 16 - width / 2 - edge / 2
    return new Sprite()
      .oval(left + edge, 13, width, 18, (_u, _v, _x, y) => shade(GOLD, y % 2 ? 1 : 1.6))
      .oval(left, 13, width, 18, (u, v) => shade(GOLD, u + v < -0.6 ? 5 : u + v < 0.6 ? 4 : 2))
      .oval(left + 2, 15, width - 4, 14, (u, v) => shade(GOLD, Math.hypot(u - 0.2, v - 0.15) > 1 ? 2 : 3.2))
  }
  const slot = ['15', '15', '25', '25', '25', '25']
  return [
    face(18, 0).stamp(
      12,
      18,
      ['   11   ', '  1111  ', '  11115 ', '  11115 ', ' 111111 ', ' 1111115', '  555555', '   115  '],
      digits(GOLD),
    ),
    face(12, 2).stamp(14, 19, slot, digits(GOLD)),
    new Sprite()
      .rect(14, 14, 4, 16, cylinder(GOLD, 2, 4))
      .rect(15, 13, 2, 18, (u) => shade(GOLD, u < 0 ? 5 : 3)),
    face(12, -2).stamp(16, 19, slot, digits(GOLD)),
  ].map((frame) => frame.outlined())
}

export function start(): Sprite {
  const sprite = new Sprite()
  const wave = [0, 0, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, -1]
  wave.forEach((lift, i) => {
    const notch = Math.max(0, i - 13)
    sprite.rect(11 + i, 6 + lift, 1, 12, (_u, _v, _x, y) => {
      const row = y - 6 - lift
      if (Math.abs(row - 5.5) < notch) return undefined
      const fold = i > 5 && i < 11 ? -0.7 : 0
      return row === 0 || row === 11 ? shade(GOLD, 3.4 + fold) : shade(CRIMSON, 3 + fold)
    })
  })
  return sprite
    .stamp(14, 8, ['   4   ', '  454  ', '4455544', ' 44543 ', '  444  ', ' 43 33 '], digits(GOLD))
    .rect(9, 4, 2, 24, (u) => shade(WOOD, u < 0 ? 4.5 : 2.5))
    .stamp(8, 1, [' 43 ', '4532', '3322', ' 21 '], digits(GOLD))
    .stamp(4, 27, ['   455443   ', '  44443332  ', ' 4333333222 ', '322222221111'], digits(STONE))
    .outlined()
}

const BELL = [
  '    43    ',
  '   4532   ',
  '  454332  ',
  '  453322  ',
  '  453322  ',
  ' 44533221 ',
  '4444333221',
  '    10    ',
]

export function exit(): Sprite {
  const arch = (_u: number, _v: number, x: number, y: number): string => {
    const angle = Math.atan2(18 - y, Math.abs(x - 15.5))
    const isJoint = y >= 18 ? y % 4 === 2 : Math.abs((angle % 0.5) - 0.42) < 0.05
    return shade(STONE, (x < 16 ? 4.2 : 3.3) - (isJoint ? 1.5 : 0))
  }
  const boards = (_u: number, _v: number, x: number): string =>
    shade(TEAL, x === 15 ? 0 : x % 4 === 3 ? 1.2 : x < 16 ? 2.3 : 1.9)
  return new Sprite()
    .oval(3, 6, 26, 24, arch)
    .rect(3, 18, 26, 13, arch)
    .oval(7, 10, 18, 16, INK)
    .rect(7, 18, 18, 12, INK)
    .oval(8, 12, 16, 14, boards)
    .rect(8, 19, 16, 10, boards)
    .stamp(
      8,
      18,
      ['3332        2332', '', '', '     43  43     ', '     21  21     ', '', '', '', '3332        2332'],
      digits(GOLD),
    )
    .rect(2, 29, 28, 2, (_u, v) => shade(STONE, v < 0 ? 4.6 : 2.5))
    .outlined()
    .draw(new Sprite().stamp(11, 1, BELL, digits(GOLD)).outlined())
}
