/**
 * A sheet's tile ids run row by row over its first size. Each time it grows, the new places take the
 * next ids, so no id ever moves. Files for other programs number tiles by `tileIndexOf` instead.
 */
import type { Point, Rect, Size } from './geometry'
import type { ImageRef, Sheet, SheetSize, Tileset } from './tileset'

const NO_SIZE: SheetSize = { columns: 0, rows: 0 }

function area({ columns, rows }: SheetSize): number {
  return columns * rows
}

/** How many whole tiles an image holds. */
export function measureSheet(image: Size, tile: Size, margin: number, spacing: number): SheetSize {
  const count = (length: number, tileLength: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (tileLength + spacing)))
  return { columns: count(image.width, tile.width), rows: count(image.height, tile.height) }
}

/** The column and row of a tile, which may lie outside a sheet that has shrunk. */
export function placeOfTile(sheet: Sheet, tileId: number): Point {
  let inner = NO_SIZE
  for (const size of sheet.idSizes ?? [sheet]) {
    if (tileId < area(size)) {
      const added = tileId - area(inner)
      const addedColumns = size.columns - inner.columns
      if (added < addedColumns * inner.rows) {
        return { x: inner.columns + (added % addedColumns), y: Math.floor(added / addedColumns) }
      }
      return { x: tileId % size.columns, y: Math.floor(tileId / size.columns) }
    }
    inner = size
  }
  const columns = Math.max(1, inner.columns)
  return { x: tileId % columns, y: Math.floor(tileId / columns) }
}

export function tileAtPlace(sheet: Sheet, { x, y }: Point): number {
  let inner = NO_SIZE
  for (const size of sheet.idSizes ?? [sheet]) {
    if (x < size.columns && y < size.rows) {
      if (y >= inner.rows) return y * size.columns + x
      return area(inner) + y * (size.columns - inner.columns) + x - inner.columns
    }
    inner = size
  }
  return y * inner.columns + x
}

/** The tile's number as other programs count: row by row over the sheet as it is now. */
export function tileIndexOf({ sheet }: Tileset, tileId: number): number {
  if (!sheet?.idSizes) return tileId
  const { x, y } = placeOfTile(sheet, tileId)
  if (x < sheet.columns) return y * sheet.columns + x
  // A tile that a narrower image cut off goes after every place, so that it takes no other tile's number.
  return area(sheet.idSizes.at(-1)!) + tileId
}

/** The tileset with another image, every tile keeping its column, row and id. */
export function withSheetImage(tileset: Tileset & { sheet: Sheet }, image: ImageRef): Tileset {
  const { sheet } = tileset
  const tile = { width: tileset.tileWidth, height: tileset.tileHeight }
  return withSheetSize(tileset, image, measureSheet(image, tile, sheet.margin, sheet.spacing))
}

/** The same, where the columns and rows are known though the image's size may not be. */
export function withSheetSize(
  tileset: Tileset & { sheet: Sheet },
  image: ImageRef,
  size: SheetSize,
): Tileset {
  const { sheet } = tileset
  const next: Sheet = { ...sheet, columns: size.columns, rows: size.rows, image }
  const onlyGainedRows = size.columns === sheet.columns && size.rows >= sheet.rows
  if (!sheet.idSizes && (area(sheet) === 0 || onlyGainedRows)) return { ...tileset, sheet: next }
  const idSizes = sheet.idSizes ?? [{ columns: sheet.columns, rows: sheet.rows }]
  const last = idSizes.at(-1)!
  const grown = { columns: Math.max(last.columns, size.columns), rows: Math.max(last.rows, size.rows) }
  return { ...tileset, sheet: { ...next, idSizes: area(grown) > area(last) ? [...idSizes, grown] : idSizes } }
}

/** The image and the part of it that show a tile, or `null` if the tileset has none for it. */
export function tileSource(tileset: Tileset, tileId: number): { image: ImageRef; crop: Rect | null } | null {
  const { sheet, tileWidth: width, tileHeight: height } = tileset
  if (!sheet) {
    const tile = tileset.tiles[tileId]
    return tile?.image ? { image: tile.image, crop: tile.crop ?? null } : null
  }
  const place = placeOfTile(sheet, tileId)
  const x = sheet.margin + place.x * (width + sheet.spacing)
  const y = sheet.margin + place.y * (height + sheet.spacing)
  // LDtk numbers the tiles that the image's edge cuts through too, and draws what there is of them.
  const isPartial =
    !!sheet.idSizes && tileId < area(sheet.idSizes[0]!) && x < sheet.image.width && y < sheet.image.height
  if (!isPartial && (place.x >= sheet.columns || place.y >= sheet.rows)) return null
  return { image: sheet.image, crop: { x, y, width, height } }
}
