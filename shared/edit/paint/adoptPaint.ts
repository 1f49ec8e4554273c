import type { Level } from '../../level/level'
import { isStack, StackWriter, tilesIn } from '../../level/stacks'
import { adoptTilesets, type Adoption } from '../tilesets/adoptTilesets'
import { cellsOfStamp, type Paint } from './paint'

/** Brings a paint's tilesets and stacks into a level. Tiles that rules made become painted ones. */
export function adoptPaint(original: Level, paint: Paint): Adoption {
  const adoption = adoptTilesets(original, paint.tilesets)
  if (paint.kind !== 'stamp' || !paint.stacks) return adoption
  const { level, translate } = adoption
  const writer = new StackWriter(level)
  const numbers = new Map(
    cellsOfStamp(paint)
      .filter(isStack)
      .map((cell) => {
        const tiles = tilesIn(paint, cell).map((tile) => ({ ...tile, cell: translate(tile.cell), rule: 0 }))
        return [cell, writer.cellOf(tiles)]
      }),
  )
  return { level: writer.finish(level), translate: (cell) => numbers.get(cell) ?? translate(cell) }
}
