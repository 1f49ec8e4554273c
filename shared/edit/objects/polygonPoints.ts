import type { Point } from '../../level/geometry'
import type { PolyObject } from '../../level/objectOutline'
import { Refusal } from '../layers/targetLayers'
import { distance, tidyPoint } from './pointMaths'

export const FEWEST_POINTS = { polygon: 3, polyline: 2 } as const

/** `to` is relative to the object, as its points are. */
export function movePoint(object: PolyObject, index: number, to: Point): PolyObject {
  const point = tidyPoint(to)
  if (distance(point, object.points[index]!) === 0) return object
  return { ...object, points: object.points.with(index, point) }
}

export function insertPoint(object: PolyObject, index: number, point: Point): PolyObject {
  return { ...object, points: object.points.toSpliced(index, 0, tidyPoint(point)) }
}

export function removePoint(object: PolyObject, index: number): PolyObject {
  const fewest = FEWEST_POINTS[object.shape]
  if (object.points.length <= fewest) throw new Refusal(`A ${object.shape} needs at least ${fewest} points.`)
  return { ...object, points: object.points.toSpliced(index, 1) }
}
