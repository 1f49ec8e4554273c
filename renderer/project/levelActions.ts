/** What can be done to a project's levels. Each is one step of the project's history, but for moving a file. */
import { dirname, parse } from 'pathe'
import { resizeLevel as resized } from '../../shared/edit/levels/reshape'
import {
  addEntry,
  changeEntries,
  changeEntry,
  checkLevelName,
  freeLevelName,
  removeEntries,
  type Placing,
} from '../../shared/edit/project/entries'
import { absoluteToStored } from '../../shared/formats/assets/storedPaths'
import { formatById } from '../../shared/formats/formats'
import { countOf, listOf } from '../../shared/formats/phrases'
import { holdsLevels } from '../../shared/formats/projectFormats'
import { InputError } from '../../shared/InputError'
import { finishJob } from '../../shared/job'
import type { Rect, Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { newLevelSize } from '../../shared/project/arrange'
import { cellPitchOf, measuresOf, pixelSizeOf } from '../../shared/project/createProject'
import { linksLeaving } from '../../shared/project/links'
import { findEntry, type LevelEntry, type Project } from '../../shared/project/project'
import { chooseFilesToOpen } from '../bridge/chooseFiles'
import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { formatOfProject } from '../editor/project/projectDocument'
import { filterOf, LEVEL_FORMATS } from '../files/filePaths'
import { documentOfFile } from '../files/openTabs'
import { giveLevelFile } from '../files/project/giveLevelFile'
import { readLevelFile } from '../files/project/projectOnDisk'
import { freeLevelPath } from '../files/project/saveLevels'
import { ask } from '../widgets/ask'
import { notify } from '../widgets/notify'
import { runTask } from '../widgets/runTask'
import { admitLevels } from './admitLevels'
import { joinProject, nameInProject } from './makeProject'

type Identity = Pick<LevelEntry, 'id' | 'name' | 'file'>

const entryOf = (editor: Editor, id: string): LevelEntry => findEntry(editor.project.value!, id)!

/** A format that knows a level by its file gives it one at once, and names it after that. */
async function identityFor(
  editor: Editor,
  project: Project,
  wanted: string,
  own?: string,
): Promise<Identity> {
  const document = editor.project.document!
  const format = formatOfProject(document)
  const name = freeLevelName(project, wanted, format.nameGap)
  if (!format.namesLevelsByFile) return { id: crypto.randomUUID(), name, ...(own && { file: own }) }
  const file = own ?? (await freeLevelPath(editor, name, document.file!.path, format))
  return { id: absoluteToStored(file, document.file!.path), name: parse(file).name, file }
}

async function addLevel(
  editor: Editor,
  label: string,
  level: Level,
  wanted: string,
  placing: Placing,
): Promise<string> {
  const identity = await identityFor(editor, editor.project.value!, wanted)
  const project = addEntry(editor.project.value!, level, { ...placing, ...identity })
  await editor.project.commit(label, project, new Map([[identity.id, { ...level, name: identity.name }]]))
  return identity.id
}

/** Makes a level from the template, and gives its id. Without a place it goes beside the others. */
export function createLevelAt(editor: Editor, placing: Placing = {}): Promise<string> {
  const project = editor.project.value!
  const { template, worlds } = project
  const own = pixelSizeOf(template)
  const wanted = newLevelSize(project, worlds.find(({ id }) => id === placing.world) ?? worlds[0]!)
  const level = fittedTo(template, { ...own, x: 0, y: 0 }, { ...wanted, x: 0, y: 0 })
  return addLevel(editor, 'New level', level, 'Level', placing)
}

/** Adds a copy of a level, and gives its id. Its links lead where the first's do. */
export async function duplicateLevel(editor: Editor, id: string, placing: Placing = {}): Promise<string> {
  const level = await editor.project.load(id)
  const { name, world, depth } = entryOf(editor, id)
  return addLevel(editor, 'Duplicate level', level, name, { world, depth, ...placing })
}

type Joining = Pick<LevelDocument, 'level' | 'file'> & { readonly tab?: LevelDocument }

function joinFile(editor: Editor, id: string, read: Joining, level: Level): void {
  const { documents, project } = editor
  project.noteSwept([id], project.document!.sweeps.length)
  documents.addParked(id, read.level, read.file)
  if (level !== read.level)
    documents.commitStep({ label: 'Keep clashing names apart', level }, documents.ofLevel(id)!.id)
}

/** A format that holds its levels takes a copy, and any other lists the level's own file. */
async function addAll(editor: Editor, joining: readonly Joining[], placing: Placing): Promise<string[]> {
  const format = formatOfProject(editor.project.document!)
  const isCopied = holdsLevels(format)
  for (const { file } of isCopied ? [] : joining) {
    if (!file || format.levelFormats.includes(file.format)) continue
    const formats = listOf(format.levelFormats.map((id) => formatById(id).title))
    throw InputError.inFile(
      file.path,
      `a ${format.title} lists only ${formats}, so save the level as one of those first`,
    )
  }
  const newcomers = joining.map((each) => ({ name: nameInProject(each), level: each.level }))
  const admitted = await admitLevels(editor.project.value!.template, newcomers, format)
  if (!admitted) return []
  let project: Project = { ...editor.project.value!, template: admitted.template }
  const levels = new Map<string, Level>()
  const joins: (() => void)[] = []
  for (const [i, { file, level: read, tab }] of joining.entries()) {
    const level = admitted.levels[i]!
    const identity = await identityFor(editor, project, newcomers[i]!.name, isCopied ? undefined : file?.path)
    project = addEntry(project, level, {
      ...(i === 0 ? placing : { world: placing.world, depth: placing.depth }),
      ...identity,
    })
    if (tab && !(isCopied && file)) joins.push(() => joinProject(editor, tab, identity.id, level))
    else if (isCopied) levels.set(identity.id, level)
    else joins.push(() => joinFile(editor, identity.id, { level: read, file }, level))
  }
  const made = editor.project.commit(`Add ${countOf(joining.length, 'level')}`, project, levels)
  for (const join of joins) join()
  await made
  return project.levels.slice(-joining.length).map(({ id }) => id)
}

/** Adds level files to the project, asking which if none are given, and gives their ids. */
export async function addExistingLevels(
  editor: Editor,
  placing: Placing = {},
  given?: readonly string[],
): Promise<string[]> {
  const { file } = editor.project.document!
  const filters = LEVEL_FORMATS.map(filterOf)
  const paths =
    given ??
    (await chooseFilesToOpen({
      title: 'Add levels to the project',
      filters: [
        { name: 'Levels', extensions: [...new Set(filters.flatMap(({ extensions }) => extensions))] },
        ...filters,
      ],
      folder: file ? dirname(file.path) : undefined,
      multiple: true,
    }))
  const joining: Joining[] = []
  for (const path of new Set(paths)) {
    const listed = editor.project.value!.levels.find((entry) => entry.file === path)
    if (listed) throw InputError.inFile(path, `the project has this level already, as “${listed.name}”`)
    const tab = documentOfFile(editor, path)
    joining.push(tab ? { ...tab, tab } : await readLevelFile({ file: path, name: path }))
  }
  return joining.length > 0 ? addAll(editor, joining, placing) : []
}

/** Adds the level of a tab that isn't in the project. */
export async function addOpenLevel(editor: Editor, tab: LevelDocument): Promise<string | undefined> {
  return (await addAll(editor, [{ ...tab, tab }], {}))[0]
}

/** Its file keeps its name, and its links hold. Throws an `InputError` if another level has that name. */
export function renameLevel(editor: Editor, id: string, name: string): Promise<void> {
  checkLevelName(editor.project.value!, id, name.trim())
  return editor.project.commit('Rename level', changeEntry(editor.project.value!, id, { name: name.trim() }))
}

/** Whether the level has a file that can be moved. */
export function canMoveLevelFile(editor: Editor, id: string): boolean {
  const { file, project } = editor.project.document!
  return !!file && !!findEntry(project, id)?.file
}

/** Asks where to, moves the file there, and saves the project so that it follows. Links hold. */
export function moveLevelFile(editor: Editor, id: string): Promise<boolean> {
  return giveLevelFile(editor, id, { removesOld: true })
}

export function placeLevels(
  editor: Editor,
  places: ReadonlyMap<string, Placing>,
  label?: string,
): Promise<void> {
  const moved = changeEntries(editor.project.value!, ({ id }) => places.get(id))
  return editor.project.commit(label ?? (places.size === 1 ? 'Move level' : 'Move levels'), moved)
}

/** To the nearest whole cells. What it holds stays where it is in the world. */
function fittedTo(level: Level, from: Rect, to: Rect): Level {
  const pitch = cellPitchOf(level)
  const cells = (side: keyof Size): number =>
    Math.max(1, level[side] + Math.round((to[side] - from[side]) / pitch[side]))
  const offset = {
    x: Math.round((from.x - to.x) / pitch.width) + 0,
    y: Math.round((from.y - to.y) / pitch.height) + 0,
  }
  return finishJob(resized(level, { width: cells('width'), height: cells('height') }, offset))
}

/** `box` is the level's new place and size in pixels. */
export async function resizeLevel(editor: Editor, id: string, box: Rect): Promise<void> {
  const { level } = await editor.project.hold(id)
  const entry = entryOf(editor, id)
  const after = fittedTo(level, entry, box)
  if (after === level) return
  const pitch = cellPitchOf(level)
  const snapped = (axis: 'x' | 'y', step: number): number =>
    entry[axis] - Math.round((entry[axis] - box[axis]) / step) * step
  const place = { x: snapped('x', pitch.width), y: snapped('y', pitch.height), ...measuresOf(after) }
  await editor.project.commit(
    'Resize level',
    changeEntry(editor.project.value!, id, place),
    new Map([[id, after]]),
  )
}

/** The names of the other levels that link to these. `undefined` on Cancel. */
function levelsLinkingTo(editor: Editor, ids: readonly string[]): Promise<string[] | undefined> {
  const others = editor.project.value!.levels.filter(({ id }) => !ids.includes(id))
  return runTask('Looking for links', async ({ signal, progress }) => {
    const names: string[] = []
    for (const [i, { id, name }] of others.entries()) {
      signal.throwIfAborted()
      progress(i / others.length)
      const [read] = await Promise.allSettled([editor.project.load(id)])
      if (
        read.status === 'fulfilled' &&
        linksLeaving(read.value, id).some(({ to }) => ids.includes(to.level))
      )
        names.push(name)
    }
    return names
  })
}

/** Asks first. Undo brings the levels back, even after a save. False if the user thought better of it. */
export async function deleteLevels(editor: Editor, ids: readonly string[]): Promise<boolean> {
  const { project } = editor
  const linking = ids.length > 0 && (await levelsLinkingTo(editor, ids))
  if (!linking) return false
  const held = await Promise.allSettled(ids.map((id) => project.hold(id)))
  const files = held.flatMap((each) =>
    each.status === 'fulfilled' && each.value.file ? each.value.file.path : [],
  )
  const what = ids.length === 1 ? `“${entryOf(editor, ids[0]!).name}”` : countOf(ids.length, 'level')
  const its = files.length === 1 ? 'its file' : 'their files'
  const answer = await ask({
    title: `Delete ${what} from the project?`,
    message: `${files.length > 0 ? `Delete leaves ${its} on disk. The other choice removes ${its} at the next save. ` : ''}Undo takes this back.`,
    details: linking.length > 0 ? [`Links from ${listOf(linking)} will be broken.`] : [],
    buttons: [
      ...(files.length > 0 ? [{ id: 'files', label: `Delete with ${its}`, variant: 'danger' } as const] : []),
      { id: 'delete', label: 'Delete', variant: 'danger' },
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
    ],
  })
  if (!answer || answer === 'cancel') return false
  for (const id of ids.flatMap((each) => editor.documents.ofLevel(each)?.id ?? [])) editor.documents.park(id)
  const spared = [...project.document!.doomed].filter((id) => !ids.includes(id))
  project.update({ doomed: new Set(answer === 'files' ? [...spared, ...ids] : spared) })
  await project.commit(
    ids.length === 1 ? 'Delete level' : 'Delete levels',
    removeEntries(project.value!, ids),
  )
  const { history } = project.document!
  const run = (): void => {
    if (project.document?.history === history) project.undo()
    else notify('The project has changed since. Undo in the world view goes back step by step.')
  }
  notify(`Deleted ${what}`, { action: { label: 'Undo', run } })
  return true
}
