import { clamp, type Point } from '../../level/geometry'

export const ORIGIN: Point = { x: 0, y: 0 }

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y }
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y }
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Clockwise around the origin. */
export function turned(point: Point, degrees: number): Point {
  if (degrees === 0) return point
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  return { x: point.x * cos - point.y * sin, y: point.x * sin + point.y * cos }
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [edge, offset] = [minus(to, from), minus(point, from)]
  const share = (offset.x * edge.x + offset.y * edge.y) / (edge.x ** 2 + edge.y ** 2 || 1)
  return distance(point, between(from, to, clamp(share, 0, 1)))
}

/** Keeps the dust of sines and divisions, and minus zero, out of files. */
export function tidy(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0
}

export function tidyPoint({ x, y }: Point): Point {
  return { x: tidy(x), y: tidy(y) }
}
