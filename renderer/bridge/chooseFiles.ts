import { basename, dirname, isAbsolute } from 'pathe'
import type { ArgsOf, FileFilter } from '../../shared/bridge/methods'
import { openDialog } from '../widgets/dialogs'
import { bridge, session } from './bridge'
import { FilePicker, type Picked, type PickerRequest } from './picker/FilePicker'
import { firstListableFolder } from './picker/startFolder'

async function pickInPage(
  request: Omit<PickerRequest, 'start'>,
  folder: string | undefined,
): Promise<Picked | undefined> {
  const start = await firstListableFolder(folder)
  return openDialog<Picked, PickerRequest>(FilePicker, { ...request, start })
}

/** Empty if the user cancels. */
export async function chooseFilesToOpen(request: ArgsOf<'chooseToOpen'>): Promise<string[]> {
  if (session().shell === 'electron') return bridge.chooseToOpen(request)
  const { title, filters, folder, multiple } = request
  return (
    (await pickInPage({ title, filters, mode: multiple ? 'openMany' : 'open', name: '' }, folder))?.paths ??
    []
  )
}

/**
 * The path ends in an extension of the filters, and the user has agreed to replace what is there. A system's
 * own dialog doesn't tell which filter was chosen.
 */
export async function choosePathToSave(
  request: ArgsOf<'chooseToSave'>,
): Promise<{ path?: string; filter?: FileFilter }> {
  if (session().shell === 'electron') return { path: (await bridge.chooseToSave(request)) ?? undefined }
  const { title, filters, suggested } = request
  const folder = isAbsolute(suggested) ? dirname(suggested) : undefined
  const picked = await pickInPage({ title, filters, mode: 'save', name: basename(suggested) }, folder)
  return { path: picked?.paths[0], filter: picked?.filter }
}
