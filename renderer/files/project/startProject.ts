import { basename, dirname } from 'pathe'
import { countOf } from '../../../shared/formats/phrases'
import { groupBy } from '../../../shared/plainValues'
import type { LevelEntry, Project } from '../../../shared/project/project'
import { bridge } from '../../bridge/bridge'
import type { Editor } from '../../editor/Editor'
import { leaveHome } from '../../editor/home'
import { projectState } from '../../editor/project/projectDocument'
import { notify } from '../../widgets/notify'
import { noteRecentFile } from '../noteRecentFile'
import { documentOfFile } from '../openTabs'
import type { ReadProject } from './projectOnDisk'
import { showLevel } from './showLevel'

const NAMED_FAULTS = 8

/** Brings the world view to the front. */
export function showProject(editor: Editor): void {
  leaveHome(editor)
  editor.set(projectState, { isInFront: true })
}

/** The tabs that are open already, and whose files the project lists, become its levels. */
export function adoptTabs(editor: Editor, { levels }: Project): void {
  for (const { id, file } of levels) {
    const document = file ? documentOfFile(editor, file) : undefined
    if (document && document.levelId !== id) editor.project.adopt(document.id, id)
  }
}

/** A look at each folder is quick however many levels there are. Only those that it doesn't show are read. */
async function findMissingLevels(editor: Editor, { levels }: Project): Promise<void> {
  const suspects: LevelEntry[] = []
  for (const [path, entries] of groupBy(levels, ({ file }) => (file ? dirname(file) : null))) {
    const names = new Set(await bridge.listFiles({ path }).catch(() => []))
    suspects.push(...entries.filter(({ file }) => !names.has(basename(file!))))
  }
  await Promise.allSettled(suspects.map(({ id }) => editor.project.read(id)))
}

/** Tells of the levels that can't be read, as they are found, and of what else is amiss. */
function reportFaults(editor: Editor, { file: { path }, warnings }: ReadProject): void {
  const { id } = editor.project.document!
  const shorten = (text: string): string => text.replaceAll(`${dirname(path)}/`, '')
  let dismiss: (() => void) | undefined
  function show(faults: ReadonlyMap<string, string>): void {
    const named = [...faults.values()].slice(0, NAMED_FAULTS)
    const more =
      faults.size > named.length
        ? [`${countOf(faults.size - named.length, 'more level')} can’t be read.`]
        : []
    const details = [...named, ...more, ...warnings].map(shorten)
    const message =
      faults.size > 0
        ? `${countOf(faults.size, 'level')} of ${basename(path)} can’t be opened`
        : `${basename(path)} opened with warnings`
    dismiss?.()
    if (details.length > 0) dismiss = notify(message, { kind: 'warning', details })
  }
  const stop = editor.watch(projectState, ({ document }, before) => {
    if (document?.id !== id) {
      stop()
      dismiss?.()
    } else if (document.faults !== before.document?.faults) show(document.faults)
  })
  show(editor.project.document!.faults)
}

/** Makes a project that has been read the open one, in place of any other, and asks nothing. */
export function startProject(editor: Editor, read: ReadProject): void {
  if (editor.project.document) editor.project.close()
  editor.project.open(read.project, read)
  adoptTabs(editor, read.project)
  noteRecentFile(read.file.path)
  reportFaults(editor, read)
  void findMissingLevels(editor, read.project)
}

/** Opens a level behind the world view, which comes to the front unless there is only that level. */
export async function showFirstLevel(editor: Editor): Promise<void> {
  const { levels } = editor.project.value!
  const isShown = editor.documents.find(editor.documents.state.activeId)?.levelId !== undefined
  for (const { id } of isShown ? [] : levels.slice(0, NAMED_FAULTS)) {
    const isReadable = await editor.project
      .load(id)
      .catch((error: unknown) => ((error as Error).name === 'InputError' ? false : Promise.reject(error)))
    if (isReadable && (await showLevel(editor, id))) break
  }
  if (levels.length !== 1 || editor.project.document?.faults.size) showProject(editor)
}
