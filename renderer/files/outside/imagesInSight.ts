import { artOfTile } from '../../../shared/draw/artInSight'
import { picturedObjects } from '../../../shared/draw/scene/drawObjects'
import type { Cell } from '../../../shared/level/cell'
import { getCell } from '../../../shared/level/cellGrid'
import { intersectRects, type Point } from '../../../shared/level/geometry'
import { allLayers } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { tilesIn } from '../../../shared/level/stacks'
import type { Pane } from '../../editor/pane'

/** From far off, where a pane shows more cells than this, a sample of them will do. */
const MOST_CELLS = 1 << 16

/** The images of the tiles and objects that a pane shows, from its middle outwards. */
export function imagesInSight(level: Level, { view, camera }: Pane): string[] {
  const seen = view.visibleCells(camera)
  const area = intersectRects(view.round ? { ...seen, x: 0, width: level.width } : seen, {
    x: 0,
    y: 0,
    width: level.width,
    height: level.height,
  })
  if (!area) return []
  const distances = new Map<Cell, number>()
  const note = (cell: Cell, { x, y }: Point): void => {
    const distance = Math.hypot(x - area.x - area.width / 2, y - area.y - area.height / 2)
    if (cell && distance < (distances.get(cell) ?? Infinity)) distances.set(cell, distance)
  }
  const step = Math.ceil(Math.sqrt((area.width * area.height) / MOST_CELLS))
  const [right, bottom] = [area.x + area.width, area.y + area.height]
  for (const { layer } of allLayers(level).filter(({ visible }) => visible)) {
    if (layer.type === 'tiles' && !layer.grid) {
      for (let y = area.y; y < bottom; y += step)
        for (let x = area.x; x < right; x += step) note(getCell(layer.cells, x, y), { x, y })
    }
    for (const { cell, object } of layer.type === 'objects' ? picturedObjects(level, layer) : []) {
      const at = view.worldToGrid(view.pixelToWorld(object))
      if (at.x >= area.x && at.x <= right && at.y >= area.y && at.y <= bottom) note(cell, at)
    }
  }
  return [...distances]
    .toSorted(([, a], [, b]) => a - b)
    .flatMap(([cell]) => tilesIn(level, cell).flatMap((tile) => artOfTile(level, tile.cell)))
    .map(({ image }) => image.path)
}
