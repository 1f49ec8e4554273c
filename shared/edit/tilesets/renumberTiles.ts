import { tileIndexOf } from '../../level/sheetIds'
import type { Tile, Tileset } from '../../level/tileset'
import { withFields } from './withFields'

/** The tile's new id, or -1 if it is to go. */
type Renumber = (tileId: number) => number

function renumberKeys<T>(
  record: Readonly<Record<number, T>>,
  renumber: Renumber,
  change: (value: T) => T = (value) => value,
): Record<number, T> {
  const renumbered: Record<number, T> = {}
  for (const [key, value] of Object.entries(record)) {
    const id = renumber(Number(key))
    if (id >= 0) renumbered[id] = change(value)
  }
  return renumbered
}

/** Changes every mention of a tile inside a tileset: its settings, frames and sides that show it, and terrains. */
export function renumberTiles(tileset: Tileset, renumber: Renumber): Tileset {
  const renumbered = <T extends { readonly tileId: number }>(item: T): T =>
    item.tileId < 0 ? item : { ...item, tileId: renumber(item.tileId) }
  const withMentions = (tile: Tile): Tile => {
    const frames = tile.animation?.map(renumbered).filter(({ tileId }) => tileId >= 0)
    const side = tile.side === undefined ? -1 : renumber(tile.side)
    return withFields(tile, {
      animation: frames?.length ? frames : undefined,
      side: side < 0 ? undefined : side,
    })
  }
  return {
    ...tileset,
    tiles: renumberKeys(tileset.tiles, renumber, withMentions),
    wangSets: tileset.wangSets.map((set) => ({
      ...renumbered(set),
      colors: set.colors.map(renumbered),
      wangIds: renumberKeys(set.wangIds, renumber),
    })),
  }
}

/** The tileset as other programs count its tiles: row by row over the sheet as it is now. */
export function withIndicesAsIds(tileset: Tileset): Tileset {
  if (!tileset.sheet?.idSizes) return tileset
  const { idSizes: _, ...sheet } = tileset.sheet
  return { ...renumberTiles(tileset, (id) => tileIndexOf(tileset, id)), sheet }
}
