import type { Level } from '../../level/level'
import { StackWriter, type Stack } from '../../level/stacks'
import { usedStacks } from '../../level/usedTiles'
import { defined } from '../../plainValues'
import { renumberStacks } from './mapTiles'

/** Fewer than this cost nothing worth a pass over the level. */
const FEW_STACKS = 4096

/** Drops the stacks that no cell holds any more, and numbers the rest anew. */
export function compactStacks(level: Level): Level {
  const writer = new StackWriter({})
  const renumbered = renumberStacks(level, writer)
  return writer.finish(defined({ ...renumbered, stacks: undefined as readonly Stack[] | undefined }))
}

/** Compacts once most stacks are left over from earlier rules. */
export function withFewerStacks(level: Level): Level {
  const count = level.stacks?.length ?? 0
  return count > FEW_STACKS && usedStacks(level).size < count / 2 ? compactStacks(level) : level
}
