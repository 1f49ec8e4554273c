import { remapGrid } from '../../edit/cells/remapGrid'
import { lineMap } from '../../edit/levels/reshapeLevel'
import { finishJob } from '../../job'
import { forEachCell } from '../../level/cellGrid'
import { isInfinite } from '../../level/cellLimit'
import { growRect, intersectRects, rectFromEdges, type Point, type Rect } from '../../level/geometry'
import { gridsOf, withGrids } from '../../level/grids'
import { allObjects, mapLayers, mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { objectCentre } from '../../level/objectPosition'
import { layerGridsOf } from '../../level/ownGrid'
import { cellAtPixel, restagger } from '../../level/stagger'
import { sameJson } from '../../plainValues'
import { ROOM_TO_PAINT, shiftsOf, unionOf, unshift } from './infinite'

function paintedArea(level: Level): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1]
  for (const grid of gridsOf(level).values()) {
    forEachCell(grid, (_, x, y) => {
      left = Math.min(left, x)
      top = Math.min(top, y)
      right = Math.max(right, x + 1)
      bottom = Math.max(bottom, y + 1)
    })
  }
  return right < 0 ? undefined : rectFromEdges(left, top, right, bottom)
}

/** Round its tiles and objects, or `undefined` if the room that it was read with has been used or cut off. */
function contentOf(level: Level): Rect | undefined {
  const whole = { x: 0, y: 0, width: level.width, height: level.height }
  const inner = growRect(whole, -ROOM_TO_PAINT)
  const painted = paintedArea(level)
  // A map without tiles has the size that it declares.
  const isAsRead = painted
    ? sameJson(intersectRects(painted, inner), painted)
    : level.origin.x === -ROOM_TO_PAINT && level.origin.y === -ROOM_TO_PAINT
  if (!isAsRead || inner.width <= 0 || inner.height <= 0) return undefined
  const cells = allObjects(level).flatMap(
    (object) =>
      intersectRects({ ...cellAtPixel(level, objectCentre(level, object)), width: 1, height: 1 }, whole) ??
      [],
  )
  return unionOf([painted ?? inner, ...cells])
}

/**
 * An infinite map is read with room to paint round it, which in a project would lie over its neighbours. This
 * cuts that off, and leaves the map as it would be written.
 */
export function withoutRoom(level: Level): Level {
  const area = isInfinite(level) && layerGridsOf(level).length === 0 && contentOf(level)
  if (!area || (area.width === level.width && area.height === level.height)) return level
  const { x, y, width, height } = area
  const origin = { x: level.origin.x + x, y: level.origin.y + y }
  const cut = { ...level, width, height, origin, layout: restagger(level.layout, area) }
  const [before, after] = [shiftsOf(level), shiftsOf(cut)]
  const moved = (point: Point, what: keyof typeof before): Point => {
    const inFile = unshift(point, before[what])
    return { x: inFile.x - after[what].x, y: inFile.y - after[what].y }
  }
  const layers = mapLayers(
    mapObjects(level, (object) => ({ ...object, ...moved(object, 'objects') })).layers,
    (layer) => (layer.type === 'image' ? { ...layer, offset: moved(layer.offset, 'images') } : layer),
  )
  const columns = lineMap((line) => line + x, level.width, width)
  const rows = lineMap((line) => line + y, level.height, height)
  const grids = [...gridsOf(level)].map(
    ([id, grid]) => [id, finishJob(remapGrid(grid, columns, rows))] as const,
  )
  return withGrids({ ...cut, layers }, new Map(grids))
}
