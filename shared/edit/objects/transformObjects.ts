import { FLIP_HORIZONTAL, FLIP_VERTICAL } from '../../level/cell'
import { modulo, type Point, type Rect, type Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { hasPoints, localBounds, placeInBox } from '../../level/objectOutline'
import { objectToLevel } from '../../level/objectPosition'
import type { View } from '../../views/view'
import { objectSpace, pixelsPerTurn, type ObjectGroup } from './objectSpace'
import { distance, minus, ORIGIN, plus, tidy, tidyPoint, turned } from './pointMaths'

export function movedObject<O extends LevelObject>(object: O, by: Point): O {
  return tidy(by.x) === 0 && tidy(by.y) === 0 ? object : { ...object, ...tidyPoint(plus(object, by)) }
}

export function middleOf(level: Level, object: LevelObject): Point {
  return objectToLevel(object, placeInBox(localBounds(level, object)))
}

/** Brings an object that has crossed the seam back into the level. */
export function wrappedObject(level: Level, object: LevelObject): LevelObject {
  const turn = pixelsPerTurn(level)
  return movedObject(object, { x: -Math.floor(middleOf(level, object).x / turn) * turn, y: 0 })
}

/** Scales an object about its position, along its own axes. `box` is its `localBounds`. */
function scaledObject(object: LevelObject, box: Rect, scale: Point): LevelObject {
  if (object.shape === 'point' || (scale.x === 1 && scale.y === 1)) return object
  if (!hasPoints(object))
    return { ...object, width: tidy(box.width * scale.x), height: tidy(box.height * scale.y) }
  return { ...object, points: object.points.map(({ x, y }) => tidyPoint({ x: x * scale.x, y: y * scale.y })) }
}

/** Sets one side of an object's box. A polygon's points are stretched to it. */
export function sizedObject(
  level: Level,
  object: LevelObject,
  side: keyof Size,
  length: number,
): LevelObject {
  const box = localBounds(level, object)
  if (object.shape === 'point' || length < 0 || length === box[side]) return object
  if (!hasPoints(object)) return { ...object, [side]: length }
  const scale = length / box[side]
  if (scale === 0 || scale === Infinity) return object
  return scaledObject(object, box, side === 'width' ? { x: scale, y: 1 } : { x: 1, y: scale })
}

/** Stretches a group so that its box becomes `to`, given in the group's own space. */
export function resizeGroup(group: ObjectGroup, to: Rect): LevelObject[] {
  const from = group.box
  const stretch = (pixel: Point): Point => {
    const { x, y } = minus(group.toLocal(pixel), from)
    return group.toPixel({
      x: to.x + (from.width ? (x * to.width) / from.width : x),
      y: to.y + (from.height ? (y * to.height) / from.height : y),
    })
  }
  return group.members.map(({ object, space }) => {
    const stretched = (local: Point): Point => space.toLocal(stretch(space.toPixel(local)))
    const lengthOf = (axis: Point): number => Number(distance(stretched(axis), stretched(ORIGIN)).toFixed(9))
    const scaled = scaledObject(object, space.box, {
      x: lengthOf({ x: 1, y: 0 }),
      y: lengthOf({ x: 0, y: 1 }),
    })
    const position = space.toPixel(ORIGIN)
    return movedObject(scaled, minus(stretch(position), position))
  })
}

/** Changes each member, then puts its middle where `carry` takes its old one, relative to the group's. */
function rearrange(
  level: Level,
  view: View,
  group: ObjectGroup,
  change: (object: LevelObject) => LevelObject,
  carry: (offset: Point) => Point,
): LevelObject[] {
  const pivot = group.toPixel(placeInBox(group.box))
  return group.members.map(({ object, placed, space }) => {
    const changed = change(object)
    const after = objectSpace(level, view, { object: changed, placed })
    const wanted = plus(pivot, carry(minus(space.toPixel(placeInBox(space.box)), pivot)))
    const actual = plus(after.toPixel(placeInBox(after.box)), minus(space.shift, after.shift))
    return movedObject(changed, minus(wanted, actual))
  })
}

/** From just above -180 to 180. */
const normalAngle = (degrees: number): number => tidy(180 - modulo(180 - degrees, 360))

/** Clockwise around the group's middle. */
export function rotateGroup(level: Level, view: View, group: ObjectGroup, degrees: number): LevelObject[] {
  const rotated = (object: LevelObject): LevelObject =>
    object.shape === 'point' || degrees % 360 === 0
      ? object
      : { ...object, rotation: normalAngle(object.rotation + degrees) }
  return rearrange(level, view, group, rotated, (offset) => turned(offset, degrees))
}

/** Mirrors a group about its middle. Text stays readable. */
export function flipGroup(level: Level, view: View, group: ObjectGroup, axis: 'x' | 'y'): LevelObject[] {
  const mirror = (point: Point): Point => tidyPoint({ ...point, [axis]: -point[axis] })
  const flipped = (before: LevelObject): LevelObject => {
    const object = before.rotation === 0 ? before : { ...before, rotation: normalAngle(-before.rotation) }
    if (hasPoints(object)) return { ...object, points: object.points.map(mirror) }
    if (object.shape !== 'tile') return object
    return { ...object, cell: (object.cell ^ (axis === 'x' ? FLIP_HORIZONTAL : FLIP_VERTICAL)) >>> 0 }
  }
  return rearrange(level, view, group, flipped, mirror)
}

/**
 * The box after dragging the handle at `share` of it to `to`. The opposite side holds still, and the box never
 * turns inside out.
 */
export function draggedBox(box: Rect, share: Point, to: Point, keepProportions: boolean): Rect {
  const fixed = placeInBox(box, { x: 1 - share.x, y: 1 - share.y })
  const scaleOn = (axis: 'x' | 'y', length: number): number | null =>
    share[axis] === 0.5 || length === 0
      ? null
      : Math.max(1, (to[axis] - fixed[axis]) * (share[axis] ? 1 : -1)) / length
  const [scaleX, scaleY] = [scaleOn('x', box.width), scaleOn('y', box.height)]
  const both = keepProportions ? Math.max(scaleX ?? 0, scaleY ?? 0) || 1 : null
  const [width, height] = [box.width * (both ?? scaleX ?? 1), box.height * (both ?? scaleY ?? 1)]
  return { x: fixed.x - (1 - share.x) * width, y: fixed.y - (1 - share.y) * height, width, height }
}
