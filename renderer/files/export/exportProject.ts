import { basename, dirname, join, parse } from 'pathe'
import type { FormatId } from '../../../shared/formats/format'
import { formatById } from '../../../shared/formats/formats'
import { countOf } from '../../../shared/formats/phrases'
import { fileNameFor } from '../../../shared/formats/project/levelFiles'
import { listingFormatOf, writeProject, type WrittenGame } from '../../../shared/formats/project/writeProject'
import { InputError } from '../../../shared/InputError'
import { collectBytes } from '../../../shared/joinBytes'
import { brokenLinks } from '../../../shared/project/brokenLinks'
import { bridge, session } from '../../bridge/bridge'
import { choosePathToSave } from '../../bridge/chooseFiles'
import { defineState } from '../../editor/defineState'
import type { LevelDocument } from '../../editor/documents/levelDocument'
import type { Editor } from '../../editor/Editor'
import { projectState } from '../../editor/project/projectDocument'
import { notify } from '../../widgets/notify'
import { pacer } from '../../widgets/pause'
import { runTask, type TaskControl } from '../../widgets/runTask'
import { copyNotes } from '../companionNotes'
import { projectHost } from '../project/projectOnDisk'
import { gameToWrite } from '../project/saveProjectCopy'
import { saveWithParts } from '../project/saveWithParts'
import { refuseOpenFile } from '../versionToReplace'
import { requestFor, type AnyFormatId, type Choices } from './exportChoices'
import { mayPublishArt } from './mayPublishArt'

type WholeChoices = Extract<Choices, { isWhole: true }>

interface ProjectExport {
  /** The id of the project's document. */
  readonly of: string
  readonly choices: WholeChoices
  readonly path: string
  /** By path, the versions that it wrote, which the next may replace without asking. */
  readonly stamps: ReadonlyMap<string, string>
}

const exportedState = defineState<{ last: ProjectExport | null; isLatest: boolean }>(() => ({
  last: null,
  isLatest: false,
}))

/** The project's last export, if that is the one to repeat from what is in front. */
export function lastProjectExport(editor: Editor, { levelId }: LevelDocument): ProjectExport | null {
  const { last, isLatest } = editor.get(exportedState)
  const { document, isInFront } = editor.get(projectState)
  return last?.of === document?.id && (isInFront || (isLatest && levelId !== undefined)) ? last : null
}

export function noteLevelExported(editor: Editor): void {
  editor.set(exportedState, { isLatest: false })
}

/** That of the file that the user names: the one that lists the levels. */
export function projectExtensionOf(format: AnyFormatId): string {
  return listingFormatOf(format)?.extension ?? formatById(format as FormatId).extensions[0]!
}

/** Beside the project's own file. Its levels go in a folder of the same name, which must not be the project's own. */
function suggestedPath(editor: Editor, { format }: WholeChoices): string {
  const { file, project } = editor.project.document!
  const hasFolder = listingFormatOf(format) ?? formatById(format as FormatId).loadWorldWriter
  const name = `${file ? parse(file.path).name : fileNameFor(project.name)}${hasFolder ? '-export' : ''}.${projectExtensionOf(format)}`
  return file ? join(dirname(file.path), name) : name
}

export function trialProjectPath(editor: Editor, choices: WholeChoices): string {
  const path = suggestedPath(editor, choices)
  return editor.project.document!.file ? path : join(session().roots[0] ?? '/', path)
}

/** Writes nothing. It pauses at each level, so that the window stays alive and Cancel works. */
export async function prepareProjectExport(
  editor: Editor,
  choices: WholeChoices,
  path: string,
  control: TaskControl,
): Promise<WrittenGame & { brokenLinks: string[] }> {
  const whole = await gameToWrite(editor, control)
  const pause = pacer()
  const readLevel: typeof whole.readLevel = async (id) => {
    await pause()
    control.signal.throwIfAborted()
    return whole.readLevel(id)
  }
  const game = { ...whole, readLevel }
  function progress(fraction: number): void {
    control.signal.throwIfAborted()
    control.progress(fraction)
  }
  const { view: _own, turn: _none, ...request } = requestFor(choices, path)
  const written = await writeProject(game, request, { ...projectHost(), progress })
  return {
    ...written,
    brokenLinks: await brokenLinks(
      game,
      game.project.levels.map(({ id }) => id),
    ),
  }
}

function refuseOwnFile(editor: Editor, path: string): void {
  const { file, project, disk } = editor.project.document!
  if (path === file?.path || disk?.parts.has(path) || project.levels.some((entry) => entry.file === path))
    throw InputError.inFile(path, 'the project is made from this file, so choose another name')
  refuseOpenFile(editor, path)
}

/** `agreed` is the stamp of a version that the user has just agreed to replace. */
export async function exportProjectTo(
  editor: Editor,
  choices: WholeChoices,
  path: string,
  agreed: string | null = null,
): Promise<void> {
  const document = editor.project.document!
  const title = `Exporting ${basename(path)}`
  refuseOwnFile(editor, path)
  const written = await runTask(title, async (control) => {
    const prepared = await prepareProjectExport(editor, choices, path, control)
    return { ...prepared, bytes: await collectBytes(prepared.content) }
  })
  if (!written || !(await mayPublishArt(document, path, written))) return
  for (const part of written.parts) refuseOpenFile(editor, part.path)
  const { last } = editor.get(exportedState)
  const known = (file: string): string | null => last?.stamps.get(file) ?? null
  const parts = written.parts.map((part) => ({ ...part, expected: known(part.path) }))
  const { bytes, companions, copies, losses } = written
  const expected = agreed ?? known(path)
  // What the last export wrote needn't be kept.
  const keep = expected === known(path) ? 'neither' : 'replaced'
  const result = await saveWithParts({ path, bytes, companions, copies, parts, expected, keep })
  if (!result) return
  const stamps = new Map([
    [path, result.stamp],
    ...parts.map((part, i) => [part.path, result.partStamps![i]!] as const),
  ])
  editor.set(exportedState, { last: { of: document.id, choices, path, stamps }, isLatest: true })
  notify(`Exported ${basename(path)}`, {
    kind: written.brokenLinks.length > 0 ? 'warning' : 'success',
    subject: path,
    details: [
      ...written.brokenLinks,
      ...(parts.length > 0 ? [`Also wrote ${countOf(parts.length, 'file')} that it needs`] : []),
      ...copyNotes(copies),
      ...losses.map((loss) => `Left out: ${loss}`),
    ],
  })
}

export async function exportProject(editor: Editor, choices: WholeChoices): Promise<void> {
  const { last } = editor.get(exportedState)
  const isAsLast = last && last.of === editor.project.document!.id && last.choices.format === choices.format
  const extension = projectExtensionOf(choices.format)
  const { path } = await choosePathToSave({
    title: 'Export the project',
    filters: [{ name: `.${extension} files`, extensions: [extension] }],
    suggested: isAsLast ? last.path : suggestedPath(editor, choices),
  })
  if (path) await exportProjectTo(editor, choices, path, await bridge.fileStamp({ path }))
}
