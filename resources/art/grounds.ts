import {
  CRIMSON,
  digits,
  FLAGSTONE,
  GOLD,
  GRASS,
  GREY,
  mix,
  PLUM,
  SAND,
  SKIN,
  TEAL,
  WHITE,
  WOOD,
  type Ramp,
} from './palette'
import { TILE, type Sprite } from './Sprite'
import { marked, masonry, patches, runningBond, scaled, tileOf, type Piece } from './textures'

const CRACK = ['#     ', '+#    ', ' +##  ', '  -+# ', ' -  #+', '    -#', '     -']
const CHIP = [' -- ', '-##-', ' ++ ']
const TUFT = ['   +   ', '+  #  +', '-# # #-', ' -#-#- ']

function pebble(tile: Sprite, x: number, y: number, ramp: Ramp, shadow: string): Sprite {
  return tile.stamp(x, y, [' 443 ', '43332', '-222-', ' --- '], { ...digits(ramp), '-': shadow })
}

function sprout(tile: Sprite, x: number, y: number): Sprite {
  return tile.stamp(x, y, ['  3  ', '3 2 3', '2 2 2', ' 121 '], digits(GRASS))
}

export function floor(): Sprite[] {
  const stones: Piece[] = [
    [0, 0, 19, 14, 3.35],
    [19, 0, 13, 14, 3.05],
    [7, 14, 15, 18, 3.2],
    [22, 14, 17, 18, 3.45],
  ]
  const plain = masonry(stones, {
    joint: 2.4,
    bevel: 0.35,
    rounded: true,
    grain: scaled(patches(4, 4, 3), 0.1),
  })
  const moss = { 2: mix(GRASS[1], FLAGSTONE[2], 0.6), 3: mix(GRASS[2], FLAGSTONE[3], 0.6) }
  return [
    tileOf(FLAGSTONE, plain),
    tileOf(FLAGSTONE, marked(plain, CRACK, [11, 14])),
    tileOf(FLAGSTONE, marked(marked(plain, CHIP, [6, 5]), ['--', '++'], [12, 8], [25, 22])),
    tileOf(FLAGSTONE, plain).stamp(
      14,
      10,
      ['         ', '    2    ', '   3233  ', ' 2322222 ', '     332 ', '       2 '],
      moss,
    ),
  ]
}

export function planks(): Sprite[] {
  const boards = [4, 20, 12, 27].map((left, i): Piece => [left, i * 8, 32, 8, [4, 3.8, 4.1, 3.9][i]!])
  const plain = masonry(boards, { joint: 2.9, bevel: 0.25, grain: scaled(patches(16, 1, 5), 0.13) })
  return [
    plain,
    marked(plain, [' ---- ', '-+##+-', ' ---- '], [7, 10]),
    marked(plain, ['#    #', '', '#    #'], [8, 18]),
    marked(plain, ['----    ', '   -##---', '    +++'], [14, 2]),
  ].map((texture) => tileOf(WOOD, texture))
}

export function bridge(): Sprite {
  const boards = [3.9, 3.5, 4, 3.7].map((tone, i): Piece => [i * 8, 0, 8, 33, tone])
  const deck = masonry(boards, { joint: 1.6, bevel: 0.5, grain: scaled(patches(1, 8, 2), 0.2) })
  const tile = tileOf(WOOD, marked(deck, ['#       '.repeat(4)], [3, 7], [3, 25]))
  for (const top of [0, 28]) {
    tile.fill((_x, y) => [WOOD[1], WOOD[4], WOOD[2], WOOD[0]][y - top])
    for (const left of [6, 22]) tile.stamp(left, top, ['343', '454', '343', '121'], digits(SAND))
  }
  return tile
}

const lawn = marked(
  marked((x, y) => 3 + patches(8, 4, 11)(x, y) * 0.12, ['-  -', '- - ', ' -- '], [3, 4], [21, 13], [10, 24]),
  ['+ +', ' + '],
  [16, 3],
  [6, 15],
  [26, 26],
)

function flower(tile: Sprite, x: number, y: number, petal: string): Sprite {
  const key = { p: petal, o: GOLD[2], s: GRASS[1], '-': GRASS[2] }
  return tile.stamp(x, y, [' pp ', 'poop', '-pp-', ' -s ', ' ss-'], key)
}

export function grass(): Sprite[] {
  return [
    tileOf(GRASS, lawn),
    tileOf(GRASS, marked(lawn, TUFT, [11, 11], [19, 21])),
    tileOf(GRASS, lawn).stamp(20, 5, [' w ', 'wow', '-w-', ' - '], {
      w: GRASS[5],
      o: GOLD[3],
      '-': GRASS[2],
    }),
    tileOf(GRASS, marked(lawn, [' ** ** ', ' +*-*+ ', '  -*-  ', '  **+  ', '  ---  '], [12, 16])),
  ]
}

export function flowers(): Sprite {
  const tile = tileOf(GRASS, lawn)
  const blooms = [
    [4, 8, WHITE],
    [14, 3, CRIMSON[4]],
    [24, 7, WHITE],
    [15, 14, GOLD[4]],
    [5, 21, PLUM[4]],
    [24, 19, CRIMSON[4]],
    [16, 25, WHITE],
  ] as const
  for (const [x, y, petal] of blooms) flower(tile, x, y, petal)
  return tile
}

export function sand(): Sprite[] {
  const ripple = ['   ****    ', '+**####*+  ', '-##    ##- ']
  const plain = scaled(
    marked((x, y) => 6.4 + patches(8, 4, 4)(x, y) * 0.2, ripple, [2, 4], [18, 13], [6, 23]),
    0.5,
  )
  return [
    tileOf(SAND, plain),
    tileOf(SAND, marked(plain, ['-   ', '   -', '', ' #  '], [21, 23], [8, 12])),
    tileOf(SAND, plain).stamp(
      20,
      4,
      ['   w   ', '   w   ', 'wwwwppp', '-wwppp-', ' -wpp- ', ' wp-pp ', ' p- -p '],
      {
        w: CRIMSON[4],
        p: SKIN[2],
        '-': SAND[2],
      },
    ),
    pebble(tileOf(SAND, plain), 22, 23, FLAGSTONE, SAND[2]),
  ]
}

export function earth(): Sprite[] {
  const soil: Ramp = [WOOD[0], WOOD[1], '#95694b', '#b58a5d', '#cda672', SAND[3]]
  const plain = marked(
    (x, y) => 3 + patches(8, 4, 8)(x, y) * 0.17,
    ['++ ', '---'],
    [4, 5],
    [22, 9],
    [13, 19],
    [26, 27],
    [2, 24],
  )
  return [
    tileOf(soil, plain),
    pebble(tileOf(soil, plain), 12, 9, FLAGSTONE, soil[2]),
    tileOf(soil, marked(plain, CRACK, [19, 15])),
    sprout(tileOf(soil, plain), 7, 13),
  ]
}

export function glazedTiles(): Sprite[] {
  const squares: Piece[] = [
    [0, 0, 16, 16, 3.3],
    [16, 0, 16, 16, 3.9],
    [0, 16, 16, 16, 3.9],
    [16, 16, 16, 16, 3.3],
  ]
  const glaze = masonry(squares, { joint: 2.5, bevel: 0.35, rounded: true, grain: () => 0 })
  const plain = marked(glaze, ['  ++', ' ++ ', '++  ', '+   '], [2, 2], [18, 18])
  const rosette = ['   -   ', '  -#-  ', ' - * - ', '-#***#-', ' - * - ', '  -#-  ', '   -   ']
  return [
    plain,
    marked(plain, CRACK, [21, 0]),
    marked(plain, rosette, [4, 20]),
    marked(plain, rosette, [20, 4]),
  ].map((texture) => tileOf(TEAL, texture))
}

export function carpet(): Sprite[] {
  const fromMiddle = (x: number, y: number): number => Math.abs(x - 15.5) + Math.abs(y - 15.5)
  const thread = mix(CRIMSON[3], GOLD[3], 0.55)
  const weave = (x: number, y: number): number => {
    const ring = fromMiddle(x, y)
    return ring === 16 ? 3.3 : ring === 13 || ring === 19 ? 2.05 : ring < 16 ? 2.55 : 2.35
  }
  const withMotif = (radius: number): Sprite =>
    tileOf(CRIMSON, weave).fill((x, y) => {
      const ring = fromMiddle(x, y)
      return ring === radius || ring === 1 || ring >= TILE - 2 ? thread : undefined
    })
  return [withMotif(4), withMotif(5), withMotif(3), withMotif(2)]
}

/** Grey, as a level's colour tints them. */
export function towerBricks(): Sprite[] {
  const bricks = ([left, right, below]: readonly [number, number, number], seed: number): Sprite => {
    // The brick that crosses the tile's edge is the same in every variant.
    const pieces = runningBond([
      [left, right],
      [below, 3.2],
    ])
    const wall = masonry(pieces, { joint: 1.5, bevel: 0.4, grain: scaled(patches(2, 4, seed), 0.15) })
    // The tower stretches a tile to 68 × 27, so level joints need more weight than upright ones.
    const courseEdge = [0.6, 0.2, ...Array<number>(12).fill(0), -0.7, -0.6]
    return tileOf(GREY, (x, y) => wall(x, y) + courseEdge[y % 16]!)
  }
  return [
    bricks([3.4, 3.05, 3.3], 1),
    bricks([2.7, 3.4, 3], 2),
    bricks([3.8, 3, 3.4], 3),
    bricks([3.2, 2.7, 3.7], 4),
  ]
}
