import { boundsOfPoints, cornersOf, type Point, type Rect } from '../../level/geometry'
import type { Level } from '../../level/level'
import { hasPoints, localBounds, localOutline } from '../../level/objectOutline'
import { objectCentre } from '../../level/objectPosition'
import { pixelsPerCell } from '../../views/objectPixels'
import type { View } from '../../views/view'
import type { FoundObject } from './findObjects'
import { minus, ORIGIN, plus, turned } from './pointMaths'

/** Maps an object's own unrotated space to the level's pixels where it is seen, and back. */
export interface ObjectSpace {
  readonly box: Rect
  /** How far from its stored position it is seen. */
  readonly shift: Point
  /** Among hills it stands level at this height, unless it is made of points, which each lie on the ground. */
  readonly lift?: number
  toPixel(local: Point): Point
  toLocal(pixel: Point): Point
}

/** The width of the level in the pixels that objects use: one turn of the tower. */
export function pixelsPerTurn(level: Level): number {
  return level.width * pixelsPerCell(level).width
}

/** The whole turns that bring `x` nearest to `near`, in pixels. */
export function turnsToward(level: Level, x: number, near: number): number {
  return Math.round((near - x) / pixelsPerTurn(level)) * pixelsPerTurn(level)
}

/** A layer's offset as the picture applies it, in the pixels that objects use. */
export function layerShift(level: Level, view: View, offset: Point): Point {
  if (level.layout.kind === 'orthogonal' || (offset.x === 0 && offset.y === 0)) return offset
  return view.ownLayout ? minus(view.worldToPixel(offset), view.worldToPixel(ORIGIN)) : ORIGIN
}

/** `turns` moves it round the level, in pixels. */
export function objectSpace(
  level: Level,
  view: View,
  { object, placed }: FoundObject,
  turns = 0,
): ObjectSpace {
  const shift = plus(layerShift(level, view, placed.offset), { x: turns, y: 0 })
  const position = plus(object, shift)
  const { rotation, shape } = object
  const box = localBounds(level, object)
  const lift = hasPoints(object)
    ? undefined
    : view.hills?.liftAt(view.pixelToWorld(objectCentre(level, object)))
  // As in Tiled, tiles and text face the viewer on an isometric map, while shapes lie on its ground.
  const facesViewer = shape === 'text' || (shape === 'tile' && !view.turn)
  if (level.layout.kind === 'isometric' && view.ownLayout && facesViewer) {
    const world = view.pixelToWorld(position)
    return {
      box,
      shift,
      lift,
      toPixel: (local) => view.worldToPixel(plus(world, turned(local, rotation))),
      toLocal: (pixel) => turned(minus(view.pixelToWorld(pixel), world), -rotation),
    }
  }
  return {
    box,
    shift,
    lift,
    toPixel: (local) => plus(position, turned(local, rotation)),
    toLocal: (pixel) => turned(minus(pixel, position), -rotation),
  }
}

/** Some objects taken as one thing. Its own space is the object's if there is one, else the level's. */
export interface ObjectGroup extends ObjectSpace {
  readonly members: readonly (FoundObject & { readonly space: ObjectSpace })[]
}

/** `found` isn't empty. On the tower, objects on both sides of the seam are brought together around `nearX`. */
export function groupObjects(
  level: Level,
  view: View,
  found: readonly FoundObject[],
  nearX: number = found[0]!.object.x,
): ObjectGroup {
  const members = found.map((each) => {
    const middle = each.object.x + localBounds(level, each.object).width / 2
    const turns = view.round ? turnsToward(level, middle, nearX) : 0
    return { ...each, space: objectSpace(level, view, each, turns) }
  })
  const first = members[0]!.space
  if (members.length === 1) return { ...first, members }
  // A point counts as a cell, or the group's handles would lie on it and it couldn't be dragged.
  const cell = pixelsPerCell(level)
  const aroundPoint = cornersOf({ x: -cell.width / 2, y: -cell.height / 2, ...cell })
  const points = members.flatMap(({ object, space }) => {
    const outline = localOutline(level, object)
    return (outline.length === 1 ? aroundPoint : outline).map((point) => space.toPixel(point))
  })
  return {
    members,
    box: boundsOfPoints(points),
    shift: first.shift,
    lift: first.lift,
    toPixel: (p) => p,
    toLocal: (p) => p,
  }
}
