import { basename } from 'pathe'
import { levelFormatOf } from '../../shared/formats/detectFormat'
import type { FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { InputError } from '../../shared/InputError'
import { bridge } from '../bridge/bridge'
import type { Editor } from '../editor/Editor'
import { confirmAction } from '../widgets/ask'
import { documentOfFile } from './openTabs'

export function refuseOpenFile(editor: Editor, path: string): void {
  if (documentOfFile(editor, path))
    throw InputError.inFile(path, 'this level is open in a tab, so choose another name')
}

/**
 * The stamp of the version that may be replaced: `null` for a new file, and `undefined` on Cancel. Three formats
 * end in `.json`, so agreeing to replace a file isn't yet agreeing to change its format. A version that is
 * `unseen` came after the user last agreed to anything.
 */
export async function versionToReplace(
  editor: Editor,
  path: string,
  format: FormatId,
  unseen = false,
): Promise<string | null | undefined> {
  refuseOpenFile(editor, path)
  if ((await bridge.fileStamp({ path })) === null) return null
  const { bytes, stamp } = await bridge.readLevel({ path })
  const existing = (await levelFormatOf({ path, bytes })) ?? format
  if (existing === format && !unseen) return stamp
  const name = basename(path)
  const replaces = await confirmAction('Replace it', {
    title: unseen ? `${name} has changed on disk` : 'Replace a level in another format?',
    message:
      existing === format
        ? 'Something else has written to it. If you replace it, that version is kept among its saved versions.'
        : `${name} holds a level as ${formatById(existing).title}. This would turn it into ${formatById(format).title}.`,
  })
  return replaces ? stamp : undefined
}
