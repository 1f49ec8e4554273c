import { _electron, test, type ElectronApplication } from '@playwright/test'
import { electronBinary, electronPackageFolder } from '../../electron/launcher/findElectron'
import { PROJECT_FOLDER } from './startBrowserShell'

/** Starts the built editor in Electron, or skips the test where there is no binary. */
export async function startElectronShell(root: string, dataFolder: string, args: string[]) {
  const folder = electronPackageFolder(PROJECT_FOLDER)
  const binary = folder && electronBinary(folder)
  // On a build server, a run of nothing but skipped tests would pass for a success.
  if (!binary && process.env.CI) throw new Error('Electron has no binary: run `npx install-electron --no`.')
  test.skip(!binary, 'Electron has no binary here')
  const env = { ...process.env, BELFRY_DATA_DIR: dataFolder }
  return _electron.launch({ args: [PROJECT_FOLDER, ...args], cwd: root, env })
}

export async function answerNativeDialogs(app: ElectronApplication, paths: string[]) {
  await app.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: filePaths[0]! })
  }, paths)
}

export async function clickNativeMenu(app: ElectronApplication, menuTitle: string, itemTitle: string) {
  await app.evaluate(
    ({ Menu }, [menu, item]) => {
      const { submenu } = Menu.getApplicationMenu()!.items.find(({ label }) => label === menu)!
      submenu!.items.find(({ label }) => label.toLowerCase().startsWith(item!.toLowerCase()))!.click()
    },
    [menuTitle, itemTitle],
  )
}
