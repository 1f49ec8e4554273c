import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import type { Level } from '../../level/level'
import { usesBuiltInTiles } from '../../level/usedTiles'
import { factsOf } from './facts'

/** Where the level has the built-in tileset, if its map needn't list that. One that was read with it keeps it. */
export function unusedBuiltInAt(level: Level): number | undefined {
  const index = level.tilesets.findIndex(({ slot }) => slot === BUILT_IN_SLOT)
  const isListed = index < 0 || factsOf(level).builtInFirstGid !== undefined || usesBuiltInTiles(level)
  return isListed ? undefined : index
}
