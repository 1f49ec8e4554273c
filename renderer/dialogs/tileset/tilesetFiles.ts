import { refreshTileset } from '../../../shared/edit/tilesets/refreshTileset'
import { InputError } from '../../../shared/InputError'
import type { Level } from '../../../shared/level/level'
import type { Tileset } from '../../../shared/level/tileset'
import { formatHost } from '../../files/formatHost'

type TilesetFileCode = typeof import('../../../shared/formats/tiled/tilesetFile')

/** Tiled's formats load on demand. */
export function tilesetFileCode(): Promise<TilesetFileCode> {
  return import('../../../shared/formats/tiled/tilesetFile')
}

export async function readTilesetAt(
  path: string,
  level: Level,
): Promise<{ tileset: Tileset; warnings: string[] }> {
  const bytes = await formatHost.readAsset(path)
  if (!bytes)
    throw InputError.inFile(path, 'this is missing, or isn’t a tileset in Tiled’s TSX or TSJ format')
  return (await tilesetFileCode()).readTilesetFile({ path, bytes }, formatHost, 0, level)
}

/** The tileset in the file at `path`, in the place of one that the level has. */
export async function rereadTileset(stored: Tileset, path: string, level: Level): Promise<Tileset> {
  const { tileset } = await readTilesetAt(path, level)
  return (await tilesetFileCode()).withReloadedTileset(stored, refreshTileset(stored, tileset))
}
