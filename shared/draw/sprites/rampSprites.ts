/** The built-in Ramp and Stairs are drawn rising to the north, and are turned to the way that they lead. */
import { boundsOfPoints, clamp, type Point } from '../../level/geometry'
import { edgesAt } from '../../views/cellShape'
import { liftOnSlope, type Slope } from '../../views/Hills'
import type { Tiling } from '../../views/tiling'
import type { Bitmap } from '../bitmap'
import { CLEAR, darken, mix, rgba } from '../pixel'
import type { Sprite } from '../Raster'
import { clampedPixel, isOpaque, shadeBitmap } from '../resample'

/** The art has this many treads, and each is plain for this much of its depth. */
const TREADS_IN_ART = 4
const PLAIN_TREAD = [0.15, 0.6] as const

/** In 256ths. */
const RISER_LIGHT = 150
const STRING_LIGHT = 186
const WHITE = rgba(255, 255, 255)

/** From 0 at a ramp's foot to 1 at its head. */
const climbAt = (slope: Slope, x: number, y: number): number => liftOnSlope(slope, x, y) / slope.rise

/** From 0 to 1 across a ramp, measured so that its rails run straight from foot to head. */
function acrossRamp({ corners }: Tiling, slope: Slope): (x: number, y: number) => number {
  const climbs = corners.map(({ x, y }) => climbAt(slope, x, y))
  const heads = corners.filter((_, i) => climbs[i]! > 0.999)
  const way = heads.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }))
  const aside = ({ x, y }: Point): number => y * way.x - x * way.y
  const widest = Math.max(...corners.map(aside))
  return (x, y) => 0.5 + aside({ x, y }) / widest / 2
}

/** It lies flat, to be tilted as it is drawn. */
export function deckSprite(tiling: Tiling, art: Bitmap, slope: Slope, density: number): Sprite {
  const box = boundsOfPoints(tiling.corners)
  const across = acrossRamp(tiling, slope)
  const bitmap = shadeBitmap(box, density, (x, y) =>
    clampedPixel(art, across(x, y) * art.width, (1 - climbAt(slope, x, y)) * art.height),
  )
  return { ...box, bitmap, opaque: isOpaque(bitmap), outline: tiling.corners }
}

/** The treads that stand on a deck, as they are seen. */
export function treadsSprite(tiling: Tiling, art: Bitmap, slope: Slope, density: number): Sprite {
  const cell = boundsOfPoints(tiling.corners)
  const box = { ...cell, y: cell.y - slope.rise, height: cell.height + slope.rise }
  const across = acrossRamp(tiling, slope)
  const treads = clamp(Math.round(slope.rise / (cell.width / 13)), TREADS_IN_ART, 32)
  const bitmap = shadeBitmap(box, density, (x, seen) => {
    const { far, near } = edgesAt(tiling.corners, x)
    // Where this column's ground has climbed by a fraction.
    const reaching = (climb: number): number =>
      ((climb - 0.5) * slope.rise - x * slope.across) / (slope.down || 1e-9)
    for (let n = 0; n < treads; n++) {
      const tread = slope.down < 0 ? n : treads - 1 - n
      const ends = [reaching(tread / treads), reaching((tread + 1) / treads)]
      const [back, front] = [Math.max(far, Math.min(...ends)), Math.min(near, Math.max(...ends))]
      const onTop = seen + (slope.rise * (tread + 1)) / treads
      const y = Math.min(front, onTop)
      if (y < back) continue
      if (y - seen < liftOnSlope(slope, x, y) - 1e-6) return CLEAR
      const depth = clamp(climbAt(slope, x, y) * treads - tread, 0, 1)
      const row = PLAIN_TREAD[1] + (PLAIN_TREAD[0] - PLAIN_TREAD[1]) * depth
      const stone = clampedPixel(art, across(x, y) * art.width, (row / TREADS_IN_ART) * art.height)
      if (onTop > front) return darken(stone, front === near ? STRING_LIGHT : RISER_LIGHT)
      return depth < 0.2 ? mix(stone, WHITE, 70) : stone
    }
    return CLEAR
  })
  return { ...box, bitmap, opaque: false, outline: null }
}
