import { basename, parse } from 'pathe'
import { changeEntry } from '../../../shared/edit/project/entries'
import { absoluteToStored } from '../../../shared/formats/assets/storedPaths'
import { InputError } from '../../../shared/InputError'
import type { Editor } from '../../editor/Editor'
import { formatOfProject } from '../../editor/project/projectDocument'
import { notify } from '../../widgets/notify'
import { chooseDestination } from '../chooseDestination'
import { saveTo } from '../saveLevelFile'
import { inTurnWithSaves } from '../saveQueue'
import { levelsRelinked } from './levelsRelinked'
import { saveProject } from './saveProject'
import { reopenProject } from './saveProjectCopy'

/** Saves a level to a file that the user chooses, and then the project, which lists that file from now on. */
export async function giveLevelFile(
  editor: Editor,
  id: string,
  { removesOld }: { removesOld: boolean },
): Promise<boolean> {
  const { project } = editor
  const format = formatOfProject(project.document!)
  const document = await project.hold(id)
  const old = document.file
  const destination = await chooseDestination(
    editor,
    document,
    old?.format ?? format.levelFormats[0]!,
    format.levelFormats,
  )
  if (!destination) return false
  const { path } = destination
  const user = project.value!.levels.find((entry) => entry.file === path && entry.id !== id)
  if (user)
    throw InputError.inFile(path, `this is the file of the level “${user.name}”, so choose another name`)
  if (
    !(await inTurnWithSaves(editor, document.id, () =>
      saveTo(editor, document.id, { ...destination, isOneOfMany: true }),
    ))
  )
    return false

  const projectPath = project.document!.file!.path
  const newId = format.namesLevelsByFile ? absoluteToStored(path, projectPath) : id
  if (newId !== id) {
    const relinked = await levelsRelinked(editor, id, newId)
    await project.commit(
      'Follow a moved file',
      changeEntry(project.value!, id, { name: parse(path).name }),
      relinked,
    )
  }
  // The old file goes only once the project's file has stopped naming it.
  const removed = removesOld && old && old.path !== path ? [{ path: old.path, expected: old.stamp }] : []
  if (!(await saveProject(editor, newId === id ? [] : undefined, removed))) return false
  if (newId !== id) await reopenProject(editor, projectPath)
  notify(removed.length > 0 ? `Moved ${basename(old!.path)} to ${path}` : `Saved ${basename(path)}`, {
    kind: 'success',
    subject: projectPath,
  })
  return true
}
