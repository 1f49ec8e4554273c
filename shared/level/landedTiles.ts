/** A stacked tile may lie cells away from the one that holds it. It is drawn with the cell that it lands on. */
import {
  CHUNK_AREA,
  CHUNK_SIZE,
  getCell,
  indexInChunk,
  type Band,
  type CellGrid,
  type Chunk,
} from './cellGrid'
import { clamp, modulo, type Point } from './geometry'
import { drawingRank } from './laidTiles'
import type { TileLayer } from './layer'
import type { Level } from './level'
import { isStack, tilesIn, type Stack, type StackedTile, type Stacks } from './stacks'
import { isStaggered, staggeredCellAt, staggeredCellCorner, staggerMetrics } from './stagger'

/** Its offset is what is left, from the cell that it lands on: less than a cell. */
export interface LandedTile extends StackedTile {
  readonly rank: number
  /** From there back to the cell that holds it. */
  readonly from: Point
}

export type LandedChunk = (readonly LandedTile[] | undefined)[]

const HERE: Point = { x: 0, y: 0 }

const stackedParts = new WeakMap<CellGrid | Band | Chunk, boolean>()

function hasStacks(part: CellGrid | Band | Chunk | null): boolean {
  if (!part) return false
  if (!stackedParts.has(part)) {
    const inner = 'bands' in part ? part.bands : part
    stackedParts.set(part, inner instanceof Uint32Array ? inner.some(isStack) : inner.some(hasStacks))
  }
  return stackedParts.get(part)!
}

export function holdsStacks({ stacks }: Stacks, layer: TileLayer): boolean {
  return stacks !== undefined && hasStacks(layer.cells)
}

const farthestCache = new WeakMap<readonly Stack[], number>()

function farthestOffset(stacks: readonly Stack[]): number {
  let farthest = farthestCache.get(stacks)
  if (farthest !== undefined) return farthest
  farthest = 0
  for (const stack of stacks)
    for (const { x, y } of stack) farthest = Math.max(farthest, Math.abs(x), Math.abs(y))
  farthestCache.set(stacks, farthest)
  return farthest
}

/** No tile lands more columns or rows than this from the cell that holds it. */
export function landingReach({ stacks, layout, tileWidth, tileHeight }: Level): number {
  const linesPerTile = layout.kind === 'orthogonal' ? 1 : 2
  return stacks ? Math.ceil((linesPerTile * farthestOffset(stacks)) / Math.min(tileWidth, tileHeight)) : 0
}

/** The middles of cells in the level's own pixels, and the way back. */
interface CellPlaces {
  middleOf(this: void, cell: Point): Point
  cellAt(this: void, pixel: Point, near: Point): Point
}

function cellPlaces({ layout, tileWidth: width, tileHeight: height }: Level): CellPlaces {
  if (isStaggered(layout)) {
    const metrics = staggerMetrics(layout, width, height)
    return {
      middleOf({ x, y }: Point): Point {
        const corner = staggeredCellCorner(metrics, x, y)
        return { x: corner.x + metrics.width / 2, y: corner.y + metrics.height / 2 }
      },
      cellAt: (pixel: Point): Point => staggeredCellAt(metrics, pixel),
    }
  }
  // A tile that is exactly half a cell off stays with its own.
  const nearest = (lines: number): number => Math.sign(lines) * Math.ceil(Math.abs(lines) - 0.5) + 0
  const isFlat = layout.kind === 'orthogonal'
  return {
    middleOf: ({ x, y }: Point): Point =>
      isFlat ? { x: x * width, y: y * height } : { x: ((x - y) * width) / 2, y: ((x + y) * height) / 2 },
    cellAt({ x, y }: Point, near: Point): Point {
      const [column, row] = isFlat
        ? [x / width, y / height]
        : [y / height + x / width, y / height - x / width]
      return { x: near.x + nearest(column - near.x), y: near.y + nearest(row - near.y) }
    },
  }
}

function inDrawingOrder(a: LandedTile, b: LandedTile): number {
  return a.rank - b.rank || a.from.y - b.from.y || a.from.x - b.from.x
}

/** Gives the tiles on each cell of a chunk, bottom first, or `null` for none. Those wholly outside the level are left out. */
export function landedChunks(
  level: Level,
  layer: TileLayer,
): (left: number, top: number) => LandedChunk | null {
  const { cells } = layer
  const { width, height } = cells
  const { middleOf, cellAt } = cellPlaces(level)
  const rankOf = drawingRank(level, layer)
  const reach = landingReach(level)
  const parts = new Map<number, { still: LandedTile[]; moved: LandedTile[] }>()
  const partsOf = (cell: number): { still: LandedTile[]; moved: LandedTile[] } => {
    let known = parts.get(cell)
    if (known) return known
    const tiles = tilesIn(level, cell).map((tile) => ({ ...tile, rank: rankOf(tile.rule), from: HERE }))
    const isMoved = tiles.some(({ x, y }) => x !== 0 || y !== 0)
    parts.set(
      cell,
      (known = { still: isMoved ? [] : tiles.sort(inDrawingOrder), moved: isMoved ? tiles : [] }),
    )
    return known
  }
  const land = (tile: LandedTile, own: Point): { at: Point; tile: LandedTile } | null => {
    const middle = middleOf(own)
    const pixel = { x: middle.x + tile.x, y: middle.y + tile.y }
    const under = cellAt(pixel, own)
    const at = { x: level.wrap ? under.x : clamp(under.x, 0, width - 1), y: clamp(under.y, 0, height - 1) }
    const there = middleOf(at)
    const [x, y] = [pixel.x - there.x, pixel.y - there.y]
    if (Math.abs(x) >= level.tileWidth || Math.abs(y) >= level.tileHeight) return null
    return { at, tile: { ...tile, x, y, from: { x: own.x - at.x, y: own.y - at.y } } }
  }
  return (left, top) => {
    let chunk: LandedChunk | null = null
    const [right, bottom] = [Math.min(width, left + CHUNK_SIZE), Math.min(height, top + CHUNK_SIZE)]
    const add = (x: number, y: number, tiles: readonly LandedTile[]): void => {
      if (x < left || x >= right || y < top || y >= bottom || tiles.length === 0) return
      chunk ??= Array.from({ length: CHUNK_AREA })
      const others = chunk[indexInChunk(x, y)]
      chunk[indexInChunk(x, y)] = others ? [...others, ...tiles].sort(inDrawingOrder) : tiles
    }
    const [first, end] = level.wrap
      ? [left - reach, right + reach]
      : [Math.max(0, left - reach), Math.min(width, right + reach)]
    for (let y = Math.max(0, top - reach); y < Math.min(height, bottom + reach); y++) {
      for (let x = first; x < end; x++) {
        const cell = getCell(cells, modulo(x, width), y)
        if (!cell) continue
        const { still, moved } = partsOf(cell)
        add(x, y, still)
        for (const tile of moved) {
          const landed = land(tile, { x, y })
          if (landed) add(landed.at.x, landed.at.y, [landed.tile])
        }
      }
    }
    return chunk
  }
}
