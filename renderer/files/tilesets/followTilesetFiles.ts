import { isUrl } from '../../../shared/formats/assets/storedPaths'
import { useConnection } from '../../bridge/connection'
import { watchFiles } from '../../bridge/watchFiles'
import { documentsState } from '../../editor/documents/Documents'
import type { Editor } from '../../editor/Editor'
import { catchUpTileset } from './catchUpTileset'

/** Keeps each shared tileset in step with what other programs do to its file. */
export function followTilesetFiles(editor: Editor): void {
  let followed: string[] = []
  const check = (path: string): void => void catchUpTileset(editor, path).catch(console.warn)
  const watch = watchFiles(check)
  function follow(): void {
    const before = followed
    followed = [...editor.documents.state.tilesets.keys()].filter((path) => !isUrl(path))
    watch(followed)
    followed.filter((path) => !before.includes(path)).forEach(check)
  }
  editor.watch(documentsState, ({ tilesets }, before) => tilesets !== before.tilesets && follow())
  useConnection.subscribe(({ connected }) => connected && followed.forEach(check))
  follow()
}
