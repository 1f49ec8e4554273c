import { basename } from 'pathe'
import type { MapShape } from '../../../shared/formats/tiled/tilesetArt'
import type { WrittenTileset } from '../../../shared/formats/tiled/tilesetFile'
import type { Tileset } from '../../../shared/level/tileset'
import { ask } from '../../widgets/ask'
import { formatHost } from '../worker/formatHost'
import { tilesetFileCode } from './readTileset'

/** Prepares a tileset's file, asking about whatever it leaves out that the `saved` version didn't. `null` on Cancel. */
export async function writeTileset(
  tileset: Tileset,
  path: string,
  map: MapShape,
  saved?: Tileset,
): Promise<WrittenTileset | null> {
  const { writeTilesetFile } = await tilesetFileCode()
  const written = await writeTilesetFile(tileset, path, formatHost, map)
  if (written.losses.length === 0) return written
  const accepted = saved ? (await writeTilesetFile(saved, path, formatHost, map)).losses : []
  if (written.losses.every((loss) => accepted.includes(loss))) return written
  const answer = await ask({
    title: `${basename(path)} can't hold all of this tileset`,
    message: 'It leaves out:',
    details: written.losses,
    buttons: [
      { id: 'anyway', label: 'Save anyway' },
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
    ],
  })
  return answer === 'anyway' ? written : null
}
