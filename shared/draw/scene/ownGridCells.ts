import { getCell } from '../../level/cellGrid'
import { holdsStacks, type LandedTile } from '../../level/landedTiles'
import type { LayerGrid, TileLayer } from '../../level/layer'
import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { onGrid } from '../../level/ownGrid'
import { paintedTile } from '../../level/stacks'
import { dressedWalls, stackedCells, withoutHiddenValues, type StackedCells } from './shownCells'

const HERE = { x: 0, y: 0 }

/** The lines of a layer's grid whose middles lie in one of the level's. Its outermost also take those beyond. */
export function linesIn(
  line: number,
  lines: number,
  side: number,
  start: number,
  ownLines: number,
  ownSide: number,
): [number, number] {
  const firstFrom = (pixel: number): number => Math.max(0, Math.ceil((pixel - start) / ownSide - 0.5))
  return [
    line === 0 ? 0 : firstFrom(line * side),
    line === lines - 1 ? ownLines : Math.min(ownLines, firstFrom((line + 1) * side)),
  ]
}

/** A layer with its own grid is drawn as if each of the level's cells held the tiles that lie on it. */
export function ownGridCells(level: Level, layer: TileLayer, grid: LayerGrid): StackedCells {
  const seen = onGrid(level, grid)
  const own = findLayer(seen, layer.id)!.layer as TileLayer
  const stacked = holdsStacks(seen, own) ? stackedCells(seen, own) : undefined
  const cellAt = withoutHiddenValues(seen, own, (x, y) => getCell(own.cells, x, y))
  const ownTilesAt = (x: number, y: number): readonly LandedTile[] =>
    stacked?.tilesAt(x, y) ?? (cellAt(x, y) ? [{ ...paintedTile(cellAt(x, y)), rank: 0, from: HERE }] : [])
  const { width, height, tileWidth, tileHeight } = level
  return {
    wallAt: dressedWalls(level, layer),
    tilesAt(x, y) {
      if (x < 0 || y < 0 || x >= width || y >= height) return []
      const [left, right] = linesIn(x, width, tileWidth, grid.x, grid.width, grid.tileWidth)
      const [top, bottom] = linesIn(y, height, tileHeight, grid.y, grid.height, grid.tileHeight)
      const tiles: LandedTile[] = []
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          for (const tile of ownTilesAt(column, row)) {
            const across = grid.x + (column + 0.5) * grid.tileWidth - (x + 0.5) * tileWidth
            const down = grid.y + (row + 0.5) * grid.tileHeight - (y + 0.5) * tileHeight
            // Whole numbers that put tiles in the order of the layer's own rows.
            const from = { x: column + tile.from.x - x, y: row + tile.from.y - y }
            tiles.push({ ...tile, x: tile.x + across, y: tile.y + down, from })
          }
        }
      }
      return tiles.sort((a, b) => a.rank - b.rank)
    },
  }
}
