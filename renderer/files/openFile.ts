import { basename, dirname } from 'pathe'
import type { Source } from '../../shared/formats/format'
import type { Level } from '../../shared/level/level'
import { firstViewOf } from '../../shared/views/viewId'
import { bridge } from '../bridge/bridge'
import { chooseFilesToOpen } from '../bridge/chooseFiles'
import { activeDocument, addDocument, findDocument, removeDocument, useDocuments } from '../state/documents'
import { isUnsaved, type LevelDocument, type LevelFile } from '../state/levelDocument'
import { showView } from '../state/panes'
import { showDocument } from '../state/showDocument'
import { notify } from '../widgets/notify'
import { reportError } from '../widgets/reportError'
import { runTask } from '../widgets/runTask'
import { filterOf, LEVEL_FORMATS } from './filePaths'
import { prepareWorker, readInWorker } from './inWorker'

export function documentOfFile(path: string): LevelDocument | undefined {
  return useDocuments.getState().documents.find(({ file }) => file?.path === path)
}

/** The list is a convenience, so failing to keep it must not look like failing to open or save. */
export function noteRecentFile(path: string): void {
  bridge.addRecentFile({ path }).catch(console.warn)
}

function isUntouched(document: LevelDocument): boolean {
  return !document.file && !isUnsaved(document) && document.history.steps.length === 1
}

function showOpened(level: Level, file: LevelFile | null): void {
  const before = findDocument(useDocuments.getState().activeId)
  addDocument(level, file)
  showView(firstViewOf(level))
  if (file && before && isUntouched(before)) removeDocument(before.id)
}

/** Opens bytes in a new tab. Without a `stamp` they are a copy, and the level has no file yet. */
export async function openSource(source: Source, stamp: string | null): Promise<void> {
  const { path } = source
  const opened = await runTask(`Opening ${basename(path)}`, (control) => readInWorker(source, control))
  if (!opened) return
  const { level, format, warnings } = opened
  const openedMeanwhile = stamp !== null && documentOfFile(path)
  if (openedMeanwhile) return showDocument(openedMeanwhile.id)
  showOpened(level, stamp === null ? null : { path, format, stamp })
  if (stamp !== null) noteRecentFile(path)
  const details = warnings.map((warning) => warning.replaceAll(`${dirname(path)}/`, ''))
  if (details.length > 0) notify(`${basename(path)} opened with warnings`, { kind: 'warning', details })
}

/** Shows the file's tab, opening it if need be. A bad file is reported, and changes nothing. */
export async function openFile(path: string): Promise<void> {
  const open = documentOfFile(path)
  if (open) return showDocument(open.id)
  prepareWorker()
  try {
    const { bytes, stamp } = await bridge.readLevel({ path })
    await openSource({ path, bytes }, stamp)
  } catch (error) {
    reportError(error)
  }
}

export async function chooseAndOpenFiles(): Promise<void> {
  const { file } = activeDocument()
  const levels = {
    name: 'Levels',
    extensions: [...new Set(LEVEL_FORMATS.flatMap(({ extensions }) => extensions))],
  }
  prepareWorker()
  const paths = await chooseFilesToOpen({
    title: 'Open level',
    filters: [levels, ...LEVEL_FORMATS.map(filterOf), { name: 'All files', extensions: ['*'] }],
    folder: file ? dirname(file.path) : undefined,
    multiple: true,
  })
  for (const path of paths) await openFile(path)
}
