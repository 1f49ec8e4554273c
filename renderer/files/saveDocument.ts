import { basename } from 'pathe'
import type { FormatId } from '../../shared/formats/format'
import { formatByExtension, formatById } from '../../shared/formats/formats'
import { presentLevel } from '../../shared/level/history'
import { bridge } from '../bridge/bridge'
import { choosePathToSave } from '../bridge/chooseFiles'
import { findDocument, updateDocument } from '../state/documents'
import { isUnsaved, type LevelDocument } from '../state/levelDocument'
import { runningJob } from '../state/runningJob'
import { ask } from '../widgets/ask'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { companionNotes } from './companionNotes'
import { extensionOf, filterOf, LEVEL_FORMATS, suggestedPath } from './filePaths'
import { writeInWorker } from './inWorker'
import { mayReplace } from './mayReplace'
import { noteRecentFile } from './openFile'
import { takeInOutsideVersion } from './outside/outsideVersion'
import { readFromDisk, type DiskVersion } from './outside/readFromDisk'

interface Destination {
  readonly path: string
  readonly format: FormatId
  /** The stamp of the version that may be replaced, or `any`. */
  readonly expected: string
}

const lastSaves = new Map<string, Promise<unknown>>()

/** By path, the losses that the user has agreed to, so that the same question isn't asked at every save. */
const acceptedLosses = new Map<string, readonly string[]>()

/** Each save of a level starts from the stamp that the one before it left. */
export function inTurnWithSaves(
  id: string,
  save: (document: LevelDocument) => Promise<boolean>,
): Promise<boolean> {
  const saving = earlierWorkFinished(id).then(() => {
    const document = findDocument(id)
    return document ? save(document) : false
  })
  lastSaves.set(
    id,
    saving.catch(() => {}),
  )
  return saving
}

/** The saves, and the long edit, that were asked for before now. */
export async function earlierWorkFinished(id: string): Promise<void> {
  await Promise.all([lastSaves.get(id), runningJob()?.ended])
}

async function askAboutLosses({ path, format }: Destination, losses: readonly string[]) {
  if (losses.every((loss) => acceptedLosses.get(path)?.includes(loss))) return 'anyway'
  const answer = await ask({
    title: `${basename(path)} can't hold all of this level`,
    message: `A .belfry file keeps everything. ${formatById(format).title} leaves out:`,
    details: losses,
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'anyway', label: 'Save anyway' },
      { id: 'belfry', label: 'Save as .belfry…', variant: 'primary' },
    ],
  })
  if (answer === 'anyway') acceptedLosses.set(path, losses)
  return answer
}

function askAboutUnreadableChange(path: string) {
  return ask({
    title: `${basename(path)} has changed on disk`,
    message: 'Something else has written to it, and what it holds now can’t be opened as a level.',
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'replace', label: 'Replace it', variant: 'danger' },
      { id: 'copy', label: 'Save as…', variant: 'primary' },
    ],
  })
}

async function saveTo(document: LevelDocument, destination: Destination): Promise<boolean> {
  const { path, format, expected } = destination
  const level = presentLevel(document.history)
  const title = `Saving ${basename(path)}`
  const request = { path, format, savedTilesets: document.saved?.tilesets }
  const written = await runTask(title, (control) => writeInWorker(level, request, control))
  if (!written) return false
  const { bytes, companions, losses } = written
  const choice = await askAboutLosses(destination, losses)
  if (choice !== 'anyway') return choice === 'belfry' && saveElsewhere(document, 'belfry')

  const result = await runTask(title, () =>
    bridge.saveFile({ path, bytes, companions, expected, keepVersion: true }),
  )
  if (!result) return false
  if (!result.saved) {
    const theirs = await readFromDisk(path).catch(() => null)
    if (theirs) return saveAfterOutsideChange(document.id, theirs)
    const answer = await askAboutUnreadableChange(path)
    if (answer === 'replace') return saveTo(document, { ...destination, expected: result.stamp })
    return answer === 'copy' && saveElsewhere(document, format)
  }
  updateDocument({ saved: level, file: { path, format, stamp: result.stamp } }, document.id)
  noteRecentFile(path)
  notify(`Saved ${basename(path)}`, { kind: 'success', details: companionNotes(companions) })
  return true
}

async function saveAfterOutsideChange(id: string, theirs: DiskVersion): Promise<boolean> {
  const before = findDocument(id)
  if (!before || (await takeInOutsideVersion(before, theirs)) !== 'settled') return false
  const document = findDocument(id)
  if (!document?.file || !isUnsaved(document)) return true
  return saveTo(document, { ...document.file, expected: theirs.stamp })
}

/** Keeps `usual` as the format unless the chosen name has the extension of another. */
async function saveElsewhere(document: LevelDocument, usual: FormatId): Promise<boolean> {
  const { file } = document
  const preferred = formatById(usual)
  const isOwn = file?.format === usual
  const extensions = [
    ...new Set([...(isOwn ? [extensionOf(file.path)] : []), ...preferred.extensions]),
  ].filter(Boolean)
  const others = LEVEL_FORMATS.filter(
    ({ id, extensions: [first] }) =>
      formatByExtension(`a.${first}`)?.id === id && !extensions.includes(first!),
  )
  const path = await choosePathToSave({
    title: 'Save level as',
    filters: [{ ...preferred, extensions }, ...others].map(filterOf),
    suggested: isOwn ? file.path : suggestedPath(document, extensions[0]!),
  })
  if (!path) return false
  const named = others.find((other) => other.extensions.includes(extensionOf(path)))
  const format = extensions.includes(extensionOf(path)) ? usual : (named?.id ?? usual)
  if (path !== file?.path && !(await mayReplace(path, format))) return false
  return saveTo(document, { path, format, expected: path === file?.path ? file.stamp : 'any' })
}

/** Saves back to the file that was opened, in its format. False if the user thought better of it. */
export function saveDocument(id: string): Promise<boolean> {
  return inTurnWithSaves(id, (document) => {
    const { file } = document
    return file ? saveTo(document, { ...file, expected: file.stamp }) : saveElsewhere(document, 'belfry')
  })
}

export function saveDocumentAs(id: string): Promise<boolean> {
  return inTurnWithSaves(id, (document) => saveElsewhere(document, document.file?.format ?? 'belfry'))
}
