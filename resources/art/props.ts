import { ball, cylinder } from './lighting'
import {
  BRICK,
  CRIMSON,
  digits,
  GOLD,
  GRASS,
  LEAF,
  SAND,
  shade,
  STONE,
  TEAL,
  WATER,
  WHITE,
  WOOD,
} from './palette'
import { Sprite, type Corner } from './Sprite'

type Clump = readonly [left: number, top: number, width: number, height: number, tone: number]

/** Foliage from back to front. A ripple in each clump's bands of light suggests its leaves. */
function foliage(sprite: Sprite, clumps: readonly Clump[]): Sprite {
  for (const [left, top, width, height, tone] of clumps) {
    sprite.oval(left, top, width, height, (u, v, x) => {
      const away = Math.hypot(u + 0.25, v + 0.55) + [0.09, 0, -0.09, 0][x % 4]!
      return shade(LEAF, tone - (away < 0.42 ? 0 : away < 0.9 ? 0.8 : away < 1.3 ? 1.7 : 2.5))
    })
  }
  return sprite
}

export function tree(): Sprite {
  const trunk = [
    '  232211  ',
    '  232211  ',
    '  343221  ',
    '  343221  ',
    '  343121  ',
    ' 3432121  ',
    '3432 22211',
    '332  12 11',
  ]
  return foliage(new Sprite().stamp(11, 23, trunk, digits(WOOD)).rect(13, 21, 6, 3, WOOD[0]), [
    [8, 12, 17, 11, 2.8],
    [17, 10, 14, 12, 3.6],
    [1, 10, 14, 12, 4.2],
    [15, 3, 13, 12, 4.2],
    [3, 4, 13, 11, 4.8],
    [9, 1, 13, 10, 5],
    [10, 9, 13, 11, 4.5],
  ]).outlined()
}

export function pine(): Sprite {
  const sprite = new Sprite().rect(14, 25, 4, 6, cylinder(WOOD, 1, 3)).rect(13, 30, 6, 1, WOOD[1])
  for (const [top, bottom, reach] of [
    [10, 27, 13],
    [5, 19, 10],
    [0, 12, 7],
  ] as const) {
    const hem = Array.from({ length: 7 }, (_, i): Corner => [
      16 + Math.round((reach * (3 - i)) / 3),
      bottom - (i % 2 ? 0 : 2) + (i === 3 ? 1 : 0),
    ])
    const boughs: Corner[] = [[16, top], ...hem]
    sprite.polygon(
      boughs.map(([x, y]) => [x, y + 2]),
      (_u, _v, x, y) => sprite.get(x, y) && shade(LEAF, 0.7),
    )
    sprite.polygon(boughs, (u, v, x) => {
      const across = u / (v + 1.05) + [0.06, 0, -0.06][x % 3]!
      return shade(LEAF, across < -0.26 ? 3.8 : across < 0 ? 3 : across < 0.25 ? 2.2 : 1.5)
    })
  }
  return sprite.outlined()
}

export function bush(): Sprite {
  const sprite = foliage(new Sprite(), [
    [9, 12, 15, 14, 4.8],
    [16, 18, 13, 13, 3.9],
    [3, 18, 14, 13, 4.5],
    [10, 21, 13, 10, 4.2],
  ])
  for (const [x, y] of [
    [8, 23],
    [18, 16],
    [23, 23],
    [15, 25],
    [12, 17],
  ] as const) {
    sprite.stamp(x, y, ['53', '32'], digits(CRIMSON))
  }
  return sprite.outlined()
}

export function rock(): Sprite {
  return new Sprite()
    .polygon('3,28 5,18 11,11 19,10 25,16 28,27 25,31 6,31', shade(STONE, 1.4))
    .polygon('3,28 5,18 12,17 19,19 20,27 16,30 6,30', shade(STONE, 2.4))
    .polygon('3,27 5,18 11,18 9,25', STONE[3])
    .polygon('5,19 11,11 19,10 23,15 19,19 11,20', shade(STONE, 3.8))
    .line('7,17 11,12 15,11', STONE[5])
    .line('16,20 14,23 15,26', STONE[1])
    .stamp(22, 25, ['  0000  ', ' 044432 ', '04433322', '03332221', '02222211', '0111111 '], digits(STONE))
    .stamp(4, 27, [' 3  3   ', ' 32 2 3 ', '3222232 ', '21121121'], digits(GRASS))
    .outlined()
}

export function barrel(): Sprite {
  const sprite = new Sprite()
  for (let y = 9; y < 31; y++) {
    const reach = y === 30 ? 6 : y > 27 || y < 12 ? 8 : y > 24 || y < 15 ? 9 : 10
    sprite.rect(16 - reach, y, reach * 2, 1, (u, _v, x) => {
      const light = 3.9 - Math.round(Math.abs(u + 0.4) * 3) * 0.55
      const curved = y - (Math.abs(u) < 0.6 ? 1 : 0)
      if (curved === 14 || curved === 24) return shade(STONE, light)
      if (curved === 15 || curved === 25) return shade(STONE, light - 1.4)
      const isGap = [-0.6, -0.15, 0.3, 0.7].some((at) => Math.floor(16 + at * reach) === x)
      return shade(WOOD, light - (isGap ? 1 : 0))
    })
  }
  return sprite
    .oval(8, 6, 16, 6, shade(WOOD, 4.5))
    .oval(10, 7, 12, 4, WOOD[3])
    .rect(12, 7, 8, 1, WOOD[1])
    .rect(11, 9, 10, 1, shade(WOOD, 2.5))
    .outlined()
}

export function table(): Sprite {
  const sprite = new Sprite()
  for (const left of [4, 25]) sprite.rect(left, 23, 3, 8, cylinder(WOOD, 1, 3)).rect(left, 23, 3, 2, WOOD[0])
  return sprite
    .rect(7, 26, 18, 1, WOOD[1])
    .rect(2, 12, 28, 11, (_u, _v, _x, y) =>
      shade(WOOD, [3.6, 3, 3, 2.3, 3.2, 3, 3, 4.2, 2, 1.8, 1.2][y - 12]!),
    )
    .rect(11, 12, 10, 13, (u, _v, _x, y) =>
      shade(TEAL, Math.abs(u) === 0.7 || y === 23 ? 4 : y > 19 ? 1.3 : 2),
    )
    .stamp(
      13,
      5,
      ['  f  ', ' fyf ', ' fwf ', '  k  ', ' wws ', ' wws ', ' wws ', ' wws ', 'yyyff', ' fff '],
      { f: GOLD[2], y: GOLD[3], w: WHITE, s: SAND[3], k: WOOD[0] },
    )
    .stamp(23, 11, ['1551  ', '544333', '4432 3', '443233', '3322  '], digits(STONE))
    .stamp(4, 13, [' 4443 ', '435342', '333322', ' 1111 '], digits(GOLD))
    .outlined()
}

const FLAME = [
  '       r        ',
  '       rr       ',
  '      ror    r  ',
  '     roor       ',
  '  r  rooor      ',
  '  rr royor  r   ',
  '  rorooyoor rr  ',
  ' roooyyyyooror  ',
  ' rooyyywyyooorr ',
  'rooyyywwyyyooor ',
  'rooyywwwwyyyoor ',
  'rooyywwwwwyyoorr',
  ' roywwwwwwwyyor ',
  ' royywwwwwwyyor ',
]

export function brazier(): Sprite {
  return new Sprite()
    .line('13,22 10,29', STONE[2], 2)
    .line('17,22 20,29', STONE[1], 2)
    .rect(15, 22, 2, 8, STONE[1])
    .rect(8, 30, 4, 1, STONE[2])
    .rect(20, 30, 4, 1, STONE[1])
    .polygon('6,17 26,17 24,21 20,24 12,24 8,21', cylinder(STONE, 0.5, 2.5))
    .rect(6, 16, 20, 2, cylinder(GOLD, 1, 4))
    .outlined()
    .stamp(8, 2, FLAME, { r: CRIMSON[3], o: GOLD[2], y: GOLD[3], w: GOLD[5] })
}

export function well(): Sprite {
  const stones = (u: number, _v: number, x: number, y: number): string => {
    const course = y - (Math.abs(u) < 0.65 ? 1 : 0)
    const isJoint = course % 4 === 2 || (x + (course > 26 ? 3 : 0)) % 6 === 0
    return shade(STONE, 3.6 - Math.round(Math.abs(u + 0.4) * 2) * 0.6 - (isJoint ? 1.1 : 0))
  }
  return new Sprite()
    .oval(4, 25, 24, 6, stones)
    .rect(4, 21, 24, 7, stones)
    .oval(4, 17, 24, 8, ball(STONE, 3.5, 4.5))
    .oval(8, 18, 16, 5, (_u, v) => (v < -0.2 ? STONE[0] : WATER[2]))
    .rect(12, 21, 4, 1, WATER[4])
    .rect(5, 9, 2, 12, cylinder(WOOD, 2, 3))
    .rect(25, 9, 2, 12, cylinder(WOOD, 1, 2))
    .stamp(14, 10, ['  5  ', '  5  ', ' 151 ', '43332', '11111', '43322'], digits(WOOD))
    .polygon('7,1 25,1 31,10 1,10', (u, _v, x, y) => {
      const isGap = y % 3 === 0 || (x + Math.floor(y / 3) * 2) % 4 === 0
      return shade(BRICK, (u < 0.3 ? 3.6 : 3) - (y % 3 === 0 ? 1.4 : isGap ? 0.7 : 0))
    })
    .outlined()
}
