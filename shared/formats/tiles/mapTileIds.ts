import { tileIndexOf } from '../../level/sheetIds'
import type { Tileset } from '../../level/tileset'

/** The tileset with every mention of a tile's id replaced: tiles, animations, sides and terrains. */
export function mapTileIds(tileset: Tileset, change: (tileId: number) => number): Tileset {
  const changeIfSet = (tileId: number): number => (tileId < 0 ? tileId : change(tileId))
  const rekey = <T>(byId: Readonly<Record<number, T>>, update: (value: T) => T): Record<number, T> =>
    Object.fromEntries(Object.entries(byId).map(([id, value]) => [change(Number(id)), update(value)]))
  return {
    ...tileset,
    tiles: rekey(tileset.tiles, (tile) => ({
      ...tile,
      ...(tile.animation && {
        animation: tile.animation.map((frame) => ({ ...frame, tileId: change(frame.tileId) })),
      }),
      ...(tile.side !== undefined && { side: change(tile.side) }),
    })),
    wangSets: tileset.wangSets.map((set) => ({
      ...set,
      tileId: changeIfSet(set.tileId),
      colors: set.colors.map((color) => ({ ...color, tileId: changeIfSet(color.tileId) })),
      wangIds: rekey(set.wangIds, (wangId) => wangId),
    })),
  }
}

/** The tileset as other programs count its tiles: row by row over the sheet as it is now. */
export function withIndicesAsIds(tileset: Tileset): Tileset {
  if (!tileset.sheet?.idSizes) return tileset
  const { idSizes: _, ...sheet } = tileset.sheet
  return { ...mapTileIds(tileset, (id) => tileIndexOf(tileset, id)), sheet }
}
