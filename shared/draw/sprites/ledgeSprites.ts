/** Height as it is seen from straight above. All of it lies within the higher cell, so a press picks that cell. */
import { clamp, modulo, type Point, type Rect } from '../../level/geometry'
import { CLEAR, darken, mix, over, rgba, type Pixel } from '../pixel'
import type { Sprite } from '../Raster'
import { shadeBitmap } from '../resample'
import type { Cliff } from './CliffSet'
import { boxSprite } from './drawnSprites'

/** Deeper drops look no different. */
export const MAX_DROP = 3

/** By drop, as shares of the cell. The near face is shown as if from a little in front, as top-down art has it. */
const NEAR_FACE = [0, 0.22, 0.38, 0.5]
const SIDE_FACE = [0, 0.08, 0.13, 0.17]
const FAR_FACE = [0, 0.04, 0.06, 0.08]
const ROUNDING = 0.2

const INK = rgba(34, 20, 44)
const BRINK = rgba(255, 250, 220, 84)

/** The steps to the eight cells around one, row by row. */
export const AROUND: readonly Point[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].filter((x) => x !== 0 || y !== 0).map((x) => ({ x, y })),
)

function cliffPixel({ body, lip, grain, tiled }: Cliff, along: number, hang: number): Pixel {
  const [u, v] = [modulo(Math.floor(along / grain), body.width), Math.floor(hang / grain)]
  const pixel = body.pixels[modulo(v, body.height) * body.width + u]!
  // A face here is short, so only the lower half of the lip hangs over it.
  const row = 2 * v + 2
  return !tiled && row < lip.height ? over(lip.pixels[row * lip.width + u]!, pixel) : pixel
}

/** The cliffs round a cell, given how far it drops to each of `AROUND`. `start` is its place in their texture. */
export function ledgeSprite(box: Rect, cliff: Cliff, drops: readonly number[], start: Point): Sprite {
  const { width, height } = box
  // About 32 dots across, each a whole number of the art's pixels.
  const dot = Math.max(1, Math.round(width / 32))
  const dropTo = (x: number, y: number): number => drops[AROUND.findIndex((to) => to.x === x && to.y === y)]!
  const breadth = (shares: number[], drop: number, length: number): number =>
    drop && Math.max(1, Math.round((shares[drop]! * length) / dot)) * dot
  const rounding = ROUNDING * Math.min(width, height)
  const bitmap = shadeBitmap({ x: 0, y: 0, width, height }, 1 / dot, (x, y) => {
    const [sideX, sideY] = [x < width / 2 ? -1 : 1, y < height * 0.35 ? -1 : 1]
    const [fromX, fromY] = [sideX < 0 ? x : width - x, sideY < 0 ? y : height - y]
    const [dropX, dropY, diagonal] = [dropTo(sideX, 0), dropTo(0, sideY), dropTo(sideX, sideY)]
    const isNook = !dropX && !dropY
    if (isNook && !diagonal) return CLEAR
    const pastX = fromX - breadth(SIDE_FACE, isNook ? diagonal : dropX, width)
    const pastY = fromY - breadth(sideY < 0 ? FAR_FACE : NEAR_FACE, isNook ? diagonal : dropY, height)
    const [outX, outY] = [
      dropX ? Math.max(0, rounding - pastX) : 0,
      dropY ? Math.max(0, rounding - pastY) : 0,
    ]
    const onTop = isNook ? Math.max(pastX, pastY) : rounding - Math.hypot(outX, outY)
    if (onTop >= 0) return onTop < dot ? BRINK : CLEAR
    const isSide = isNook ? pastX > pastY : outX > outY
    const face = cliffPixel(cliff, isSide ? start.y + y : start.x + x, -onTop)
    const toFoot = isNook
      ? Math.max(fromX, fromY)
      : Math.min(dropX ? fromX : Infinity, dropY ? fromY : Infinity)
    if (toFoot < dot) return mix(darken(face, 190), INK, 150)
    if (isSide) return darken(face, sideX < 0 ? 226 : 168)
    return darken(face, sideY < 0 ? 190 : Math.round(176 + 66 * clamp(toFoot / (0.25 * height), 0, 1)))
  })
  return boxSprite(bitmap, box)
}

/** Shade that lifts towards the top of a ramp, between banks that grow as it climbs. It suits any art. */
export function inclineSprite(box: Rect, uphill: Point, tintAt: (climbed: number) => Pixel): Sprite {
  const reach = Math.abs(uphill.x) + Math.abs(uphill.y)
  const bitmap = shadeBitmap({ x: -0.5, y: -0.5, width: 1, height: 1 }, 32, (x, y) => {
    const climbed = 0.5 + (x * uphill.x + y * uphill.y) / reach
    const aside = Math.abs(x * uphill.y - y * uphill.x) / reach
    if (aside > 0.5 - 0.13 * climbed) return rgba(34, 20, 44, 170)
    const shade = rgba(34, 20, 44, Math.round(120 * (1 - climbed) ** 1.5))
    return over(shade, over(rgba(255, 250, 220, Math.round(46 * climbed ** 2)), tintAt(climbed)))
  })
  return boxSprite(bitmap, box)
}
