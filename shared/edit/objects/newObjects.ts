import type { Cell } from '../../level/cell'
import type { Point, Rect, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject, ObjectShape, TextStyle } from '../../level/levelObject'
import { sizeOfTile } from '../../level/objectOutline'
import { objectAnchor } from '../../level/objectPosition'
import { minus, plus, tidyPoint } from './pointMaths'
import { snapPixel, snapPlaceOf } from './snapPixel'

export const PLAIN_TEXT: TextStyle = {
  fontFamily: 'sans-serif',
  pixelSize: 16,
  color: '#000000',
  wrap: true,
  bold: false,
  italic: false,
  underline: false,
  strikeout: false,
  horizontalAlign: 'left',
  verticalAlign: 'top',
}

/** It has the level's next id. */
export function newObject(level: Level, shape: ObjectShape, box: Point & Partial<Rect>): LevelObject {
  const { x, y, width = 0, height = 0 } = box
  return {
    ...shape,
    id: level.nextObjectId,
    name: '',
    x,
    y,
    width,
    height,
    rotation: 0,
    visible: true,
    properties: [],
  }
}

/** Its position is its first point. */
export function newPolyObject(
  level: Level,
  shape: 'polygon' | 'polyline',
  pixels: readonly Point[],
): LevelObject {
  const points = pixels.map((pixel) => tidyPoint(minus(pixel, pixels[0]!)))
  return newObject(level, { shape, points }, pixels[0]!)
}

/** A tile, by default at its own size, standing on the cell under `pixel`. `steps` is as for `snapPixel`. */
export function newTileObject(
  level: Level,
  cell: Cell,
  pixel: Point,
  steps: number,
  { width, height }: Size = sizeOfTile(level, cell),
): LevelObject {
  const object = newObject(level, { shape: 'tile', cell }, { ...pixel, width, height })
  const anchor = objectAnchor(level, object)
  const { tileWidth, tileHeight } = level
  const toPosition =
    level.layout.kind === 'isometric'
      ? { x: tileHeight / 2, y: tileHeight / 2 }
      : {
          x: (anchor.x - 0.5) * Math.min(width, tileWidth),
          y: (anchor.y - 0.5) * Math.min(height, tileHeight),
        }
  return { ...object, ...snapPixel(level, plus(pixel, toPosition), steps, snapPlaceOf(level, object)) }
}
