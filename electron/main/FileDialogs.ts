import { existsSync } from 'node:fs'
import { basename, dirname, isAbsolute, normalize, resolve } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter as NativeFilter } from 'electron'
import { withExtension } from '../../shared/bridge/fileFilters'
import type { ArgsOf, FileFilter } from '../../shared/bridge/methods'
import type { Settings } from '../userData/Settings'

const LAST_FOLDER = 'last-folder'

const nativeFilters = (filters: readonly FileFilter[]): NativeFilter[] =>
  filters.map(({ name, extensions }) => ({ name, extensions: [...extensions] }))

/** The system's open and save dialogs, which start where the last one ended. */
export class FileDialogs {
  constructor(
    private readonly window: BrowserWindow,
    private readonly store: Settings,
  ) {}

  async chooseToOpen({ title, filters, folder, multiple }: ArgsOf<'chooseToOpen'>): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      defaultPath: normalize(folder ?? (await this.lastFolder())),
      filters: nativeFilters(filters),
      properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
    })
    if (filePaths[0]) await this.rememberFolderOf(filePaths[0])
    return filePaths
  }

  async chooseToSave({ title, filters, suggested }: ArgsOf<'chooseToSave'>): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath: isAbsolute(suggested) ? normalize(suggested) : resolve(await this.lastFolder(), suggested),
      filters: nativeFilters(filters),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || filePath === '') return null
    // Linux adds no extension, and so has asked about overwriting a different name.
    const path = withExtension(filePath, filters)
    if (path !== filePath && existsSync(path) && !(await this.confirmReplacing(path))) {
      return this.chooseToSave({ title, filters, suggested: path })
    }
    await this.rememberFolderOf(path)
    return path
  }

  private async confirmReplacing(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `Replace “${basename(path)}”?`,
      detail: 'A file of this name is already in the folder.',
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    })
    return response === 1
  }

  private async lastFolder(): Promise<string> {
    const stored = await this.store.read(LAST_FOLDER)
    if (typeof stored === 'string' && existsSync(stored)) return stored
    return app.isPackaged ? app.getPath('documents') : process.cwd()
  }

  private rememberFolderOf(path: string): Promise<void> {
    return this.store.update(LAST_FOLDER, () => dirname(path)).catch(console.warn)
  }
}
