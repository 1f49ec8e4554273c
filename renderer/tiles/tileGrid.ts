import { boxBetween } from '../../shared/edit/cells/shapes'
import { clamp, type Point, type Rect, type Size } from '../../shared/level/geometry'
import { placeOfTile, tileAtPlace } from '../../shared/level/sheetIds'
import type { Tileset } from '../../shared/level/tileset'

/** Where a tileset's tiles stand on screen: as on its sheet, or for a collection in wrapped rows. */
export interface TileGrid {
  readonly columns: number
  readonly rows: number
  /** One tile's box and the gap after it, in CSS pixels. */
  readonly pitch: Size
  /** `null` where there is no tile. */
  tileAt(place: Point): number | null
  placeOf(tileId: number): Point | null
}

const TILE_GAP = 1
const TILE_WIDTHS = [8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256]

export function stepTileWidth(width: number, direction: 1 | -1): number {
  const next =
    direction > 0 ? TILE_WIDTHS.find((step) => step > width) : TILE_WIDTHS.findLast((step) => step < width)
  return next ?? width
}

/** The tile width at which every column is in sight, however small. */
export function wholeTileWidth({ sheet }: Tileset, width: number, largest: number): number {
  const columns = sheet ? sheet.columns : Math.ceil(width / (largest + TILE_GAP))
  return clamp(Math.floor(width / Math.max(1, columns)) - TILE_GAP, 1, largest)
}

/** The tile width at which a sheet fills `width`. If that is too small to aim at, the sheet scrolls. */
export function fittingTileWidth(tileset: Tileset, width: number, largest: number): number {
  const whole = wholeTileWidth(tileset, width, largest)
  return whole >= largest / 4 ? whole : largest / 3
}

export function tileGrid(tileset: Tileset, tileWidth: number, width: number): TileGrid {
  const { sheet } = tileset
  const tileHeight = sheet ? Math.round((tileWidth * tileset.tileHeight) / tileset.tileWidth) : tileWidth
  const pitch = { width: tileWidth + TILE_GAP, height: Math.max(1, tileHeight) + TILE_GAP }
  if (sheet) {
    const isOnSheet = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < sheet.columns && y < sheet.rows
    return {
      columns: sheet.columns,
      rows: sheet.rows,
      pitch,
      tileAt: (place) => (isOnSheet(place) ? tileAtPlace(sheet, place) : null),
      placeOf: (tileId) => [placeOfTile(sheet, tileId)].find(isOnSheet) ?? null,
    }
  }
  const ids = Object.keys(tileset.tiles).map(Number)
  const columns = clamp(Math.floor(width / pitch.width), 1, Math.max(1, ids.length))
  return {
    columns,
    rows: Math.ceil(ids.length / columns),
    pitch,
    tileAt: ({ x, y }) => (x >= 0 && x < columns ? (ids[y * columns + x] ?? null) : null),
    placeOf(tileId) {
      const index = ids.indexOf(tileId)
      return index < 0 ? null : { x: index % columns, y: Math.floor(index / columns) }
    },
  }
}

export function boxOfPlace({ pitch }: TileGrid, { x, y }: Point): Rect {
  const [width, height] = [pitch.width - TILE_GAP, pitch.height - TILE_GAP]
  return { x: x * pitch.width, y: y * pitch.height, width, height }
}

/** The tiles of the block between two opposite corners, row by row. */
export function tilesBetween(grid: TileGrid, a: Point, b: Point): (number | null)[][] {
  const { x, y, width, height } = boxBetween(a, b)
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => grid.tileAt({ x: x + column, y: y + row })),
  )
}
