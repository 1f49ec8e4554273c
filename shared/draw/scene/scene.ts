import type { Cell } from '../../level/cell'
import { boundsOfPoints, modulo, type Point, type Rect, type Size } from '../../level/geometry'
import { holdsStacks, landingReach } from '../../level/landedTiles'
import type { ImageLayer, ObjectLayer } from '../../level/layer'
import { allLayers, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { layerGridsOf } from '../../level/ownGrid'
import { isStill, parallaxOf } from '../../level/parallax'
import { reliefOf, type Relief } from '../../level/relief'
import { cellsWithRim } from '../../level/rim'
import { ROLE_BIT, UPRIGHT_BITS } from '../../level/role'
import type { ShadowMap } from '../../shadows/ShadowMap'
import type { AnyView } from '../../views/createView'
import { hillsOf, type Hills } from '../../views/Hills'
import type { Tiling } from '../../views/tiling'
import type { Look } from '../look'
import type { Finish } from '../sprites/finish'
import type { SpriteLibrary } from '../sprites/SpriteLibrary'
import type { SpriteSet } from '../sprites/SpriteSet'
import { highestWallElevation } from '../wallElevation'
import { layerTint } from './layerTint'
import type { Overview } from './Overview'
import { ownGridCells } from './ownGridCells'
import { mainTileOf, stackedCells, withoutHiddenValues, type StackedCells } from './shownCells'
import { towerBrickAt } from './towerBricks'

/** A wrapped level shows this many columns again at each side. */
const REPEAT_COLUMNS = 12

export interface TileStratum {
  readonly type: 'tiles'
  /** In world pixels. */
  readonly offset: Point
  /** Shadows fall under this layer, not on it. */
  readonly aboveShadows: boolean
  readonly sprites: SpriteSet
  readonly repeatSprites: SpriteSet
  /** Where tiles are stacked, the main one. */
  readonly cellAt: (x: number, y: number) => Cell
  readonly stacked?: StackedCells
}

export interface LayerStratum<L extends ObjectLayer | ImageLayer> {
  readonly type: L['type']
  readonly offset: Point
  readonly layer: L
  readonly finish: Finish
}

/** A visible layer, ready to draw. */
export type Stratum = (TileStratum | LayerStratum<ObjectLayer> | LayerStratum<ImageLayer>) & {
  /** Where it follows the camera. */
  readonly parallax?: Point
}

export const followsCamera = ({ parallax }: Stratum): boolean => parallax !== undefined && !isStill(parallax)

/** One version of a level as one view draws it. The tower's scene is its surface, unrolled. */
export interface Scene {
  readonly level: Level
  readonly look: Look
  readonly view: AnyView
  readonly tiling: Tiling
  /** `null` where the ground is flat, or isn't seen from an angle. */
  readonly hills: Hills | null
  /** The heights of a view that faces the ground. `null` where that is flat, or is seen from an angle. */
  readonly relief: Relief | null
  /** How far a wall can rise, in world pixels. */
  readonly highestWall: number
  readonly library: SpriteLibrary
  readonly shadows: ShadowMap
  readonly overview: Overview
  /** Bottom first. */
  readonly strata: readonly Stratum[]
  readonly tileStrata: readonly TileStratum[]
  /** On the tower, layers that follow the camera aren't among its strata. See `Backdrops`. */
  readonly hasBackdrops: boolean
  /** The cells on show, with a wrapped level's repeats. */
  readonly cells: Rect
}

export function repeatColumns(level: Level): number {
  return level.wrap ? Math.min(level.width, REPEAT_COLUMNS) : 0
}

/** The level's own column for one that may lie in a repeat. */
export function ownColumn(level: Level, x: number): number {
  return x >= 0 && x < level.width ? x : modulo(x, level.width)
}

/** The farthest that any layer is offset, in world pixels. */
export function offsetSlack({ strata }: Scene): number {
  return Math.max(0, ...strata.map(({ offset }) => Math.max(Math.abs(offset.x), Math.abs(offset.y))))
}

/** How far from its cell's centre a tile can be drawn, even one that a rule has moved. */
export function tileReach({ level, library, tiling }: Scene): Size {
  const ownCells = layerGridsOf(level).map(
    (grid) => 1 + 2 * Math.max(grid.tileWidth / level.tileWidth, grid.tileHeight / level.tileHeight),
  )
  const cells = Math.max(Math.min(1, landingReach(level)), ...ownCells)
  if (cells === 0) return library.reach
  const cell = boundsOfPoints(tiling.corners)
  return {
    width: library.reach.width + cells * cell.width,
    height: library.reach.height + cells * cell.height,
  }
}

/** How far from its cell's centre a tile can be drawn, even in an offset layer and on top of a wall. */
export function standingReach(scene: Scene): Size {
  const { width, height } = tileReach(scene)
  const slack = offsetSlack(scene)
  return { width: width + slack, height: height + slack + scene.highestWall }
}

/** A cell's area in world pixels. */
export function cellArea({ corners }: Tiling): number {
  const { width, height } = boundsOfPoints(corners)
  return corners.length === 4 && corners[0]!.y === corners[1]!.y
    ? width * height
    : width * height * (corners.length / 8)
}

/** Below this many device pixels a cell, its art can't be made out and one colour stands for it. */
const FAR_CELL_AREA = 16

/** Art that reaches this far on screen is still drawn, however small its cell. */
const FAR_REACH = 16

export function isFar({ tiling, library }: Scene, scale: number): boolean {
  return (
    scale < 1 && cellArea(tiling) * scale * scale < FAR_CELL_AREA && library.reach.height * scale < FAR_REACH
  )
}

export function worldOffset(view: AnyView, level: Level, offset: Point): Point {
  if (view.ownLayout || (offset.x === 0 && offset.y === 0)) return offset
  if (level.layout.kind !== 'orthogonal') return { x: 0, y: 0 }
  const [from, to] = [view.pixelToWorld({ x: 0, y: 0 }), view.pixelToWorld(offset)]
  return { x: to.x - from.x, y: to.y - from.y }
}

export function createScene(
  parts: Omit<Scene, 'hills' | 'relief' | 'highestWall' | 'strata' | 'tileStrata' | 'hasBackdrops' | 'cells'>,
): Scene {
  const { level, look, view, library } = parts
  const tiles = (
    finish: Finish,
    offset: Point,
    aboveShadows: boolean,
    cellAt: TileStratum['cellAt'],
  ): TileStratum => ({
    type: 'tiles',
    offset,
    aboveShadows,
    cellAt,
    sprites: library.tiles(finish),
    repeatSprites: library.tiles({ ...finish, veil: look.background }),
  })
  // Shadows must fall on values and their dressing, even where those lie over the layer of things.
  const topGround = allLayers(level).findLastIndex(
    ({ layer, visible }) => visible && layer.type === 'tiles' && (layer.rules ?? layer.values) !== undefined,
  )
  const stratumOf = (placed: PlacedLayer): Stratum[] => {
    const { layer, role } = placed
    if (!placed.visible || layer.type === 'group') return []
    const finish = { role, tint: layerTint(placed, look.focusLayer), veil: null }
    const offset = worldOffset(view, level, placed.offset)
    if (layer.type === 'objects') return [{ type: 'objects', offset, layer, finish }]
    if (layer.type === 'image') return [{ type: 'image', offset, layer, finish }]
    const holdsThings =
      allLayers(level).indexOf(placed) > topGround &&
      (layer.auto === 'things' || (role !== undefined && (ROLE_BIT[role] & UPRIGHT_BITS) !== 0))
    const { grid, wallHeight } = layer
    const cell = grid && { width: grid.tileWidth, height: grid.tileHeight }
    const stacked = grid
      ? ownGridCells(level, layer, grid)
      : holdsStacks(level, layer)
        ? stackedCells(level, layer)
        : undefined
    const cellAt: TileStratum['cellAt'] = stacked
      ? (x, y) => mainTileOf(level, stacked.tilesAt(x, y))?.cell ?? 0
      : withoutHiddenValues(level, layer, cellsWithRim(level, layer))
    return [{ ...tiles({ ...finish, wallHeight, cell }, offset, holdsThings, cellAt), stacked }]
  }
  const hasBricks = view.round || level.towerColors !== undefined
  const withParallax = (placed: PlacedLayer): Stratum[] =>
    look.parallaxOrigin && !look.heldLayers?.has(placed.layer.id)
      ? stratumOf(placed).map((stratum) => ({ ...stratum, parallax: parallaxOf(placed) }))
      : stratumOf(placed)
  const layers = allLayers(level).flatMap(withParallax)
  const hasBackdrops = view.round && layers.some(followsCamera)
  const strata = [
    ...(hasBricks
      ? [tiles({ role: 'none', tint: null, veil: null }, { x: 0, y: 0 }, false, towerBrickAt)]
      : []),
    ...(hasBackdrops ? layers.filter((stratum) => !followsCamera(stratum)) : layers),
  ]
  const repeat = look.repeats && !view.round ? repeatColumns(level) : 0
  return {
    ...parts,
    highestWall: view.tiling.wallHeight * highestWallElevation(level),
    hills: hillsOf(view, level, look.ceiling),
    relief: view.slanted ? null : reliefOf(level),
    strata,
    tileStrata: strata.filter((stratum) => stratum.type === 'tiles'),
    hasBackdrops,
    cells: { x: 0 - repeat, y: 0, width: level.width + 2 * repeat, height: level.height },
  }
}
