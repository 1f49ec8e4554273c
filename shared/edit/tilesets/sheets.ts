import { InputError } from '../../InputError'
import { MAX_TILE_ID } from '../../level/cell'
import type { Size } from '../../level/geometry'
import { formatCount, LIMITS } from '../../level/limits'
import { measureSheet, withSheetImage } from '../../level/sheetIds'
import type { ImageRef, Sheet, Tileset } from '../../level/tileset'
import { emptyTileset } from './addTileset'
import { withFields } from './withFields'

/** How an image is cut into tiles. */
export interface Slicing {
  readonly tileWidth: number
  readonly tileHeight: number
  readonly margin: number
  readonly spacing: number
}

export type SheetTileset = Tileset & { readonly sheet: Sheet }

const MAX_TILES = MAX_TILE_ID + 1

export function isSheet(tileset: Tileset): tileset is SheetTileset {
  return tileset.sheet !== null
}

export function slicingOf({ tileWidth, tileHeight, sheet: { margin, spacing } }: SheetTileset): Slicing {
  return { tileWidth, tileHeight, margin, spacing }
}

export function imageProblem({ width, height }: Size): string | null {
  return Math.max(width, height) > LIMITS.imageSide
    ? `${width} × ${height} px is over the limit of ${formatCount(LIMITS.imageSide)} px a side`
    : null
}

/** Why an image can't be cut this way, or `null` if it can. */
export function slicingProblem(
  image: Size,
  { tileWidth, tileHeight, margin, spacing }: Slicing,
): string | null {
  if (![tileWidth, tileHeight].every((side) => Number.isInteger(side) && side >= 1)) {
    return 'a tile must be a whole number of pixels, at least 1 a side'
  }
  if (![margin, spacing].every((gap) => Number.isInteger(gap) && gap >= 0)) {
    return 'margin and spacing must be whole numbers of pixels, 0 or more'
  }
  const { columns, rows } = measureSheet(image, { width: tileWidth, height: tileHeight }, margin, spacing)
  if (columns * rows === 0) {
    return `no tile of ${tileWidth} × ${tileHeight} px fits in an image of ${image.width} × ${image.height} px`
  }
  if (columns * rows > MAX_TILES) {
    return `${formatCount(columns * rows)} tiles are over the limit of ${formatCount(MAX_TILES)} in one tileset`
  }
  return imageProblem(image)
}

/** Tiles keep their column and row, and with those their id, settings and painted cells. */
function cut(tileset: SheetTileset, image: ImageRef, slicing: Slicing): Tileset {
  const { tileWidth, tileHeight, margin, spacing } = slicing
  const problem = slicingProblem(image, slicing)
  if (problem) throw InputError.inFile(image.path, problem)
  const sheet = { ...tileset.sheet, margin, spacing }
  const result = withSheetImage({ ...tileset, tileWidth, tileHeight, sheet }, image)
  const ids = result.sheet?.idSizes?.at(-1)
  if (ids && ids.columns * ids.rows > MAX_TILES) {
    throw InputError.inFile(
      image.path,
      'its shape differs too much from the old one. Add it as a new tileset',
    )
  }
  return result
}

export function createSheetTileset(name: string, image: ImageRef, slicing: Slicing): Tileset {
  const sheet = { image, columns: 0, rows: 0, margin: 0, spacing: 0 }
  return cut({ ...emptyTileset(name), sheet }, image, slicing)
}

export function withSlicing(tileset: Tileset, changes: Partial<Slicing>): Tileset {
  if (!isSheet(tileset)) return tileset
  const before = slicingOf(tileset)
  const after = withFields(before, changes)
  return after === before ? tileset : cut(tileset, tileset.sheet.image, after)
}

/** Points a sheet at another file, which keeps the sheet's colour key. */
export function withSheetFile(tileset: Tileset, file: ImageRef): Tileset {
  if (!isSheet(tileset)) return tileset
  const image = withFields(tileset.sheet.image, { path: file.path, width: file.width, height: file.height })
  return image === tileset.sheet.image ? tileset : cut(tileset, image, slicingOf(tileset))
}

export function withColorKey(tileset: Tileset, colorKey: string | undefined): Tileset {
  if (!isSheet(tileset)) return tileset
  const image = withFields(tileset.sheet.image, { colorKey: colorKey?.toLowerCase() })
  return image === tileset.sheet.image ? tileset : { ...tileset, sheet: { ...tileset.sheet, image } }
}
