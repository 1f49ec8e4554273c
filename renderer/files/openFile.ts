import { basename } from 'pathe'
import { isProject } from '../../shared/formats/detectFormat'
import type { Source } from '../../shared/formats/format'
import { projectFormatByExtension } from '../../shared/formats/projectFormats'
import { bridge } from '../bridge/bridge'
import { chooseFilesToOpen } from '../bridge/chooseFiles'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { clearNotices, notify } from '../widgets/notify'
import { reportError } from '../widgets/reportError'
import { runTask } from '../widgets/runTask'
import { levelFolder } from './chooseImages'
import { filterOf, LEVEL_FORMATS, PROJECT_FILTERS } from './filePaths'
import { settleGrownSheets } from './grownSheets'
import { noteRecentFile } from './noteRecentFile'
import { documentOfFile, showOpened } from './openTabs'
import { openProject } from './project/openProject'
import { restoreProjectVersion } from './project/restoreProjectVersion'
import { showProject } from './project/startProject'
import { showOpeningWarnings } from './showOpeningWarnings'
import { restoreVersion } from './versions/restoreVersion'
import { prepareWorker, readInWorker } from './worker/inWorker'

/** Opens bytes in a new tab. Without a `stamp` they are a copy, and the level has no file yet. */
export async function openSource(editor: Editor, source: Source, stamp: string | null): Promise<void> {
  const { path } = source
  if (isProject(source)) return openProject(editor, source, stamp)
  const opened = await runTask(`Opening ${basename(path)}`, (control) => readInWorker(source, control))
  if (!opened) return
  const { level, format, warnings } = opened
  const openedMeanwhile = stamp !== null && documentOfFile(editor, path)
  if (openedMeanwhile) return showDocument(editor, openedMeanwhile.id)
  const id = showOpened(editor, level, stamp === null ? null : { path, format, stamp })
  if (stamp !== null && editor.documents.find(id)?.levelId === undefined) noteRecentFile(path)
  showOpeningWarnings(editor, id, path, warnings)
  // Not awaited: at start-up nothing can be asked until this has ended.
  void settleGrownSheets(editor, id, opened, path)
}

/** A file that has been emptied or broken can still be had from its saved versions. */
export async function reportUnopened(editor: Editor, path: string, error: unknown): Promise<void> {
  const { name, message } = error as Error
  const versions = name === 'InputError' ? await bridge.listVersions({ path }).catch(() => []) : []
  if (versions.length === 0) return reportError(error, path)
  const run = (): Promise<void> =>
    (projectFormatByExtension(path) ? restoreProjectVersion : restoreVersion)(editor, path)
  notify(message, { kind: 'error', subject: path, action: { label: 'Restore a saved version…', run } })
}

/** Shows the file's tab, opening it if need be. A bad file is reported, and changes nothing. */
export async function openFile(editor: Editor, path: string): Promise<void> {
  const open = documentOfFile(editor, path)
  if (open) return showDocument(editor, open.id)
  if (editor.project.document?.file?.path === path) return showProject(editor)
  prepareWorker()
  clearNotices(path)
  try {
    const { bytes, stamp } = await bridge.readLevel({ path })
    await openSource(editor, { path, bytes }, stamp)
  } catch (error) {
    await reportUnopened(editor, path, error)
  }
}

export async function chooseAndOpenFiles(editor: Editor): Promise<void> {
  const levels = {
    name: 'Levels and projects',
    extensions: [...new Set([...LEVEL_FORMATS, ...PROJECT_FILTERS].flatMap(({ extensions }) => extensions))],
  }
  prepareWorker()
  const paths = await chooseFilesToOpen({
    title: 'Open level',
    filters: [
      levels,
      ...LEVEL_FORMATS.map(filterOf),
      ...PROJECT_FILTERS,
      { name: 'All files', extensions: ['*'] },
    ],
    folder: levelFolder(editor),
    multiple: true,
  })
  for (const path of paths) await openFile(editor, path)
}
