import { highestUsedTileIds } from '../formats/usedTiles'
import type { Level } from '../level/level'
import type { Tileset } from '../level/tileset'
import { alignFrames } from './alignFrames'
import { alignTilesets } from './alignTilesets'
import { mapSides, type Conflict, type Sides } from './conflict'
import { settleWholeCells } from './mergeCells'
import { mergeLayers } from './mergeLayers'
import { mergeList } from './mergeList'
import { mergeValue } from './mergeValue'
import { rejoinMerged } from './rejoinMerged'
import { separateIds } from './separateIds'

export interface Merged {
  readonly level: Level
  readonly conflicts: readonly Conflict[]
}

export interface MergeOptions {
  /** For a file of one character a cell: changes to one cell conflict even on different layers. */
  readonly wholeCells?: boolean
}

const UNALIGNED: Conflict = {
  subject: "the level's size",
  cause:
    "it changed in a way that can't be lined up with the other side's edits, so none of theirs were merged",
}

const tilesetSubject = ({ name }: Tileset): string => `tileset “${name}”`

/** A tileset that one side removed stays if the other has painted with it. */
function mergeTilesets(levels: Sides<Level>, merged: Level, conflicts: Conflict[]): Tileset[] {
  const lists = mapSides(levels, ({ tilesets }) => tilesets)
  const merge = (base: Tileset | undefined, ours: Tileset, theirs: Tileset): Tileset => {
    const counted = mapSides({ base, ours, theirs }, (side) => side?.nextTileId)
    const nextTileId = Math.max(counted.ours ?? 0, counted.theirs ?? 0)
    const sides = mapSides({ base, ours, theirs }, (side) =>
      side && nextTileId ? { ...side, nextTileId } : side,
    )
    return mergeValue(sides, tilesetSubject(ours), conflicts)!
  }
  const tilesets = mergeList(
    lists,
    'the tilesets',
    { keyOf: ({ slot }) => slot, subjectOf: tilesetSubject, merge },
    conflicts,
  )
  const used = highestUsedTileIds(merged)
  for (const tileset of [...lists.ours, ...lists.theirs]) {
    if (used[tileset.slot]! < 0 || tilesets.some(({ slot }) => slot === tileset.slot)) continue
    conflicts.push({
      subject: tilesetSubject(tileset),
      cause: 'one side removed it and the other used it, so it stays',
    })
    tilesets.push(tileset)
  }
  return tilesets
}

/**
 * Brings the changes from `base` to `theirs` into `ours`: cell by cell, object by object and property by
 * property. Where both changed one thing in different ways, ours stays and a conflict says so.
 */
export function mergeLevels(
  base: Level,
  ours: Level,
  theirs: Level,
  { wholeCells }: MergeOptions = {},
): Merged {
  const conflicts: Conflict[] = []
  const framed = alignFrames(alignTilesets({ base, ours, theirs }), conflicts)
  if (!framed) return { level: ours, conflicts: [UNALIGNED] }
  const separate = { ...framed, theirs: separateIds(framed) }
  const levels = wholeCells ? { ...separate, theirs: settleWholeCells(separate, conflicts) } : separate
  const { nextLayerId, nextObjectId } = levels.theirs
  const settings = mapSides(levels, (level): Level => ({
    ...level,
    layers: [],
    tilesets: [],
    nextLayerId,
    nextObjectId,
  }))
  const bare = mergeValue(settings, '', conflicts)
  const layered = { ...bare, layers: mergeLayers(levels, conflicts) }
  const merged = { ...layered, tilesets: mergeTilesets(levels, layered, conflicts) }
  return { level: rejoinMerged(merged, separate.ours, separate.theirs), conflicts }
}
