import { basename, parse } from 'pathe'
import { countOf } from '../../../shared/formats/phrases'
import { fileNameFor } from '../../../shared/formats/project/levelFiles'
import type { ProjectFormat } from '../../../shared/formats/projectFormat'
import { holdsLevels, projectFormatByExtension } from '../../../shared/formats/projectFormats'
import { asBytes } from '../../../shared/formats/writeLevel'
import { collectBytes } from '../../../shared/joinBytes'
import { presentLevel } from '../../../shared/level/history'
import { LIMITS } from '../../../shared/level/limits'
import { sameJson } from '../../../shared/plainValues'
import { UNTITLED } from '../../../shared/project/createProject'
import { findEntry, type Project } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import { choosePathToSave } from '../../bridge/chooseFiles'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import { documentTitle } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'
import {
  formatOfProject,
  presentProject,
  sweptCountOf,
  type ProjectOnDisk,
} from '../../editor/project/projectDocument'
import { clearNotices, notify } from '../../widgets/notify'
import { runTask, type TaskControl } from '../../widgets/runTask'
import { companionNotes } from '../companionNotes'
import { PROJECT_FILTERS } from '../filePaths'
import { noteRecentFile } from '../noteRecentFile'
import { mayDropUndoneChanges } from '../outside/outsideVersion'
import { inTurnWithProjectSaves } from '../saveQueue'
import { refuseOpenFile } from '../versionToReplace'
import { editedAloneState } from './editedAlone'
import { catchUpProject, mayDropUndoneProjectChanges } from './outsideProject'
import { projectHost, projectOnDisk, readLevelFile } from './projectOnDisk'
import { dueLevels, saveLevels, type DueLevels } from './saveLevels'
import { saveProjectCopy } from './saveProjectCopy'
import { mayLose, saveWithParts } from './saveWithParts'

/** The subject of the offer to save a project that has just been made. */
export const UNSAVED_PROJECT = 'unsaved project'

type Removed = readonly { readonly path: string; readonly expected: string }[]

interface Target {
  readonly path: string
  readonly format: ProjectFormat
  /** The stamp of the version that may be replaced, or `null` for a new file. */
  readonly expected: string | null
  /** Files that the project no longer needs. */
  readonly removed?: Removed
}

/** It can have no file of its own for now: its project's file holds it, or there is no such file yet. */
export function isHeldLevel(editor: Editor, { levelId }: LevelDocument): boolean {
  const { document } = editor.project
  return levelId !== undefined && (!document?.file || holdsLevels(formatOfProject(document)))
}

function isBehind(editor: Editor): boolean {
  const { isUnsaved, disk, project } = editor.project.document!
  return isUnsaved || !disk || !sameJson(project.levels, disk.project.levels, 'kept')
}

/** The documents of the levels that have been deleted, and whose last copy on disk goes with this save. */
function leavingDisk(editor: Editor, project: Project, format: ProjectFormat): LevelDocument[] {
  const { doomed } = editor.project.document!
  return editor.documents.all.filter(
    ({ levelId, saved, file }) =>
      levelId !== undefined &&
      saved &&
      !findEntry(project, levelId) &&
      (holdsLevels(format) ||
        (doomed.has(levelId) && !project.levels.some((entry) => entry.file === file?.path))),
  )
}

/** Gives the notes for the user, or `null` if it wasn't written. */
async function writeProjectFile(
  editor: Editor,
  target: Target,
  due: readonly string[],
  control: TaskControl,
): Promise<string[] | null> {
  const { path, format, expected } = target
  const document = editor.project.document!
  const { project, disk } = document
  const levels = new Map(editor.documents.all.map((each) => [each.levelId, each]))
  const held = holdsLevels(format) ? due.flatMap((id) => levels.get(id) ?? []) : []
  for (const each of held) if (!(await mayDropUndoneChanges(editor, each))) return null

  const stamps = new Map(disk?.parts)
  const readLevel = async (id: string): ReturnType<Editor['project']['load']> =>
    levels.get(id)?.level ?? editor.project.load(id)
  const from = {
    project,
    original: disk?.source,
    changed: new Set(disk?.source ? due : project.levels.map(({ id }) => id)),
    readLevel,
  }
  const written = await (
    await format.loadWriter()
  )(from, path, { ...projectHost(stamps), progress: control.progress })
  const bytes = await collectBytes(asBytes(written.content, path, LIMITS.fileBytes))
  const { companions, losses } = written
  const isAgreed = losses.every((loss) => document.acceptedLosses?.includes(loss))
  if (!isAgreed && !(await mayLose(path, format, losses))) return null

  const leaving = leavingDisk(editor, project, format)
  const parts = written.parts.map((part) => ({ ...part, expected: stamps.get(part.path) ?? null }))
  const removed = [
    ...(target.removed ?? []),
    ...(written.removed ?? []).flatMap((file) =>
      stamps.has(file) ? { path: file, expected: stamps.get(file)! } : [],
    ),
    ...leaving.flatMap(({ file }) => (file ? { path: file.path, expected: file.stamp } : [])),
  ]
  const result = await saveWithParts({ path, bytes, expected, companions, parts, removed })
  if (!result) return null

  const partStamps = new Map([
    ...(disk?.parts ?? []),
    ...parts.map((part, i) => [part.path, result.partStamps![i]!] as const),
  ])
  for (const file of removed) partStamps.delete(file.path)
  const source = { path, bytes }
  const now: ProjectOnDisk = holdsLevels(format)
    ? await projectOnDisk(source, result.stamp, partStamps)
    : {
        file: { path, format: format.id, stamp: result.stamp },
        source,
        project,
        parts: partStamps,
        readLevel: readLevelFile,
      }
  if (editor.project.document?.id !== document.id) return null
  for (const { id, history, level } of held)
    editor.documents.update({ saved: presentLevel(history), savedTilesets: level.tilesets }, id)
  for (const { id } of leaving) editor.documents.update({ saved: null }, id)
  editor.project.update({
    disk: { ...now, project },
    saved: presentProject(document),
    acceptedLosses: losses,
  })
  return [...companionNotes(companions), ...removed.map((file) => `Deleted ${basename(file.path)}`)]
}

/** All but those that couldn't be read have had the first `count` sweeps. */
function noteAllSwept(editor: Editor, count: number, { unreached }: DueLevels): void {
  const { sweptOnDisk } = editor.project.document!
  const behind = unreached.map(({ id }) => [id, sweptCountOf(sweptOnDisk, id)] as const)
  const ahead = [...sweptOnDisk.levels].filter(([, own]) => own > count)
  const left = editor.documents.all.flatMap(({ levelId: id }) =>
    id === undefined || findEntry(editor.project.value!, id)
      ? []
      : [[id, sweptCountOf(sweptOnDisk, id)] as const],
  )
  editor.project.update({ sweptOnDisk: { all: count, levels: new Map([...behind, ...ahead, ...left]) } })
}

/** The levels go first, so that whenever this is cut short, the project's file lists only whole files. */
async function saveTo(
  editor: Editor,
  target: Target,
  tabs: readonly string[] | undefined,
  control: TaskControl,
): Promise<boolean> {
  const { path, format } = target
  const { sweeps } = editor.project.document!
  const { givenCount } = editor.get(editedAloneState)
  const isOneFile = holdsLevels(format)
  const levels = await dueLevels(editor, isOneFile ? undefined : tabs, control)
  const { due, unreached } = levels
  if (!isOneFile && !(await saveLevels(editor, due, target, control))) return false
  // Rules that a level has just given to the project may change other levels' tiles.
  if (editor.get(editedAloneState).givenCount !== givenCount) return saveTo(editor, target, tabs, control)
  const isOwnSave = isOneFile || !tabs || isBehind(editor)
  const notes = isOwnSave ? await writeProjectFile(editor, target, due, control) : []
  if (!notes) return false
  noteAllSwept(editor, sweeps.length, levels)
  if (isOneFile) editor.project.forget(due)
  noteRecentFile(path)
  clearNotices(UNSAVED_PROJECT)

  const tab = isOneFile ? undefined : editor.documents.find(tabs?.[0] ?? '')
  const others = due.length - (tab ? 1 : 0)
  notify(`Saved ${tab ? documentTitle(tab) : basename(path)}`, {
    subject: path,
    kind: unreached.length > 0 ? 'warning' : 'success',
    details: [
      ...(tab && isOwnSave ? [`Also wrote ${basename(path)}`] : []),
      ...(others > 0 && !isOneFile ? [`Also wrote ${countOf(others, tab ? 'other level' : 'level')}`] : []),
      ...notes,
      ...unreached.map(({ name }) => `“${name}” can’t be read, so it still has what you renamed or removed`),
    ],
  })
  return true
}

async function runSave(editor: Editor, target: Target, tabs?: readonly string[]): Promise<boolean> {
  return !!(await runTask(`Saving ${basename(target.path)}`, (control) =>
    saveTo(editor, target, tabs, control),
  ))
}

async function saveElsewhere(editor: Editor): Promise<boolean> {
  const { file, project } = editor.project.document!
  const usual = formatOfProject({ file })
  const { path } = await choosePathToSave({
    title: 'Save project as',
    filters: PROJECT_FILTERS.toSorted(
      (a, b) => Number(b.name === usual.title) - Number(a.name === usual.title),
    ),
    suggested: file?.path ?? `${fileNameFor(project.name)}.${usual.extension}`,
  })
  if (!path) return false
  if (path === file?.path) return saveInPlace(editor)
  refuseOpenFile(editor, path)
  const target = {
    path,
    format: projectFormatByExtension(path) ?? usual,
    expected: await bridge.fileStamp({ path }),
  }
  if (file || target.format !== usual) return saveProjectCopy(editor, target)
  if (project.name === UNTITLED)
    await editor.project.commit('Name the project', { ...project, name: parse(path).name })
  return runSave(editor, target)
}

async function saveInPlace(editor: Editor, tabs?: readonly string[], removed?: Removed): Promise<boolean> {
  if (!editor.project.document!.file) return saveElsewhere(editor)
  // A file that can't be read is asked about as it is about to be replaced.
  const outcome = await catchUpProject(editor).catch((error: Error) =>
    error.name === 'InputError' ? 'settled' : Promise.reject(error),
  )
  const { document } = editor.project
  if (outcome !== 'settled' || !document?.file || !(await mayDropUndoneProjectChanges(editor))) return false
  return runSave(
    editor,
    { path: document.file.path, format: formatOfProject(document), expected: document.file.stamp, removed },
    tabs,
  )
}

/**
 * Saves the project with its edited levels: all of them, or of those in tabs only `tabs` and any that a rename
 * has reached. False if the user thought better of it.
 */
export function saveProject(editor: Editor, tabs?: readonly string[], removed?: Removed): Promise<boolean> {
  return inTurnWithProjectSaves(editor, () => saveInPlace(editor, tabs, removed))
}

/** A project that has a file is copied, with its levels, and the copy is then the open one. */
export function saveProjectAs(editor: Editor): Promise<boolean> {
  return inTurnWithProjectSaves(editor, () => saveElsewhere(editor))
}
