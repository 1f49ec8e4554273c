import { tileIdOf, type Cell } from './cell'
import { boundsOfPoints, clamp, cornersOf, type Point, type Rect, type Size } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import { objectBox } from './objectPosition'
import { tileSource } from './sheetIds'
import { tilesetOf } from './tileRoles'

export type PolyObject = Extract<LevelObject, { shape: 'polygon' | 'polyline' }>

const MOST_QUARTER_STEPS = 24

export function hasPoints(object: LevelObject): object is PolyObject {
  return object.shape === 'polygon' || object.shape === 'polyline'
}

/** The size of a tile's art; a cell's if it has none. */
export function sizeOfTile(level: Level, cell: Cell): Size {
  const tileset = tilesetOf(level, cell)
  const source = tileset && tileSource(tileset, tileIdOf(cell))
  const { width, height } = source?.crop ?? source?.image ?? { width: 0, height: 0 }
  return { width: width || level.tileWidth, height: height || level.tileHeight }
}

/** The box around what is drawn, relative to the object's position and before rotation. */
export function localBounds(level: Level, object: LevelObject): Rect {
  if (hasPoints(object) && object.points.length > 0) return boundsOfPoints(object.points)
  if (object.shape === 'point') return { x: 0, y: 0, width: 0, height: 0 }
  if (object.shape !== 'tile') return objectBox(level, object)
  const art = sizeOfTile(level, object.cell)
  const [width, height] = [object.width || art.width, object.height || art.height]
  const { x, y } = objectBox(level, { ...object, width, height })
  const offset = tilesetOf(level, object.cell)?.offset ?? { x: 0, y: 0 }
  return { x: x + (offset.x * width) / art.width, y: y + (offset.y * height) / art.height, width, height }
}

/** The place that lies `share` of the way across and down a box. */
export function placeInBox({ x, y, width, height }: Rect, share: Point = { x: 0.5, y: 0.5 }): Point {
  return { x: x + share.x * width, y: y + share.y * height }
}

function rounded({ x, y, width, height }: Rect, radiusX: number, radiusY: number, zoom: number): Point[] {
  const steps = clamp(Math.ceil(1.3 * Math.sqrt(Math.max(radiusX, radiusY, 0) * zoom)), 1, MOST_QUARTER_STEPS)
  const inner = { x: x + radiusX, y: y + radiusY, width: width - 2 * radiusX, height: height - 2 * radiusY }
  return cornersOf(inner).flatMap((centre, corner) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = ((corner + 2 + step / steps) * Math.PI) / 2
      return { x: centre.x + radiusX * Math.cos(angle), y: centre.y + radiusY * Math.sin(angle) }
    }),
  )
}

/** In the same space as `localBounds`. An object without a size is a single point. Curves look round at `zoom`. */
export function localOutline(level: Level, object: LevelObject, zoom = 1): readonly Point[] {
  if (hasPoints(object) && object.points.length > 0) return object.points
  const box = localBounds(level, object)
  if (box.width === 0 && box.height === 0) return [box]
  if (object.shape === 'ellipse') return rounded(box, box.width / 2, box.height / 2, zoom)
  const radius = Math.min(box.width, box.height) / 2
  return object.shape === 'capsule' ? rounded(box, radius, radius, zoom) : cornersOf(box)
}
