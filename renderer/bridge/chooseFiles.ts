import { basename, dirname, isAbsolute } from 'pathe'
import type { ArgsOf } from '../../shared/bridge/methods'
import { openDialog } from '../widgets/dialogs'
import { bridge, session } from './bridge'
import { FilePicker, type PickerRequest } from './picker/FilePicker'
import { firstListableFolder } from './picker/startFolder'

async function pickInPage(
  request: Omit<PickerRequest, 'start'>,
  folder: string | undefined,
): Promise<string[]> {
  const start = await firstListableFolder(folder)
  return (await openDialog<string[], PickerRequest>(FilePicker, { ...request, start })) ?? []
}

/** Empty if the user cancels. */
export function chooseFilesToOpen(request: ArgsOf<'chooseToOpen'>): Promise<string[]> {
  if (session().shell === 'electron') return bridge.chooseToOpen(request)
  const { title, filters, folder, multiple } = request
  return pickInPage({ title, filters, mode: multiple ? 'openMany' : 'open', name: '' }, folder)
}

/** Ends in an extension of the filters. The user has agreed to replace what is there. */
export async function choosePathToSave(request: ArgsOf<'chooseToSave'>): Promise<string | null> {
  if (session().shell === 'electron') return bridge.chooseToSave(request)
  const { title, filters, suggested } = request
  const folder = isAbsolute(suggested) ? dirname(suggested) : undefined
  const [path] = await pickInPage({ title, filters, mode: 'save', name: basename(suggested) }, folder)
  return path ?? null
}
