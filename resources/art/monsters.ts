import { ball } from './lighting'
import {
  BRICK,
  CRIMSON,
  digits,
  GOLD,
  GRASS,
  INK,
  LEAF,
  PLUM,
  SAND,
  shade,
  STONE,
  WATER,
  WHITE,
} from './palette'
import { Sprite, type Path } from './Sprite'

const FACE = { k: INK, w: WHITE, r: CRIMSON[3], y: GOLD[3], o: GOLD[2] }

/** A carved corbel that has fallen off the wall and resents it. */
export function block(): Sprite[] {
  const eyes = [
    '444            444',
    '00444        44400',
    '1k00044    44000k1',
    '1kooy000  000ooyk1',
    '1koywyk1  1koywyk1',
    ' 1kkkk1    1kkkk1 ',
    '  3333      3333  ',
  ]
  const shut = ['  0000000000000  ', ' 0kwwkkkkkkkwwk0 ', '0k3ww3333333ww3k0', '33             33']
  const open = [
    '  0000000000000  ',
    ' 0kwkwwkwwkwwkk0 ',
    '0kkkkkkkkkkkkkkk0',
    '0kkwwkrrrrrkwwkk0',
    '00kwwrrrrrrrwwk00',
    ' 333333333333333 ',
  ]
  return [shut, open].map((mouth) =>
    new Sprite()
      .polygon('4,3 28,3 30,5 30,29 28,31 4,31 2,29 2,5', STONE[1])
      .polygon('4,3 28,3 29,4 3,30 2,29 2,5', shade(STONE, 3.6))
      .rect(4, 6, 24, 22, (u, v) => shade(STONE, u + v < -0.9 ? 2.7 : u + v < 0.9 ? 2.3 : 1.9))
      .stamp(
        2,
        1,
        [
          ' 5                        4 ',
          ' 54                      43 ',
          '5443                    4332',
          '4432                    3321',
        ],
        digits(STONE),
      )
      .stamp(8, 9, eyes, { ...digits(STONE), ...FACE })
      .stamp(8, 20, mouth, { ...digits(STONE), ...FACE })
      .line('17,3 16,6 18,8', STONE[1])
      .stamp(2, 24, ['3    ', '43   ', '32 3 ', '33432', '23321', ' 2221'], digits(GRASS))
      .outlined(),
  )
}

export function fly(): Sprite[] {
  const wing = (corners: Path, tone: number): Sprite =>
    new Sprite().polygon(corners, (u, v) => shade(WATER, u + v < 0.1 ? tone : tone - 0.7)).outlined()
  const body = new Sprite()
    .polygon('1,24 6,20 6,26', SAND[5])
    .line('13,27 12,30', PLUM[1])
    .line('17,27 17,30', PLUM[1])
    .line('24,15 25,11 27,10', PLUM[2])
    .oval(4, 16, 18, 12, (u, v, x) => {
      const isStripe = (x + (Math.abs(v) > 0.5 ? 0 : 1)) % 6 < 2
      return shade(isStripe ? GOLD : PLUM, v < -0.45 && u < 0.5 ? 3.7 : v < 0.4 ? 2.7 : 1.6)
    })
    .oval(17, 14, 14, 14, PLUM[0])
    .oval(18, 14, 13, 13, ball(PLUM, 2, 4))
    .stamp(
      21,
      16,
      [
        'kk       ',
        'wkkk   kk',
        'wwwkk kkw',
        'wwkkw wkk',
        'wwkkw wkk',
        ' www   w ',
        '         ',
        '  kkkkk  ',
        '   w w   ',
      ],
      FACE,
    )
    .outlined()
  return [
    new Sprite()
      .draw(wing('17,17 14,9 16,4 20,4 21,9', 4.2))
      .draw(body)
      .draw(wing('16,18 8,13 5,8 7,5 11,5 15,10', 5)),
    new Sprite()
      .draw(wing('17,17 10,13 8,10 12,9 17,12', 4.2))
      .draw(body)
      .draw(wing('17,18 8,19 2,17 2,14 6,13 12,14', 5)),
  ]
}

export function slime(): Sprite[] {
  const face = [
    ' ww    ww ',
    'wwww  wwww',
    'wwkk  wwkk',
    'wwkk  wwkk',
    ' ww    ww ',
    '          ',
    '  kwkkkk  ',
    '   kkrr   ',
  ]
  return (
    [
      [26, 19],
      [30, 15],
    ] as const
  ).map(([width, height]) => {
    const [left, top] = [16 - width / 2, 31 - height]
    return new Sprite()
      .oval(left, top, width, Math.round(height * 1.5), (u, v, _x, y) => {
        const away = Math.hypot(u + 0.2, v + 0.45)
        return y > 30
          ? undefined
          : shade(LEAF, y === 30 || away > 1.12 ? 2.6 : away > 0.8 || y === 29 ? 3.5 : 4.4)
      })
      .stamp(11, top - 3, ['44    ', ' 454  ', ' 45544', '455554'], digits(LEAF))
      .stamp(left + 4, top + 3, ['  www', ' ww  ', 'ww   ', '     ', 'w    '], FACE)
      .stamp(left + 4, 25, ['55   ', '55   ', '    5'], digits(LEAF))
      .stamp(15, top + Math.round(height * 0.3), face, FACE)
      .outlined()
  })
}

export function snail(): Sprite[] {
  const shell = new Sprite()
    .oval(3, 9, 19, 19, (u, v) => {
      const turn = (Math.hypot(u, v) * 2.1 + Math.atan2(v, u) / (2 * Math.PI) + 1) % 1
      const light = u + v < -0.5 ? 0.7 : u + v < 0.6 ? 0 : -0.7
      return shade(BRICK, turn < 0.24 ? 1 : (turn < 0.7 ? 4 : 3.2) + light)
    })
    .outlined()
  const eye = [' ww ', 'wwkk', 'wwkk', ' ww ']
  return [0, 1].map((reach) =>
    new Sprite()
      .polygon(
        [
          [1 + reach, 31],
          [5, 26],
          [28, 25],
          [30, 31],
        ],
        (_u, _v, x, y) => shade(SAND, y === 30 && (x + reach * 2) % 4 < 2 ? 1.6 : y > 28 ? 2.5 : 3.4),
      )
      .rect(22, 21, 7, 7, (u) => shade(SAND, u > 0.6 ? 2.6 : 3.4))
      .oval(21, 17 + reach, 10, 9, ball(SAND, 2.6, 4.6))
      .line(
        [
          [23, 18],
          [22 + reach, 13],
        ],
        SAND[3],
      )
      .line('27,18 28,14', SAND[3])
      .stamp(21 + reach, 9 + reach, eye, FACE)
      .stamp(27, 11 - reach, eye, FACE)
      .stamp(24, 21 + reach, ['r k   k', '   kkk '], { ...FACE, r: CRIMSON[4] })
      .outlined()
      .draw(shell, 0, reach),
  )
}
