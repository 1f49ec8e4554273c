import { joinFingerprints } from '../edit/project/fingerprints'
import { removeTileset } from '../edit/tilesets/removeTiles'
import type { Point } from '../level/geometry'
import { withGrids, withoutGrids } from '../level/grids'
import type { Level } from '../level/level'
import type { Tileset } from '../level/tileset'
import { highestUsedTileIds } from '../level/usedTiles'
import { alignLevels } from './alignLevels'
import { mapSides, SIDES, type Conflict, type Sides } from './conflict'
import { mergeOwnGrids, settleWholeCells } from './mergeCells'
import { mergeLayers } from './mergeLayers'
import { mergeList } from './mergeList'
import { mergeValue } from './mergeValue'
import { conflictKey, Referee } from './Referee'
import { rejoinMerged } from './rejoinMerged'
import { alignRules, redressMerged, withMergedRules, withoutRules } from './ruleLayers'
import { separateIds } from './separateIds'

export interface OpenConflict extends Conflict {
  /** Puts their side of it, or of one of its cells, into `current`: the merged level, with any edits made since. */
  takeTheirs(this: void, current: Level, cell?: Point): Merged
}

export interface Merged {
  readonly level: Level
  readonly conflicts: readonly OpenConflict[]
}

export interface MergeOptions {
  /** For a file of one character a cell: changes to one cell conflict even on different layers. */
  readonly wholeCells?: boolean
  /** Where both added something under one id, ours gets the new one: for when theirs is the base of the next merge. */
  readonly keepTheirIds?: boolean
}

const tilesetSubject = ({ name }: Tileset): string => `tileset “${name}”`

/** A tileset that one side removed stays if the other has painted with it. */
function withTilesets(merged: Level, levels: Sides<Level>, referee: Referee): Level {
  const lists = mapSides(levels, ({ tilesets }) => tilesets)
  const refereeOf = ({ slot }: Tileset): Referee => referee.within({ tilesetSlot: slot })
  const merge = (base: Tileset | undefined, ours: Tileset, theirs: Tileset): Tileset => {
    const nextTileId = Math.max(ours.nextTileId ?? 0, theirs.nextTileId ?? 0)
    const sides = mapSides({ base, ours, theirs }, (side) =>
      side && nextTileId ? { ...side, nextTileId } : side,
    )
    return mergeValue(sides, tilesetSubject(ours), refereeOf(ours))!
  }
  const rules = { keyOf: ({ slot }: Tileset) => slot, subjectOf: tilesetSubject, merge, refereeOf }
  let level: Level = { ...merged, tilesets: mergeList(lists, 'the tilesets', rules, referee) }
  const used = highestUsedTileIds(merged)
  for (const user of SIDES) {
    for (const tileset of lists[user]) {
      if (used[tileset.slot]! < 0 || level.tilesets.some(({ slot }) => slot === tileset.slot)) continue
      const winner = refereeOf(tileset).rule({
        subject: tilesetSubject(tileset),
        cause: 'one side removed it and the other used it, so it stays',
        ours: 'removed it',
        theirs: 'removed it',
        [user]: 'painted with it',
      })
      level = { ...level, tilesets: [...level.tilesets, tileset] }
      if (winner === 'theirs' && user === 'ours') level = removeTileset(level, tileset.slot)
    }
  }
  return level
}

/** Where both sides were saved under their project, what either had then is no edit. */
function mergedFingerprints(levels: Sides<Level>): Pick<Level, 'sharedFingerprints'> {
  const { base, ours, theirs } = mapSides(levels, (level) => level.sharedFingerprints)
  if (base === ours || base === theirs) return {}
  return { sharedFingerprints: joinFingerprints([ours, theirs].flatMap((side) => side?.split(' ') ?? [])) }
}

function mergeOnce(
  given: Sides<Level>,
  options: MergeOptions & { sharesIds?: boolean },
  referee: Referee,
): Level {
  const mover = options.keepTheirIds ? 'ours' : 'theirs'
  const dressed = alignRules(given, mover)
  const aligned = alignLevels(mapSides(dressed, withoutRules), options.sharesIds ?? false, referee)
  const separate = separateIds(aligned.levels, mover, referee)
  const levels = options.wholeCells ? settleWholeCells(separate, referee) : separate
  const nextLayerId = Math.max(levels.ours.nextLayerId, levels.theirs.nextLayerId)
  const nextObjectId = Math.max(levels.ours.nextObjectId, levels.theirs.nextObjectId)
  const prints = mergedFingerprints(levels)
  const settings = mapSides(levels, (level) =>
    withoutGrids({ ...level, ...prints, layers: [], tilesets: [], nextLayerId, nextObjectId }),
  )
  const bare = withGrids(mergeValue(settings, '', referee), mergeOwnGrids(levels, referee))
  const layered = { ...bare, layers: mergeLayers(levels, aligned.unsure, referee) }
  const ruled = withMergedRules(layered, dressed, referee)
  const joined = rejoinMerged(withTilesets(ruled, levels, referee), separate.ours, separate.theirs)
  return redressMerged(joined, dressed)
}

/** Taking their side of a conflict runs the merge again, and carries the difference over to the current level. */
function mergeTaking(sides: Sides<Level>, options: MergeOptions, taken: ReadonlySet<string>): Merged {
  const referee = new Referee(taken)
  const level = mergeOnce(sides, options, referee)
  const open = (conflict: Conflict): OpenConflict => ({
    ...conflict,
    takeTheirs(current, cell) {
      const next = mergeTaking(sides, options, new Set([...taken, conflictKey(conflict, cell)]))
      const since = { base: level, ours: next.level, theirs: current }
      const carried = mergeOnce(since, { sharesIds: true, keepTheirIds: true }, new Referee())
      return { level: carried, conflicts: next.conflicts }
    },
  })
  return { level, conflicts: referee.conflicts.map(open) }
}

/**
 * Brings the changes from `base` to `theirs` into `ours`: cell by cell, object by object and property by
 * property. Where both changed one thing in different ways, or it is unsure, ours stays and a conflict says so.
 */
export function mergeLevels(base: Level, ours: Level, theirs: Level, options: MergeOptions = {}): Merged {
  return mergeTaking({ base, ours, theirs }, options, new Set())
}
