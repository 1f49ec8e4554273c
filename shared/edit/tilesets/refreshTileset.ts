import { placeOfTile, tileAtPlace, tileIndexOf, withSheetSize } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'
import { nextTileId } from './collections'
import { renumberTiles } from './renumberTiles'
import { isSheet, type SheetTileset } from './sheets'

/**
 * A shared tileset as its file now has it (`fresh`), under the slot and tile ids that a level's cells
 * know it by (`stored`). The file numbers tiles row by row, so its numbers move when the sheet widens.
 */
export function refreshTileset(stored: Tileset, fresh: Tileset): Tileset {
  const tileset = { ...fresh, slot: stored.slot }
  if (!isSheet(tileset)) {
    const next = nextTileId(stored)
    return !isSheet(stored) && next > nextTileId(tileset) ? { ...tileset, nextTileId: next } : tileset
  }
  if (!isSheet(stored)) return tileset
  const { image, margin, spacing } = tileset.sheet
  // Without its image the file may not say how large the sheet is.
  if (tileset.sheet.columns === 0) return { ...tileset, sheet: { ...stored.sheet, margin, spacing } }
  const resized = withSheetSize(
    { ...tileset, sheet: { ...stored.sheet, margin, spacing } },
    image,
    tileset.sheet,
  )
  if (!isSheet(resized) || !(resized.sheet.idSizes ?? tileset.sheet.idSizes)) return resized
  // The file numbers the tiles that a narrower image cut off after every place: see `tileIndexOf`.
  const { columns, rows } = stored.sheet.idSizes?.at(-1) ?? stored.sheet
  const isCutOff = (index: number): boolean =>
    index >= Math.max(columns * rows, tileset.sheet.columns * tileset.sheet.rows) &&
    tileIndexOf(stored, index - columns * rows) === index
  return renumberTiles(resized, (index) =>
    isCutOff(index) ? index - columns * rows : tileAtPlace(resized.sheet, placeOfTile(tileset.sheet, index)),
  )
}

/** `other`, a version of the same tileset, under the tile ids that `stored` has: tiles are known by their places. */
export function withIdsOf(stored: Tileset, other: Tileset): Tileset {
  if (!isSheet(stored) || !isSheet(other)) return other
  const { image, margin, spacing } = other.sheet
  const start = { ...other, sheet: { ...stored.sheet, margin, spacing } }
  // Tiles that a narrower image cut off need ids too.
  const widest = withSheetSize(start, image, other.sheet.idSizes?.at(-1) ?? other.sheet) as SheetTileset
  const resized = withSheetSize(widest, image, other.sheet) as SheetTileset
  if (JSON.stringify(resized.sheet.idSizes) === JSON.stringify(other.sheet.idSizes)) return other
  return renumberTiles(resized, (id) => tileAtPlace(resized.sheet, placeOfTile(other.sheet, id)))
}
