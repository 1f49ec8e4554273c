import { InputError } from '../../InputError'
import { boundsOfPoints, type Rect } from '../../level/geometry'
import { LONGEST_PIECE_SIDE } from '../../level/piece'
import { placeOfTile } from '../../level/sheetIds'
import type { Sheet, Tileset } from '../../level/tileset'
import { updateTiles } from './updateTiles'
import { withFields } from './withFields'

/** The block of the sheet that a tile's piece is, as text that tells it from others. */
function pieceOf(sheet: Sheet, { tiles }: Tileset, tileId: number): string | undefined {
  const part = tiles[tileId]?.piece
  const { x, y } = placeOfTile(sheet, tileId)
  return part && [x - part.x, y - part.y, part.width, part.height].join()
}

/** The smallest block of the sheet that holds the tiles. */
export function blockOfTiles(sheet: Sheet, tileIds: readonly number[]): Rect {
  const { x, y, width, height } = boundsOfPoints(tileIds.map((id) => placeOfTile(sheet, id)))
  return { x, y, width: width + 1, height: height + 1 }
}

/** Every piece that one of the tiles is in comes apart. */
export function withoutPieces(tileset: Tileset, tileIds: readonly number[]): Tileset {
  const { sheet } = tileset
  if (!sheet) return tileset
  const pieces = new Set(tileIds.flatMap((id) => pieceOf(sheet, tileset, id) ?? []))
  const parts = Object.keys(tileset.tiles)
    .map(Number)
    .filter((id) => pieces.has(pieceOf(sheet, tileset, id) ?? ''))
  return updateTiles(tileset, parts, (tile) => withFields(tile, { piece: undefined }))
}

/** Makes the tiles one upright piece. They needn't fill their block, so its corners may hold other art. */
export function withPiece(tileset: Tileset, tileIds: readonly number[]): Tileset {
  const { sheet } = tileset
  if (!sheet) return tileset
  const block = blockOfTiles(sheet, tileIds)
  if (Math.max(block.width, block.height) > LONGEST_PIECE_SIDE)
    throw new InputError(
      `A piece is at most ${LONGEST_PIECE_SIDE} tiles a side, and these span ${block.width} × ${block.height}.`,
    )
  return tileIds.reduce(
    (marked, id) => {
      const { x, y } = placeOfTile(sheet, id)
      const piece = { ...block, x: x - block.x, y: y - block.y }
      return updateTiles(marked, [id], (tile) => withFields(tile, { piece }))
    },
    withoutPieces(tileset, tileIds),
  )
}
