import type { ArtShape, Tileset } from '../../level/tileset'
import { withFields } from './withFields'

/** Isometric and hex art starts with the usual footprint: the tile's width, and half that in height. */
export function withArtShape(tileset: Tileset, art: ArtShape): Tileset {
  if (art === tileset.art) return tileset
  const { tileWidth: width, tileHeight } = tileset
  const usual = { width, height: Math.min(tileHeight, Math.ceil(width / 2)) }
  return withFields(tileset, { art, footprint: art === 'square' ? undefined : (tileset.footprint ?? usual) })
}
