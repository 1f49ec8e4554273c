import { basename } from 'pathe'
import type { SaveResult } from '../../../shared/bridge/results'
import { levelInProject } from '../../../shared/edit/seams/levelInProject'
import { formatById } from '../../../shared/formats/formats'
import { levelToExport } from '../../../shared/formats/levelToExport'
import { isDerivedForGames } from '../../../shared/formats/project/writeProject'
import type { Level } from '../../../shared/level/level'
import { brokenLinks } from '../../../shared/project/brokenLinks'
import { bridge } from '../../bridge/bridge'
import { choosePathToSave } from '../../bridge/chooseFiles'
import { defineState } from '../../editor/defineState'
import type { ExportChoices, LevelDocument, LevelExport } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { panesState } from '../../editor/panes'
import { projectState } from '../../editor/project/projectDocument'
import { openDialog } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { runTask } from '../../widgets/runTask'
import { companionNotes, copyNotes } from '../companionNotes'
import { filterOf, suggestedPath } from '../filePaths'
import { refuseOpenFile, versionToReplace } from '../versionToReplace'
import { formatHost } from '../worker/formatHost'
import { writeInWorker } from '../worker/inWorker'
import { exportHabitsState, requestFor, type Choices } from './exportChoices'
import { ExportDialog, type ExportDialogProps } from './ExportDialog'
import { exportProject, exportProjectTo, lastProjectExport, noteLevelExported } from './exportProject'
import { mayPublishArt } from './mayPublishArt'

/** A project's level takes art from the project's folder too. */
const homeOf = (editor: Editor, { file, levelId }: LevelDocument): { path: string } | null =>
  (levelId !== undefined && editor.project.document?.file) || file

function levelForExport(
  editor: Editor,
  { level, levelId }: LevelDocument,
  choices: ExportChoices,
): Level | Promise<Level> {
  const isJoined = levelId !== undefined && isDerivedForGames(choices.format, requestFor(choices, ''))
  return isJoined ? levelInProject(editor.project.source, levelId) : level
}

type Export = Omit<LevelExport, 'stamp'>

/** `expected` names the version that may be replaced without asking. */
async function writeExport(
  editor: Editor,
  document: LevelDocument,
  { choices, path }: Export,
  expected: string | null,
): Promise<void> {
  const { id, lastExport } = document
  const request = requestFor(choices, path)
  const title = `Exporting ${basename(path)}`
  const { level, notes } = await levelToExport(
    await levelForExport(editor, document, choices),
    choices.format,
    formatHost,
  )
  const written = await runTask(title, (control) => writeInWorker(level, request, control))
  if (!written) return
  const { bytes, companions, copies, losses, publishedArt = [] } = written
  const artByLevel = [{ file: document.file?.path, art: publishedArt }]
  if (!(await mayPublishArt({ id, file: homeOf(editor, document) }, path, { publishedArt, artByLevel })))
    return
  const replace = (version: string | null): Promise<SaveResult | undefined> => {
    const keep = path === lastExport?.path && version === lastExport.stamp ? 'neither' : 'replaced'
    return runTask(title, () => bridge.saveFile({ path, bytes, companions, copies, expected: version, keep }))
  }
  let result = await replace(expected)
  while (result && !result.saved) {
    const found = await versionToReplace(editor, path, choices.format, true)
    result = found === undefined ? undefined : await replace(found)
  }
  if (!result) return
  editor.documents.update({ lastExport: { choices, path, stamp: result.stamp } }, id)
  noteLevelExported(editor)
  const links =
    document.levelId === undefined ? [] : await brokenLinks(editor.project.source, [document.levelId])
  const details = [
    ...links,
    ...notes,
    ...companionNotes(companions),
    ...copyNotes(copies),
    ...losses.map((loss) => `Left out: ${loss}`),
  ]
  notify(`Exported ${basename(path)}`, {
    kind: links.length > 0 ? 'warning' : 'success',
    details,
    subject: path,
  })
}

/** A file shows on disk before its export has ended, so the next export waits to learn of it. */
const underWayState = defineState<{ ended: Promise<unknown> }>(() => ({ ended: Promise.resolve() }))

function exportTo(
  editor: Editor,
  document: LevelDocument,
  to: Export,
  expected: string | null,
): Promise<void> {
  const writing = writeExport(editor, document, to, expected)
  editor.set(underWayState, { ended: Promise.allSettled([writing]) })
  return writing
}

function suggestionFor(document: LevelDocument, { format }: ExportChoices): string {
  const last = document.lastExport
  if (last?.choices.format === format) return last.path
  const extension = formatById(format).extensions[0]!
  const plain = suggestedPath(document, extension)
  return plain === document.file?.path
    ? suggestedPath(document, `${format === extension ? 'copy' : format}.${extension}`)
    : plain
}

/** The active level, with the long edit or the export that may be on its way. */
async function documentToExport(editor: Editor): Promise<LevelDocument> {
  const document = editor.document
  await Promise.all([editor.job?.ended, editor.get(underWayState).ended])
  return editor.documents.find(document.id) ?? document
}

export async function exportDocument(editor: Editor): Promise<void> {
  const document = await documentToExport(editor)
  const { level } = document
  const { isInFront } = editor.get(projectState)
  const own = {
    ...editor.get(exportHabitsState),
    shadows: level.shadows.enabled,
    scale: 1,
    ...document.lastExport?.choices,
    view: editor.get(panesState).active,
  }
  const initial: Choices =
    lastProjectExport(editor, document)?.choices ??
    (isInFront ? { ...own, format: 'level', isWhole: true } : own)
  const scope = isInFront ? 'project' : document.levelId === undefined ? 'level' : 'either'
  const choices = await openDialog<Choices, ExportDialogProps>(ExportDialog, { level, initial, scope })
  if (!choices) return
  if (choices.isWhole) return exportProject(editor, choices)
  editor.set(exportHabitsState, { format: choices.format, bakeShadows: choices.bakeShadows })
  const format = formatById(choices.format)
  const suggested = suggestionFor(document, choices)
  const { path } = await choosePathToSave({
    title: `Export ${format.title}`,
    filters: [filterOf(format)],
    suggested,
  })
  if (!path) return
  const expected = await versionToReplace(editor, path, choices.format)
  if (expected !== undefined) await exportTo(editor, document, { choices, path }, expected)
}

/** Repeats the level's last export, or asks for a first one. */
export async function exportAgain(editor: Editor): Promise<void> {
  const document = await documentToExport(editor)
  const whole = lastProjectExport(editor, document)
  if (whole) return exportProjectTo(editor, whole.choices, whole.path)
  const last = document.lastExport
  if (!last || editor.get(projectState).isInFront) return exportDocument(editor)
  refuseOpenFile(editor, last.path)
  return exportTo(editor, document, last, last.stamp)
}
