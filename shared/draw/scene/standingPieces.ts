import { flipsOf, makeCell, slotOf, tileIdOf, type Cell } from '../../level/cell'
import type { Point } from '../../level/geometry'
import type { PiecePart } from '../../level/piece'
import { placeOfTile, tileAtPlace } from '../../level/sheetIds'
import { tilesetOf } from '../../level/tileRoles'
import type { PieceSet } from '../sprites/PieceSet'
import type { TileSprite } from '../sprites/projection'
import { frameOf, type Clock } from '../sprites/SpriteSet'
import { ownColumn, type Scene, type TileStratum } from './scene'

/** Finds the other tiles of the piece that a cell shows part of. They may lie in any layer. */
function partFinder(scene: Scene, pieces: PieceSet, cell: Cell, part: PiecePart, corner: Point) {
  const { level, tileStrata } = scene
  const sheet = tilesetOf(level, cell)!.sheet!
  const place = placeOfTile(sheet, tileIdOf(cell))
  const direction = flipsOf(cell) ? -1 : 1
  return (x: number, y: number): { cell: Cell; stratum: TileStratum } | undefined => {
    const inSheet = { x: place.x + (x - part.x) * direction, y: place.y + y - part.y }
    if (inSheet.x < 0 || inSheet.x >= sheet.columns || inSheet.y < 0 || inSheet.y >= sheet.rows)
      return undefined
    const wanted = makeCell(slotOf(cell), tileAtPlace(sheet, inSheet), flipsOf(cell))
    const column = level.wrap ? ownColumn(level, corner.x + x) : corner.x + x
    const stratum = tileStrata.find(({ cellAt }) => cellAt(column, corner.y + y) === wanted)
    const its = stratum && pieces.partOf(wanted)
    const belongs = its?.x === x && its.y === y && its.width === part.width && its.height === part.height
    return stratum && belongs ? { cell: wanted, stratum } : undefined
  }
}

/**
 * The tile nearest the middle of a piece's lowest painted row shows the whole picture, and its other tiles show nothing.
 * `undefined` for a tile that is no part of a piece.
 */
export function pieceSpriteAt(
  scene: Scene,
  stratum: TileStratum,
  cell: Cell,
  { x, y }: Point,
  { clock, scale }: { readonly clock: Clock; readonly scale: number },
): TileSprite | null | undefined {
  const { level, library, tiling } = scene
  const { pieces } = library
  const part = pieces?.partOf(cell)
  if (!pieces || !part) return undefined
  const { width } = part
  const corner = { x: x - part.x, y: y - part.y }
  const find = partFinder(scene, pieces, cell, part, corner)
  if (find(part.x, part.y)?.stratum !== stratum) return null
  const fromMiddle = (column: number): number => Math.abs(column - (width - 0.5) / 2)
  for (let row = part.y; row < part.height; row++) {
    for (let column = 0; column < width; column++) {
      if ((row > part.y || fromMiddle(column) < fromMiddle(part.x)) && find(column, row)) return null
    }
  }

  const height = part.y + 1
  const cells = Array.from({ length: width * height }, (_, i) => {
    const found = find(i % width, Math.floor(i / width))?.cell ?? 0
    const frames = tilesetOf(level, found)?.tiles[tileIdOf(found)]?.animation
    return frames?.length ? frameOf(found, frames, clock) : found
  })
  const { finish } = ownColumn(level, x) === x ? stratum.sprites : stratum.repeatSprites
  const sprite = pieces.spriteOf({ width, height, cells }, finish, scale)
  const [own, first, last] = [x, corner.x, corner.x + width - 1].map((column) =>
    tiling.gridToWorld({ x: column + 0.5, y: y + 0.5 }),
  ) as [Point, Point, Point]
  return {
    ...sprite,
    x: sprite.x + (first.x + last.x) / 2 - own.x,
    y: sprite.y + (first.y + last.y) / 2 - own.y,
  }
}
