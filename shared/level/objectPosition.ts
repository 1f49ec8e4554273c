import type { Point, Rect } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import { tilesetOf } from './tileRoles'

/** Where in its box an object's position lies, from (0, 0) at the top left to (1, 1). */
export function objectAnchor(level: Level, object: LevelObject): Point {
  if (object.shape !== 'tile') return { x: 0, y: 0 }
  const fallback = level.layout.kind === 'isometric' ? 'bottom' : 'bottomleft'
  const alignment = tilesetOf(level, object.cell)?.objectAlignment ?? fallback
  return {
    x: alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    y: alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  }
}

/** The object's box relative to its position, before rotation. */
export function objectBox(level: Level, object: LevelObject): Rect {
  const { width, height } = object
  const anchor = objectAnchor(level, object)
  return { x: -anchor.x * width, y: -anchor.y * height, width, height }
}

/** Turns a point relative to the object into the level's pixels. */
export function objectToLevel(object: LevelObject, { x, y }: Point): Point {
  const angle = (object.rotation * Math.PI) / 180
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
  return { x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos }
}

export function objectCentre(level: Level, object: LevelObject): Point {
  const box = objectBox(level, object)
  return objectToLevel(object, { x: box.x + box.width / 2, y: box.y + box.height / 2 })
}
