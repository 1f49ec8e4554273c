import type { Rect } from '../../../shared/level/geometry'
import type { Tileset } from '../../../shared/level/tileset'

/** The box of the cell that isometric or hex art stands on, in pixels from the tile's top left corner. */
export function groundOfTile({ tileWidth, tileHeight, footprint, offset }: Tileset): Rect {
  const { width, height } = footprint ?? { width: tileWidth, height: Math.ceil(tileWidth / 2) }
  return { x: -offset.x, y: tileHeight - height - offset.y, width, height }
}
