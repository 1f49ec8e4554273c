import type { Opened } from '../../../shared/formats/format'
import { listOf } from '../../../shared/formats/phrases'
import type { Step } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import { mapSides, type Sides } from '../../../shared/merge/conflict'
import { mergeLevels, type Merged } from '../../../shared/merge/mergeLevels'
import { renumberedObjects } from '../../../shared/merge/renumberedObjects'
import { sameContent } from '../../../shared/merge/sameContent'
import { shareUnchanged } from '../../../shared/recovery/shareUnchanged'
import type { LevelDocument, LevelFile } from '../../editor/documents/levelDocument'
import { documentTitle } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'
import { ask, confirmAction } from '../../widgets/ask'
import { notify } from '../../widgets/notify'
import { runTask, type TaskControl } from '../../widgets/runTask'
import { askAboutGrownSheets } from '../grownSheets'
import { readInWorker, writeInWorker } from '../worker/inWorker'
import type { DiskVersion } from './readFromDisk'
import { noteConflicts, showConflicts } from './showConflicts'

/** `settled` means that the tab may now be saved over the file. */
export type Outcome = 'settled' | 'conflicts' | 'postponed'

function isAlike(editor: Editor, levelId: string | undefined, a: Level | null, b: Level): boolean {
  return (
    a?.width === b.width &&
    a.height === b.height &&
    sameContent(editor.documents.current(a, levelId), editor.documents.current(b, levelId))
  )
}

export function hasOwnEdits(editor: Editor, { level, saved, levelId }: LevelDocument): boolean {
  return !isAlike(editor, levelId, saved, level)
}

function commitTheirs(editor: Editor, step: Step, id: string): void {
  editor.documents.commitStep(step, id)
  editor.documents.update(
    { fileSteps: [...(editor.documents.find(id)?.fileSteps ?? []), { step, isTheirs: true }] },
    id,
  )
}

export function mayReplaceTheirChanges(name: string): Promise<boolean> {
  return confirmAction('Replace them', {
    title: `Replace the changes made to ${name} elsewhere?`,
    message:
      'You have undone the step that brought them in, so this save leaves them out. The file as it is now stays among its saved versions.',
  })
}

/** Undo can take back a reload or a merge, and a save would then take someone else's work off the disk. */
export async function mayDropUndoneChanges(editor: Editor, document: LevelDocument): Promise<boolean> {
  const { id, history, fileSteps } = document
  const done = new Set(history.steps.slice(0, history.index + 1))
  const remaining = fileSteps.filter(({ step, isTheirs }) => !isTheirs || done.has(step))
  if (remaining.length === fileSteps.length) return true
  const replaces = await mayReplaceTheirChanges(documentTitle(document))
  if (replaces) editor.documents.update({ fileSteps: remaining }, id)
  return replaces
}

export function askWhichVersion(
  name: string,
  canMerge: boolean,
): Promise<'later' | 'keep' | 'take' | 'merge' | undefined> {
  return ask({
    title: `${name} has changed on disk`,
    message: 'You have unsaved edits here too. Which version do you want?',
    details: [
      ...(canMerge ? ['Merge combines both, and keeps yours wherever they clash.'] : []),
      'Take theirs loads the file. Undo brings your edits back.',
      'Keep mine leaves all as it is here. Saving then replaces the file.',
    ],
    buttons: [
      { id: 'later', label: 'Later' },
      { id: 'keep', label: 'Keep mine' },
      { id: 'take', label: 'Take theirs' },
      ...(canMerge ? [{ id: 'merge', label: 'Merge', variant: 'primary' } as const] : []),
    ],
  })
}

/** Merges a tab's level, and the one that it last saved, with what has been read from its file. */
async function mergeWithFile(
  { base, ours, theirs }: Sides<Level>,
  file: LevelFile | null,
  control: TaskControl,
): Promise<Merged> {
  if (file?.format !== 'txt' && file?.format !== 'tower')
    return mergeLevels(base, ours, theirs, { keepTheirIds: true })
  const { path, format } = file

  // A character a cell leaves things out, such as the floor under a wall, and their side hasn't removed those.
  // So the merge is between the three as files, and then what ours had besides is put back.
  async function asWritten(level: Level): Promise<Level> {
    const { bytes } = await writeInWorker(level, { path, format }, control)
    return (await readInWorker({ path, bytes }, control)).level
  }
  const [baseFile, ourFile] = await Promise.all([asWritten(base), asWritten(ours)])
  const { level, conflicts } = mergeLevels(baseFile, ourFile, theirs, { wholeCells: true })
  return { level: mergeLevels(ourFile, level, ours, { wholeCells: true }).level, conflicts }
}

/** A link from another level holds only the id, which doesn't say whose object it meant. */
function warnOfRenumbering(name: string, sides: Sides<Level>): void {
  const moved = renumberedObjects(sides, 'ours')
  if (moved.length === 0) return
  notify(`Check the links that lead to ${name}`, {
    kind: 'warning',
    details: [
      `The merge renumbered your ${listOf(moved)}, since their new objects have the same ids.`,
      'A link from another level to one of yours now leads to theirs. Set it again.',
    ],
  })
}

async function merge(
  editor: Editor,
  before: LevelDocument,
  file: LevelFile | null,
  sides: Sides<Level>,
): Promise<Outcome> {
  const { id, levelId } = before
  const result = await runTask(`Merging ${documentTitle(before)}`, (control) =>
    mergeWithFile(
      mapSides(sides, (side) => editor.documents.current(side, levelId)),
      file,
      control,
    ),
  )
  const document = editor.documents.find(id)
  if (!result || !document) return 'postponed'
  const ours = document.level
  if (ours !== sides.ours) return merge(editor, before, file, { ...sides, ours })
  const { level, conflicts } = result
  // A copy, so that the merge is a step of its own even if it changed nothing.
  const merged = { ...level }
  noteConflicts(merged, conflicts)
  commitTheirs(editor, { label: 'Merge changes from disk', level: merged }, id)
  editor.documents.update({ saved: sides.theirs, file }, id)
  if (conflicts.length === 0) notify(`Merged the changes to ${documentTitle(before)}`, { kind: 'success' })
  if (levelId !== undefined) warnOfRenumbering(documentTitle(before), sides)
  void showConflicts(editor, id)
  return conflicts.length === 0 ? 'settled' : 'conflicts'
}

/** Brings a version that something else wrote into a tab, asking first if both have changed. */
export async function takeInOutsideVersion(
  editor: Editor,
  document: LevelDocument,
  version: Opened & Partial<DiskVersion>,
): Promise<Outcome> {
  const { id, saved, levelId } = document
  const { format, stamp, warnings } = version
  // A level that its project's file holds has no file of its own.
  const file = document.file && { path: document.file.path, format: format!, stamp: stamp! }
  const name = documentTitle(document)
  const ours = document.level
  const counted = await askAboutGrownSheets(version, name)
  if (counted === 'unanswered') return 'postponed'
  const theirs = shareUnchanged(saved ?? ours, counted?.level ?? version.level)
  if (levelId !== undefined) editor.project.follower.markAsRead(editor.project.document!, levelId, theirs)

  const isTrivial = !hasOwnEdits(editor, document) || isAlike(editor, levelId, ours, theirs)
  const isOnlyRespelt = !isTrivial && isAlike(editor, levelId, saved, theirs)
  const choice = isTrivial ? 'take' : isOnlyRespelt ? 'keep' : await askWhichVersion(name, saved !== null)
  if (!choice || choice === 'later') return 'postponed'
  if (choice === 'merge') return merge(editor, document, file, { base: saved!, ours, theirs })
  if (choice === 'take') {
    const step = { label: 'Reload from disk', level: theirs }
    if (isAlike(editor, levelId, ours, theirs)) editor.documents.commitStep(step, id)
    else commitTheirs(editor, step, id)
    notify(`Reloaded ${name}`, {
      kind: warnings.length > 0 ? 'warning' : 'info',
      details: warnings,
      subject: file?.path,
    })
  }
  // The file doesn't record how it is counted until it is saved: a copy is no step, so the tab stays unsaved.
  editor.documents.update({ saved: counted ? { ...theirs } : theirs, file }, id)
  return 'settled'
}
