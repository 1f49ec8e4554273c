import { getCell } from '../../level/cellGrid'
import { boundsOfPoints, modulo, type Point } from '../../level/geometry'
import { allObjects, findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { cellInLevel } from '../../level/neighbours'
import { localOutline } from '../../level/objectOutline'
import { objectCentre } from '../../level/objectPosition'
import { cellAtPixel } from '../../level/stagger'
import { mapSame } from '../../plainValues'
import { pixelsPerCell } from '../../views/objectPixels'
import type { Mask } from '../cells/mask'
import { maskBounds } from '../cells/maskBounds'
import { isEditable } from '../layers/targetLayers'
import { changeObjectLists } from './changeObjects'
import { withListedPathMoved, withOwnPaths } from './ownPaths'

/** The ids of the objects that stand on the selected cells. A zone larger than the selection is left out. */
export function objectsOn(level: Level, selection: Mask): number[] {
  const box = maskBounds(level, selection)
  if (!box) return []
  const cellSize = pixelsPerCell(level)

  function standsOn(object: LevelObject): boolean {
    const place = cellInLevel(level, cellAtPixel(level, objectCentre(level, object)))
    if (!place || !getCell(selection, place.x, place.y)) return false
    const { width, height } = boundsOfPoints(localOutline(level, object, 1))
    return width <= box!.width * cellSize.width && height <= box!.height * cellSize.height
  }

  return allObjects(level)
    .filter(standsOn)
    .map(({ id }) => id)
}

/** Moves objects by some cells, unless their layer is locked or hidden. `wrap` brings them round the seam. */
export function carryObjects(level: Level, ids: readonly number[], by: Point, wrap: boolean): Level {
  const chosen = new Set(withOwnPaths(level, ids))
  const cellSize = pixelsPerCell(level)

  function carried(object: LevelObject): LevelObject {
    if (!chosen.has(object.id)) return object
    const cell = cellAtPixel(level, objectCentre(level, object))
    const columns = wrap ? modulo(cell.x + by.x, level.width) - cell.x : by.x
    const place = { x: object.x + columns * cellSize.width, y: object.y + by.y * cellSize.height }
    return withListedPathMoved(level, object, { ...object, ...place })
  }

  return changeObjectLists(level, ({ id, objects }) =>
    isEditable(findLayer(level, id)!) ? mapSame(objects, carried) : objects,
  )
}
