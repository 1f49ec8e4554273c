import { boundsOfPoints, clamp, type Point } from '../level/geometry'
import type { Tiling } from '../views/tiling'
import { DIAGONAL, EASTWARD, NORTHWARD } from './shadowCase'
import { shadowOffsets, type Lit } from './shadowSteps'

/** How dark a shadow is, from 0 to 1, at a point measured from a cell's centre. */
export type Darkness = (x: number, y: number) => number

/** How much a shadow's flanks blur for each unit that it travels. */
const PENUMBRA = 0.25

/** The part of a shadow's length that stays at full strength. */
const CORE = 0.4
const RAISED_CORE = 0.64
const RAISED_STRETCH = 0.28

/** A shadow that falls more steeply down the screen than this is in plain sight. */
const TOWARDS_VIEWER = 0.2

/** The cell beyond a hexagon's corner lies farther off than one beyond a side. */
const PAST_HEX_CORNER = 0.7

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })

export function smoothStep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1)
  return t * t * (3 - 2 * t)
}

/** The side of a cell that it shares with the neighbour at `offset`, if they share one. */
function sideTowards(corners: readonly Point[], offset: Point): [Point, Point] | undefined {
  const tolerance = boundsOfPoints(corners).height / 8
  const sides = corners.map((from, i): [Point, Point] => [from, corners[(i + 1) % corners.length]!])
  return sides.find(([a, b]) => Math.hypot(a.x + b.x - offset.x, a.y + b.y - offset.y) < tolerance)
}

/**
 * One piece: a wall's side swept along the light. Each flank fades just as the next piece's flank rises,
 * so pieces that meet add up to one shadow and never to two.
 */
function sweptSide(
  [from, to]: [Point, Point],
  light: Point,
  breadth: number,
  fade: (travel: number) => number,
): Darkness {
  const side = minus(to, from)
  return (x, y) => {
    const travel = cross(side, minus({ x, y }, from)) / cross(side, light)
    if (travel <= 0) return 0
    const past = (end: Point): number =>
      smoothStep(-1, 1, cross(light, minus({ x, y }, end)) / breadth / (PENUMBRA * travel))
    return fade(travel) * Math.abs(past(from) - past(to))
  }
}

/**
 * The shadow that a cell with the given shade receives. A wall casts a north piece and an east piece, each
 * reaching into its diagonal cell; as walls receive nothing, a diagonal wall crops them. Hexagons, which
 * share a side with their diagonal cell, cast a piece from that side too.
 */
export function receivedShadow(tiling: Tiling, level: Lit, shade: number, length: number): Darkness {
  const { corners, wallHeight } = tiling
  const [up, right, light] = shadowOffsets(level, tiling)
  // A raised wall hides the start of the shadow behind it, so its shadows reach farther and fade later.
  const isHidden = wallHeight > 0 && light.y < TOWARDS_VIEWER * Math.abs(light.x)
  const [stretched, core] = isHidden ? [length ** RAISED_STRETCH, RAISED_CORE] : [length, CORE]
  const reach = stretched * (corners.length === 6 && !sideTowards(corners, light) ? PAST_HEX_CORNER : 1)
  const fade = (travel: number): number => 1 - smoothStep(core * reach, reach, travel)

  const castFrom = (wall: Point, towards: Point): Darkness[] => {
    const side = sideTowards(corners, towards)
    if (!side) return []
    const piece = sweptSide(side, light, Math.abs(cross(light, right)), fade)
    return [(x, y) => piece(x + wall.x, y + wall.y)]
  }
  const pieces: Darkness[] = []
  if (shade & NORTHWARD) pieces.push(...castFrom(up, up))
  if (shade & EASTWARD) pieces.push(...castFrom(right, right))
  if (shade & DIAGONAL) {
    pieces.push(...castFrom(light, light))
    if (!(shade & EASTWARD)) pieces.push(...castFrom(light, up))
    if (!(shade & NORTHWARD)) pieces.push(...castFrom(light, right))
  }
  return (x, y) =>
    Math.min(
      1,
      pieces.reduce((sum, piece) => sum + piece(x, y), 0),
    )
}
