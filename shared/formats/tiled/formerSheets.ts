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

/** Tiled may have moved the firstgids since, but it keeps their order. */
function notedFirstGids(notes: Notes, tilesets: readonly Tileset[]): Map<Tileset, number | undefined> {
  const regrown = tilesets.filter((each) => factsOf(each).firstColumns && factsOf(each).firstGid)
  const noted = notes.properties
    .flatMap(({ name }) => /^belfry:columns\.(\d+)$/.exec(name)?.[1] ?? [])
    .map(Number)
    .toSorted((a, b) => a - b)
  return new Map(noted.length === regrown.length ? regrown.map((tileset, i) => [tileset, noted[i]]) : [])
}

export function readFormerSheets(notes: Notes, tilesets: readonly Tileset[]): Record<number, SheetSize> {
  const noted = notedFirstGids(notes, tilesets)
  const former: Record<number, SheetSize> = {}
  for (const tileset of tilesets) {
    const { sheet, slot } = tileset
    if (!sheet) continue
    const { firstGid, statedSize, firstColumns } = factsOf(tileset)
    const columns =
      notes.own(keyOf(noted.get(tileset) ?? firstGid), aTileCount) ?? firstColumns ?? statedSize?.columns
    if (columns && sheet.columns > 0 && columns !== sheet.columns)
      former[slot] = { columns, rows: (statedSize ?? sheet).rows }
  }
  return former
}
