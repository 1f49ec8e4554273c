import type { Bitmap, Images } from '../../draw/bitmap'
import { cropBitmap } from '../../draw/resample'
import type { Level } from '../../level/level'
import { isStaggered } from '../../level/stagger'
import type { Tileset } from '../../level/tileset'
import { sameJson } from '../../plainValues'
import { firstTiles, guessGround, pictureOfTile } from '../tilesets/guessGround'
import { artShapeFor, type Board } from './boards'

/** A hexagon whose lowest row is at least this much of its width lies on a side. */
const FLAT_BASE = 0.3
/** A soft edge counts as part of the hexagon, since its neighbour's has to meet it. */
const FAINTEST = 64
/** A sheet of other shapes may have a few solid tiles, as swatches or a background. */
const SOLID_SHARE = 0.15

type Hexagon = { readonly staggerAxis: 'x' | 'y'; readonly sideLength: number }

/** How much of each row is covered, from the bottom up to the middle. */
function lowerRows({ width, height, pixels }: Bitmap): number[] {
  return Array.from({ length: Math.ceil(height / 2) }, (_, up) => {
    const start = (height - 1 - up) * width
    return pixels
      .subarray(start, start + width)
      .reduce((sum, pixel) => sum + Number(pixel >>> 24 >= FAINTEST), 0)
  })
}

/** Reads a hexagon from the two corners that its lower half leaves clear, since trees hide the upper ones. */
function hexagonOf(ground: Bitmap): Hexagon[] {
  const { width, height } = ground
  const rows = lowerRows(ground)
  if (rows.length < 3) return []
  const clear = rows.reduce((sum, covered) => sum + width - covered, 0)
  // The lowest row is often faint, so the two above it tell its width.
  const isFlat = 2 * rows[1]! - rows[2]! >= width * FLAT_BASE
  const tip = Math.round((2 * clear) / (isFlat ? height : width))
  const sideLength = (isFlat ? width : height) - 2 * tip
  const isHexagon = tip > 0 && sideLength > 0 && Math.max(...rows) >= width * 0.9
  return isHexagon ? [{ staggerAxis: isFlat ? 'x' : 'y', sideLength }] : []
}

/** The board on which isometric or hex art fits edge to edge, if that can be told and isn't the level's already. */
export function boardForArt(level: Board, tileset: Tileset, images: Images): Board | null {
  const ground = tileset.art === 'square' ? null : guessGround(tileset, images)
  if (!ground?.footprint) return null
  const { footprint, offset } = ground
  const cell = { tileWidth: footprint.width, tileHeight: footprint.height }
  const inUse = { layout: level.layout, tileWidth: level.tileWidth, tileHeight: level.tileHeight }
  const unlessInUse = (board: Board): Board | null => (sameJson(board, inUse) ? null : board)
  if (tileset.art === 'isometric')
    return unlessInUse({
      ...cell,
      layout: level.layout.kind === 'staggered' ? level.layout : { kind: 'isometric' },
    })
  const hexagons = firstTiles(tileset).flatMap((tileId) => {
    const picture = pictureOfTile(tileset, images, tileId)
    if (!picture) return []
    const box = { ...footprint, x: -offset.x, y: picture.height - offset.y - footprint.height }
    return box.y < 0 || box.x + box.width > picture.width ? [] : hexagonOf(cropBitmap(picture, box))
  })
  const votes = (one: Hexagon): number =>
    hexagons.filter((other) => other.staggerAxis === one.staggerAxis && other.sideLength === one.sideLength)
      .length
  const [commonest] = hexagons.toSorted((a, b) => votes(b) - votes(a))
  if (!commonest) return null
  const staggerIndex = isStaggered(level.layout) ? level.layout.staggerIndex : 'odd'
  const { staggerAxis, sideLength } = commonest
  // An odd breadth can't be halved for the stagger: such art shares its outline with its neighbours.
  const shared = (staggerAxis === 'y' ? footprint.width : footprint.height) % 2
  return unlessInUse({
    tileWidth: footprint.width - shared,
    tileHeight: footprint.height - shared,
    layout: { kind: 'hexagonal', staggerAxis, staggerIndex, sideLength: sideLength - shared },
  })
}

/** Diamonds and hexagons leave their tiles' corners clear, and square ground doesn't. */
export function showsSquares(tileset: Tileset, images: Images): boolean {
  const pictures = firstTiles(tileset).flatMap((tileId) => pictureOfTile(tileset, images, tileId) ?? [])
  const drawn = pictures.filter(({ pixels }) => pixels.some(Boolean))
  const solid = drawn.filter(({ pixels }) => pixels.every((pixel) => pixel >>> 24 === 255))
  return solid.length > drawn.length * SOLID_SHARE
}

/** Whether a tileset is the first art that was drawn for the level's layout, so that no other depends on its cells. */
export function isFirstOwnArt(level: Level, { art }: Pick<Tileset, 'art'>): boolean {
  return (
    art !== 'square' &&
    art === artShapeFor(level.layout) &&
    level.tilesets.every((other) => other.art !== art)
  )
}
