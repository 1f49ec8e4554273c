/** Sprites made by laying a square texture on a cell's shape. `detail` is the cell's width in their pixels. */
import { blobIndexOf, FULLY_JOINED } from '../../level/blobTiles'
import { BUILT_IN_SLOT, materialOf } from '../../level/builtInTiles'
import { makeCell, type Cell } from '../../level/cell'
import { boundsOfPoints, cornersOf, type Point, type Rect } from '../../level/geometry'
import type { Bitmap } from '../bitmap'
import type { Sprite } from '../Raster'
import { clampedPixel, isOpaque, pixelOrClear, resizeBitmap, shadeBitmap, type Shader } from '../resample'
import { wallElevation } from '../wallElevation'
import { alongCellAxes, cellAxes, joinedHexTop, prismOutline, prismShader, withHexSeam } from './cellShaders'
import { boxSprite, placeInCell } from './drawnSprites'
import type { Projection } from './projection'
import { artShapeOf, squareTexture } from './squareTexture'

const WHOLE_CELL: Rect = { x: 0, y: 0, width: 1, height: 1 }

/** A floor's thickness, as a fraction of the cell's width. */
export const SLAB_THICKNESS = 1 / 8

const OPEN_TO_THE_NORTH = 0b01111100

function textureOf(projection: Projection, cell: Cell, raised: boolean, detail: number): Bitmap {
  const texture = squareTexture(projection, cell, raised, projection.view.round)
  return resizeBitmap(texture, Math.min(texture.width, detail), Math.min(texture.height, detail))
}

/** For a joined built-in material, its shape with the given joins; any other tile is its own. */
function shapeOf(cell: Cell, joins: number): Cell {
  const material = materialOf(cell)
  return material?.kind === 'joined' ? makeCell(BUILT_IN_SLOT, material.tileId + blobIndexOf(joins)) : cell
}

/** A tile as it is amid more of itself, with no rim. */
export function wholeShapeOf(cell: Cell): Cell {
  return shapeOf(cell, FULLY_JOINED)
}

function outlinedSprite(
  projection: Projection,
  outline: readonly Point[],
  detail: number,
  shader: Shader,
): Sprite {
  const box = boundsOfPoints(outline)
  const bitmap = shadeBitmap(box, detail / boundsOfPoints(projection.tiling.corners).width, shader)
  return { ...box, bitmap, opaque: isOpaque(bitmap), outline }
}

/** `hexJoins` has a bit for each side that a built-in terrain continues across. */
function topShader(
  projection: Projection,
  cell: Cell,
  texture: Bitmap,
  detail: number,
  hexJoins: number | null,
): Shader {
  const { tiling } = projection
  if (hexJoins !== null) {
    const [body, rim] = [FULLY_JOINED, OPEN_TO_THE_NORTH].map((joins) =>
      textureOf(projection, shapeOf(cell, joins), false, detail),
    )
    return joinedHexTop(tiling, body!, rim!, hexJoins)
  }
  const top = alongCellAxes(tiling, texture, WHOLE_CELL, clampedPixel)
  return tiling.corners.length === 6 ? withHexSeam(tiling, top) : top
}

/** The part of the cell's axes that a tile covers: more or less than all if it is oversized or offset. */
function areaOf(projection: Projection, cell: Cell, texture: Bitmap): Rect {
  const { tileWidth: width, tileHeight: height, layout } = projection.level
  if (layout.kind !== 'orthogonal' || artShapeOf(projection, cell) !== 'square') return WHOLE_CELL
  const place = placeInCell(projection, cell, texture, { width, height })
  return {
    x: place.x / width,
    y: place.y / height,
    width: place.width / width,
    height: place.height / height,
  }
}

export function groundSprite(
  projection: Projection,
  cell: Cell,
  raised: boolean,
  detail: number,
  hexJoins: number | null,
): Sprite {
  const { tiling, view } = projection
  const fullTexture = squareTexture(projection, cell, raised, view.round)
  const area = raised ? WHOLE_CELL : areaOf(projection, cell, fullTexture)
  const { origin, across, down } = cellAxes(tiling)
  const corners = cornersOf(area).map(({ x, y }) => ({
    x: origin.x + x * across.x + y * down.x,
    y: origin.y + x * across.y + y * down.y,
  }))
  if (!view.slanted) return boxSprite(fullTexture, boundsOfPoints(corners))
  if (area.x === 0 && area.y === 0 && area.width === 1 && area.height === 1) {
    return outlinedSprite(
      projection,
      tiling.corners,
      detail,
      topShader(projection, cell, textureOf(projection, cell, raised, detail), detail, hexJoins),
    )
  }
  const modestDetail = detail / Math.max(1, area.width / 4, area.height / 4)
  return outlinedSprite(
    projection,
    corners,
    modestDetail,
    alongCellAxes(tiling, fullTexture, area, pixelOrClear),
  )
}

export function wallSprite(
  projection: Projection,
  cell: Cell,
  detail: number,
  hexJoins: number | null,
): Sprite {
  const { tiling } = projection
  const cap = topShader(projection, cell, textureOf(projection, cell, true, detail), detail, hexJoins)
  const side = textureOf(projection, wholeShapeOf(cell), true, detail)
  const top = -tiling.wallHeight * wallElevation(projection.level, cell, projection.wallHeight)
  return outlinedSprite(
    projection,
    prismOutline(tiling, top, 0),
    detail,
    prismShader(projection, cap, side, top, 0),
  )
}

/** The thickness under a floor or wall, which shows where no other lies in front. */
export function slabSprite(projection: Projection, cell: Cell, detail: number): Sprite {
  const { tiling } = projection
  const side = textureOf(projection, wholeShapeOf(cell), false, detail)
  const bottom = boundsOfPoints(tiling.corners).width * SLAB_THICKNESS
  const cap = alongCellAxes(tiling, side, WHOLE_CELL, clampedPixel)
  return outlinedSprite(
    projection,
    prismOutline(tiling, 0, bottom),
    detail,
    prismShader(projection, cap, side, 0, bottom),
  )
}
