/** What the recovery store should hold now. */
import { findEntry } from '../../shared/project/project'
import { levelLogName, type Work } from '../../shared/recovery/logFormat'
import type { ProjectWork } from '../../shared/recovery/ProjectJournal'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { withSharedTilesets } from '../editor/documents/sharedTilesets'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { presentProject } from '../editor/project/projectDocument'

/** A project's levels are offered and restored with it. */
export function logOf(editor: Editor, { id, levelId }: LevelDocument): string {
  const project = editor.project.document
  return project && levelId !== undefined ? levelLogName(project.id, id) : id
}

const draftOf = (editor: Editor, { id }: LevelDocument): Work['level'] | null =>
  id === editor.documents.state.activeId ? editor.get(draftState).level : null

function levelsOfProject(editor: Editor): LevelDocument[] {
  const project = editor.project.value
  return editor.documents.all.filter(
    ({ levelId }) => project && levelId !== undefined && findEntry(project, levelId),
  )
}

export function hasProjectWork(editor: Editor): boolean {
  const isEdited = (document: LevelDocument): boolean =>
    document.isUnsaved || draftOf(editor, document) !== null
  return !!editor.project.document?.isUnsaved || levelsOfProject(editor).some(isEdited)
}

/** `null` for a level that has left its project. One that is nowhere on disk is all work, once the project has any. */
export function workOf(editor: Editor, document: LevelDocument, isProjectEdited: boolean): Work | null {
  const { file, levelId, isUnsaved } = document
  const draft = draftOf(editor, document)
  const project = levelId === undefined ? null : editor.project.document
  let stored = document.saved
  if (project) {
    if (!findEntry(project.project, levelId!)) return null
    const isOnDisk = file || (project.disk && findEntry(project.disk.project, levelId!))
    stored =
      stored && (isOnDisk || !isProjectEdited)
        ? editor.project.follower.follow(project, levelId!, stored)
        : null
  }
  // With the tilesets as their files hold them, so that the log's changes include those not yet saved there.
  const saved = stored && withSharedTilesets(stored, editor.documents.state, 'saved')
  return { file, saved, level: draft ?? (isUnsaved || !saved ? document.level : saved) }
}

export function projectWorkOf(editor: Editor): ProjectWork {
  const document = editor.project.document!
  const { file, disk, project, sweeps, sweptOnDisk } = document
  const isAsSaved = disk && presentProject(document) === document.saved && !document.isUnsaved
  return {
    file,
    parts: [...(disk?.parts ?? [])],
    saved: disk?.project ?? null,
    project: isAsSaved ? null : project,
    sweeps,
    swept: { all: sweptOnDisk.all, levels: [...sweptOnDisk.levels] },
    levels: levelsOfProject(editor).map((level) => ({
      id: level.levelId!,
      log: logOf(editor, level),
      hasTab: editor.documents.state.documents.includes(level),
    })),
  }
}
