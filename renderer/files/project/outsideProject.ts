/** Brings in what other programs have done to the project's file, and to the levels that that holds. */
import { basename } from 'pathe'
import type { Level } from '../../../shared/level/level'
import { describeConflict } from '../../../shared/merge/conflict'
import { mergeProjects } from '../../../shared/merge/mergeProjects'
import { sameContent } from '../../../shared/merge/sameContent'
import { findEntry, type Project } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import type { Editor } from '../../editor/Editor'
import { presentProject, projectTitle, type ProjectOnDisk } from '../../editor/project/projectDocument'
import { notify } from '../../widgets/notify'
import {
  askWhichVersion,
  mayReplaceTheirChanges,
  takeInOutsideVersion,
  type Outcome,
} from '../outside/outsideVersion'
import { readProjectFromDisk, type ReadProject } from './projectOnDisk'
import { adoptTabs } from './startProject'

/** A file that has gone doesn't count: a save writes it again. */
async function hasChangedOnDisk({ file, parts }: ProjectOnDisk): Promise<boolean> {
  for (const [path, known] of [[file.path, file.stamp] as const, ...parts]) {
    const stamp = await bridge.fileStamp({ path })
    if (stamp !== null && stamp !== known) return true
  }
  return false
}

/** Each is asked about on its own, as a level's file would be. */
async function takeInHeldLevels(editor: Editor, theirs: ReadProject): Promise<Outcome> {
  let outcome: Outcome = 'settled'
  for (const { id, levelId, file } of editor.documents.all) {
    const entry = levelId === undefined || file ? undefined : findEntry(theirs.project, levelId)
    if (!entry || entry.file) continue
    const read = await theirs.readLevel(entry)
    const document = editor.documents.find(id)
    const isAsSaved = document?.saved && sameContent(...both(editor, entry.id, document.saved, read.level))
    if (!document || isAsSaved) continue
    const result = await takeInOutsideVersion(editor, document, read)
    if (result === 'postponed') return result
    if (result === 'conflicts') outcome = result
  }
  return outcome
}

function both(editor: Editor, id: string, saved: Level, read: Level): [Level, Level] {
  editor.project.follower.markAsRead(editor.project.document!, id, read)
  return [editor.project.current(id, saved), editor.project.current(id, read)]
}

/** A level that has left the project with unsaved edits stays open on its own, and one whose file has moved follows it. */
function followEntries(editor: Editor, project: Project): void {
  const { documents } = editor
  const before = editor.project.value!
  for (const { id, levelId, file, isUnsaved } of documents.all) {
    const was = levelId === undefined ? undefined : findEntry(before, levelId)
    if (!was) continue
    const entry = findEntry(project, was.id)
    if (entry?.file && file && entry.file !== file.path)
      documents.update({ file: { ...file, path: entry.file } }, id)
    if (entry || !isUnsaved) continue
    documents.update({ levelId: undefined }, id)
    documents.activate(id)
  }
}

/** Makes another version of the project one undo step. */
export function stepTo(
  editor: Editor,
  label: string,
  project: Project,
  levels?: ReadonlyMap<string, Level>,
): Promise<void> {
  const before = editor.project.value!
  followEntries(editor, project)
  const moved = project.levels
    .filter(({ id, file }) => file !== findEntry(before, id)?.file)
    .map(({ id }) => id)
  const facts = [...editor.project.document!.facts].filter(([id]) => !moved.includes(id))
  editor.project.update({ facts: new Map(facts) })
  const made = editor.project.commit(label, project, levels)
  adoptTabs(editor, project)
  editor.project.forget(moved)
  return made
}

async function takeInOutsideProject(editor: Editor, theirs: ReadProject): Promise<Outcome> {
  const { id, disk, project } = editor.project.document!
  const name = basename(theirs.file.path)
  const base = disk!.project
  const isOnlyLevels = sameContent(base, theirs.project)
  const hasOwnEdits =
    !isOnlyLevels &&
    presentProject(editor.project.document!) !== editor.project.document!.saved &&
    !sameContent(base, project) &&
    !sameContent(project, theirs.project)
  const choice = isOnlyLevels ? 'keep' : hasOwnEdits ? await askWhichVersion(name, true) : 'take'
  if (!choice || choice === 'later' || editor.project.document?.id !== id) return 'postponed'
  // Before the project moves on, so that a question that is put off is asked again.
  const outcome = await takeInHeldLevels(editor, theirs)
  if (outcome === 'postponed' || editor.project.document?.id !== id) return 'postponed'

  const merged =
    choice === 'merge' ? mergeProjects({ base, ours: editor.project.value!, theirs: theirs.project }) : null
  editor.project.update({ disk: theirs })
  if (choice !== 'keep')
    await stepTo(
      editor,
      merged ? 'Merge changes from disk' : 'Reload from disk',
      merged?.project ?? theirs.project,
    )
  const { history, theirSteps } = editor.project.document!
  const own = choice === 'keep' ? [] : [history.steps[history.index]!]
  if (!isOnlyLevels) editor.project.update({ saved: theirs.project, theirSteps: [...theirSteps, ...own] })
  editor.project.forget(theirs.project.levels.filter(({ file }) => !file).map((entry) => entry.id))

  const conflicts = merged?.conflicts.map(describeConflict) ?? []
  const details = [...conflicts, ...theirs.warnings]
  const message =
    conflicts.length > 0
      ? `Merged ${name}, and kept yours where they clash`
      : `${merged ? 'Merged the changes to' : 'Reloaded'} ${name}`
  if (choice !== 'keep')
    notify(message, { kind: details.length > 0 ? 'warning' : 'info', details, subject: theirs.file.path })
  return conflicts.length > 0 ? 'conflicts' : outcome
}

/** Undo can take back a reload or a merge, and a save would then take someone else's work off the disk. */
export async function mayDropUndoneProjectChanges(editor: Editor): Promise<boolean> {
  const document = editor.project.document!
  const done = new Set(document.history.steps.slice(0, document.history.index + 1))
  const theirSteps = document.theirSteps.filter((step) => done.has(step))
  if (theirSteps.length === document.theirSteps.length) return true
  const replaces = await mayReplaceTheirChanges(projectTitle(document))
  if (replaces) editor.project.update({ theirSteps })
  return replaces
}

/** `settled` if there was nothing to bring in. Throws an `InputError` if the file can't be read. */
export async function catchUpProject(editor: Editor): Promise<Outcome> {
  const { id, disk } = editor.project.document!
  if (!disk || !(await hasChangedOnDisk(disk))) return 'settled'
  const theirs = await readProjectFromDisk(disk.file.path)
  return editor.project.document?.id === id ? takeInOutsideProject(editor, theirs) : 'postponed'
}
