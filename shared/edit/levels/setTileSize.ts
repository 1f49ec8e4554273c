import type { Point, Size } from '../../level/geometry'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { pixelsPerCell } from '../../views/objectPixels'
import { withCellSize } from './boards'

export function scaledObject(object: LevelObject, by: Size): LevelObject {
  const scale = ({ x, y }: Point): Point => ({ x: x * by.width, y: y * by.height })
  const box = { ...scale(object), width: object.width * by.width, height: object.height * by.height }
  return 'points' in object ? { ...object, ...box, points: object.points.map(scale) } : { ...object, ...box }
}

/** Objects are measured in pixels, so they are scaled to stay on their cells. */
export function setTileSize(level: Level, { width, height }: Size): Level {
  if (width === level.tileWidth && height === level.tileHeight) return level
  const resized = { ...level, ...withCellSize(level, { width, height }) }
  const [before, after] = [pixelsPerCell(level), pixelsPerCell(resized)]
  const by = { width: after.width / before.width, height: after.height / before.height }
  return mapObjects(resized, (object) => scaledObject(object, by))
}
