import type { Point, Size } from '../../level/geometry'
import { mapLayers, mapObjects } from '../../level/layerTree'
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
  const layers = mapLayers(resized.layers, (layer) => {
    if (layer.type !== 'tiles' || !layer.grid) return layer
    const { x, y, tileWidth, tileHeight } = layer.grid
    const across = { x: x * by.width, tileWidth: tileWidth * by.width }
    return {
      ...layer,
      grid: { ...layer.grid, ...across, y: y * by.height, tileHeight: tileHeight * by.height },
    }
  })
  const trim = level.trim && {
    width: Math.floor(level.trim.width * by.width),
    height: Math.floor(level.trim.height * by.height),
  }
  return mapObjects({ ...resized, layers, ...(trim && { trim }) }, (object) => scaledObject(object, by))
}
