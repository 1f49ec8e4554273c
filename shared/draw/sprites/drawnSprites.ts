import { BUILT_IN_SLOT } from '../../level/builtInTiles'
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  flipsOf,
  ROTATE_HEX_120,
  type Cell,
} from '../../level/cell'
import { boundsOfPoints, clamp, type Point, type Rect, type Size } from '../../level/geometry'
import { placeOfArt } from '../../level/placeOfArt'
import { bitsOfRoles, MONSTER_ROLES, ROLE_BIT, type Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'
import { PLAIN_TOWER_LOOK, towerLookOf } from '../../level/towerLook'
import type { Bitmap } from '../bitmap'
import type { Sprite } from '../Raster'
import { flipBitmap, isOpaque, pixelOrClear, shadeBitmap } from '../resample'
import { hasArt, tileBitmap } from '../tileBitmap'
import type { Projection } from './projection'
import { artShapeOf, footprintOf } from './squareTexture'

/** Just over half a pixel, so that what then lies between two pixels goes to the later one, as in Qt. */
const HALF_PIXEL = 0.501

/** Tiled starts each row as far to the left as the largest art reaches, and how it rounds depends on where that is. */
function shiftAcross({ tilesets, tileWidth: cell }: Projection['level']): number {
  const reaches = tilesets
    .filter(({ slot }) => slot !== BUILT_IN_SLOT)
    .map(({ tileWidth, tileHeight, offset }) => Math.max(tileWidth, tileHeight) + Math.max(0, offset.x))
  const beyondCells = Math.max(0, ...reaches) % cell
  return beyondCells === 0 ? 0.5 : beyondCells < cell / 2 ? 1 : 1.5
}

/** Tiled halves an isometric cell in whole pixels, which moves its tiles a little along a side that is odd. */
function oddCellShift(level: Projection['level']): Point {
  if (level.layout.kind !== 'isometric') return { x: 0, y: 0 }
  return { x: level.tileWidth % 2 ? shiftAcross(level) : 0, y: level.tileHeight % 2 ? HALF_PIXEL : 0 }
}

export function boxSprite(bitmap: Bitmap, { x, y, width, height }: Rect): Sprite {
  return { x, y, width, height, bitmap, opaque: isOpaque(bitmap), outline: null }
}

function turnedSprite(sprite: Sprite, degrees: number): Sprite {
  const { bitmap } = sprite
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]
  // Growing by whole pixels on each side keeps the turned art on the same pixel grid.
  const diagonal = Math.hypot(bitmap.width, bitmap.height)
  const [padX, padY] = [Math.ceil((diagonal - bitmap.width) / 2), Math.ceil((diagonal - bitmap.height) / 2)]
  const [width, height] = [bitmap.width + 2 * padX, bitmap.height + 2 * padY]
  const turned = shadeBitmap({ x: -width / 2, y: -height / 2, width, height }, 1, (x, y) =>
    pixelOrClear(bitmap, x * cos + y * sin + bitmap.width / 2, y * cos - x * sin + bitmap.height / 2),
  )
  const zoom = sprite.width / bitmap.width
  return boxSprite(turned, {
    x: sprite.x - padX * zoom,
    y: sprite.y - padY * zoom,
    width: width * zoom,
    height: height * zoom,
  })
}

/** Where a tile lies in the level's own pixels, from the top left corner of a cell of the given size. */
export function placeInCell(
  { level, images }: Pick<Projection, 'level' | 'images'>,
  cell: Cell,
  art: Size,
  box: Size,
): Rect {
  return placeOfArt(hasArt(level, images, cell) ? tilesetOf(level, cell) : undefined, art, box)
}

/** As Tiled draws it in the level's own layout. */
export function ownLayoutSprite(projection: Projection, cell: Cell): Sprite {
  const turns = projection.level.layout.kind === 'hexagonal'
  const flips = flipsOf(cell)
  const bitmap = flipBitmap(
    tileBitmap(projection.level, projection.images, cell),
    turns ? flips & (FLIP_HORIZONTAL | FLIP_VERTICAL) : flips,
  )
  const { x, y } = boundsOfPoints(projection.tiling.corners)
  const place = placeInCell(projection, cell, bitmap, { width: -2 * x, height: -2 * y })
  const shift = oddCellShift(projection.level)
  const sprite = boxSprite(bitmap, { ...place, x: x + place.x + shift.x, y: y + place.y + shift.y })
  const degrees = turns ? (flips & FLIP_DIAGONAL ? 60 : 0) + (flips & ROTATE_HEX_120 ? 120 : 0) : 0
  return degrees ? turnedSprite(sprite, degrees) : sprite
}

/** Isometric or hex art in the view that it was drawn for, scaled so that its footprint fits the cell. */
export function preProjectedSprite({ level, images, tiling }: Projection, cell: Cell): Sprite {
  const tileset = tilesetOf(level, cell)!
  const bitmap = flipBitmap(tileBitmap(level, images, cell), flipsOf(cell))
  const footprint = footprintOf(tileset, bitmap)
  const box = boundsOfPoints(tiling.corners)
  const zoom = box.width / footprint.width
  return boxSprite(bitmap, {
    x: box.x + tileset.offset.x * zoom,
    y: (footprint.height / 2 - bitmap.height + tileset.offset.y) * zoom,
    width: bitmap.width * zoom,
    height: bitmap.height * zoom,
  })
}

/** How tall a thing one cell high stands in a view, in world pixels. */
export function standingUnit({ view, tiling }: Projection): number {
  const { width, height } = boundsOfPoints(tiling.corners)
  return view.slanted ? width / 2 : height
}

/** The player meets their edges, so they are drawn at the size of their cell. */
const CELL_FILLING_BITS = bitsOfRoles(['oneWay', 'slopeUp', 'slopeDown'])

/** The tower game's rows are low, so its things are larger than a row. The squarer the cells, the less so. */
function standingZoom({ view, level }: Projection, role: Role): Size {
  const even = (zoom: number): Size => ({ width: zoom, height: zoom })
  if (view.slanted) return even(role === 'prop' ? 1.5 : role === 'coin' ? 1 : 1.25)
  if (!view.round) return even(1)
  const { columnWidth, rowHeight } = towerLookOf(level)
  const plain = PLAIN_TOWER_LOOK
  const lowness = clamp((columnWidth / rowHeight - 1) / (plain.columnWidth / plain.rowHeight - 1), 0, 1)
  const eased = (zoom: number): number => zoom * lowness + (1 - lowness)
  if (role === 'ladder') return { width: eased(44 / plain.rowHeight), height: 1 }
  if (ROLE_BIT[role] & CELL_FILLING_BITS) return { width: columnWidth / rowHeight, height: 1 }
  const isMonster = MONSTER_ROLES.some((monster) => monster === role)
  return even(eased(role === 'coin' ? 32 / plain.rowHeight : isMonster ? 1.5 : 2))
}

function widthInCells(projection: Projection, cell: Cell, art: Size): number {
  const { level } = projection
  if (artShapeOf(projection, cell) !== 'square')
    return art.width / footprintOf(tilesetOf(level, cell)!, art).width
  const { tileWidth, tileHeight, layout } = level
  // A diamond or hexagon stands for a square half as wide.
  const box =
    layout.kind === 'orthogonal'
      ? { width: tileWidth, height: tileHeight }
      : { width: tileWidth / 2, height: tileWidth / 2 }
  return placeInCell(projection, cell, art, box).width / box.width
}

/** A prop or thing standing on its cell. */
export function uprightSprite(projection: Projection, cell: Cell, role: Role): Sprite {
  const { level, images, view, tiling } = projection
  const bitmap = flipBitmap(tileBitmap(level, images, cell), flipsOf(cell))
  const zoom = standingZoom(projection, role)
  const width = widthInCells(projection, cell, bitmap) * standingUnit(projection) * zoom.width
  const height = ((width / zoom.width) * zoom.height * bitmap.height) / bitmap.width
  const box = boundsOfPoints(tiling.corners)
  return boxSprite(bitmap, {
    x: -width / 2,
    y: box.height * (view.slanted ? 0.2 : 0.5) - height,
    width,
    height,
  })
}
