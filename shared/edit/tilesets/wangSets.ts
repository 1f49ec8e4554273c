import { produce } from 'immer'
import { InputError } from '../../InputError'
import type { Tileset, WangColor, WangId, WangSet } from '../../level/tileset'
import { mapSame, withParts } from '../../plainValues'
import { loneTilesOf, marksOf, NO_WANG_ID, WANG_PLACES } from './wangMarks'
import { withFields } from './withFields'

/** Tiled's limit, so that every set can be saved in its files. */
const MAX_COLORS = 254
const NEW_COLORS = ['#ff5d73', '#3fb8ff', '#ffd23f', '#5fdd7a', '#c17bff', '#ff9a3c', '#3fe0d0', '#ff8ad8']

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
  const wangSets = mapSame(tileset.wangSets, (set, i) => (i === index ? change(set) : set))
  return withParts(tileset, { wangSets })
}

/** `color` counts from 1, as it does in wang ids. */
export function updateWangColor(set: WangSet, color: number, fields: Partial<WangColor>): WangSet {
  const colors = mapSame(set.colors, (each, i) => (i === color - 1 ? withFields(each, fields) : each))
  return withParts(set, { colors })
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
  const lone = [...loneTilesOf(set)].filter(([, owner]) => owner === color)
  const without = lone.reduce((sofar, [tileId]) => withWangId(sofar, tileId, null), set)
  const renumbered = mapMarks(without, (mark) => (mark === color ? 0 : mark > color ? mark - 1 : mark))
  return { ...renumbered, colors: set.colors.toSpliced(color - 1, 1) }
}

/** Marks in places that the new type doesn't use are kept, but no longer count. */
export function withWangType(set: WangSet, type: WangSet['type']): WangSet {
  return withFields(set, { type })
}

/** `null` takes the tile out of the set. */
export function withWangId(set: WangSet, tileId: number, wangId: WangId | null): WangSet {
  const wangIds = withFields(set.wangIds, { [tileId]: wangId ?? undefined })
  if (wangIds === set.wangIds) return set
  const stopsBeingLone = set.wangIds[tileId]?.some(Boolean) === false && wangId?.some(Boolean) !== false
  return produce({ ...set, wangIds }, ({ colors }) => {
    for (const color of colors) if (stopsBeingLone && color.tileId === tileId) color.tileId = -1
  })
}

/**
 * Makes a tile the one for a cell of `color` that stands alone. Where a set has several terrains, each one's lone
 * tile becomes its swatch: Tiled's files have no other place to say whose it is.
 */
export function withLoneTile(set: WangSet, tileId: number, color: number): WangSet {
  const owners = new Map(loneTilesOf(set))
  if (owners.get(tileId) === color && (set.colors.length === 1 || set.colors[color - 1]!.tileId >= 0))
    return set
  owners.set(tileId, color)
  let result = withWangId(withWangId(set, tileId, null), tileId, NO_WANG_ID)
  if (set.colors.length === 1) return result
  for (const [lone, owner] of owners) {
    const swatch = result.colors[owner - 1]?.tileId ?? -1
    // A swatch that the designer chose gives way only if it must.
    if (swatch < 0 || (!owners.has(swatch) && loneTilesOf(result).get(lone) !== owner))
      result = updateWangColor(result, owner, { tileId: lone })
  }
  return result
}

/** Gives a tile one of the patterns of `color`, which may be the lone one. */
export function withWangPattern(set: WangSet, tileId: number, wangId: WangId, color: number): WangSet {
  return wangId.some(Boolean) ? withWangId(set, tileId, wangId) : withLoneTile(set, tileId, color)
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
  for (const [tileId, wangId] of marksOf(set)) {
    const count = wangId.filter((mark) => mark === color).length
    if (count > most) [best, most] = [tileId, count]
  }
  return best
}
