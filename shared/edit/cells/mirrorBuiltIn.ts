import { BUILT_IN_SLOT, materialOf, MATERIALS, type Material } from '../../level/builtInTiles'
import { FLIP_DIAGONAL, flipsOf, makeCell, type Cell } from '../../level/cell'
import type { Layout } from '../../level/level'
import { turnCell } from './turnCell'

const TWINS = new Map<Material | undefined, Material>([
  [MATERIALS.slopeUp, MATERIALS.slopeDown],
  [MATERIALS.slopeDown, MATERIALS.slopeUp],
  [MATERIALS.conveyLeft, MATERIALS.conveyRight],
  [MATERIALS.conveyRight, MATERIALS.conveyLeft],
])

/** A built-in tile in a block that is mirrored left to right. Its art is never flipped, so one with a direction becomes its twin. */
export function mirrorBuiltIn(layout: Layout, cell: Cell): Cell {
  const twin = TWINS.get(materialOf(cell))
  if (!twin) return cell
  // On its side, its twin would be its mirror image from top to bottom.
  if (cell & FLIP_DIAGONAL) return turnCell(layout, cell, 'flipX')
  return makeCell(BUILT_IN_SLOT, twin.tileId, flipsOf(cell))
}
