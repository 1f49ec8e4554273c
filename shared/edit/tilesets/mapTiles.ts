import { EMPTY, type Cell } from '../../level/cell'
import { CHUNK_AREA, forEachChunk, type CellGrid } from '../../level/cellGrid'
import { mapGrids } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { heroTilesFrom } from '../../level/heroTiles'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'

/** Replaces each cell that isn't empty. Chunks in which none changes stay shared. */
export function mapCells(grid: CellGrid, change: (cell: Cell) => Cell): CellGrid {
  const writer = new GridWriter(grid)
  forEachChunk(grid, (chunk, left, top) => {
    let copy: Uint32Array | undefined
    for (let i = 0; i < CHUNK_AREA; i++) {
      const cell = chunk[i]! && change(chunk[i]!)
      if (cell !== chunk[i]) (copy ??= writer.ownChunk(left, top))[i] = cell
    }
  })
  return writer.finish()
}

/** Replaces a tile wherever a level shows one. A tile object goes if its tile does. */
export function mapTiles(level: Level, change: (cell: Cell) => Cell): Level {
  const painted = mapGrids(level, (grid, id) => (typeof id === 'number' ? mapCells(grid, change) : grid))
  const placed = mapObjects(painted, (object) => {
    if (object.shape !== 'tile') return object
    const cell = change(object.cell)
    return cell === object.cell ? object : cell === EMPTY ? null : { ...object, cell }
  })
  const { heroTiles } = level
  return {
    ...placed,
    ...(heroTiles && { heroTiles: heroTilesFrom((pose) => heroTiles[pose] && change(heroTiles[pose])) }),
    ...(level.cliffTile && { cliffTile: change(level.cliffTile) || undefined }),
    objectTypes: level.objectTypes.map((type) => ({ ...type, cell: change(type.cell) })),
  }
}
