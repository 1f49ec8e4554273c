// The renderer's half of the Electron shell, run in a browser: the page is told that it is in Electron.
import type { Page } from '@playwright/test'
import { menuTemplate } from '../electron/main/menuTemplate'
import { checkItems } from '../electron/main/testing/electronStandIn'
import { dispatch } from '../shared/bridge/dispatch'
import type { ArgsOf, Handlers } from '../shared/bridge/methods'
import type { ShellEvent } from '../shared/bridge/transport'
import { expect, IN_ELECTRON, test } from './support/editor'

test.skip(IN_ELECTRON)

async function reloadAsElectron(page: Page) {
  const shown = {
    menu: null as ArgsOf<'setMenu'> | null,
    unsaved: false,
    answers: [] as boolean[],
    readyForFiles: false,
    logs: new Set<string>(),
  }
  const handlers: Partial<Handlers> = {
    session: () => ({
      shell: 'electron',
      platform: 'linux',
      version: '0',
      startFile: null,
      roots: [],
      settings: [],
    }),
    setMenu: (menu) => void (shown.menu = menu),
    setWindowState: ({ unsaved }) => void (shown.unsaved = unsaved),
    answerClose: ({ close }) => void shown.answers.push(close),
    readyForFiles: () => void (shown.readyForFiles = true),
    readLevel: () => ({ bytes: new TextEncoder().encode('#.#\n'), stamp: 'first' }),
    fileStamp: () => 'first',
    recentFiles: () => [],
    listRecoverable: () => [],
    appendRecovery: () => true,
    addRecentFile() {},
    snapshotRecovery: ({ document }) => void shown.logs.add(document),
    discardRecovery: ({ document }) => void shown.logs.delete(document),
    saveSetting() {},
    watch() {},
  }
  await page.exposeFunction('callShell', (method: string, args: unknown) => dispatch(handlers, method, args))
  await page.addInitScript(`window.belfryShell = {
    call: (method, args) => callShell(method, args),
    listen: (listener) => (window.emit = listener),
  }`)
  await page.reload()
  await expect.poll(() => shown.menu).not.toBeNull()
  return { shown, emit: (event: ShellEvent) => page.evaluate(`emit(${JSON.stringify(event)})`) }
}

test('every command makes a native menu item, and the in-page menus are gone', async ({ startEditor }) => {
  const { page } = await startEditor()
  const { shown, emit } = await reloadAsElectron(page)
  checkItems(menuTemplate(shown.menu!, () => {}))
  await expect(page.getByRole('menubar')).toHaveCount(0)

  const tower = () =>
    shown.menu!.menus.flatMap(({ sections }) => sections.flat()).find(({ id }) => id === 'view.tower')
  await emit({ type: 'command', id: 'view.tower' })
  await expect(page.getByLabel('Tower view')).toBeVisible()
  await expect.poll(() => tower()?.checked).toBe(true)
})

test('a file from the system opens, and closing asks about its unsaved work', async ({ startEditor }) => {
  const { page } = await startEditor()
  const { shown, emit } = await reloadAsElectron(page)
  expect(shown.readyForFiles).toBe(true)
  await emit({ type: 'openFile', path: '/levels/cellar.txt' })
  await expect(page).toHaveTitle(/cellar/)
  await page.getByLabel('Square view').click()
  await expect.poll(() => shown.unsaved).toBe(true)

  await emit({ type: 'closeRequested' })
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click()
  await expect.poll(() => shown.answers).toEqual([false])
  await expect.poll(() => shown.logs.size).toBe(1)
  await emit({ type: 'closeRequested' })
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Don.t save|Discard/ })
    .click()
  await expect.poll(() => shown.answers).toEqual([false, true])
  expect(shown.logs.size).toBe(0)
})
