import { EMPTY, flipsOf, type Cell } from '../../level/cell'
import { CHUNK_AREA, forEachChunk, type CellGrid } from '../../level/cellGrid'
import { mapGrids, type GridId } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { heroTilesFrom } from '../../level/heroTiles'
import { mapObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { mapRuleTiles, ruleLayersOf } from '../../level/rules'
import { isStack, tilesIn, type Stack, type StackWriter } from '../../level/stacks'
import { mapSame, withParts } from '../../plainValues'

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

/** Gives the level's stacks the numbers that they have in another list. The caller swaps the list. */
export function renumberStacks(level: Level, writer: StackWriter): Level {
  const numbers: Cell[] = []
  const renumber = (cell: Cell): Cell => {
    if (!isStack(cell)) return cell
    if (flipsOf(cell)) return writer.cellOf(tilesIn(level, cell))
    return (numbers[cell] ??= writer.cellOf(tilesIn(level, cell)))
  }
  return mapGrids(level, (grid, id) => (typeof id === 'number' ? mapCells(grid, renumber) : grid))
}

function mapStackedTiles(level: Level, change: (cell: Cell) => Cell): Level {
  const mapStack = (stack: Stack): Stack => {
    const tiles = mapSame(stack, (tile) => withParts(tile, { cell: change(tile.cell) }))
    return tiles === stack ? stack : tiles.filter(({ cell }) => cell)
  }
  return withParts(level, {
    stacks: level.stacks && Object.freeze(mapSame(level.stacks, mapStack)),
    ruleSets: level.ruleSets && mapSame(level.ruleSets, (set) => mapRuleTiles(set, change)),
  })
}

/** Replaces a tile wherever a level shows one, or a rule makes one. A tile object goes if its tile does. */
export function mapTiles(level: Level, change: (cell: Cell) => Cell): Level {
  const stacked = mapStackedTiles(level, change)
  const changeCell = (cell: Cell): Cell => {
    if (!isStack(cell)) return change(cell)
    return tilesIn(stacked, cell).length > 0 ? cell : EMPTY
  }
  // A rule layer's cells stay, so that `followRules` knows that it has yet to be rerun.
  const dressings = new Set<GridId>(ruleLayersOf(level).map(({ id }) => id))
  const painted = mapGrids(stacked, (grid, id) =>
    typeof id === 'number' && !dressings.has(id) ? mapCells(grid, changeCell) : grid,
  )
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
