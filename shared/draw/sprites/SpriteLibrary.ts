import { FLIP_HORIZONTAL, flipsOf, type Cell } from '../../level/cell'
import { boundsOfPoints, type Point, type Size } from '../../level/geometry'
import type { Level, ShadowSettings } from '../../level/level'
import { agreeOn } from '../../level/levelKeys'
import type { ImageRef, Tileset } from '../../level/tileset'
import { withBuiltInTiles } from '../../level/withBuiltInTiles'
import { litAsLaid } from '../../shadows/shadowSteps'
import type { Actor } from '../actor'
import { AVATAR_HEIGHT, AVATAR_IMAGE, AVATAR_WIDTH } from '../avatarFrames'
import { createBitmap, type Bitmap, type Images } from '../bitmap'
import type { Sprite } from '../Raster'
import { cropBitmap, flipBitmap } from '../resample'
import { tileBitmap, withoutColorKey } from '../tileBitmap'
import { boxSprite, standingUnit } from './drawnSprites'
import { applyFinish, type Finish } from './finish'
import { PieceSet } from './PieceSet'
import type { Projection } from './projection'
import { shadowSprite } from './shadowSprite'
import { fitSprite, SpriteSet } from './SpriteSet'

/** Past this many of anything, as when an opacity slider is dragged, that cache starts again. */
const MAX_SETS = 48
const MAX_BITMAPS = 2048

const keyOf = ({ role, wallHeight, tint, veil, cell }: Finish): string =>
  `${role} ${wallHeight} ${tint} ${veil} ${cell?.width} ${cell?.height}`

/** The same view, for cells of another size. */
function withCellSize(projection: Projection, cell: Size | undefined): Projection {
  if (!cell) return projection
  const { level, tiling, view } = projection
  const across = cell.width / level.tileWidth
  const down = view.slanted ? across : cell.height / level.tileHeight
  const scaled = ({ x, y }: Point): Point => ({ x: x * across, y: y * down })
  return {
    ...projection,
    level: { ...level, tileWidth: cell.width, tileHeight: cell.height },
    tiling: {
      ...tiling,
      corners: tiling.corners.map(scaled),
      axes: [scaled(tiling.axes[0]), scaled(tiling.axes[1])],
    },
  }
}

function remembered<T>(cache: Map<string, T>, limit: number, key: string, make: () => T): T {
  let value = cache.get(key)
  if (value === undefined) {
    if (cache.size >= limit) cache.clear()
    cache.set(key, (value = make()))
  }
  return value
}

/** How far a tileset's art may stick out of its cell, in the level's own pixels. */
function overhangOf(tileset: Tileset, images: Images, cell: Size): number {
  const sizes: Size[] = tileset.sheet
    ? [{ width: tileset.tileWidth, height: tileset.tileHeight }]
    : Object.values(tileset.tiles).flatMap(({ image, crop }) =>
        image ? [crop ?? images.get(image.path) ?? image] : [],
      )
  const longest = tileset.fitToCell
    ? 0
    : sizes.reduce((most, { width, height }) => Math.max(most, width, height), 0)
  return (
    Math.max(0, longest - Math.min(cell.width, cell.height)) +
    Math.max(Math.abs(tileset.offset.x), Math.abs(tileset.offset.y))
  )
}

/** Every picture that one view draws with. It outlives edits, until the level's art changes. */
export class SpriteLibrary {
  readonly projection: Projection
  /** How far from its cell's centre any sprite can reach, in world pixels. */
  readonly reach: Size
  /** Some art is larger than its cell, or lies off it. */
  readonly overhangs: boolean
  readonly pieces: PieceSet | null
  /** Set while a zoom is under way, when refitting every sprite for every frame would drop frames. */
  rough = false
  readonly #source: Projection['level']
  readonly #sets = new Map<string, SpriteSet>()
  readonly #bitmaps = new Map<string, Bitmap>()
  readonly #images = new Map<string, Bitmap>()
  readonly #fitted = new Map<string, Sprite>()
  #shadows: { settings: ShadowSettings; sprites: Sprite[] } | null = null

  constructor(projection: Projection) {
    const { tilesets, tileWidth, tileHeight, layout, towerColors, towerLook, light } = projection.level
    this.#source = { tilesets, tileWidth, tileHeight, layout, towerColors, towerLook, light }
    this.projection = { ...projection, level: withBuiltInTiles(this.#source) }
    const box = boundsOfPoints(projection.tiling.corners)
    const cell = { width: tileWidth, height: tileHeight }
    const overhang = tilesets.reduce(
      (most, tileset) => Math.max(most, overhangOf(tileset, projection.images, cell)),
      0,
    )
    const asDrawn =
      projection.view.ownLayout && !projection.view.slanted && tilesets.every(({ art }) => art === 'square')
    const smallestFootprint = Math.min(
      tileWidth,
      tileHeight,
      ...tilesets.map(({ footprint }) => footprint?.width ?? Infinity),
    )
    const tallest = Math.max(
      0,
      ...tilesets
        .filter(({ art }) => art !== 'square')
        .map(({ tileWidth: w, tileHeight: h }) => Math.max(w, h)),
    )
    const spill = asDrawn
      ? overhang
      : ((Math.max(overhang, tallest) * box.width) / smallestFootprint) * 1.1 + box.width / 2
    this.overhangs = overhang > 0
    this.pieces = PieceSet.of(this.projection)
    this.reach = {
      width: Math.max(box.width / 2 + spill, this.pieces?.reach.width ?? 0),
      height: Math.max(
        box.height / 2 + spill + (asDrawn ? 0 : box.height / 2),
        this.pieces?.reach.height ?? 0,
      ),
    }
  }

  suits(level: Level, images: Images): boolean {
    return images === this.projection.images && agreeOn('sprites', level, this.#source)
  }

  tiles(finish: Finish): SpriteSet {
    return remembered(
      this.#sets,
      MAX_SETS,
      keyOf(finish),
      () => new SpriteSet(withCellSize(this.projection, finish.cell), finish),
    )
  }

  shadow(settings: ShadowSettings, shade: number): Sprite {
    const { level, tiling, view } = this.projection
    if (this.#shadows?.settings !== settings) this.#shadows = { settings, sprites: [] }
    return (this.#shadows.sprites[shade] ??= shadowSprite(
      { ...litAsLaid(level, view.ownLayout), shadows: settings },
      tiling,
      shade,
      view.slanted,
    ))
  }

  /** A tile's art, flipped and finished, for a tile object. */
  objectBitmap(cell: Cell, finish: Finish): Bitmap {
    return remembered(this.#bitmaps, MAX_BITMAPS, `${cell} ${keyOf(finish)}`, () =>
      applyFinish(
        flipBitmap(tileBitmap(this.projection.level, this.projection.images, cell), flipsOf(cell)),
        finish,
      ),
    )
  }

  imageBitmap(image: ImageRef, finish: Finish): Bitmap | undefined {
    const bitmap = this.projection.images.get(image.path)
    const key = `${image.path} ${image.colorKey} ${keyOf(finish)}`
    // Whole images are large, so few versions of them are kept.
    return (
      bitmap &&
      remembered(this.#images, MAX_SETS, key, () => applyFinish(withoutColorKey(bitmap, image), finish))
    )
  }

  /** Any other sprite that a key tells apart, at its size on screen. */
  fitted(key: string, scale: number, make: () => Sprite): Sprite {
    return remembered(this.#fitted, MAX_BITMAPS, `${key} ${scale}`, () => fitSprite(make(), scale))
  }

  /** Drawn at the actor's feet. */
  actorSprite({ art, height: rows, mirrored }: Actor, scale: number): Sprite {
    const { level, images } = this.projection
    const key = JSON.stringify(['id' in art ? [art.id, art.crop] : art, rows, mirrored, scale])
    return remembered(this.#fitted, MAX_BITMAPS, key, () => {
      const avatar = images.get(AVATAR_IMAGE) ?? createBitmap(1, 1)
      const bitmap =
        'cell' in art
          ? flipBitmap(tileBitmap(level, images, art.cell), flipsOf(art.cell))
          : 'id' in art
            ? cropBitmap(art.bitmap, art.crop)
            : cropBitmap(avatar, {
                x: art.avatarFrame * AVATAR_WIDTH,
                y: 0,
                width: AVATAR_WIDTH,
                height: AVATAR_HEIGHT,
              })
      const height = rows * standingUnit(this.projection)
      const width = (height * bitmap.width) / bitmap.height
      return fitSprite(
        boxSprite(flipBitmap(bitmap, mirrored ? FLIP_HORIZONTAL : 0), {
          x: -width / 2,
          y: -height,
          width,
          height,
        }),
        scale,
      )
    })
  }
}
