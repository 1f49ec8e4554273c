/** Which of a project's levels a save must write, and the writing of those that have files of their own. */
import { changesLevels } from '../../../shared/edit/project/sweeps'
import { formatById } from '../../../shared/formats/formats'
import { pathsFor, usualLevelFolder } from '../../../shared/formats/project/levelFiles'
import type { ProjectFormat } from '../../../shared/formats/projectFormat'
import type { Level } from '../../../shared/level/level'
import { ruleLayersOf } from '../../../shared/level/rules'
import { sameContent } from '../../../shared/merge/sameContent'
import { findEntry, type LevelEntry } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { sweptCountOf } from '../../editor/project/projectDocument'
import type { TaskControl } from '../../widgets/runTask'
import { documentOfFile } from '../openTabs'
import { saveTo } from '../saveLevelFile'
import { inTurnWithSaves } from '../saveQueue'
import { tilesetsToSave } from '../tilesets/saveTilesets'
import { writeQuickly } from '../worker/quickly'
import { editsMadeAlone, levelToStore } from './editedAlone'

const SAVED_AT_ONCE = 8

export interface DueLevels {
  /** Level ids. */
  readonly due: readonly string[]
  /** Those that a rename or a removal can't reach, since they can't be read. */
  readonly unreached: readonly LevelEntry[]
}

/** Whether the level's file has something that was renamed or removed since. Throws if it can't be read. */
async function isUnswept(editor: Editor, id: string): Promise<boolean> {
  const { project, documents } = editor
  const { sweeps, sweptOnDisk } = project.document!
  if (!changesLevels(sweeps.slice(sweptCountOf(sweptOnDisk, id)))) return false
  const open = documents.ofLevel(id)
  const stored: Level | null = open ? open.saved : (await project.read(id)).level
  // What a tab last saved may be from before a sweep that its file has had, and that was undone since.
  if (!stored || (open && sweptCountOf(sweptOnDisk, id) > 0)) return true
  return !sameContent(stored, project.follower.swept(project.document!, stored))
}

/** Whether the project's rules now give the level other tiles than its file has, which is all that a game reads. */
async function isUndressed(editor: Editor, id: string): Promise<boolean> {
  const { project, documents } = editor
  const [now, before] = [project.value!.template, project.document!.disk?.project.template]
  if (!now.ruleSets || (now.ruleSets === before?.ruleSets && now.tilesets === before.tilesets)) return false
  const open = documents.ofLevel(id)
  const stored = open ? open.saved : (await project.read(id)).level
  if (!stored || ruleLayersOf(stored).length === 0) return false
  return !!open || !sameContent(stored.layers, project.current(id, stored).layers)
}

/** The project's file has a level's place, which is true only with its size. */
function isResized(editor: Editor, { level, saved, levelId, isUnsaved }: LevelDocument): boolean {
  const stored = isUnsaved && saved && editor.documents.current(saved, levelId)
  return !!stored && (stored.width !== level.width || stored.height !== level.height)
}

/** `tabs` are the documents whose own edits are to be saved; by default all. Levels without tabs are the project's. */
export async function dueLevels(
  editor: Editor,
  tabs: readonly string[] | undefined,
  control: TaskControl,
): Promise<DueLevels> {
  const { levels } = editor.project.value!
  const isAsked = (document: LevelDocument): boolean =>
    !tabs ||
    tabs.includes(document.id) ||
    editor.documents.state.parked.includes(document) ||
    isResized(editor, document)
  const [due, unreached]: [string[], LevelEntry[]] = [[], []]
  for (const [i, entry] of levels.entries()) {
    control.signal.throwIfAborted()
    control.progress(i / levels.length)
    const document = editor.documents.ofLevel(entry.id)
    const { disk } = editor.project.document!
    const isNew = document && !document.file && !(disk && findEntry(disk.project, entry.id))
    try {
      const isEdited = document && ((document.isUnsaved && isAsked(document)) || tabs?.includes(document.id))
      if (isNew || isEdited || (await isUnswept(editor, entry.id)) || (await isUndressed(editor, entry.id)))
        due.push(entry.id)
    } catch (error) {
      if ((error as Error).name !== 'InputError') throw error
      unreached.push(entry)
    }
  }
  return { due, unreached }
}

/** A file for a new level, which nothing on disk or in the project has. */
export async function freeLevelPath(
  editor: Editor,
  name: string,
  projectPath: string,
  format: ProjectFormat,
): Promise<string> {
  const project = editor.project.value!
  const taken = new Set(project.levels.map(({ file }) => file?.toLowerCase()))
  const paths = pathsFor(
    name,
    usualLevelFolder(project, projectPath),
    formatById(format.levelFormats[0]!).extensions[0]!,
  )
  for (;;) {
    const path = paths.next().value
    if (
      !taken.has(path.toLowerCase()) &&
      !documentOfFile(editor, path) &&
      (await bridge.fileStamp({ path })) === null
    )
      return path
  }
}

/** A rename may reach hundreds of closed levels, which need no documents. False if there is anything to ask about. */
async function rewriteClosed(editor: Editor, id: string, control: TaskControl): Promise<boolean> {
  const { documents, project } = editor
  const { level: stored, file } = await project.read(id)
  if (!file || documents.ofLevel(id) || editsMadeAlone(editor, id, stored)) return false
  const [level, sweeps] = [project.current(id, stored), project.document!.sweeps.length]
  if ((await tilesetsToSave(editor, level, file.format))?.length !== 0) return false
  const { bytes, companions, losses } = await writeQuickly(levelToStore(editor, level, file.format), file, {
    ...control,
    progress() {},
  })
  if (losses.length > 0) return false
  if (!(await bridge.saveFile({ path: file.path, bytes, companions, expected: file.stamp })).saved)
    return false
  project.noteSwept([id], sweeps)
  project.forget([id])
  return true
}

/** Saves a level to its own file, which it gets if it has none. One that had no document has none afterwards. */
async function saveLevel(
  editor: Editor,
  id: string,
  projectPath: string,
  format: ProjectFormat,
): Promise<boolean> {
  const { documents, project } = editor
  const hadDocument = !!documents.ofLevel(id)
  const held = await project.hold(id)
  const isSaved = await inTurnWithSaves(editor, held.id, async ({ file }) => {
    const entry = findEntry(project.value!, id)
    if (!entry) return true
    const destination = file
      ? { ...file, expected: file.stamp }
      : {
          path: entry.file ?? (await freeLevelPath(editor, entry.name, projectPath, format)),
          format: format.levelFormats[0]!,
          expected: null,
        }
    return saveTo(editor, held.id, { ...destination, isOneOfMany: true })
  })
  const parked = documents.state.parked.find((document) => document.id === held.id)
  if (!hadDocument && parked && !parked.isUnsaved && !project.needsDocument(id)) documents.remove(held.id)
  return isSaved
}

/** False if the user thought better of one, or the project has been closed. */
export async function saveLevels(
  editor: Editor,
  ids: readonly string[],
  { path, format }: { readonly path: string; readonly format: ProjectFormat },
  control: TaskControl,
): Promise<boolean> {
  const opened = editor.project.document!.id
  for (let at = 0; at < ids.length; at += SAVED_AT_ONCE) {
    control.signal.throwIfAborted()
    control.progress(at / ids.length)
    const some = ids.slice(at, at + SAVED_AT_ONCE)
    const done = await Promise.all(
      some.map(async (id) => !editor.documents.ofLevel(id) && rewriteClosed(editor, id, control)),
    )
    for (const id of some.filter((_, i) => !done[i]))
      if (editor.project.document?.id !== opened || !(await saveLevel(editor, id, path, format))) return false
    if (editor.project.document?.id !== opened) return false
  }
  return true
}
