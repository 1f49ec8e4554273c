import { boundsOfPoints, clamp, type Point } from '../level/geometry'
import type { Layout } from '../level/level'
import type { Tiling } from '../views/tiling'
import { FROM_SOUTH, FROM_SOUTH_WEST, FROM_WEST } from './shadowCase'
import { shadowSteps } from './shadowSteps'

/** How dark a shadow is, from 0 to 1, at a point measured from a cell's centre. */
type Darkness = (x: number, y: number) => number

/** How much a shadow's flanks blur for each unit that it travels. */
const PENUMBRA = 0.25

/** The part of a shadow's length that stays at full strength. */
const CORE = 0.4
const RAISED_CORE = 0.64
const RAISED_STRETCH = 0.28

const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })

function smoothStep(low: number, high: number, value: number): number {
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
export function receivedShadow(tiling: Tiling, layout: Layout, shade: number, length: number): Darkness {
  const { corners, wallHeight } = tiling
  const centre = tiling.gridToWorld({ x: 0.5, y: 0.5 })
  const [up, right, light] = shadowSteps(layout)
    .ahead(0, 0)
    .map(({ x, y }) => minus(tiling.gridToWorld({ x: x + 0.5, y: y + 0.5 }), centre)) as [Point, Point, Point]
  // A raised wall hides the start of the shadow behind it, so its shadows reach farther and fade later.
  const [reach, core] = wallHeight > 0 ? [length ** RAISED_STRETCH, RAISED_CORE] : [length, CORE]
  const fade = (travel: number): number => 1 - smoothStep(core * reach, reach, travel)

  const castFrom = (wall: Point, towards: Point): Darkness[] => {
    const side = sideTowards(corners, towards)
    if (!side) return []
    const piece = sweptSide(side, light, Math.abs(cross(light, right)), fade)
    return [(x, y) => piece(x + wall.x, y + wall.y)]
  }
  const pieces: Darkness[] = []
  if (shade & FROM_SOUTH) pieces.push(...castFrom(up, up))
  if (shade & FROM_WEST) pieces.push(...castFrom(right, right))
  if (shade & FROM_SOUTH_WEST) {
    pieces.push(...castFrom(light, light))
    if (!(shade & FROM_WEST)) pieces.push(...castFrom(light, up))
    if (!(shade & FROM_SOUTH)) pieces.push(...castFrom(light, right))
  }
  return (x, y) =>
    Math.min(
      1,
      pieces.reduce((sum, piece) => sum + piece(x, y), 0),
    )
}
