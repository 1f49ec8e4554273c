import type { Images } from '../../draw/bitmap'
import type { ArtShape, Tileset } from '../../level/tileset'
import { guessGround } from './guessGround'
import { withFields } from './withFields'

/** Isometric and hex art stands where its pictures suggest; without them, on the tile's width and half that. */
export function withArtShape(tileset: Tileset, art: ArtShape, images?: Images): Tileset {
  if (art === tileset.art) return tileset
  if (art === 'square') return withFields(tileset, { art, footprint: undefined, offset: { x: 0, y: 0 } })
  const { tileWidth: width, tileHeight } = tileset
  const usual = { width, height: Math.min(tileHeight, Math.ceil(width / 2)) }
  return withFields(tileset, {
    art,
    footprint: tileset.footprint ?? usual,
    ...(images && guessGround({ ...tileset, art }, images)),
  })
}
