import { mkdir, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import { startBrowserShell } from './startBrowserShell'
import { answerNativeDialogs, clickNativeMenu, startElectronShell } from './startElectronShell'

export { expect }

/** `BELFRY_TEST_SHELL=electron` runs the same journeys in Electron. */
export const IN_ELECTRON = process.env.BELFRY_TEST_SHELL === 'electron'

export interface StartOptions {
  /** Written under the root first, by relative path. */
  readonly files?: Record<string, string | Uint8Array>
  /** The FILE argument, relative to the root. */
  readonly open?: string
  /** A module that the browser shell's server loads first. */
  readonly preload?: URL
}

export interface Editor {
  readonly page: Page
  readonly root: string
  readonly dataFolder: string
  readonly path: (name: string) => string
  readonly read: (name: string) => Promise<string>
  readonly write: (name: string, content: string | Uint8Array) => Promise<void>
  /** Chooses the item whose title begins with `item`, from the in-page or the native menu. */
  readonly menu: (menu: string, item: string) => Promise<void>
  /** Runs `action`, and answers the open or save dialog that it brings up. */
  readonly chooseFile: (name: string, action: () => Promise<unknown>) => Promise<void>
  /** Lets page or console errors that match pass; any other fails the test. */
  readonly allowError: (pattern: RegExp) => void
  /** Ends the shell with SIGKILL. Starting again uses the same root and data folder. */
  readonly kill: () => Promise<void>
}

type Shell = Pick<Editor, 'page' | 'menu' | 'chooseFile' | 'kill'> & { load(): Promise<unknown> }

export async function inBrowser(
  page: Page,
  root: string,
  dataFolder: string,
  args: string[],
  preload?: URL,
): Promise<Shell> {
  const server = await startBrowserShell(root, dataFolder, args, preload)
  return {
    page,
    load: () => page.goto(server.url),
    kill: () => server.stop('SIGKILL'),
    async menu(menu, item) {
      await page.getByRole('menubar').getByRole('menuitem', { name: menu, exact: true }).click()
      const title = new RegExp(`^${item.replaceAll(/[^\w ]/g, '\\$&')}`, 'i')
      await page.getByRole('menu').locator('[role^=menuitem]').filter({ hasText: title }).first().click()
    },
    async chooseFile(name, action) {
      await action()
      await page.getByRole('textbox', { name: 'File name' }).fill(join(root, name))
      await page.keyboard.press('Enter')
    },
  }
}

async function inElectron(root: string, dataFolder: string, args: string[]): Promise<Shell> {
  const app = await startElectronShell(root, dataFolder, args)
  const page = await app.firstWindow()
  const child = app.process()
  const exited = new Promise((resolve) => child.once('exit', resolve))
  return {
    page,
    load: () => page.setViewportSize({ width: 1280, height: 800 }),
    async kill() {
      child.kill('SIGKILL')
      await exited
    },
    menu: (menu, item) => clickNativeMenu(app, menu, item),
    async chooseFile(name, action) {
      await answerNativeDialogs(app, [join(root, name)])
      await action()
    },
  }
}

/** `startEditor` runs the built editor on a temporary root and data folder. */
export const test = base.extend<{ startEditor: (options?: StartOptions) => Promise<Editor> }>({
  async startEditor({ context, page: firstPage }, provide) {
    const folder = await realpath(await mkdtemp(join(tmpdir(), 'belfry-')))
    const [root, dataFolder] = [join(folder, 'levels'), join(folder, 'data')]
    await mkdir(root)
    const shells: Shell[] = []
    const errors: string[] = []
    const allowed: RegExp[] = []
    const path = (name: string) => join(root, name)
    const write = async (name: string, content: string | Uint8Array) => {
      await mkdir(dirname(path(name)), { recursive: true })
      await writeFile(path(name), content)
    }

    await provide(async ({ files = {}, open, preload } = {}) => {
      for (const [name, content] of Object.entries(files)) await write(name, content)
      const args = open ? [path(open)] : []
      const shell = IN_ELECTRON
        ? await inElectron(root, dataFolder, args)
        : await inBrowser(
            shells.length === 0 ? firstPage : await context.newPage(),
            root,
            dataFolder,
            args,
            preload,
          )
      shells.push(shell)
      shell.page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      shell.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      await shell.load()
      await shell.page.locator('#root > *').first().waitFor()
      return {
        ...shell,
        root,
        dataFolder,
        path,
        write,
        read: (name) => readFile(path(name), 'utf8'),
        allowError: (pattern) => void allowed.push(pattern),
        kill() {
          allowed.push(/net::ERR_/)
          return shell.kill()
        },
      }
    })

    const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))
    await Promise.all(shells.map((shell) => shell.kill()))
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
    expect(unexpected, 'page and console errors').toEqual([])
  },
})
