import { cellsOfStamp, type Paint } from '../../../shared/edit/paint/paint'
import { materialOf } from '../../../shared/level/builtInTiles'
import { tileIdOf } from '../../../shared/level/cell'
import { tileIndexOf } from '../../../shared/level/sheetIds'
import { isStack, tilesIn } from '../../../shared/level/stacks'
import { tilesetOf } from '../../../shared/level/tileRoles'

/** A few words for a stamp or terrain. */
export function describePaint(paint: Paint, random = false): string {
  if (paint.kind === 'terrain') {
    const set = paint.tilesets[0].wangSets[paint.wangSetIndex]
    const colour = set?.colors[paint.colour - 1]?.name || `Terrain ${paint.colour}`
    return set?.name && set.name !== colour ? `${set.name}: ${colour}` : colour
  }
  const cells = cellsOfStamp(paint)
  if (random && cells.length > 1) return `${cells.length} at random`
  if (paint.width * paint.height > 1) return `${paint.width} × ${paint.height} stamp`
  const [cell = 0] = cells
  if (isStack(cell)) return `Stack of ${tilesIn(paint, cell).length}`
  const tileset = tilesetOf(paint, cell)
  return (
    materialOf(cell)?.name ??
    tileset?.tiles[tileIdOf(cell)]?.value?.name ??
    `Tile ${tileset ? tileIndexOf(tileset, tileIdOf(cell)) : tileIdOf(cell)}`
  )
}
