import { basename } from 'pathe'
import type { FormatId } from '../../shared/formats/format'
import { formatById } from '../../shared/formats/formats'
import { levelFormatOf } from '../../shared/formats/levelFormatOf'
import { InputError } from '../../shared/InputError'
import { bridge } from '../bridge/bridge'
import { ask } from '../widgets/ask'
import { documentOfFile } from './openFile'

/** Three formats end in `.json`, so agreeing to replace a file isn't yet agreeing to change its format. */
export async function mayReplace(path: string, format: FormatId): Promise<boolean> {
  if (documentOfFile(path))
    throw InputError.inFile(path, 'this level is open in a tab, so choose another name')
  if ((await bridge.fileStamp({ path })) === null) return true
  const existing = await levelFormatOf({ path, bytes: (await bridge.readLevel({ path })).bytes })
  if (!existing || existing === format) return true
  const answer = await ask({
    title: 'Replace a level in another format?',
    message: `${basename(path)} holds a level as ${formatById(existing).title}. This would turn it into ${formatById(format).title}.`,
    buttons: [
      { id: 'replace', label: 'Replace it', variant: 'danger' },
      { id: 'cancel', label: 'Cancel', variant: 'primary' },
    ],
  })
  return answer === 'replace'
}
