import { between, minus, plus, tidyPoint, turned } from '../../../shared/edit/objects/pointMaths'
import { insertPoint, movePoint } from '../../../shared/edit/objects/polygonPoints'
import { boundsOfPoints, clamp, cornersOf, type Point, type Size } from '../../../shared/level/geometry'
import type { LevelObject } from '../../../shared/level/levelObject'
import { hasPoints } from '../../../shared/level/objectOutline'
import { objectToLevel } from '../../../shared/level/objectPosition'

export interface ShapeHandle extends Point {
  /** A dot on a polygon's edge adds a corner. */
  readonly kind: 'corner' | 'edge'
  readonly index: number
  /** The shape with this handle dragged to a pixel of the tile. */
  dragTo(pixel: Point): LevelObject
}

/** The nearest place on the tile that is a whole number of steps; with 0 divisions, a step is a pixel. */
export function snapToTile({ x, y }: Point, { width, height }: Size, divisions: number): Point {
  const snap = (value: number, length: number): number => {
    const step = divisions ? length / divisions : 1
    return clamp(Math.round(value / step) * step, 0, length)
  }
  return tidyPoint({ x: snap(x, width), y: snap(y, height) })
}

export function handlesOfShape(shape: LevelObject): ShapeHandle[] {
  const local = (pixel: Point): Point => turned(minus(pixel, shape), -shape.rotation)
  if (hasPoints(shape)) {
    const { points } = shape
    const edges = shape.shape === 'polygon' ? points : points.slice(0, -1)
    return [
      ...edges.map((point, index): ShapeHandle => ({
        ...objectToLevel(shape, between(point, points[(index + 1) % points.length]!)),
        kind: 'edge',
        index,
        dragTo: (pixel) => insertPoint(shape, index + 1, local(pixel)),
      })),
      ...points.map((point, index): ShapeHandle => ({
        ...objectToLevel(shape, point),
        kind: 'corner',
        index,
        dragTo: (pixel) => movePoint(shape, index, local(pixel)),
      })),
    ]
  }
  if (shape.shape === 'point') return []
  const corners = cornersOf({ ...shape, x: 0, y: 0 })
  return corners.map((corner, index) => ({
    ...objectToLevel(shape, corner),
    kind: 'corner',
    index,
    dragTo(pixel) {
      const box = boundsOfPoints([corners[(index + 2) % 4]!, tidyPoint(local(pixel))])
      return box.width > 0 && box.height > 0
        ? { ...shape, ...box, ...tidyPoint(objectToLevel(shape, box)) }
        : shape
    },
  }))
}

export function movedShape(shape: LevelObject, by: Point): LevelObject {
  return { ...shape, ...tidyPoint(plus(shape, by)) }
}
