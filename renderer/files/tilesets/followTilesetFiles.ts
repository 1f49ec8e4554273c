import { isUrl } from '../../../shared/formats/assets/storedPaths'
import { useConnection } from '../../bridge/connection'
import { watchFile } from '../../bridge/watchFile'
import { useDocuments } from '../../editor/documents/documents'
import { catchUpTileset } from './catchUpTileset'

/** Keeps each shared tileset in step with what other programs do to its file. */
export function followTilesetFiles(): void {
  const stops = new Map<string, () => void>()
  const check = (path: string): void => void catchUpTileset(path).catch(console.warn)
  function follow(): void {
    const { tilesets } = useDocuments.getState()
    for (const [path, stop] of stops) if (!tilesets.has(path) && stops.delete(path)) stop()
    for (const path of tilesets.keys()) {
      if (stops.has(path) || isUrl(path)) continue
      stops.set(
        path,
        watchFile(path, () => check(path)),
      )
      check(path)
    }
  }
  useDocuments.subscribe(({ tilesets }, before) => tilesets !== before.tilesets && follow())
  useConnection.subscribe(({ connected }) => connected && [...stops.keys()].forEach(check))
  follow()
}
