/** A hexagon's marks, in a unit square. */
import { between } from '../../../shared/edit/objects/pointMaths'
import { WANG_PLACES } from '../../../shared/edit/tilesets/wangMarks'
import { marksCorners, WANG_TRAITS } from '../../../shared/edit/tilesets/wangTypes'
import type { Point } from '../../../shared/level/geometry'
import type { WangType } from '../../../shared/level/tileset'

const MIDDLE = { x: 0.5, y: 0.5 }
/** How much of the way to each corner the middle of a set of sides takes up. */
const CORE = 0.36

const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }))
const POINTY = points([0.5, 0], [1, 0.25], [1, 0.75], [0.5, 1], [0, 0.75], [0, 0.25])
const FLAT = points([0.25, 0], [0.75, 0], [1, 0.5], [0.75, 1], [0.25, 1], [0, 0.5])

export const hexagonOf = (type: WangType): Point[] => (WANG_TRAITS[type].cells === 'flat' ? FLAT : POINTY)

/** Clockwise. Any place that the type doesn't use gives the middle. */
export function hexPolygon(type: WangType, place: number): Point[] {
  const corners = hexagonOf(type)
  const core = corners.map((corner) => between(MIDDLE, corner, CORE))
  const i = WANG_PLACES[type].indexOf(place)
  if (i < 0) return core
  const [previous, own, next] = [corners.at(i - 1)!, corners[i]!, corners[(i + 1) % 6]!]
  return marksCorners(type)
    ? [MIDDLE, between(previous, own), own, between(own, next)]
    : [core[i]!, own, next, core[(i + 1) % 6]!]
}

export function isInPolygon(polygon: readonly Point[], { x, y }: Point): boolean {
  return polygon.every((to, i) => {
    const from = polygon.at(i - 1)!
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x)
  })
}

export const pathOf = (polygon: readonly Point[]): string =>
  `M${polygon.map(({ x, y }) => `${x} ${y}`).join('L')}z`
