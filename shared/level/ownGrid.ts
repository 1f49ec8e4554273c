/** A tile layer may have a grid of its own, finer or coarser than the level's, or lying off it. */
import { defined, withParts } from '../plainValues'
import {
  CHUNK_AREA,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  emptyGrid,
  getCell,
  indexInChunk,
  type CellGrid,
  type Chunk,
} from './cellGrid'
import { rectFromEdges, roundRectOut, type Point, type Rect, type Size } from './geometry'
import type { Layer, LayerGrid, TileLayer } from './layer'
import { layersOfType, mapLayers } from './layerTree'
import type { Level } from './level'

type Shape = Pick<Level, 'width' | 'height' | 'tileWidth' | 'tileHeight'>

export function levelGrid({ width, height, tileWidth, tileHeight }: Shape): LayerGrid {
  return { x: 0, y: 0, width, height, tileWidth, tileHeight }
}

const keyOf = (grid: LayerGrid): string =>
  `${grid.x} ${grid.y} ${grid.width} ${grid.height} ${grid.tileWidth} ${grid.tileHeight}`

export function sameGrid(a: LayerGrid | undefined, b: LayerGrid | undefined): boolean {
  return a === b || (!!a && !!b && keyOf(a) === keyOf(b))
}

export function gridOfLayer(layer: Layer | undefined): LayerGrid | undefined {
  return layer?.type === 'tiles' ? layer.grid : undefined
}

/** Each grid that a layer has, once. */
export function layerGridsOf(level: Pick<Level, 'layers'>): LayerGrid[] {
  const grids = layersOfType(level, 'tiles').flatMap(({ layer }) => layer.grid ?? [])
  return [...new Map(grids.map((grid) => [keyOf(grid), grid])).values()]
}

/** The level's size in its own pixels. */
export function pixelExtent({
  width,
  height,
  tileWidth,
  tileHeight,
  trim,
}: Shape & Pick<Level, 'trim'>): Size {
  return { width: width * tileWidth - (trim?.width ?? 0), height: height * tileHeight - (trim?.height ?? 0) }
}

/** The grid of such cells that starts at `origin` and reaches the far edges of `extent`, in pixels. */
export function gridCovering(extent: Size, cell: Size, origin: Point = { x: 0, y: 0 }): LayerGrid {
  return {
    x: origin.x,
    y: origin.y,
    width: Math.max(1, Math.ceil((extent.width - origin.x) / cell.width)),
    height: Math.max(1, Math.ceil((extent.height - origin.y) / cell.height)),
    tileWidth: cell.width,
    tileHeight: cell.height,
  }
}

export function withLayerGrid(layer: TileLayer, grid: LayerGrid | undefined): TileLayer {
  return defined({ ...layer, grid })
}

/** Where some cells of one grid lie among those of another. */
export function cellsBetween(from: LayerGrid, to: LayerGrid, { x, y, width, height }: Rect): Rect {
  return {
    x: (from.x + x * from.tileWidth - to.x) / to.tileWidth,
    y: (from.y + y * from.tileHeight - to.y) / to.tileHeight,
    width: (width * from.tileWidth) / to.tileWidth,
    height: (height * from.tileHeight) / to.tileHeight,
  }
}

/** The cells of `to` whose middles lie in some cells of `from`; along a side with none, the one under its middle. */
export function cellsWithin(from: LayerGrid, to: LayerGrid, cells: Rect): Rect {
  const { x, y, width, height } = cellsBetween(from, to, cells)
  const span = (start: number, length: number): [number, number] => {
    const [first, end] = [Math.ceil(start - 0.5), Math.ceil(start + length - 0.5)]
    const middle = Math.floor(start + length / 2)
    return length >= 1 ? [first, end] : [middle, middle + 1]
  }
  const [[left, right], [top, bottom]] = [span(x, width), span(y, height)]
  return rectFromEdges(left, top, right, bottom)
}

const seenOn = new WeakMap<Level, Map<string, Level>>()
const seenFrom = new WeakMap<Level, Level>()
const flatHeights = new Map<string, CellGrid>()

/**
 * The level as if `grid` were its own, for anything that works on cells. The layers that have that grid are then
 * ordinary ones, and the others have grids of their own. `offGrid` is the way back.
 */
export function onGrid(level: Level, grid: LayerGrid | undefined): Level {
  if (!grid) return level
  if (!seenOn.has(level)) seenOn.set(level, new Map())
  const known = seenOn.get(level)!.get(keyOf(grid))
  if (known) return known
  // Grids are compared by identity, to tell whether an edit came between.
  if (!flatHeights.has(keyOf(grid))) flatHeights.set(keyOf(grid), emptyGrid(grid))
  const home = levelGrid(level)
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const own = layer.grid ?? home
    return withLayerGrid(
      layer,
      sameGrid(own, grid) ? undefined : { ...own, x: own.x - grid.x, y: own.y - grid.y },
    )
  })
  const { x: _x, y: _y, ...shape } = grid
  const seen = {
    ...level,
    ...shape,
    layers,
    heights: flatHeights.get(keyOf(grid))!,
    trim: undefined,
    rim: undefined,
    aside: { level, grid },
  }
  seenOn.get(level)!.set(keyOf(grid), seen)
  seenFrom.set(seen, level)
  return seen
}

/** A level from `onGrid`, with any edits, on its own grid again. Any other level is itself. */
export function offGrid(seen: Level): Level {
  if (!seen.aside) return seen
  if (seenFrom.has(seen)) return seenFrom.get(seen)!
  const { level, grid } = seen.aside
  const before = new Map(layersOfType(level, 'tiles').map(({ layer }) => [layer.id, layer]))
  const layers = mapLayers(seen.layers, (layer) => {
    if (layer.type !== 'tiles') return layer
    const was = before.get(layer.id)
    if (!was)
      return withLayerGrid(
        layer,
        layer.grid ? { ...layer.grid, x: layer.grid.x + grid.x, y: layer.grid.y + grid.y } : grid,
      )
    const same = withLayerGrid(layer, was.grid)
    return withParts(was, same) === was && Object.keys(was).length === Object.keys(same).length ? was : same
  })
  const { width, height, tileWidth, tileHeight, heights, trim, rim, aside } = level
  const back = defined({ ...seen, width, height, tileWidth, tileHeight, heights, trim, rim, aside, layers })
  seenFrom.set(seen, back)
  return back
}

function commonestIn(cells: CellGrid, { x, y, width, height }: Rect): number {
  if (width * height === 1) return getCell(cells, x, y)
  const counts = new Map<number, number>()
  let [commonest, most] = [0, 0]
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const cell = getCell(cells, column, row)
      const count = cell && (counts.get(cell) ?? 0) + 1
      counts.set(cell, count)
      if (count > most) [commonest, most] = [cell, count]
    }
  }
  return commonest
}

function chunksUnder({ bands }: CellGrid, { x, y, width, height }: Rect): (Chunk | null)[] {
  const within = <T>(items: readonly T[], start: number, length: number): T[] =>
    items.slice(Math.max(0, start >> CHUNK_SHIFT), Math.max(0, ((start + length) >> CHUNK_SHIFT) + 1))
  return within(bands, y, height).flatMap((band) => within(band, x, width))
}

const resampledGrids = new WeakMap<CellGrid, { key: string; cells: CellGrid }>()
/** By the first chunk that went into it, and then by its place. An edit so redoes only the chunks that it touched. */
const resampledChunks = new WeakMap<Chunk, Map<string, { sources: (Chunk | null)[]; chunk: Chunk }>>()

function resampledChunk(
  cells: CellGrid,
  from: LayerGrid,
  to: LayerGrid,
  left: number,
  top: number,
): Chunk | null {
  const area = { x: left, y: top, width: CHUNK_SIZE, height: CHUNK_SIZE }
  const sources = chunksUnder(cells, roundRectOut(cellsBetween(to, from, area)))
  const first = sources.find((source) => source !== null)
  if (!first) return null
  if (!resampledChunks.has(first)) resampledChunks.set(first, new Map())
  const key = `${keyOf(from)} ${keyOf(to)} ${left} ${top}`
  const known = resampledChunks.get(first)!.get(key)
  if (known?.sources.every((source, i) => source === sources[i])) return known.chunk
  const chunk = new Uint32Array(CHUNK_AREA)
  for (let y = top; y < Math.min(to.height, top + CHUNK_SIZE); y++) {
    for (let x = left; x < Math.min(to.width, left + CHUNK_SIZE); x++)
      chunk[indexInChunk(x, y)] = commonestIn(cells, cellsWithin(to, from, { x, y, width: 1, height: 1 }))
  }
  if (!chunk.some(Boolean)) return null
  resampledChunks.get(first)!.set(key, { sources, chunk })
  return chunk
}

/**
 * A layer's cells by the level's columns and rows, which is how they count in play. A level's cell takes the
 * commonest of the finer tiles in it, however few they are, or the coarser tile under its middle.
 */
export function cellsOnLevelGrid(level: Shape, { cells, grid }: TileLayer): CellGrid {
  return grid ? regridded(cells, grid, levelGrid(level)) : cells
}

export function regridded(cells: CellGrid, grid: LayerGrid, to: LayerGrid): CellGrid {
  if (sameGrid(grid, to)) return cells
  const key = `${keyOf(grid)} ${keyOf(to)}`
  const known = resampledGrids.get(cells)
  if (known?.key === key) return known.cells
  const bands = emptyGrid(to).bands.map((band, row) =>
    band.map((_, column) => resampledChunk(cells, grid, to, column * CHUNK_SIZE, row * CHUNK_SIZE)),
  )
  const resampled = Object.freeze({ width: to.width, height: to.height, bands })
  resampledGrids.set(cells, { key, cells: resampled })
  return resampled
}
