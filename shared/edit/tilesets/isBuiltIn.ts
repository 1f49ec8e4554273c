import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import { slotOf, type Cell } from '../../level/cell'

/** Built-in art is lit from one side and stands upright, so it isn't flipped along with what it is part of. */
export function isBuiltIn(cell: Cell): boolean {
  return slotOf(cell) === BUILT_IN_SLOT
}
