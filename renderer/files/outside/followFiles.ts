import { basename } from 'pathe'
import { presentLevel } from '../../../shared/level/history'
import { bridge } from '../../bridge/bridge'
import { useConnection } from '../../bridge/connection'
import { watchFiles } from '../../bridge/watchFiles'
import { defineState } from '../../editor/defineState'
import { documentsState } from '../../editor/documents/Documents'
import { hasWorkToLose, type LevelDocument, type LevelFile } from '../../editor/documents/levelDocument'
import { showDocument } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'
import { draftState } from '../../editor/Gestures'
import { isDialogOpen, useDialogs } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { reportError } from '../../widgets/reportError'
import { inTurnWithSaves } from '../saveQueue'
import { hasOwnEdits, takeInOutsideVersion } from './outsideVersion'
import { readFromDisk } from './readFromDisk'

interface Followed {
  readonly path: string
  /** `due` waits for a good moment; `queued` for its turn among the tab's saves. */
  check: 'none' | 'due' | 'queued'
  /** What the user has been told about the file, which holds until the tab next reads or saves it. */
  warning?: { readonly file: LevelFile; readonly dismiss: () => void }
}

const followedState = defineState(() => ({ followed: new Map<string, Followed>() }))

/** A stroke or a dialog is never interrupted, and a question waits until its tab is in front. */
function isGoodMoment(editor: Editor, document: LevelDocument): boolean {
  if (document.id !== editor.documents.state.activeId) return !hasWorkToLose(document)
  return !editor.get(draftState).level && !isDialogOpen()
}

function requestCheck(editor: Editor, id: string): void {
  const entry = editor.get(followedState).followed.get(id)
  if (entry?.check === 'none') entry.check = 'due'
  follow(editor)
}

function clearWarning(entry: Followed): void {
  entry.warning?.dismiss()
  entry.warning = undefined
}

function warn(entry: Followed, file: LevelFile, ...[message, options]: Parameters<typeof notify>): void {
  clearWarning(entry)
  entry.warning = { file, dismiss: notify(message, { ...options, kind: 'warning' }) }
}

/** The tab now holds the only good copy. An equal level that is no step makes it unsaved, and can still be merged from. */
function markAsOnlyCopy(editor: Editor, id: string): void {
  const { saved, savedTilesets } = editor.documents.find(id) ?? {}
  if (saved) editor.documents.update({ saved: { ...saved }, savedTilesets }, id)
}

async function check(editor: Editor, { id, file }: LevelDocument, entry: Followed): Promise<void> {
  entry.check = 'none'
  if (file?.path !== entry.path) return
  const name = basename(file.path)
  let version
  try {
    const stamp = await bridge.fileStamp({ path: file.path })
    if (stamp === null) {
      markAsOnlyCopy(editor, id)
      return warn(entry, file, `${name} is no longer on disk. Save to write it again.`)
    }
    version = stamp === file.stamp ? null : await readFromDisk(file.path)
  } catch (error) {
    if (!useConnection.getState().connected) return
    markAsOnlyCopy(editor, id)
    const details = [(error as Error).message]
    return warn(entry, file, `${name} can’t be read as it is on disk, so this tab keeps its level`, {
      details,
    })
  }

  const document = editor.documents.find(id)
  if (!document) return
  if (version && !isGoodMoment(editor, document)) return requestCheck(editor, id)
  const wasAmiss = entry.warning !== undefined
  clearWarning(entry)
  if (!version) {
    if (wasAmiss && !hasOwnEdits(editor, document))
      editor.documents.update(
        { saved: presentLevel(document.history), savedTilesets: document.savedTilesets },
        id,
      )
  } else if ((await takeInOutsideVersion(editor, document, version)) === 'postponed') {
    const run = (): void => {
      showDocument(editor, id)
      requestCheck(editor, id)
    }
    warn(entry, file, `${name} differs from the version on disk`, { action: { label: 'Choose…', run } })
  }
}

function follow(editor: Editor): void {
  const { followed } = editor.get(followedState)
  for (const [id, entry] of followed) {
    const file = editor.documents.find(id)?.file
    if (file?.path !== entry.path || file !== entry.warning?.file) clearWarning(entry)
    if (file?.path !== entry.path) followed.delete(id)
  }
  for (const document of editor.documents.all) {
    const { id, file } = document
    if (!file) continue
    // It may have changed while it was being read, or since recovered work was left.
    const entry: Followed = followed.get(id) ?? { path: file.path, check: 'due' }
    followed.set(id, entry)
    if (entry.check !== 'due' || !isGoodMoment(editor, document)) continue
    entry.check = 'queued'
    inTurnWithSaves(editor, id, (latest) => check(editor, latest, entry).then(() => true)).catch(reportError)
  }
}

/** Keeps every tab in step with what other programs do to its file. */
export function followFiles(editor: Editor): void {
  const { followed } = editor.get(followedState)
  const watch = watchFiles((changed) =>
    followed.forEach(({ path }, id) => path === changed && requestCheck(editor, id)),
  )
  function update(): void {
    watch(editor.documents.all.flatMap(({ file }) => file?.path ?? []))
    follow(editor)
  }
  for (const store of [editor.store(documentsState), editor.store(draftState), useDialogs])
    store.subscribe(update)
  useConnection.subscribe(
    ({ connected }) => connected && followed.forEach((_, id) => requestCheck(editor, id)),
  )
  update()
}
