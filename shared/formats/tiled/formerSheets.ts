/** Which size of each sheet a map's gids count by: see `grownSheets.ts`. */
import type { SheetSize, Tileset } from '../../level/tileset'
import type { NumberedTileset } from '../tiles/tileNumbers'
import { factsOf } from './facts'
import type { Notes, OwnValues } from './properties'
import { aTileCount } from './readTileset'

const keyOf = (firstGid: number | undefined): string => `columns.${firstGid}`

export function describeColumns(listed: readonly NumberedTileset[]): OwnValues {
  const regrown = listed.filter(({ tileset }) => tileset.sheet && factsOf(tileset).firstColumns)
  return Object.fromEntries(regrown.map(({ tileset, firstId }) => [keyOf(firstId), tileset.sheet!.columns]))
}

export function readFormerSheets(notes: Notes, tilesets: readonly Tileset[]): Record<number, SheetSize> {
  const former: Record<number, SheetSize> = {}
  for (const tileset of tilesets) {
    const { sheet, slot } = tileset
    if (!sheet) continue
    const { firstGid, statedSize, firstColumns } = factsOf(tileset)
    const columns = notes.own(keyOf(firstGid), aTileCount) ?? firstColumns ?? statedSize?.columns
    if (columns && sheet.columns > 0 && columns !== sheet.columns)
      former[slot] = { columns, rows: (statedSize ?? sheet).rows }
  }
  return former
}
