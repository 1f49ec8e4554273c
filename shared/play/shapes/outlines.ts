/** The polygons that tiles and objects are solid within, in the level's cells. */
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, tileIdOf, type Cell } from '../../level/cell'
import type { Point, Size } from '../../level/geometry'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { outlineInLevel } from '../../level/objectCover'
import { hasPoints, localBounds, placeInBox, sizeOfTile } from '../../level/objectOutline'
import { objectToLevel } from '../../level/objectPosition'
import { placeOfArt } from '../../level/placeOfArt'
import { ROLE_BIT, type Role } from '../../level/role'
import { tilesetOf } from '../../level/tileRoles'

export type Polygon = readonly Point[]

/** How thick a line is, as a share of a cell. */
const LINE = 1 / 16

const SLOPES = new Map<number, Polygon>([
  [
    ROLE_BIT.slopeUp,
    [
      { x: 0, y: 1 },
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ],
  ],
  [
    ROLE_BIT.slopeDown,
    [
      { x: 0, y: 0 },
      { x: 1, y: 1 },
      { x: 0, y: 1 },
    ],
  ],
])

/** In pixels. A line is made of thin bars, which hang below it so that it is what the feet stand on. */
function polygonsOf(level: Level, object: LevelObject): Polygon[] {
  const outline = outlineInLevel(level, object)
  if (object.shape !== 'polyline') return outline.length > 2 ? [outline] : []
  return outline.slice(1).map((b, i) => {
    const a = outline[i]!
    const isFlat = Math.abs(b.x - a.x) >= Math.abs(b.y - a.y) / 2
    const [x, y] = isFlat ? [0, LINE * level.tileHeight] : [LINE * level.tileWidth, 0]
    return [a, b, { x: b.x + x, y: b.y + y }, { x: a.x + x, y: a.y + y }]
  })
}

function flipped(cell: Cell, share: Point): Point {
  const { x, y } = cell & FLIP_DIAGONAL ? { x: share.y, y: share.x } : share
  return { x: cell & FLIP_HORIZONTAL ? 1 - x : x, y: cell & FLIP_VERTICAL ? 1 - y : y }
}

/** A tile's collision shapes as shares of its flipped picture. */
function collisionOf(level: Level, cell: Cell): Polygon[] {
  const shapes = (cell && tilesetOf(level, cell)?.tiles[tileIdOf(cell)]?.collision) || []
  const { width, height } = sizeOfTile(level, cell)
  return shapes
    .flatMap((shape) => polygonsOf(level, shape))
    .map((polygon) => polygon.map(({ x, y }) => flipped(cell, { x: x / width, y: y / height })))
}

function slopeOf(cell: Cell, roleBit: number): Polygon[] {
  const slope = SLOPES.get(roleBit)
  return slope ? [slope.map((corner) => flipped(cell, corner))] : []
}

const inCells = ({ tileWidth, tileHeight }: Level, { x, y }: Point): Point => ({
  x: x / tileWidth,
  y: y / tileHeight,
})

/** From the top left corner of the tile's cell. None if it simply fills the cell. */
export function outlinesOfTile(level: Level, cell: Cell, roleBit: number): Polygon[] {
  const shapes = level.layout.kind === 'orthogonal' ? collisionOf(level, cell) : []
  if (shapes.length === 0) return slopeOf(cell, roleBit)
  const { width, height } = sizeOfTile(level, cell)
  const art: Size = cell & FLIP_DIAGONAL ? { width: height, height: width } : { width, height }
  const place = placeOfArt(tilesetOf(level, cell), art, { width: level.tileWidth, height: level.tileHeight })
  return shapes.map((polygon) => polygon.map((share) => inCells(level, placeInBox(place, share))))
}

/** None if it has no area, or the level's pixels don't lie along its cells: then it fills the cells that it covers. */
export function outlinesOfObject(level: Level, object: LevelObject, role: Role): Polygon[] {
  const box = localBounds(level, object)
  const hasArea = hasPoints(object) || (box.width > 0 && box.height > 0)
  if (!hasArea || level.layout.kind !== 'orthogonal') return []
  const cell = object.shape === 'tile' ? object.cell : 0
  const collision = collisionOf(level, cell)
  const shares = collision.length > 0 ? collision : hasPoints(object) ? [] : slopeOf(cell, ROLE_BIT[role])
  const polygons =
    shares.length > 0
      ? shares.map((polygon) => polygon.map((share) => objectToLevel(object, placeInBox(box, share))))
      : polygonsOf(level, object)
  return polygons.map((polygon) => polygon.map((corner) => inCells(level, corner)))
}
