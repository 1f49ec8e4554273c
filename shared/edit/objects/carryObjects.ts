import { getCell } from '../../level/cellGrid'
import { boundsOfPoints, modulo, type Point } from '../../level/geometry'
import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { cellInLevel } from '../../level/neighbours'
import { objectCentre } from '../../level/objectPosition'
import { cellAtPixel } from '../../level/stagger'
import { pixelsPerCell } from '../../views/objectPixels'
import type { Mask } from '../mask'
import { maskBounds } from '../maskBounds'
import { isEditable } from '../targetLayers'
import { changeObjectLists } from './changeObjects'
import { localOutline } from './objectOutline'
import { mapSame } from './propertyValues'

/** Moves the objects that stand on the selected cells. A zone larger than the selection stays where it is. */
export function carryObjects(level: Level, selection: Mask, by: Point): Level {
  const box = maskBounds(level, selection)
  if (!box) return level
  const cellSize = pixelsPerCell(level)

  function carried(object: LevelObject): LevelObject {
    const cell = cellAtPixel(level, objectCentre(level, object))
    const place = cellInLevel(level, cell)
    if (!place || !getCell(selection, place.x, place.y)) return object
    const { width, height } = boundsOfPoints(localOutline(level, object, 1))
    if (width > box!.width * cellSize.width || height > box!.height * cellSize.height) return object
    const columns = level.wrap ? modulo(cell.x + by.x, level.width) - cell.x : by.x
    return { ...object, x: object.x + columns * cellSize.width, y: object.y + by.y * cellSize.height }
  }

  return changeObjectLists(level, ({ id, objects }) =>
    isEditable(findLayer(level, id)!) ? mapSame(objects, carried) : objects,
  )
}
