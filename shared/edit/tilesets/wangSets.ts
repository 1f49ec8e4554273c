import { InputError } from '../../InputError'
import type { Tileset, WangColor, WangId, WangSet } from '../../level/tileset'
import { withFields } from './withFields'

/** Tiled's limit, so that every set can be saved in its files. */
const MAX_COLORS = 254
const NEW_COLORS = ['#ff5d73', '#3fb8ff', '#ffd23f', '#5fdd7a', '#c17bff', '#ff9a3c', '#3fe0d0', '#ff8ad8']

export const NO_WANG_ID: WangId = [0, 0, 0, 0, 0, 0, 0, 0]

/** Which of a wang id's eight places each type of set uses. */
export const WANG_PLACES: Readonly<Record<WangSet['type'], readonly number[]>> = {
  edge: [0, 2, 4, 6],
  corner: [1, 3, 5, 7],
  mixed: [0, 1, 2, 3, 4, 5, 6, 7],
}

export function addWangColor(set: WangSet, name = `Terrain ${set.colors.length + 1}`): WangSet {
  if (set.colors.length >= MAX_COLORS)
    throw new InputError(`A terrain set holds at most ${MAX_COLORS} terrains.`)
  const unused = NEW_COLORS.find((candidate) => set.colors.every(({ color }) => color !== candidate))
  const color = unused ?? NEW_COLORS[set.colors.length % NEW_COLORS.length]!
  return { ...set, colors: [...set.colors, { name, color, tileId: -1, probability: 1, properties: [] }] }
}

/** The new set has one terrain, ready to paint with. */
export function addWangSet(tileset: Tileset, name: string, type: WangSet['type']): Tileset {
  const set = addWangColor({ name, type, tileId: -1, colors: [], wangIds: {}, properties: [] })
  return { ...tileset, wangSets: [...tileset.wangSets, set] }
}

export function removeWangSet(tileset: Tileset, index: number): Tileset {
  return tileset.wangSets[index] ? { ...tileset, wangSets: tileset.wangSets.toSpliced(index, 1) } : tileset
}

export function updateWangSet(tileset: Tileset, index: number, change: (set: WangSet) => WangSet): Tileset {
  const before = tileset.wangSets[index]
  const after = before && change(before)
  return !after || after === before ? tileset : { ...tileset, wangSets: tileset.wangSets.with(index, after) }
}

/** `color` counts from 1, as it does in wang ids. */
export function updateWangColor(set: WangSet, color: number, fields: Partial<WangColor>): WangSet {
  const before = set.colors[color - 1]
  const after = before && withFields(before, fields)
  return !after || after === before ? set : { ...set, colors: set.colors.with(color - 1, after) }
}

/** A tile whose last mark goes leaves the set; one that never had any is the lone tile, and stays. */
function mapMarks(set: WangSet, change: (color: number, place: number) => number): WangSet {
  const wangIds: Record<number, WangId> = {}
  for (const [tileId, before] of Object.entries(set.wangIds)) {
    const after = before.map(change)
    if (after.some(Boolean) || !before.some(Boolean)) wangIds[Number(tileId)] = after
  }
  return { ...set, wangIds }
}

export function removeWangColor(set: WangSet, color: number): WangSet {
  if (!set.colors[color - 1]) return set
  const renumbered = mapMarks(set, (mark) => (mark === color ? 0 : mark > color ? mark - 1 : mark))
  return { ...renumbered, colors: set.colors.toSpliced(color - 1, 1) }
}

/** Marks in places that the new type doesn't use are dropped. */
export function withWangType(set: WangSet, type: WangSet['type']): WangSet {
  if (type === set.type) return set
  return { ...mapMarks(set, (mark, place) => (WANG_PLACES[type].includes(place) ? mark : 0)), type }
}

/** `null` takes the tile out of the set. `NO_WANG_ID` makes it the tile of a cell that stands alone. */
export function withWangId(set: WangSet, tileId: number, wangId: WangId | null): WangSet {
  const wangIds = withFields(set.wangIds, { [tileId]: wangId ?? undefined })
  return wangIds === set.wangIds ? set : { ...set, wangIds }
}

/** Marks one edge or corner of a tile with a colour, or clears it with 0. */
export function withWangMark(set: WangSet, tileId: number, place: number, color: number): WangSet {
  const before = set.wangIds[tileId] ?? NO_WANG_ID
  if (before[place] === color || !WANG_PLACES[set.type].includes(place)) return set
  const after = before.with(place, color)
  return withWangId(set, tileId, after.some(Boolean) ? after : null)
}

/** The tile that stands for a terrain: the chosen one, else the one that holds most of it; -1 if none. */
export function tileOfWangColor(set: WangSet, color: number): number {
  const chosen = set.colors[color - 1]?.tileId ?? -1
  if (chosen >= 0) return chosen
  let [best, most] = [-1, 0]
  for (const [tileId, wangId] of Object.entries(set.wangIds)) {
    const count = wangId.filter((mark) => mark === color).length
    if (count > most) [best, most] = [Number(tileId), count]
  }
  return best
}
