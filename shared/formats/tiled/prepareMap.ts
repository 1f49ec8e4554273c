import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Level } from '../../level/level'
import { orphanedTileLosses } from '../../level/usedTiles'
import type { Companion, FormatHost, WriteOptions } from '../format'
import { withBakedShadows } from '../tiles/withBakedShadows'
import { builtInSheetFor } from './builtIn'
import { withHeightsLayer } from './heightsLayer'
import { onOneGrid } from './onOneGrid'
import { unusedBuiltInAt } from './unusedBuiltIn'

interface PreparedMap {
  readonly level: Level
  /** Where the copy of the built-in sheet lies. Empty if the map needs none. */
  readonly builtInSheet: string
  readonly companions: readonly Companion[]
  readonly losses: readonly string[]
}

/** The level made only of what a Tiled map can have, and the art that this takes. */
export async function prepareMap(
  given: Level,
  path: string,
  options: WriteOptions,
  host: FormatHost,
): Promise<PreparedMap> {
  const even = await onOneGrid(given, path, host)
  const { level: baked, companions: shadowArt } = await withBakedShadows(even.level, path, options, host)
  const { level, companions: heightArt } = await withHeightsLayer(baked, path)
  const listsBuiltIn =
    level.tilesets.some(({ slot }) => slot === BUILT_IN_SLOT) && unusedBuiltInAt(level) === undefined
  const builtInArt = listsBuiltIn ? [await builtInSheetFor(level, path, host)] : []
  return {
    level,
    builtInSheet: builtInArt[0]?.path ?? '',
    companions: [...builtInArt, ...shadowArt, ...heightArt, ...even.companions],
    losses: [...orphanedTileLosses(level), ...even.losses],
  }
}
