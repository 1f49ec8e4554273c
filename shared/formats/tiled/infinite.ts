/** An infinite map is held as a finite grid round its content, whose `origin` says where it lies. */
import { forEachCell, type CellGrid } from '../../level/cellGrid'
import { growRect, uniteRects, type Point, type Rect, type Size } from '../../level/geometry'
import { layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { sizeProblem } from '../../level/limits'
import { pixelsPerCell } from '../../views/objectPixels'
import { factsOf } from './facts'

/** The blocks in which Tiled holds cells, and by default stores them. */
export const TILED_CHUNK: Size = { width: 16, height: 16 }
export const ROOM_TO_PAINT = 16

export function unionOf(rects: readonly Rect[]): Rect | undefined {
  return rects.length > 0 ? rects.reduce(uniteRects) : undefined
}

/** The grid for this content, with room round it unless that would pass a limit. */
export function areaAround({ x, y, width, height }: Rect): Rect {
  const content = { x, y, width, height }
  const roomy = growRect(content, ROOM_TO_PAINT)
  return sizeProblem(roomy, 1) ? content : roomy
}

/** The blocks of this size that hold a tile, row by row, in the file's coordinates. */
export function occupiedBlocks(cells: CellGrid, origin: Point, { width, height }: Size): Rect[] {
  const [left, top] = [Math.floor(origin.x / width), Math.floor(origin.y / height)]
  const across = Math.ceil(cells.width / width) + 1
  const indices = new Set<number>()
  let last = -1
  forEachCell(cells, (_, x, y) => {
    const index =
      (Math.floor((origin.y + y) / height) - top) * across + Math.floor((origin.x + x) / width) - left
    if (index !== last) indices.add((last = index))
  })
  return Array.from(Uint32Array.from(indices).toSorted(), (index) => ({
    x: (left + (index % across)) * width,
    y: (top + Math.floor(index / across)) * height,
    width,
    height,
  }))
}

/** What Tiled takes to be the extent of these layers, in the file's coordinates. */
export function tiledBounds(grids: readonly CellGrid[], origin: Point): Rect | undefined {
  return unionOf(grids.flatMap((cells) => occupiedBlocks(cells, origin, TILED_CHUNK)))
}

/** The cells that Tiled's own picture of the level covers, which may reach past the grid's edges. */
export function pictureCells(level: Level): Rect {
  const { width, height, origin } = level
  if (!factsOf(level).infinite) return { x: 0, y: 0, width, height }
  const grids = layersOfType(level, 'tiles').map(({ layer }) => layer.cells)
  const bounds = tiledBounds(grids, origin) ?? { x: 0, y: 0, width: 1, height: 1 }
  return { ...bounds, x: bounds.x - origin.x, y: bounds.y - origin.y }
}

type Placed = Pick<
  Level,
  'width' | 'height' | 'tileWidth' | 'tileHeight' | 'layout' | 'renderOrder' | 'origin' | 'kept'
>

/** What to add to the level's pixels to get the file's. */
export interface Shifts {
  readonly objects: Point
  /** Image layers count from the corner of the map's picture, which on an isometric map is no cell's. */
  readonly images: Point
}

export function shiftsOf(level: Placed): Shifts {
  const { infinite } = factsOf(level)
  const { x, y } = infinite ? level.origin : { x: 0, y: 0 }
  const cell = pixelsPerCell(level)
  const objects = { x: x * cell.width, y: y * cell.height }
  if (!infinite || level.layout.kind !== 'isometric') return { objects, images: objects }
  const halves = { x: x - y + infinite.height - level.height, y: x + y }
  return { objects, images: { x: (halves.x * level.tileWidth) / 2, y: (halves.y * level.tileHeight) / 2 } }
}

/** Adds a shift back without showing the rounding error of having taken it off. */
export function unshift(point: Point, shift: Point | undefined): Point {
  const add = (value: number, amount = 0): number => {
    if (amount === 0) return value
    const tidy = [6, 12, 15].map((digits) => Number((value + amount).toPrecision(digits)))
    return tidy.find((near) => near - amount === value) ?? value + amount
  }
  return { x: add(point.x, shift?.x), y: add(point.y, shift?.y) }
}
