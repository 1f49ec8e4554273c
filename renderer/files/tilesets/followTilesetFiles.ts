import { isUrl } from '../../../shared/formats/assets/storedPaths'
import { useConnection } from '../../bridge/connection'
import { watchFile } from '../../bridge/watchFile'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { catchUpTileset } from './catchUpTileset'

/** Keeps each shared tileset in step with what other programs do to its file. */
export function followTilesetFiles(editor: Editor): void {
  const stops = new Map<string, () => void>()
  const check = (path: string): void => void catchUpTileset(editor, path).catch(console.warn)
  function follow(): void {
    const { tilesets } = editor.documents.state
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
  editor.watch(documentsState, ({ tilesets }, before) => tilesets !== before.tilesets && follow())
  useConnection.subscribe(({ connected }) => connected && [...stops.keys()].forEach(check))
  follow()
}
