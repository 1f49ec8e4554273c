/** What value layers, rule layers and stacks put on each cell. */
import { EMPTY, type Cell } from '../../level/cell'
import { CHUNK_SHIFT, chunksAcross, getCell, indexInChunk } from '../../level/cellGrid'
import { landedChunks, type LandedChunk, type LandedTile } from '../../level/landedTiles'
import type { TileLayer } from '../../level/layer'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { cellsOnLevelGrid } from '../../level/ownGrid'
import { roleOfTile } from '../../level/tileRoles'
import { PLAIN_WALL_HEIGHT } from '../../level/wallHeight'
import { wallElevation } from '../wallElevation'

/** Where a value layer's colours don't show: nowhere, everywhere, or where any of some layers has a tile. */
export function valuesHiddenBy(level: Level, layer: TileLayer): readonly TileLayer[] | 'all' {
  if (layer.values === undefined || layer.showValues === 'always') return []
  const layers = layersOfType(level, 'tiles')
  const dressings = layers
    .slice(layers.findIndex((placed) => placed.layer.id === layer.id))
    .filter((placed) => placed.visible && placed.layer.rules?.source === layer.id)
    .map((placed) => placed.layer)
  // With its dressing hidden, a layer would otherwise be painted blind.
  return layer.showValues === 'never' && dressings.length > 0 ? 'all' : dressings
}

export function withoutHiddenValues(
  level: Level,
  layer: TileLayer,
  cellAt: (x: number, y: number) => Cell,
): (x: number, y: number) => Cell {
  const hidden = valuesHiddenBy(level, layer)
  if (hidden === 'all') return () => EMPTY
  if (hidden.length === 0) return cellAt
  const grids = hidden.map((dressing) => cellsOnLevelGrid(level, dressing))
  return (x, y) => (grids.some((grid) => getCell(grid, x, y)) ? EMPTY : cellAt(x, y))
}

export interface StackedCells {
  /** Bottom first. */
  tilesAt(x: number, y: number): readonly LandedTile[]
  /** How many steps the wall rises that a rule layer dresses on this cell; 0 for none. */
  wallAt(x: number, y: number): number
}

const NO_TILES: readonly LandedTile[] = []

/** A screenful at the farthest zoom that shows tiles. */
const MOST_CHUNKS = 1024

/** A rule layer under its source is the background, and stays on the ground. */
export function dressedWalls(level: Level, { id, rules }: TileLayer): StackedCells['wallAt'] {
  const layers = layersOfType(level, 'tiles')
  const sources = layers
    .slice(
      0,
      layers.findIndex(({ layer }) => layer.id === id),
    )
    .filter(({ layer, role }) => role !== 'none' && (rules?.source === 'roles' || rules?.source === layer.id))
    .map(({ layer, role }) => ({ layer, role, cells: cellsOnLevelGrid(level, layer) }))
  return (x, y) => {
    let steps = 0
    for (const { layer, role, cells } of sources) {
      const cell = getCell(cells, x, y)
      if (cell && (role ?? roleOfTile(level, cell)) === 'wall')
        steps = Math.max(steps, wallElevation(level, cell, layer.wallHeight) * PLAIN_WALL_HEIGHT)
    }
    return steps
  }
}

export function stackedCells(level: Level, layer: TileLayer): StackedCells {
  const { width, height } = layer.cells
  const land = landedChunks(level, layer)
  const chunks = new Map<number, LandedChunk | null>()
  return {
    wallAt: dressedWalls(level, layer),
    tilesAt(x, y) {
      if (x < 0 || y < 0 || x >= width || y >= height) return NO_TILES
      const [column, row] = [x >> CHUNK_SHIFT, y >> CHUNK_SHIFT]
      const index = row * chunksAcross(width) + column
      let chunk = chunks.get(index)
      if (chunk === undefined) {
        if (chunks.size >= MOST_CHUNKS) chunks.clear()
        chunks.set(index, (chunk = land(column << CHUNK_SHIFT, row << CHUNK_SHIFT)))
      }
      return chunk?.[indexInChunk(x, y)] ?? NO_TILES
    },
  }
}

const liesSquarely = ({ x, y, alpha }: LandedTile): boolean => x === 0 && y === 0 && alpha === 1

/** The tile that a cell's sides are made of: a painted one that is more than floor, or else the lowest that fills it. */
export function mainTileOf(level: Level, tiles: readonly LandedTile[]): LandedTile | undefined {
  if (tiles.length < 2) return tiles[0]
  const stands = ({ rule, cell }: LandedTile): boolean =>
    rule === 0 && !['floor', 'none'].includes(roleOfTile(level, cell))
  return tiles.findLast(stands) ?? tiles.find(liesSquarely) ?? tiles[0]
}

export function fillsCell(tile: LandedTile | undefined): boolean {
  return tile !== undefined && liesSquarely(tile)
}
