import { basename } from 'pathe'
import { formatById } from '../../shared/formats/formats'
import { presentLevel } from '../../shared/level/history'
import { bridge } from '../bridge/bridge'
import { choosePathToSave } from '../bridge/chooseFiles'
import { activeDocument, findDocument } from '../state/documents'
import type { LevelDocument } from '../state/levelDocument'
import { usePanes } from '../state/panes'
import { runningJob } from '../state/runningJob'
import { openDialog } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { companionNotes } from './companionNotes'
import { requestFor, useExportHabits, type ExportChoices } from './exportChoices'
import { ExportDialog, type ExportDialogProps } from './ExportDialog'
import { filterOf, suggestedPath } from './filePaths'
import { writeInWorker } from './inWorker'
import { mayReplace } from './mayReplace'
import { documentOfFile } from './openFile'

interface Export {
  readonly choices: ExportChoices
  readonly path: string
}

const lastExports = new Map<string, Export & { stamp: string }>()

async function exportTo({ id, history }: LevelDocument, { choices, path }: Export): Promise<void> {
  const last = lastExports.get(id)
  const isOurLast = last?.path === path && last.choices.format === choices.format && !documentOfFile(path)
  const isAsWeLeftIt = isOurLast && (await bridge.fileStamp({ path })) === last.stamp
  if (!isAsWeLeftIt && !(await mayReplace(path, choices.format))) return
  await runTask(`Exporting ${basename(path)}`, async (control) => {
    const { bytes, companions, losses } = await writeInWorker(
      presentLevel(history),
      requestFor(choices, path),
      control,
    )
    const { stamp } = await bridge.saveFile({ path, bytes, companions, expected: 'any' })
    lastExports.set(id, { choices, path, stamp })
    const details = [...companionNotes(companions), ...losses.map((loss) => `Left out: ${loss}`)]
    notify(`Exported ${basename(path)}`, { kind: 'success', details })
  })
}

function suggestionFor(document: LevelDocument, { format }: ExportChoices): string {
  const last = lastExports.get(document.id)
  if (last?.choices.format === format) return last.path
  const extension = formatById(format).extensions[0]!
  const plain = suggestedPath(document, extension)
  return plain === document.file?.path
    ? suggestedPath(document, `${format === extension ? 'copy' : format}.${extension}`)
    : plain
}

/** The active level, with the long edit that may be on its way. */
async function documentToExport(): Promise<LevelDocument> {
  const document = activeDocument()
  await runningJob()?.ended
  return findDocument(document.id) ?? document
}

export async function exportDocument(): Promise<void> {
  const document = await documentToExport()
  const level = presentLevel(document.history)
  const initial = {
    ...useExportHabits.getState(),
    shadows: level.shadows.enabled,
    scale: 1,
    ...lastExports.get(document.id)?.choices,
    view: usePanes.getState().active,
  }
  const choices = await openDialog<ExportChoices, ExportDialogProps>(ExportDialog, { level, initial })
  if (!choices) return
  useExportHabits.setState({ format: choices.format, bakeShadows: choices.bakeShadows })
  const format = formatById(choices.format)
  const suggested = suggestionFor(document, choices)
  const path = await choosePathToSave({
    title: `Export ${format.title}`,
    filters: [filterOf(format)],
    suggested,
  })
  if (path) await exportTo(document, { choices, path })
}

/** Repeats the level's last export, or asks for a first one. */
export async function exportAgain(): Promise<void> {
  const document = await documentToExport()
  const last = lastExports.get(document.id)
  return last ? exportTo(document, last) : exportDocument()
}
