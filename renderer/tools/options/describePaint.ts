import { cellsOfStamp, type Paint } from '../../../shared/edit/paint'
import { materialOf } from '../../../shared/level/builtInTiles'
import { tileIdOf } from '../../../shared/level/cell'

/** A few words for a stamp or terrain. */
export function describePaint(paint: Paint): string {
  if (paint.kind === 'terrain') {
    const set = paint.tilesets[0].wangSets[paint.wangSetIndex]
    const colour = set?.colors[paint.colour - 1]?.name || `Terrain ${paint.colour}`
    return set?.name && set.name !== colour ? `${set.name}: ${colour}` : colour
  }
  if (paint.width * paint.height > 1) return `${paint.width} × ${paint.height} stamp`
  const [cell = 0] = cellsOfStamp(paint)
  return materialOf(cell)?.name ?? `${paint.tilesets[0]?.name ?? 'Tile'} ${tileIdOf(cell)}`
}
