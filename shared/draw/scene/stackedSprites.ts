import type { Point } from '../../level/geometry'
import type { LandedTile } from '../../level/landedTiles'
import { fade, rgba } from '../pixel'
import type { Raster } from '../Raster'
import type { Finish } from '../sprites/finish'
import { WALL, type TileSprite } from '../sprites/projection'
import type { Clock, SpriteSet } from '../sprites/SpriteSet'
import { ownColumn, worldOffset, type Scene, type TileStratum } from './scene'
import { fillsCell, mainTileOf } from './shownCells'

/** What these need of a pass. */
interface Pass {
  readonly scene: Scene
  readonly raster: Raster
  readonly clock: Clock
}

const WHITE = rgba(255, 255, 255)

/** One of the tiles on a cell, and how far it lies off the cell's centre in world pixels. */
export interface StackedSprite extends Point {
  readonly tile: LandedTile
  readonly sprite: TileSprite
  /** The sprite's own, unless it dresses a wall. */
  readonly kind: number
}

function spritesOf({ scene }: Pass, stratum: TileStratum, x: number): SpriteSet {
  return ownColumn(scene.level, x) === x ? stratum.sprites : stratum.repeatSprites
}

function refinished({ scene, raster }: Pass, { finish }: SpriteSet, changes: Partial<Finish>): SpriteSet {
  const sprites = scene.library.tiles({ ...finish, ...changes })
  sprites.setScale(raster.scale, scene.library.rough)
  return sprites
}

/** Bottom first. The stratum must be a stacked one, and the cell may lie in a repeat. */
export function stackedSpritesAt(pass: Pass, stratum: TileStratum, x: number, y: number): StackedSprite[] {
  const { view, level } = pass.scene
  const column = ownColumn(level, x)
  const tiles = stratum.stacked!.tilesAt(column, y)
  const isOnWall = tiles.length > 0 && stratum.stacked!.wallAt(column, y) > 0
  const plain = spritesOf(pass, stratum, x)
  return tiles.map((tile) => {
    const sprites =
      tile.alpha === 1
        ? plain
        : refinished(pass, plain, { tint: fade(plain.finish.tint ?? WHITE, Math.round(255 * tile.alpha)) })
    const sprite = sprites.get(tile.cell, pass.clock)
    const offset = worldOffset(view, level, tile)
    return { tile, sprite, kind: isOnWall ? WALL : sprite.kind, x: offset.x, y: offset.y }
  })
}

/** What a stacked cell is to everything but the drawing of its tiles. On a wall, that is a wall made of its art. */
export function mainSpriteAt(
  pass: Pass,
  stratum: TileStratum,
  x: number,
  y: number,
  form?: number,
): TileSprite | null {
  const { level } = pass.scene
  const column = ownColumn(level, x)
  const tile = mainTileOf(level, stratum.stacked!.tilesAt(column, y))
  if (!tile) return null
  const wallHeight = stratum.stacked!.wallAt(column, y)
  const plain = spritesOf(pass, stratum, x)
  const sprites = wallHeight ? refinished(pass, plain, { role: 'wall', wallHeight, cell: undefined }) : plain
  const sprite = sprites.get(tile.cell, pass.clock, form)
  return sprite.covers && (!fillsCell(tile) || sprites.finish.cell) ? { ...sprite, covers: false } : sprite
}
