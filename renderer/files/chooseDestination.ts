import { basename } from 'pathe'
import type { Format, FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { choosePathToSave } from '../bridge/chooseFiles'
import type { LevelDocument } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { ask } from '../widgets/ask'
import { extensionOf, filterOf, LEVEL_FORMATS, suggestedPath } from './filePaths'
import { versionToReplace } from './versionToReplace'

export interface Destination {
  readonly path: string
  readonly format: FormatId
  /** The stamp of the version that may be replaced, or `null` for a new file. */
  readonly expected: string | null
  /** It is saved along with its project, which tells of it. */
  readonly isOneOfMany?: boolean
}

function askWhichFormat(path: string, formats: readonly Format[]): Promise<FormatId | undefined> {
  return ask({
    title: `Which format is ${basename(path)}?`,
    message: 'Each of these has that extension.',
    buttons: formats.map(({ id, title }, i) => ({
      id,
      label: title,
      variant: i === 0 ? 'primary' : undefined,
    })),
  })
}

/** The chosen file type decides the format, unless the name has the extension of another. */
export async function chooseDestination(
  editor: Editor,
  document: LevelDocument,
  usual: FormatId,
  allowed: readonly FormatId[] = LEVEL_FORMATS.map(({ id }) => id),
): Promise<Destination | null> {
  const { file } = document
  const isOwn = file?.format === usual
  const extensions = [
    ...new Set([...(isOwn ? [extensionOf(file.path)] : []), ...formatById(usual).extensions]),
  ].filter(Boolean)
  const formats = [
    { ...formatById(usual), extensions },
    ...LEVEL_FORMATS.filter(({ id }) => id !== usual && allowed.includes(id)),
  ]
  const { path, filter } = await choosePathToSave({
    title: 'Save level as',
    filters: formats.map(filterOf),
    suggested: isOwn ? file.path : suggestedPath(document, extensions[0]!),
  })
  if (!path) return null
  const named = formats.filter((format) => format.extensions.includes(extensionOf(path)))
  const chosen = named.find(({ title }) => title === filter?.name) ?? named[0]
  const format = !filter && named.length > 1 ? await askWhichFormat(path, named) : (chosen?.id ?? usual)
  if (!format) return null
  const expected = path === file?.path ? file.stamp : await versionToReplace(editor, path, format)
  return expected === undefined ? null : { path, format, expected }
}
