import type { Point } from '../../level/geometry'
import type { LayerGrid } from '../../level/layer'
import type { Level } from '../../level/level'
import { gridCovering, pixelExtent } from '../../level/ownGrid'

/** The old column or row that a new one holds; any line outside the old level gives an empty one. */
export type LineSource = (line: number) => number

interface Lines {
  readonly columns: LineSource
  readonly rows: LineSource
}

/** What is left of a move after the whole cells, so that the grid starts at or before the level's edge. */
const remainder = (start: number, cell: number): number => start - Math.ceil(start / cell) * cell + 0

/** What a change to the level's lines, with a move by `offset` of its cells, does to a layer's own grid. */
export function reshapeOwnGrid(
  grid: LayerGrid,
  level: Level,
  change: Lines & Pick<Level, 'width' | 'height'> & { readonly offset: Point },
): Lines & { grid: LayerGrid } {
  const { width, height, offset } = change
  const origin = {
    x: offset.x ? remainder(grid.x + offset.x * level.tileWidth, grid.tileWidth) : grid.x,
    y: offset.y ? remainder(grid.y + offset.y * level.tileHeight, grid.tileHeight) : grid.y,
  }
  const cell = { width: grid.tileWidth, height: grid.tileHeight }
  const next = gridCovering(pixelExtent({ ...level, width, height }), cell, origin)
  const follow =
    (source: LineSource, axis: 'x' | 'y', side: 'tileWidth' | 'tileHeight'): LineSource =>
    (line) => {
      const middle = next[axis] + (line + 0.5) * grid[side]
      // A cell that hangs over the edge goes with the level's outermost line.
      const levelLine = Math.max(
        0,
        Math.min(Math.floor(middle / level[side]), (axis === 'x' ? width : height) - 1),
      )
      const from = source(levelLine)
      const isNew = from === -1 && source(levelLine + 1) !== 0
      return isNew ? -1 : Math.floor((middle + (from - levelLine) * level[side] - grid[axis]) / grid[side])
    }
  return {
    grid: next,
    columns: follow(change.columns, 'x', 'tileWidth'),
    rows: follow(change.rows, 'y', 'tileHeight'),
  }
}
