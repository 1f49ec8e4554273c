import { basename } from 'pathe'
import { refreshTileset, withIdsOf } from '../../../shared/edit/tilesets/refreshTileset'
import { isUrl } from '../../../shared/formats/assets/storedPaths'
import { inPlaceOf } from '../../../shared/formats/tiled/sharedTileset'
import type { Tileset } from '../../../shared/level/tileset'
import { describeConflict, type Conflict } from '../../../shared/merge/conflict'
import { mergeTileset } from '../../../shared/merge/mergeTileset'
import { sameContent } from '../../../shared/merge/sameContent'
import { useConnection } from '../../bridge/connection'
import { watchFiles } from '../../bridge/watchFiles'
import { documentsState } from '../../editor/documents/Documents'
import { asRead, withTileset, type TilesetDocument } from '../../editor/documents/tilesetDocument'
import type { Editor } from '../../editor/Editor'
import { ask } from '../../widgets/ask'
import { clearNotices, notify } from '../../widgets/notify'
import { reportError } from '../../widgets/reportError'
import { fetchTileset } from './readTileset'

type Side = 'ours' | 'theirs'

/** `null` if it is gone or broken. `read` is left out if the document has this version already. */
async function lookAtFile({
  path,
  map,
  stamp: known,
}: TilesetDocument): Promise<{ stamp: string; read?: Tileset } | null> {
  try {
    const version = await fetchTileset(path)
    return {
      stamp: version.stamp,
      read: version.stamp === known ? undefined : (await version.read(map)).tileset,
    }
  } catch (error) {
    if ((error as Error).name === 'InputError' && useConnection.getState().connected) return null
    throw error
  }
}

function takeIn(
  editor: Editor,
  document: TilesetDocument,
  stamp: string,
  read: Tileset,
  winner?: Side,
): Conflict[] {
  const { path, tileset: ours, saved: base, edits } = document
  const { saved, savedColumns } = asRead(read)
  const theirs = inPlaceOf(ours, refreshTileset(ours, saved))
  const sides = winner === 'theirs' ? { base, ours: theirs, theirs: ours } : { base, ours, theirs }
  const { tileset, conflicts } = edits.length > 0 ? mergeTileset(sides) : { tileset: theirs, conflicts: [] }
  if (conflicts.length > 0 && !winner) return conflicts
  const found = { ...document, saved: theirs, savedColumns, stamp, isLost: false }
  editor.documents.setTileset(withTileset(found, withIdsOf(ours, tileset)))
  clearNotices(path)
  if (document.stamp !== null && !sameContent(base, theirs))
    notify(`${edits.length > 0 ? 'Merged the changes to' : 'Reloaded'} ${basename(path)}`, { subject: path })
  return []
}

/** Brings in what the file holds now. Where that clashes with unsaved edits, it needs a `winner`, or gives the clashes. */
async function catchUp(editor: Editor, path: string, winner?: Side): Promise<Conflict[]> {
  const before = editor.documents.findTileset(path)
  const found = before && (await lookAtFile(before))
  const document = editor.documents.findTileset(path)
  if (!before || !document) return []
  // A save has overtaken the reading.
  if (document.stamp !== before.stamp) return catchUp(editor, path, winner)
  if (found?.read) return takeIn(editor, document, found.stamp, found.read, winner)
  if (!found !== !!document.isLost) editor.documents.setTileset({ ...document, isLost: !found })
  return []
}

/** Catches up, and asks about any clash. False if the user puts that off. */
export async function settleTileset(editor: Editor, path: string): Promise<boolean> {
  const conflicts = await catchUp(editor, path)
  if (conflicts.length === 0) return true
  const answer = await ask({
    title: `${basename(path)} has changed on disk`,
    message: 'Both its changes and yours are kept, except for these. Which do you want there?',
    details: conflicts.map(describeConflict),
    buttons: [
      { id: 'later', label: 'Later' },
      { id: 'theirs', label: 'Take theirs' },
      { id: 'ours', label: 'Keep mine', variant: 'primary' },
    ],
  })
  if (!answer || answer === 'later') return false
  await catchUp(editor, path, answer)
  return true
}

/** Never interrupts: a clash waits in a notice, or for the next save. */
export async function catchUpTileset(editor: Editor, path: string): Promise<void> {
  if ((await catchUp(editor, path)).length === 0) return
  notify(`${basename(path)} was changed elsewhere, in a part that you have edited here too`, {
    kind: 'warning',
    subject: path,
    action: { label: 'Choose…', run: () => void settleTileset(editor, path).catch(reportError) },
  })
}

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
