import { BUILT_IN_SLOT, TOWER_BRICKS } from '../../level/builtInTiles'
import { makeCell, type Cell } from '../../level/cell'
import { variantAt } from '../../level/dressCells'

const FIRST_BRICK = makeCell(BUILT_IN_SLOT, TOWER_BRICKS.tileId)

/** The tower's own masonry, which lies behind every layer. */
export function towerBrickAt(x: number, y: number): Cell {
  return FIRST_BRICK + variantAt(x, y)
}
