import { isSheet } from '../../edit/tilesets/sheets'
import { slotOf, tileIdOf } from '../../level/cell'
import { forEachChunk } from '../../level/cellGrid'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { withSheetSize } from '../../level/sheetIds'
import type { SheetSize, Tileset } from '../../level/tileset'
import type { Opened } from '../format'
import { keepTilesOnArt, withFirstColumns } from './grownSheets'

/** One version's use of a sheet, with the size that its cells are numbered by. */
interface Counted extends SheetSize {
  readonly key: string
  readonly level: Level
  readonly slot: number
}

/** Tells one sheet in every version of a map. */
function sheetKey({ file, sheet, tileWidth }: Tileset): string {
  return `${tileWidth} ${file ?? sheet?.image.path}`
}

function countedSheets({ level, formerSheets = {} }: Opened): Counted[] {
  return level.tilesets.filter(isSheet).map((tileset) => {
    const { columns, rows } = formerSheets[tileset.slot] ?? tileset.sheet
    return { key: sheetKey(tileset), level, slot: tileset.slot, columns, rows }
  })
}

/** How many cells hold each number. */
function tally({ level, slot }: Counted): Map<number, number> {
  const counts = new Map<number, number>()
  for (const { layer } of layersOfType(level, 'tiles')) {
    forEachChunk(layer.cells, (chunk) => {
      for (const cell of chunk)
        if (slotOf(cell) === slot) counts.set(tileIdOf(cell), (counts.get(tileIdOf(cell)) ?? 0) + 1)
    })
  }
  return counts
}

/** A version that states other columns but kept its numbers has only put right what the map said of them. */
function wasRenumbered(before: Counted | undefined, after: Counted): boolean {
  if (!before?.columns || before.columns === after.columns) return false
  const now = tally(after)
  let evidence = 0
  for (const [id, count] of tally(before)) {
    const moved = Math.floor(id / before.columns) * after.columns + (id % before.columns)
    evidence += Math.min(count, now.get(moved) ?? 0) - Math.min(count, now.get(id) ?? 0)
  }
  return evidence >= 0
}

/** With the image that `size` implies, which git may not have checked out yet. */
function countedBy(size: SheetSize, tileset: Tileset): Tileset {
  if (!isSheet(tileset) || size.columns === tileset.sheet.columns) return tileset
  const { image, margin, spacing, columns } = tileset.sheet
  const length = (count: number, side: number): number => 2 * margin + count * (side + spacing) - spacing
  const [width, height] = [length(size.columns, tileset.tileWidth), length(size.rows, tileset.tileHeight)]
  return withFirstColumns(withSheetSize(tileset, { ...image, width, height }, size), columns)
}

/**
 * Readies versions of a map to be merged. Where one has been renumbered for other columns since `base`, all are
 * put on their art and count as that one does, so that one number means one tile.
 */
export function countedAlike(base: Opened, versions: readonly Opened[]): (version: Opened) => Level {
  const before = new Map(countedSheets(base).map((sheet) => [sheet.key, sheet]))
  const renumbered = versions
    .flatMap(countedSheets)
    .filter((sheet) => wasRenumbered(before.get(sheet.key), sheet))
  const widest = new Map(
    renumbered.toSorted((a, b) => a.columns - b.columns).map((sheet) => [sheet.key, sheet]),
  )
  return (version) => {
    const onArt = keepTilesOnArt(version).tilesets
    const tilesets = version.level.tilesets.map((tileset, i) => {
      const size = widest.get(sheetKey(tileset))
      return size ? countedBy(size, onArt[i]!) : tileset
    })
    return { ...version.level, tilesets }
  }
}
