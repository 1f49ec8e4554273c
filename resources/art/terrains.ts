import { BLOB_MASKS, JOIN_STEPS, type JoinMask } from '../../shared/level/blobTiles'
import { modulo } from '../../shared/level/geometry'
import { BRICK, FLAGSTONE, LEAF, shade, STONE, WATER, WOOD, type Color, type Ramp } from './palette'
import { Sprite, TILE } from './Sprite'
import { chance, marked, masonry, patches, runningBond, scaled, type Piece, type Texture } from './textures'

type Side = 'north' | 'east' | 'south' | 'west'

/** How far a pixel is from the nearest open side or corner: 0 for the outermost. */
interface Rim {
  readonly depth: number
  readonly side: Side
}

const RIM_DEPTH = 5

function rimAt(mask: JoinMask, x: number, y: number, cornerRadius: number): Rim | undefined {
  const gap = (step: number, at: number): number => (step < 0 ? at : step > 0 ? TILE - 1 - at : 0)
  const isOpen = (bit: number): boolean => !((mask >> (bit % 8)) & 1)
  let nearest: Rim | undefined
  JOIN_STEPS.forEach(([stepX, stepY], bit) => {
    const isCorner = bit % 2 === 1
    // A corner with one open side is only more of that side.
    if (!isOpen(bit) || (isCorner && isOpen(bit - 1) !== isOpen(bit + 1))) return
    const [gapX, gapY] = [gap(stepX, x), gap(stepY, y)]
    let depth = Math.max(gapX, gapY)
    let facesSideways = stepY === 0 || gapX > gapY
    if (isCorner && isOpen(bit + 1) && depth < cornerRadius) {
      depth = Math.max(0, Math.round(cornerRadius - Math.hypot(cornerRadius - gapX, cornerRadius - gapY)))
      facesSideways = gapX < gapY
    }
    if (depth >= (nearest?.depth ?? RIM_DEPTH)) return
    nearest = { depth, side: facesSideways ? (stepX < 0 ? 'west' : 'east') : stepY < 0 ? 'north' : 'south' }
  })
  return nearest
}

function blobTiles(cornerRadius: number, colorAt: (x: number, y: number, rim?: Rim) => Color): Sprite[] {
  return BLOB_MASKS.map((mask) => new Sprite().fill((x, y) => colorAt(x, y, rimAt(mask, x, y, cornerRadius))))
}

/** Tones from the outline inwards. The light is in the south-west, but a platform needs a bright top too. */
const COPING: Readonly<Record<Side, readonly number[]>> = {
  north: [0, 5, 4.6, 4.2, 2.4],
  west: [0, 5, 4.6, 4.2, 2.4],
  south: [0, 2.6, 4, 4.7, 2.6],
  east: [0, 2.2, 3, 4.2, 2.6],
}

/** A wall with a raised edge, which a joint crosses every 16 pixels. */
function copedWall(ramp: Ramp, body: Texture, lift: number): Sprite[] {
  return blobTiles(3, (x, y, rim) => {
    if (!rim) return shade(ramp, body(x, y))
    const along = rim.side === 'north' || rim.side === 'south' ? x : y
    const joint = along % 16 === 7 && rim.depth < RIM_DEPTH - 1 ? -1.1 : 0
    return shade(ramp, COPING[rim.side][rim.depth]! + lift + joint)
  })
}

export function wall(): Sprite[] {
  const blocks: Piece[] = [
    [0, 0, 18, 11, 3.7],
    [18, 0, 14, 11, 3.3],
    [9, 11, 17, 10, 3.8],
    [26, 11, 15, 10, 3.4],
    [2, 21, 13, 11, 3.3],
    [15, 21, 19, 11, 3.6],
  ]
  const grain = scaled(patches(4, 2, 6), 0.15)
  return copedWall(STONE, masonry(blocks, { joint: 2, bevel: 0.65, rounded: true, grain }), 0)
}

export function brickWall(): Sprite[] {
  const bricks = runningBond(
    [
      [2.8, 2.4],
      [2.3, 3],
      [3.1, 2.6],
      [2.7, 2.2],
    ],
    4,
  )
  const grain = scaled(patches(4, 2, 9), 0.17)
  return copedWall(BRICK, masonry(bricks, { joint: 1, bevel: 0.6, rounded: true, grain }), -0.8)
}

export function timberWall(): Sprite[] {
  const log = [2.3, 2.9, 2.5, 2.2, 2, 1.7, 1.2, 0.3]
  const grain = patches(8, 1, 7)
  const logs: Texture = (x, y) => log[y % 8]! + (y % 8 < 6 ? grain(x, y) * 0.25 : 0)
  return copedWall(WOOD, marked(logs, [' -- ', '-#+-', ' -- '], [7, 10], [21, 18]), -1.6)
}

const LEAF_CLUMP = [
  '  3443  ',
  ' 344433 ',
  '33433332',
  '33333322',
  '23332322',
  '12322221',
  ' 122121 ',
  '  1111  ',
]

export function hedge(): Sprite[] {
  const tones = Array.from({ length: TILE * TILE }, () => 1.2)
  for (let row = 0; row < 6; row++) {
    for (let column = 0; column < 4; column++) {
      const left = column * 8 + (row % 2) * 4 + Math.round(chance(column, row, 1) * 2)
      const top = TILE - Math.round((row * TILE) / 6 + chance(column, row, 2) * 2)
      const lift = Math.round(chance(column, row, 3) * 2) * 0.3
      LEAF_CLUMP.forEach((line, y) =>
        line.split('').forEach((tone, x) => {
          if (tone !== ' ')
            tones[modulo(top + y, TILE) * TILE + modulo(left + x, TILE)] = Number(tone) * 0.7 + 0.4 + lift
        }),
      )
    }
  }
  const light: Record<Side, number> = { north: 1, west: 0.9, south: -0.5, east: -0.9 }
  return blobTiles(5, (x, y, rim) => {
    const tone = tones[y * TILE + x]!
    if (!rim) return shade(LEAF, tone)
    // The outline dips into the gaps between clumps, so the edge looks leafy.
    if (rim.depth === 0 || (rim.depth === 1 && tone < 2)) return shade(LEAF, 0.3)
    return shade(LEAF, tone + light[rim.side] * (rim.depth < 4 ? 1 : 0.5))
  })
}

export function water(): Sprite[] {
  const swell = patches(16, 4, 12)
  const waves = marked((x, y) => 2.6 + swell(x, y) * 0.13, ['  +**+   ', '++    +++'], [3, 7], [19, 20])
  const body = marked(waves, ['+++'], [22, 11], [7, 24], [12, 15])
  const lapping = [0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0]
  return blobTiles(6, (x, y, rim) => {
    if (!rim) return shade(WATER, body(x, y))
    const bank = rim.side === 'north' ? [1.9, 1.1, 0.3] : [1.9, 0.8]
    if (rim.depth < bank.length) return shade(FLAGSTONE, bank[rim.depth]!)
    const along = rim.side === 'north' || rim.side === 'south' ? x : y
    const foam = lapping[along % lapping.length] ? [4.8, 4.3, 3.3] : [4.4, 3.3, 3]
    return shade(WATER, foam[rim.depth - bank.length]!)
  })
}
