import { basename } from 'pathe'
import { writeProject, type GameToWrite } from '../../../shared/formats/project/writeProject'
import type { ProjectFormat } from '../../../shared/formats/projectFormat'
import { InputError } from '../../../shared/InputError'
import { collectBytes } from '../../../shared/joinBytes'
import { findEntry } from '../../../shared/project/project'
import type { Editor } from '../../editor/Editor'
import { projectState } from '../../editor/project/projectDocument'
import { notify } from '../../widgets/notify'
import { runTask, type TaskControl } from '../../widgets/runTask'
import { refuseOpenFile } from '../versionToReplace'
import { projectHost, readProjectFromDisk } from './projectOnDisk'
import { dueLevels } from './saveLevels'
import { mayLose, saveWithParts } from './saveWithParts'
import { showLevel } from './showLevel'
import { showFirstLevel, showProject, startProject } from './startProject'

/** The project as it is now, with what differs from its file. */
export async function gameToWrite(editor: Editor, control: TaskControl): Promise<GameToWrite> {
  const { disk } = editor.project.document!
  const { due } = await dueLevels(editor, undefined, control)
  const origin = disk?.source
    ? { source: disk.source, format: disk.file.format, changed: new Set(due) }
    : undefined
  return { ...editor.project.source, origin }
}

/** Reads the project's file afresh, in place of the open project, with the same levels in tabs. Undo starts again. */
export async function reopenProject(editor: Editor, path: string): Promise<void> {
  const project = editor.project.value!
  const { isInFront } = editor.get(projectState)
  const { documents, activeId } = editor.documents.state
  const tabs = documents.toSorted((a, b) => Number(a.id === activeId) - Number(b.id === activeId))
  const entries = tabs.flatMap(({ levelId }) => findEntry(project, levelId ?? '') ?? [])
  const read = await readProjectFromDisk(path)
  startProject(editor, read)
  const { levels } = read.project
  for (const old of entries) {
    const entry =
      findEntry(read.project, old.id) ??
      levels.find(({ file, name }) => (file && file === old.file) || name === old.name)
    if (entry) await showLevel(editor, entry.id)
  }
  if (entries.length === 0) await showFirstLevel(editor)
  if (isInFront) showProject(editor)
}

const workOf = ({ project, documents }: Editor): unknown[] => [
  project.document?.history,
  ...documents.all.flatMap(({ levelId, history }) => (levelId === undefined ? [] : history)),
]

/** Writes the project and its levels anew, in any format, and goes on in the copy. */
export async function saveProjectCopy(
  editor: Editor,
  { path, format, expected }: { path: string; format: ProjectFormat; expected: string | null },
): Promise<boolean> {
  const before = workOf(editor)
  const written = await runTask(`Saving ${basename(path)}`, async (control) => {
    const host = { ...projectHost(), progress: control.progress }
    const { content, ...rest } = await writeProject(
      await gameToWrite(editor, control),
      { path, format: format.id },
      host,
    )
    return { ...rest, bytes: await collectBytes(content) }
  })
  if (!written || (written.losses.length > 0 && !(await mayLose(path, format, written.losses)))) return false
  for (const part of written.parts) refuseOpenFile(editor, part.path)
  const parts = written.parts.map((part) => ({ ...part, expected: null }))
  if (!(await saveWithParts({ path, bytes: written.bytes, companions: written.companions, parts, expected })))
    return false
  const now = workOf(editor)
  if (now.length !== before.length || now.some((part, i) => part !== before[i]))
    throw InputError.inFile(
      path,
      'the project was edited while this copy was written, so you are still in the first; save it again',
    )
  await reopenProject(editor, path)
  notify(`Saved ${basename(path)}`, { kind: 'success', subject: path })
  return true
}
