import { dirname, parse } from 'pathe'
import { changeEntry } from '../../../shared/edit/project/entries'
import { absoluteToStored } from '../../../shared/formats/assets/storedPaths'
import { InputError } from '../../../shared/InputError'
import { findEntry } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import { chooseFilesToOpen } from '../../bridge/chooseFiles'
import { showDocument } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'
import { showFirstViews } from '../../editor/panes'
import { formatOfProject } from '../../editor/project/projectDocument'
import { clearNotices, notify } from '../../widgets/notify'
import { reportError } from '../../widgets/reportError'
import { filterOf, LEVEL_FORMATS } from '../filePaths'
import { settleGrownSheets } from '../grownSheets'
import { isUntouched } from '../openTabs'
import { showOpeningWarnings } from '../showOpeningWarnings'
import { restoreVersion } from '../versions/restoreVersion'
import { refuseOpenFile } from '../versionToReplace'
import { levelsRelinked } from './levelsRelinked'
import { readLevelFile } from './projectOnDisk'

async function reportFault(editor: Editor, id: string, error: unknown): Promise<void> {
  const { name, message } = error as Error
  const entry = editor.project.value && findEntry(editor.project.value, id)
  const path = entry?.file
  if (name !== 'InputError' || !path) return reportError(error, id)
  const hasVersions = (await bridge.listVersions({ path }).catch(() => [])).length > 0
  notify(`The level “${entry.name}” can’t be opened`, {
    kind: 'error',
    subject: id,
    details: [message],
    action: hasVersions
      ? { label: 'Restore a saved version…', run: () => restoreVersion(editor, path) }
      : { label: 'Locate…', run: () => locateLevel(editor, id) },
  })
}

/** Lets the user find the file of a level that was moved outside Belfry. Its links hold. */
export async function locateLevel(editor: Editor, id: string): Promise<void> {
  const entry = editor.project.value && findEntry(editor.project.value, id)
  const { file } = editor.project.document ?? {}
  if (!entry || !file) return
  const filters = LEVEL_FORMATS.map(filterOf)
  const all = { name: 'Levels', extensions: filters.flatMap(({ extensions }) => extensions) }
  const [path] = await chooseFilesToOpen({
    title: `Find “${entry.name}”`,
    filters: [all],
    folder: dirname(file.path),
  })
  if (!path) return
  const user = editor.project.value!.levels.find((other) => other.file === path && other.id !== id)
  if (user) throw InputError.inFile(path, `the project has this file already, as “${user.name}”`)
  refuseOpenFile(editor, path)
  const read = await readLevelFile({ ...entry, file: path })
  const newId = formatOfProject({ file }).namesLevelsByFile ? absoluteToStored(path, file.path) : id
  if (newId !== id) {
    const relinked = await levelsRelinked(editor, id, newId)
    const found = { id: newId, file: path, name: parse(path).name }
    await editor.project.commit('Locate level', changeEntry(editor.project.value!, id, found), relinked)
    clearNotices(id)
    editor.project.forget([id])
  }
  editor.documents.addParked(newId, read.level, read.file)
  await showLevel(editor, newId)
}

/** Brings one of the project's levels to the front, in a tab. False, with a word to the user, if it can't be read. */
export async function showLevel(editor: Editor, id: string): Promise<boolean> {
  const { documents, project } = editor
  clearNotices(id)
  try {
    const read = documents.ofLevel(id) ? null : await project.read(id)
    const document = await project.hold(id)
    const before = documents.find(documents.state.activeId)
    const hadTab = documents.state.documents.includes(document)
    showDocument(editor, document.id)
    if (!hadTab) showFirstViews(editor, document.level)
    if (before && isUntouched(before)) documents.remove(before.id)
    const path = document.file?.path ?? project.document?.file?.path
    if (read && path) {
      showOpeningWarnings(editor, document.id, path, read.warnings)
      void settleGrownSheets(editor, document.id, read, path)
    }
    return true
  } catch (error) {
    await reportFault(editor, id, error)
    return false
  }
}
