import { basename } from 'pathe'
import type { SaveResult } from '../../../shared/bridge/results'
import { formatById } from '../../../shared/formats/formats'
import { levelToExport } from '../../../shared/formats/levelToExport'
import { countOf } from '../../../shared/formats/phrases'
import { bridge } from '../../bridge/bridge'
import { choosePathToSave } from '../../bridge/chooseFiles'
import { defineState } from '../../editor/defineState'
import type { ExportChoices, LevelDocument, LevelExport } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { panesState } from '../../editor/panes'
import { confirmAction } from '../../widgets/ask'
import { openDialog } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { runTask } from '../../widgets/runTask'
import { companionNotes } from '../companionNotes'
import { filterOf, suggestedPath } from '../filePaths'
import { refuseOpenFile, versionToReplace } from '../versionToReplace'
import { formatHost } from '../worker/formatHost'
import { writeInWorker } from '../worker/inWorker'
import { exportHabitsState, requestFor } from './exportChoices'
import { ExportDialog, type ExportDialogProps } from './ExportDialog'

/** By tab, so that exporting again asks only about art that is new. */
const agreed = new Map<string, ReadonlySet<string>>()

/** A stranger's level can name any picture on this machine, so art from elsewhere goes out only by consent. */
async function mayPublishArt(
  { id, file }: LevelDocument,
  path: string,
  art: readonly string[] = [],
): Promise<boolean> {
  if (art.length === 0) return true
  const outside = await bridge.outsideArt({ art, level: file?.path ?? null })
  const unasked = outside.filter((place) => !agreed.get(id)?.has(place))
  if (unasked.length === 0) return true
  const includes = await confirmAction('Include it', {
    title: 'Include art from outside the level’s folder?',
    message: `Anyone who is given ${basename(path)} could see the art that it takes from ${countOf(unasked.length, 'file')} elsewhere on this computer:`,
    details: unasked,
  })
  if (includes) agreed.set(id, new Set(outside))
  return includes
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
  const { level, notes } = await levelToExport(document.level, choices.format, formatHost)
  const written = await runTask(title, (control) => writeInWorker(level, request, control))
  if (!written || !(await mayPublishArt(document, path, written.publishedArt))) return
  const { bytes, companions, losses } = written
  const replace = (version: string | null): Promise<SaveResult | undefined> => {
    const keep = path === lastExport?.path && version === lastExport.stamp ? 'neither' : 'replaced'
    return runTask(title, () => bridge.saveFile({ path, bytes, companions, expected: version, keep }))
  }
  let result = await replace(expected)
  while (result && !result.saved) {
    const found = await versionToReplace(editor, path, choices.format, true)
    result = found === undefined ? undefined : await replace(found)
  }
  if (!result) return
  editor.documents.update({ lastExport: { choices, path, stamp: result.stamp } }, id)
  const details = [...notes, ...companionNotes(companions), ...losses.map((loss) => `Left out: ${loss}`)]
  notify(`Exported ${basename(path)}`, { kind: 'success', details, subject: path })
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
  const initial = {
    ...editor.get(exportHabitsState),
    shadows: level.shadows.enabled,
    scale: 1,
    ...document.lastExport?.choices,
    view: editor.get(panesState).active,
  }
  const choices = await openDialog<ExportChoices, ExportDialogProps>(ExportDialog, { level, initial })
  if (!choices) return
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
  const last = document.lastExport
  if (!last) return exportDocument(editor)
  refuseOpenFile(editor, last.path)
  return exportTo(editor, document, last, last.stamp)
}
