import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Tileset } from '../../level/tileset'
import { highestUsedTileIds } from '../../level/usedTiles'
import { numberTiles, type TileNumbering } from '../tiles/tileNumbers'
import { factsOf } from './facts'
import { inheritanceOf } from './inheritance'
import { unusedBuiltInAt } from './unusedBuiltIn'

/** How many gids the tileset's own tiles take up. */
export function tileCountOf({ sheet, tiles }: Tileset): number {
  return sheet ? sheet.columns * sheet.rows : Number(Object.keys(tiles).at(-1) ?? -1) + 1
}

/** A tileset that only templates use stays out of the file, until a gid in the file needs it. */
function listedTilesets(level: Level): readonly Tileset[] {
  const unused = unusedBuiltInAt(level)
  const tilesets = level.tilesets.filter((_, i) => i !== unused)
  if (!tilesets.some((tileset) => factsOf(tileset).unlisted)) return tilesets
  const stated = mapObjects(level, (object) =>
    inheritanceOf(object)?.states.shape === false ? null : object,
  )
  const used = highestUsedTileIds(stated)
  return tilesets.filter((tileset) => !factsOf(tileset).unlisted || used[tileset.slot]! >= 0)
}

/**
 * Each tileset keeps its firstgid unless one before it has outgrown its range. New ones come last. A map that
 * `isBeingRead` keeps them all, though the built-in tileset has grown since, or its gids would pass for spellings.
 */
export function numberGids(level: Level, isBeingRead = false): TileNumbering {
  const firstGidOf = (tileset: Tileset): number | undefined =>
    tileset.slot === BUILT_IN_SLOT ? factsOf(level).builtInFirstGid : factsOf(tileset).firstGid
  const rank = (tileset: Tileset): number => firstGidOf(tileset) ?? Number.MAX_SAFE_INTEGER
  const ordered = listedTilesets(level).toSorted((a, b) => rank(a) - rank(b))
  // A tileset may have been larger than its range all along: then it needs room only for the tiles in use.
  const measured = ordered.map((tileset, i) => {
    const next = ordered[i + 1] && firstGidOf(ordered[i + 1]!)
    const { firstGid = 0, tileCount } = factsOf(tileset)
    const isAsRead =
      tileset.slot === BUILT_IN_SLOT
        ? isBeingRead
        : tileCountOf(tileset) === tileCount && !tileset.sheet?.idSizes
    return isAsRead && next && next > firstGid ? { ...tileset, sheet: null, tiles: {} } : tileset
  })
  const numbering = numberTiles(level, measured, firstGidOf)
  return {
    ...numbering,
    tilesets: numbering.tilesets.map(({ firstId }, i) => ({ tileset: ordered[i]!, firstId })),
  }
}
