import { basename, dirname } from 'pathe'
import { InputError } from '../../../shared/InputError'
import { ask } from '../../widgets/ask'
import { bridge } from '../bridge'

/** Throws if the file can't be opened. */
export async function confirmOpening(path: string): Promise<void> {
  if ((await bridge.fileStamp({ path })) === null)
    throw new InputError(`There is no file “${basename(path)}”.`)
}

/** False if the user would rather keep the file that is there. Throws if nothing can be saved there. */
export async function confirmSaving(path: string): Promise<boolean> {
  await bridge.listFolder({ path: dirname(path) })
  if ((await bridge.fileStamp({ path })) === null) return true
  const answer = await ask({
    title: `Replace “${basename(path)}”?`,
    message: 'A file of this name is already in the folder.',
    buttons: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'replace', label: 'Replace', variant: 'danger' },
    ],
  })
  return answer === 'replace'
}
