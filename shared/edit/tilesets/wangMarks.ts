import type { WangId, WangSet } from '../../level/tileset'

export const NO_WANG_ID: WangId = [0, 0, 0, 0, 0, 0, 0, 0]

/** Which of a wang id's eight places each type of set uses. */
export const WANG_PLACES: Readonly<Record<WangSet['type'], readonly number[]>> = {
  edge: [0, 2, 4, 6],
  corner: [1, 3, 5, 7],
  mixed: [0, 1, 2, 3, 4, 5, 6, 7],
  // Clockwise, so that a hexagon's side i runs from its corner i to the next.
  pointyEdge: [1, 2, 3, 5, 6, 7],
  pointyCorner: [0, 1, 3, 4, 5, 7],
  flatEdge: [0, 1, 3, 4, 5, 7],
  flatCorner: [7, 1, 2, 3, 5, 6],
}

const marksCache = new WeakMap<WangSet, ReadonlyMap<number, WangId>>()

/**
 * The marks that count, by tile id in order. A set also keeps those that its type has no place for, in case
 * the type is changed back; a tile that has only those is not in the set for now.
 */
export function marksOf(set: WangSet): ReadonlyMap<number, WangId> {
  const cached = marksCache.get(set)
  if (cached) return cached
  const marks = new Map<number, WangId>()
  for (const [tileId, stored] of Object.entries(set.wangIds)) {
    const used = stored.map((mark, place) => (WANG_PLACES[set.type].includes(place) ? mark : 0))
    if (used.some(Boolean) || !stored.some(Boolean)) marks.set(Number(tileId), used)
  }
  marksCache.set(set, marks)
  return marks
}

/** The colour that has most of the marks; 0 if there are none. */
export function mainColorOf(wangId: WangId): number {
  const shown = wangId.filter(Boolean)
  const count = (color: number): number => shown.filter((other) => other === color).length
  return shown.toSorted((a, b) => count(b) - count(a))[0] ?? 0
}

/**
 * The terrain of each lone tile, which has no mark to tell by. It is the one whose swatch the tile is. Failing
 * that, layouts put it just before its terrain's other tiles or just after them: whichever gives more terrains one.
 */
export function loneTilesOf(set: WangSet): ReadonlyMap<number, number> {
  const readAlong = (tiles: readonly (readonly [number, WangId])[]): Map<number, number> => {
    const owners = new Map<number, number>()
    let latest = mainColorOf(tiles.find(([, wangId]) => wangId.some(Boolean))?.[1] ?? NO_WANG_ID) || 1
    for (const [tileId, wangId] of tiles) {
      if (wangId.some(Boolean)) latest = mainColorOf(wangId)
      else owners.set(tileId, set.colors.findIndex((color) => color.tileId === tileId) + 1 || latest)
    }
    return owners
  }
  const tiles = [...marksOf(set)]
  const [leading, trailing] = [readAlong(tiles.toReversed()), readAlong(tiles)]
  return new Set(trailing.values()).size > new Set(leading.values()).size ? trailing : leading
}
