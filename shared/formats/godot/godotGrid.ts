import type { Point, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import { isStaggered, restagger, staggeredCellCorner, staggerMetrics } from '../../level/stagger'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { factsOf } from '../tiled/facts'
import type { Fields } from './SceneFile'
import { vector2i } from './variants'

const SHAPE = { isometric: 1, halfOffsetSquare: 2, hexagon: 3 }
const LAYOUT = { stackedOffset: 1, diamondDown: 5 }
const VERTICAL_AXIS = 1
/** A cell's column and row are stored in 16 bits. */
const FARTHEST_CELL = 32_767

/** How a level lies in a scene whose tile layers are at its origin. */
export interface GodotGrid {
  /** Those of the `TileSet` that give its cells their places. */
  readonly fields: Fields
  /** What the scene calls the level's cell (0, 0). */
  readonly origin: Point
  /** The box that a tile's art is placed in. */
  readonly box: Size
  /** A cell's corners, from its centre. */
  readonly corners: readonly Point[]
  /** The top left corner of the level's picture. */
  readonly topLeft: Point
  /** From the pixels that objects use. */
  toScene(this: void, pixel: Point): Point
}

/** An infinite map's cells keep their own numbers. */
function originOf(level: Level): Point {
  const { x, y } = level.origin
  const fits = Math.max(-x, -y, x + level.width, y + level.height) <= FARTHEST_CELL
  return factsOf(level).infinite && fits ? level.origin : { x: 0, y: 0 }
}

function squareGrid({ tileWidth, tileHeight }: Level, origin: Point): Omit<GodotGrid, 'origin' | 'corners'> {
  const topLeft = { x: origin.x * tileWidth, y: origin.y * tileHeight }
  return {
    fields: { tile_size: vector2i(tileWidth, tileHeight) },
    box: { width: tileWidth, height: tileHeight },
    topLeft,
    toScene: ({ x, y }) => ({ x: x + topLeft.x, y: y + topLeft.y }),
  }
}

function diamondGrid(level: Level, origin: Point): Omit<GodotGrid, 'origin' | 'corners'> {
  const { tileWidth: width, tileHeight: height } = level
  const top = { x: ((origin.x - origin.y + 1) * width) / 2, y: ((origin.x + origin.y) * height) / 2 }
  return {
    fields: {
      tile_shape: SHAPE.isometric,
      tile_layout: LAYOUT.diamondDown,
      tile_size: vector2i(width, height),
    },
    box: { width, height },
    topLeft: { x: top.x - (level.height * width) / 2, y: top.y },
    toScene: ({ x, y }) => ({ x: top.x + ((x - y) * width) / (2 * height), y: top.y + (x + y) / 2 }),
  }
}

/**
 * Godot's hexagons lie three quarters of their size apart. Where no whole size gives the level's spacing, its
 * half-offset squares do, and have the same six neighbours.
 */
function staggeredShape(step: number, isHexagon: boolean): { shape: number; size: number } {
  if (!isHexagon) return { shape: SHAPE.isometric, size: 2 * step }
  return step % 3 === 0
    ? { shape: SHAPE.hexagon, size: (step / 3) * 4 }
    : { shape: SHAPE.halfOffsetSquare, size: step }
}

function staggeredGrid(level: Level, origin: Point): Omit<GodotGrid, 'origin' | 'corners'> | undefined {
  const layout = restagger(level.layout, origin)
  if (!isStaggered(layout) || !isStaggered(level.layout)) return undefined
  const metrics = staggerMetrics(layout, level.tileWidth, level.tileHeight)
  const { width, height, alongX, step } = metrics
  const { shape, size } = staggeredShape(step, layout.kind === 'hexagonal')
  const cell = alongX ? { width: size, height } : { width, height: size }
  const there = staggeredCellCorner(metrics, origin.x, origin.y)
  const here = staggeredCellCorner(staggerMetrics(level.layout, level.tileWidth, level.tileHeight), 0, 0)
  const topLeft = {
    x: there.x - here.x + (cell.width - width) / 2,
    y: there.y - here.y + (cell.height - height) / 2,
  }
  return {
    fields: {
      tile_shape: shape,
      tile_layout: layout.staggerIndex === 'even' ? LAYOUT.stackedOffset : undefined,
      tile_offset_axis: alongX ? VERTICAL_AXIS : undefined,
      tile_size: vector2i(cell.width, cell.height),
    },
    box: { width, height },
    topLeft,
    toScene: ({ x, y }) => ({ x: x + topLeft.x, y: y + topLeft.y }),
  }
}

export function godotGrid(level: Level): GodotGrid {
  const origin = originOf(level)
  const plain = level.layout.kind === 'isometric' ? diamondGrid : squareGrid
  const { corners } = createView(ownViewOf(level), level).tiling
  return { ...(staggeredGrid(level, origin) ?? plain(level, origin)), origin, corners }
}
