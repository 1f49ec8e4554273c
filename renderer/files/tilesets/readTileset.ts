import type { MapShape } from '../../../shared/formats/tiled/tilesetArt'
import { InputError } from '../../../shared/InputError'
import type { Tileset } from '../../../shared/level/tileset'
import { bridge } from '../../bridge/bridge'
import { formatHost } from '../worker/formatHost'

type TilesetFileCode = typeof import('../../../shared/formats/tiled/tilesetFile')

/** Tiled's formats load on demand. */
export function tilesetFileCode(): Promise<TilesetFileCode> {
  return import('../../../shared/formats/tiled/tilesetFile')
}

export interface TilesetVersion {
  readonly stamp: string
  /** Reads it for a map of this shape. */
  read(map: MapShape): Promise<{ tileset: Tileset; warnings: string[] }>
}

export async function fetchTileset(path: string): Promise<TilesetVersion> {
  const found = await bridge.readTileset({ path })
  if (!found)
    throw InputError.inFile(path, 'this is missing, or isn’t a tileset in Tiled’s TSX or TSJ format')
  const { bytes, stamp } = found
  return {
    stamp,
    read: async (map) => (await tilesetFileCode()).readTilesetFile({ path, bytes }, formatHost, 0, map),
  }
}
