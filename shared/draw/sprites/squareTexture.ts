import { materialOf, MATERIALS, TOWER_BRICKS } from '../../level/builtInTiles'
import { flipsOf, type Cell } from '../../level/cell'
import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import type { Rect, Size } from '../../level/geometry'
import { tilesetOf } from '../../level/tileRoles'
import type { ArtShape, Tileset } from '../../level/tileset'
import type { Bitmap } from '../bitmap'
import { brightness, mix, parseColor, rgba, type Pixel } from '../pixel'
import { clampedPixel, flipBitmap, mapPixels, shadeBitmap } from '../resample'
import { hasArt, tileBitmap } from '../tileBitmap'
import type { Projection } from './projection'

type Art = Pick<Projection, 'level' | 'images'>

/** The brightness of the built-in stone's plain face, which takes a tint's exact colour. */
const FACE_BRIGHTNESS = 178
const DARKEST = 40
const PULLS = [1, 0.85, 0.7, 0.55, 0.4]
const WHITE = rgba(255, 255, 255)

/** Recolours stone so that its faces are `face` and its darkest lines are `stroke`. */
function tintStone(bitmap: Bitmap, face: Pixel, stroke: Pixel): Bitmap {
  return mapPixels(bitmap, (pixel) => {
    const light = brightness(pixel)
    if (light > FACE_BRIGHTNESS) return mix(face, WHITE, Math.round((light - FACE_BRIGHTNESS) * 1.4))
    return mix(stroke, face, Math.round((255 * Math.max(0, light - DARKEST)) / (FACE_BRIGHTNESS - DARKEST)))
  })
}

/** Placeholders are square, whatever their tileset's art would be. */
export function artShapeOf({ level, images }: Art, cell: Cell): ArtShape {
  return hasArt(level, images, cell) ? tilesetOf(level, cell)!.art : 'square'
}

export function footprintOf(tileset: Tileset, art: Size): Size {
  return (
    tileset.footprint ?? {
      width: art.width,
      height: tileset.art === 'isometric' ? art.width / 2 : art.height,
    }
  )
}

/** Where the cell's ground lies in a picture of isometric or hex art. */
function groundInArt(tileset: Tileset, art: Bitmap, raised: boolean): Rect {
  const footprint = footprintOf(tileset, art)
  const y = art.height - footprint.height - tileset.offset.y
  // A wall's top face starts at its first row with anything in it.
  const firstRow = Math.floor(art.pixels.findIndex((pixel) => pixel !== 0) / art.width)
  return { ...footprint, x: -tileset.offset.x, y: raised && firstRow >= 0 ? Math.min(y, firstRow) : y }
}

/** Takes the ground back out of art that was drawn projected, keeping clear of its rim. */
function unproject(tileset: Tileset, art: Bitmap, raised: boolean): Bitmap {
  const ground = groundInArt(tileset, art, raised)
  const side = Math.max(2, Math.round(ground.width / 2))
  return shadeBitmap({ x: -0.5, y: -0.5, width: 1, height: 1 }, side, (s, t) => {
    const [u, v] = tileset.art === 'isometric' ? [(s - t) * 0.46, (s + t) * 0.46] : [s * 0.6, t * 0.6]
    const at = (pull: number): Pixel =>
      clampedPixel(
        art,
        ground.x + (0.5 + u * pull) * ground.width,
        ground.y + (0.5 + v * pull) * ground.height,
      )
    // Ground that is drawn sunken, as water often is, misses the rim. Solid ground is then taken from farther in.
    const solid = (pull: number): boolean => at(pull) >>> 24 === 255
    return at(solid(0) ? (PULLS.find(solid) ?? 0) : 1)
  })
}

/** A tile as a square seen from straight above, ready to be projected onto any cell. */
export function squareTexture(art: Art, cell: Cell, raised: boolean, onTower: boolean): Bitmap {
  const { level, images } = art
  const bitmap = flipBitmap(tileBitmap(level, images, cell), flipsOf(cell))
  if (artShapeOf(art, cell) !== 'square') return unproject(tilesetOf(level, cell)!, bitmap, raised)
  const material = materialOf(cell)
  const colors = level.towerColors ?? DEFAULT_TOWER_COLORS
  if (material === TOWER_BRICKS) return tintStone(bitmap, parseColor(colors.wall), parseColor(colors.stroke))
  if (material === MATERIALS.wall && onTower && level.towerColors) {
    return tintStone(bitmap, parseColor(colors.platform), parseColor(colors.stroke))
  }
  return bitmap
}
