import { FLIP_HORIZONTAL, flipsOf, tileIdOf, type Cell } from '../../level/cell'
import { boundsOfPoints, type Size } from '../../level/geometry'
import type { PiecePart } from '../../level/piece'
import { tilesetOf } from '../../level/tileRoles'
import { createBitmap } from '../bitmap'
import { flipBitmap } from '../resample'
import { hasArt, tileBitmap } from '../tileBitmap'
import { boxSprite, standingUnit } from './drawnSprites'
import { applyFinish, type Finish } from './finish'
import { UPRIGHT, type Projection, type TileSprite } from './projection'
import { fitSprite } from './SpriteSet'

/** A standing tile is as wide as a diamond's side would be, seen from straight ahead. */
const ZOOM = Math.SQRT2
const MAX_SPRITES = 256

/** A piece as it is painted: its tiles row by row, with 0 for those that are missing. */
export interface PaintedPiece extends Size {
  readonly cells: readonly Cell[]
}

/** The pictures of the pieces that stand upright in one view. */
export class PieceSet {
  /** The most tiles that any piece spans. */
  readonly longestSide: number
  /** No piece's picture is larger, in world pixels. */
  readonly size: Size
  /** How far a piece's picture can reach from the centre of any cell of its bottom row. */
  readonly reach: Size
  readonly #projection: Projection
  readonly #sprites = new Map<string, TileSprite>()

  /** `null` if the level has no pieces, or the view shows them flat. */
  static of(projection: Projection): PieceSet | null {
    const { level, view } = projection
    if (!view.slanted && !view.round) return null
    const parts = level.tilesets
      .filter(({ art }) => art === 'square')
      .flatMap(({ tiles }) => Object.values(tiles).flatMap(({ piece }) => piece ?? []))
    return parts.length > 0 ? new PieceSet(projection, parts) : null
  }

  private constructor(projection: Projection, parts: readonly PiecePart[]) {
    this.#projection = projection
    const most = (side: keyof Size): number =>
      parts.reduce((longest, part) => Math.max(longest, part[side]), 0)
    const cell = boundsOfPoints(projection.tiling.corners)
    const tile = standingUnit(projection) * ZOOM
    this.longestSide = Math.max(most('width'), most('height'))
    this.size = { width: most('width') * tile, height: most('height') * tile }
    this.reach = {
      width: (this.size.width + most('width') * cell.width) / 2,
      height: this.size.height + (most('width') * cell.height) / 2,
    }
  }

  /** A cell's place in its piece as it is painted, which may be mirrored. A turned tile is no part of one. */
  partOf(cell: Cell): PiecePart | undefined {
    const { level, images } = this.#projection
    const tileset = tilesetOf(level, cell)
    const part = tileset?.tiles[tileIdOf(cell)]?.piece
    if (!part || !tileset.sheet || tileset.art !== 'square' || !hasArt(level, images, cell)) return undefined
    if (flipsOf(cell) === FLIP_HORIZONTAL) return { ...part, x: part.width - 1 - part.x }
    return flipsOf(cell) ? undefined : part
  }

  /** Drawn at the middle of its bottom row. */
  spriteOf(piece: PaintedPiece, finish: Finish, scale: number): TileSprite {
    const key = `${piece.width} ${piece.cells.join()} ${finish.tint} ${finish.veil} ${scale}`
    let sprite = this.#sprites.get(key)
    if (!sprite) {
      if (this.#sprites.size >= MAX_SPRITES) this.#sprites.clear()
      this.#sprites.set(key, (sprite = fitSprite(this.#make(piece, finish), scale)))
    }
    return sprite
  }

  #make({ width: columns, height: rows, cells }: PaintedPiece, finish: Finish): TileSprite {
    const { level, images, view, tiling } = this.#projection
    const { tileWidth, tileHeight } = tilesetOf(level, cells.find(Boolean)!)!
    const bitmap = createBitmap(columns * tileWidth, rows * tileHeight)
    for (const [i, cell] of cells.entries()) {
      if (!cell) continue
      const { pixels, width, height } = flipBitmap(tileBitmap(level, images, cell), flipsOf(cell))
      const corner = Math.floor(i / columns) * tileHeight * bitmap.width + (i % columns) * tileWidth
      for (let y = 0; y < Math.min(height, tileHeight); y++)
        bitmap.pixels.set(
          pixels.subarray(y * width, y * width + Math.min(width, tileWidth)),
          corner + y * bitmap.width,
        )
    }
    const zoom = (standingUnit(this.#projection) * ZOOM) / Math.max(tileWidth, tileHeight)
    const [width, height] = [bitmap.width * zoom, bitmap.height * zoom]
    const foot = boundsOfPoints(tiling.corners).height * (view.slanted ? 0.3 : 0.5)
    const box = { x: -width / 2, y: foot - height, width, height }
    return { ...boxSprite(applyFinish(bitmap, finish), box), kind: UPRIGHT, covers: false }
  }
}
