import { isOwnArt } from '../../../shared/level/builtInTiles'
import type { Tileset } from '../../../shared/level/tileset'
import { holdsValues, valuesOf } from '../../../shared/level/values'
import { fittingTileWidth, tileGrid } from '../../tiles/tileGrid'

/** In pixels. */
export const LARGEST_PALETTE_TILE = 48
const COMFORTABLE_TILE = 16
const MARGINS = 34
const TITLE_AND_STRIPS = 110
const TERRAIN_STRIP = 34
const VALUE_ROW = 30

/** How wide a palette shows every column of these sheets. Collections wrap to any width. */
export function widthForSheets(tilesets: readonly Tileset[]): number {
  const widths = tilesets
    .filter((tileset) => tileset.sheet && isOwnArt(tileset))
    .map((tileset) => tileGrid(tileset, COMFORTABLE_TILE, 0))
    .map(({ columns, pitch }) => columns * pitch.width + MARGINS)
  return Math.max(0, ...widths)
}

/** How high a palette of this width shows every row of a tileset of the user's own. */
export function heightForSheet(tileset: Tileset, paletteWidth: number): number {
  if (!isOwnArt(tileset)) return 0
  const width = paletteWidth - MARGINS
  const { rows, pitch } = tileGrid(tileset, fittingTileWidth(tileset, width, LARGEST_PALETTE_TILE), width)
  return rows * pitch.height + TITLE_AND_STRIPS + (tileset.wangSets.length > 0 ? TERRAIN_STRIP : 0)
}

/** How high a palette shows every value, or `null` for a tileset of art. */
export function heightForValues(tileset: Tileset): number | null {
  return holdsValues(tileset) ? valuesOf(tileset).length * VALUE_ROW + TITLE_AND_STRIPS : null
}
