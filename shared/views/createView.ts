import { BUILT_IN_SLOT } from '../level/builtInTiles'
import { isStaggered, staggerMetrics } from '../level/stagger'
import { flatView, type FlatView } from './flatView'
import { hexTiling } from './hexTiling'
import { isoTiling, ownIsoTiling } from './isoTiling'
import { squareTiling } from './squareTiling'
import { staggeredTiling } from './staggeredTiling'
import type { Tiling } from './tiling'
import { towerView, type TowerView } from './towerView'
import { turnedTiling } from './turnedTiling'
import type { LevelShape } from './view'
import { ownViewOf, VIEWS, type ViewId } from './viewId'

export type AnyView = FlatView | TowerView

/** As fractions of a cell's width. Hex walls are low because all three of their shadows fall behind them. */
const ISO_WALL_HEIGHT = 5 / 16
const HEX_WALL_HEIGHT = 5 / 32
const BOARD_WALL_HEIGHT = 1 / 4

/** The built-in tiles are projected onto every layout. A level without them lies flat, as Tiled draws it. */
export function ownWallHeight({ layout, tileWidth, tilesets }: LevelShape): number {
  if (layout.kind === 'orthogonal' || !tilesets?.some(({ slot }) => slot === BUILT_IN_SLOT)) return 0
  return tileWidth * (layout.kind === 'hexagonal' ? BOARD_WALL_HEIGHT : ISO_WALL_HEIGHT)
}

function ownTiling(shape: LevelShape): Tiling {
  const { layout, tileWidth: width, tileHeight: height } = shape
  const wallHeight = ownWallHeight(shape)
  if (isStaggered(layout)) return staggeredTiling(shape, staggerMetrics(layout, width, height), wallHeight)
  return layout.kind === 'isometric'
    ? ownIsoTiling(shape, { width, height }, wallHeight)
    : squareTiling(shape, { width, height }, shape.renderOrder)
}

/** A diamond twice as wide as a square tile has the tile's area, so its art keeps its detail. */
function projectedWidth(shape: LevelShape): number {
  return ownViewOf(shape) === 'iso' ? shape.tileWidth : 2 * shape.tileWidth
}

const TILINGS: Record<FlatView['id'], (shape: LevelShape, width: number) => Tiling> = {
  square: (shape) => squareTiling(shape, { width: shape.tileWidth, height: shape.tileWidth }),
  iso: (shape, width) => isoTiling(shape, { width, height: width / 2 }, width * ISO_WALL_HEIGHT),
  hex: (shape, width) => hexTiling(shape, width, width * HEX_WALL_HEIGHT),
}

/**
 * The view that matches a level's layout shows it as Tiled does; the others project its grid. A slanted view is
 * turned by the step nearest to `turn` degrees.
 */
export function createView(id: ViewId, shape: LevelShape, turn = 0): AnyView {
  if (id === 'tower') return towerView(shape)
  const tiling = id === ownViewOf(shape) ? ownTiling(shape) : TILINGS[id](shape, projectedWidth(shape))
  return flatView(id, shape, VIEWS[id].slanted ? turnedTiling(shape, tiling, turn) : tiling)
}
