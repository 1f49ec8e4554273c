import { basename } from 'pathe'
import { presentLevel } from '../../../shared/level/history'
import { bridge } from '../../bridge/bridge'
import { useConnection } from '../../bridge/connection'
import { watchFile } from '../../bridge/watchFile'
import { findDocument, updateDocument, useDocuments } from '../../editor/documents/documents'
import type { LevelDocument, LevelFile } from '../../editor/documents/levelDocument'
import { showDocument } from '../../editor/documents/showDocument'
import { useDraft } from '../../editor/gesture'
import { isDialogOpen, useDialogs } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { reportError } from '../../widgets/reportError'
import { inTurnWithSaves } from '../saveDocument'
import { hasOwnEdits, takeInOutsideVersion } from './outsideVersion'
import { readFromDisk } from './readFromDisk'

interface Followed {
  readonly path: string
  readonly stop: () => void
  /** `due` waits for a good moment; `queued` for its turn among the tab's saves. */
  check: 'none' | 'due' | 'queued'
  /** What the user has been told about the file, which holds until the tab next reads or saves it. */
  warning?: { readonly file: LevelFile; readonly dismiss: () => void }
}

const followed = new Map<string, Followed>()

/** A stroke or a dialog is never interrupted, and a question waits until its tab is in front. */
function isGoodMoment(document: LevelDocument): boolean {
  if (document.id !== useDocuments.getState().activeId) return !document.isUnsaved
  return !useDraft.getState().level && !isDialogOpen()
}

function requestCheck(id: string): void {
  const entry = followed.get(id)
  if (entry?.check === 'none') entry.check = 'due'
  follow()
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
function markAsOnlyCopy(id: string): void {
  const { saved, savedTilesets } = findDocument(id) ?? {}
  if (saved) updateDocument({ saved: { ...saved }, savedTilesets }, id)
}

async function check({ id, file }: LevelDocument, entry: Followed): Promise<void> {
  entry.check = 'none'
  if (file?.path !== entry.path) return
  const name = basename(file.path)
  let version
  try {
    const stamp = await bridge.fileStamp({ path: file.path })
    if (stamp === null) {
      markAsOnlyCopy(id)
      return warn(entry, file, `${name} is no longer on disk. Save to write it again.`)
    }
    version = stamp === file.stamp ? null : await readFromDisk(file.path)
  } catch (error) {
    if (!useConnection.getState().connected) return
    markAsOnlyCopy(id)
    const details = [(error as Error).message]
    return warn(entry, file, `${name} can’t be read as it is on disk, so this tab keeps its level`, {
      details,
    })
  }

  const document = findDocument(id)
  if (!document) return
  if (version && !isGoodMoment(document)) return requestCheck(id)
  const wasAmiss = entry.warning !== undefined
  clearWarning(entry)
  if (!version) {
    if (wasAmiss && !hasOwnEdits(document))
      updateDocument({ saved: presentLevel(document.history), savedTilesets: document.savedTilesets }, id)
  } else if ((await takeInOutsideVersion(document, version)) === 'postponed') {
    const run = (): void => {
      showDocument(id)
      requestCheck(id)
    }
    warn(entry, file, `${name} differs from the version on disk`, { action: { label: 'Choose…', run } })
  }
}

function follow(): void {
  for (const [id, entry] of followed) {
    const file = findDocument(id)?.file
    if (file?.path !== entry.path || file !== entry.warning?.file) clearWarning(entry)
    if (file?.path === entry.path) continue
    entry.stop()
    followed.delete(id)
  }
  for (const document of useDocuments.getState().documents) {
    const { id, file } = document
    if (!file) continue
    const entry: Followed = followed.get(id) ?? {
      path: file.path,
      stop: watchFile(file.path, () => requestCheck(id)),
      // It may have changed while it was being read, or since recovered work was left.
      check: 'due',
    }
    followed.set(id, entry)
    if (entry.check !== 'due' || !isGoodMoment(document)) continue
    entry.check = 'queued'
    inTurnWithSaves(id, (latest) => check(latest, entry).then(() => true)).catch(reportError)
  }
}

/** Keeps every tab in step with what other programs do to its file. */
export function followFiles(): void {
  for (const store of [useDocuments, useDraft, useDialogs]) store.subscribe(follow)
  useConnection.subscribe(({ connected }) => connected && [...followed.keys()].forEach(requestCheck))
  follow()
}
