import { basename } from 'pathe'
import type { Source } from '../../../shared/formats/format'
import { InputError } from '../../../shared/InputError'
import type { WholeProject } from '../../../shared/project/project'
import type { Editor } from '../../editor/Editor'
import { runTask } from '../../widgets/runTask'
import { closeProject, mayDropProject } from './closeProject'
import { projectOnDisk } from './projectOnDisk'
import { showFirstLevel, startProject } from './startProject'

/** Opens a project in place of the one that is open. A bad file changes nothing. */
export async function openProject(editor: Editor, source: Source, stamp: string | null): Promise<void> {
  const { path } = source
  if (stamp === null)
    throw InputError.inFile(
      basename(path),
      "a browser doesn't say where a dropped project's levels and art lie; use Open",
    )
  const read = await runTask(`Opening ${basename(path)}`, () => projectOnDisk(source, stamp))
  if (!read || !(await mayDropProject(editor))) return
  startProject(editor, read)
  await showFirstLevel(editor)
}

/** Opens a project that has no files yet, such as a sample. False if the user kept the one that was open. */
export async function openWholeProject(editor: Editor, { project, levels }: WholeProject): Promise<boolean> {
  if (!(await closeProject(editor))) return false
  editor.project.open(project, null)
  for (const { id } of project.levels) editor.documents.addParked(id, levels.get(id)!, null)
  await showFirstLevel(editor)
  return true
}
