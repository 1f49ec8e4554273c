import { withIdsOf } from '../edit/tilesets/refreshTileset'
import { isSheet } from '../edit/tilesets/sheets'
import { PLAIN_TILE } from '../edit/tilesets/updateTiles'
import { withSheetImage } from '../level/sheetIds'
import type { Tileset } from '../level/tileset'
import { sameJson } from '../plainValues'
import { mapSides, type Conflict, type Sides } from './conflict'
import { mergeValue } from './mergeValue'
import { Referee } from './Referee'

/** Without what follows from the image, and with every tile listed, so that only settings can clash. */
function settingsOf(tileset: Tileset, tileIds: readonly string[]): Tileset {
  if (!isSheet(tileset)) return tileset
  const { image, margin, spacing } = tileset.sheet
  return {
    ...tileset,
    sheet: { image: { ...image, width: 0, height: 0 }, margin, spacing, columns: 0, rows: 0 },
    tiles: Object.fromEntries(tileIds.map((id) => [id, tileset.tiles[Number(id)] ?? PLAIN_TILE])),
  }
}

/** Merges two versions of one tileset, under our tile ids. Where they clash, ours stays. */
export function mergeTileset(given: Sides<Tileset>): { tileset: Tileset; conflicts: Conflict[] } {
  const { ours } = given
  const referee = new Referee()
  const { conflicts } = referee
  const theirs = withIdsOf(ours, given.theirs)
  if (given.base === ours) return { tileset: theirs, conflicts }
  const sides = { base: withIdsOf(theirs, given.base), ours, theirs }
  const tileIds = [...new Set(Object.values(sides).flatMap(({ tiles }) => Object.keys(tiles)))]
  const merged = mergeValue(
    mapSides(sides, (side) => settingsOf(side, tileIds)),
    '',
    referee,
  )
  if (!isSheet(merged)) return { tileset: merged, conflicts }

  const { image, margin, spacing } = merged.sheet
  const measured = [theirs, ours].filter(isSheet).find(({ sheet }) => sheet.image.path === image.path)!.sheet
  const { width, height } = measured.image
  const tileset = {
    ...merged,
    sheet: { ...(theirs.sheet ?? measured), margin, spacing, image: { ...image, width, height } },
    tiles: Object.fromEntries(Object.entries(merged.tiles).filter(([, tile]) => !sameJson(tile, PLAIN_TILE))),
  }
  return { tileset: width > 0 ? withSheetImage(tileset, tileset.sheet.image) : tileset, conflicts }
}
