import { removeEntries } from '../../shared/edit/project/entries'
import { findEntry } from '../../shared/project/project'
import type { ProjectWork } from '../../shared/recovery/ProjectJournal'
import type { Replayed } from '../../shared/recovery/replayLog'
import { bridge } from '../bridge/bridge'
import type { Editor } from '../editor/Editor'
import { catchUpProject } from '../files/project/outsideProject'
import { projectOnDisk, readLevelFile, type ReadProject } from '../files/project/projectOnDisk'
import { showLevel } from '../files/project/showLevel'
import { adoptTabs, showFirstLevel, showProject, startProject } from '../files/project/startProject'
import { inTurnWithProjectSaves } from '../files/saveQueue'
import { reportError } from '../widgets/reportError'
import { LABEL, mergeIntoTab, unsavedTilesetEdits } from './restoreLevel'

/** The file under the stamps that the work began from, so that anything newer counts as an outside change. */
async function diskOf({ file, saved, parts }: ProjectWork): Promise<ReadProject | null> {
  if (!file) return null
  const known = { file, project: saved!, parts: new Map(parts) }
  try {
    const { bytes, stamp } = await bridge.readLevel({ path: file.path })
    const read = await projectOnDisk({ path: file.path, bytes }, stamp, known.parts)
    return stamp === file.stamp ? read : { ...read, ...known }
  } catch (error) {
    if ((error as Error).name !== 'InputError') throw error
    return { ...known, warnings: [(error as Error).message], readLevel: readLevelFile }
  }
}

function restoreLevel(editor: Editor, id: string, replayed: Replayed): void {
  const { documents, project } = editor
  const { file, saved, level } = replayed
  for (const version of [saved, level]) if (version) project.follower.markAsNew(project.document!, version)
  const open = documents.ofLevel(id)
  if (open?.isUnsaved) return void mergeIntoTab(editor, open, replayed)
  if (open) documents.remove(open.id)
  const documentId = documents.addParked(id, saved ?? level, file, saved)
  if (saved)
    documents.commitStep(
      { label: LABEL, level, tilesetEdits: unsavedTilesetEdits(editor, replayed) },
      documentId,
    )
}

/**
 * Opens a project as it was left, in place of any other. `levels` has the work on its levels, by id. Gives the
 * names of any new levels that had no copy yet.
 */
export async function restoreProject(
  editor: Editor,
  work: ProjectWork,
  levels: ReadonlyMap<string, Replayed>,
): Promise<string[]> {
  const disk = await diskOf(work)
  const left = work.project ?? disk!.project
  const lost = left.levels.filter(
    ({ id, file }) => !file && !levels.has(id) && !(disk && findEntry(disk.project, id)),
  )
  const project =
    lost.length > 0
      ? removeEntries(
          left,
          lost.map(({ id }) => id),
        )
      : left
  if (disk) startProject(editor, disk)
  else {
    if (editor.project.document) editor.project.close()
    editor.project.open(project, null, null)
  }
  const { all } = work.swept
  editor.project.update({
    sweeps: work.sweeps.slice(0, all),
    sweptOnDisk: { all, levels: new Map(work.swept.levels) },
    ...(disk && !disk.source && { saved: null }),
  })
  if (work.project) editor.project.steps.commit(LABEL, project, new Map(), work.sweeps.slice(all))
  adoptTabs(editor, project)
  for (const [id, replayed] of levels) restoreLevel(editor, id, replayed)

  const tabs = work.levels.filter(({ id, hasTab }) => hasTab && findEntry(project, id))
  for (const { id } of tabs) await showLevel(editor, id)
  const front = tabs.findLast(({ id }) => levels.has(id))
  if (front) await showLevel(editor, front.id)
  else if (tabs.length > 0) showProject(editor)
  else await showFirstLevel(editor)
  if (disk?.source)
    inTurnWithProjectSaves(editor, () => catchUpProject(editor).then(Boolean)).catch(reportError)
  return lost.map(({ name }) => name)
}
