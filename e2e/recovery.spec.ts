import { readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { dragCells } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import { dialogButton, expectSavedAs, paintWall, recoveryLogs, ROOM, tab, twoSeconds } from './support/safety'
import { startBrowserShell } from './support/startBrowserShell'

const OPEN_ROOM = { files: { 'room.txt': ROOM }, open: 'room.txt' }

test('a stroke that was still being drawn comes back, unsaved and tied to its file', async ({
  startEditor,
}) => {
  const first = await startEditor(OPEN_ROOM)
  await paintWall(first.page, [0, 0])
  await dragCells(
    first.page,
    'square',
    [
      [1, 1],
      [3, 1],
    ],
    { hold: true },
  )
  await twoSeconds(first.page)
  await first.kill()

  const editor = await startEditor({ open: 'room.txt' })
  await expect(editor.page.getByRole('dialog')).toContainText(editor.path('room.txt'))
  await dialogButton(editor.page, 'Restore').click()
  await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
  await expect(editor.page.locator('[id^=tab-]')).toHaveCount(1)
  expect(await editor.read('room.txt')).toBe(ROOM)
  await expectSavedAs(editor, 'room.txt', '#....\n.###.\n.....\n')
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
})

test('untitled work outlasts Later and Escape, and goes only when it is discarded', async ({
  startEditor,
}) => {
  const first = await startEditor()
  await first.menu('Layer', 'New object layer')
  await twoSeconds(first.page)
  await first.kill()
  const second = await startEditor()
  await dialogButton(second.page, 'Later').click()
  await second.menu('File', 'Restore unsaved work')
  await expect(second.page.getByRole('dialog')).toContainText('Never saved to a file')
  await second.page.keyboard.press('Escape')
  await second.kill()

  const editor = await startEditor()
  await editor.page.getByRole('button', { name: /^Discard / }).click()
  await dialogButton(editor.page, 'Discard it').click()
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
})

test("undoing back to the saved level, and Don't save, each clear the store", async ({ startEditor }) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await paintWall(page, [0, 0])
  await expect.poll(() => recoveryLogs(editor)).toHaveLength(1)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await expect.poll(() => recoveryLogs(editor)).toHaveLength(1)
  await editor.menu('File', 'Close tab')
  await dialogButton(page, "Don't save").click()
  await expect.poll(() => recoveryLogs(editor)).toEqual([])
})

test('restored work is merged with a file that has changed since, never written over it', async ({
  startEditor,
}) => {
  const first = await startEditor(OPEN_ROOM)
  await paintWall(first.page, [0, 0])
  await twoSeconds(first.page)
  await first.kill()
  const editor = await startEditor({ files: { 'room.txt': '.....\n.....\n....~\n' } })
  await dialogButton(editor.page, 'Restore').click()
  await dialogButton(editor.page, 'Merge').click()
  await expect(editor.page.getByText('Merged the changes')).toBeVisible()
  await expectSavedAs(editor, 'room.txt', '#....\n.....\n....~\n')
})

test('a large level comes back whole though its file has vanished', async ({ startEditor }) => {
  const row = (y: number) => Array.from({ length: 1200 }, (_, x) => '..~ '[(x * y + (x >> 3)) % 4]).join('')
  const text = Array.from({ length: 1200 }, (_, y) => `${row(y)}\n`).join('')
  const first = await startEditor({ files: { 'big.txt': text }, open: 'big.txt' })
  await paintWall(first.page, [600, 600])
  await expect.poll(() => recoveryLogs(first)).toHaveLength(2)
  await twoSeconds(first.page)
  await first.kill()
  await rm(first.path('big.txt'))

  const editor = await startEditor()
  await dialogButton(editor.page, 'Restore').click()
  await expect(editor.page.getByText('big.txt is no longer on disk')).toBeVisible()
  await editor.page.keyboard.press('ControlOrMeta+S')
  await expect(tab(editor.page, 'big.txt')).toBeVisible()
  const saved = await editor.read('big.txt')
  const at = saved.indexOf('#')
  expect(at).toBeGreaterThan(0)
  expect(saved === `${text.slice(0, at)}#${text.slice(at + 1)}`).toBe(true)
})

test('a store that fails says so, and catches up once it can', async ({ startEditor }) => {
  const editor = await startEditor(OPEN_ROOM)
  await editor.write('../data/recovery', 'in the way')
  await paintWall(editor.page, [0, 0])
  await expect(editor.page.getByRole('alert').filter({ hasText: 'can’t be kept for recovery' })).toBeVisible()
  await rm(join(editor.dataFolder, 'recovery'))
  await expect(editor.page.getByText('being kept for recovery again')).toBeVisible()
  expect(await recoveryLogs(editor)).toHaveLength(1)
})

test('a saved version is restored as a step that can be undone', async ({ startEditor }) => {
  const editor = await startEditor(OPEN_ROOM)
  const { page } = editor
  await paintWall(page, [0, 0])
  await expectSavedAs(editor, 'room.txt', ROOM.replace('.', '#'))
  await editor.menu('File', 'Restore a saved version')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Restore/ })
    .nth(1)
    .click()
  await expect(tab(page, 'room.txt, unsaved')).toBeVisible()
  await expectSavedAs(editor, 'room.txt', ROOM)
  await page.keyboard.press('ControlOrMeta+Z')
  await expectSavedAs(editor, 'room.txt', ROOM.replace('.', '#'))
})

test.describe('in a browser', () => {
  test.skip(IN_ELECTRON)

  test("a running copy's work is offered to another only once its tab has closed", async ({
    startEditor,
  }) => {
    const first = await startEditor(OPEN_ROOM)
    await paintWall(first.page, [0, 0])
    await expect.poll(() => recoveryLogs(first)).toHaveLength(1)
    const editor = await startEditor()
    await editor.menu('File', 'Restore unsaved work')
    await expect(editor.page.getByRole('dialog')).toContainText('Nothing to restore')
    await first.page.close()
    await expect(async () => {
      await editor.page.keyboard.press('Escape')
      await editor.menu('File', 'Restore unsaved work')
      await dialogButton(editor.page, 'Restore').click({ timeout: 1000 })
    }).toPass()
    await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
    await expectSavedAs(editor, 'room.txt', ROOM.replace('.', '#'))
  })

  test('work is kept in a hidden tab whose timers never fire', async ({ startEditor }) => {
    const first = await startEditor(OPEN_ROOM)
    await paintWall(first.page, [0, 0])
    await first.page.evaluate(() => {
      Object.assign(window, { setTimeout: () => 0 })
    })
    await dragCells(
      first.page,
      'square',
      [
        [1, 0],
        [2, 0],
      ],
      { hold: true },
    )
    await twoSeconds(first.page)
    await first.page.mouse.up()
    await dragCells(first.page, 'square', [[4, 2]])
    await first.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    await twoSeconds(first.page)
    await first.kill()
    const editor = await startEditor()
    await dialogButton(editor.page, 'Restore').click()
    await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
    await expectSavedAs(editor, 'room.txt', '###..\n.....\n....#\n')
  })

  test('without its server the page still edits, and offers the level as a download', async ({
    startEditor,
  }) => {
    const first = await startEditor(OPEN_ROOM)
    await first.kill()
    await paintWall(first.page, [2, 1])
    const downloading = first.page.waitForEvent('download')
    await first.page.getByRole('button', { name: 'Download this level' }).click()
    const download = await downloading
    expect(download.suggestedFilename()).toBe('room.belfry')
    await writeFile(first.path('room.belfry'), await readFile(await download.path()))

    const editor = await startEditor({ open: 'room.belfry' })
    await editor.chooseFile('copy.txt', () => editor.page.keyboard.press('ControlOrMeta+Shift+S'))
    await expect.poll(() => editor.read('copy.txt').catch(() => '')).toBe('.....\n..#..\n.....\n')
  })

  test('a server restarted on its port takes the page back, with the edits made meanwhile', async ({
    startEditor,
  }) => {
    const first = await startEditor(OPEN_ROOM)
    const { page } = first
    first.allowError(/401/)
    await paintWall(page, [0, 0])
    await expect.poll(() => recoveryLogs(first)).toHaveLength(1)
    await first.kill()
    await expect(page.getByText('server has stopped')).toBeVisible()
    await paintWall(page, [1, 0])
    const server = await startBrowserShell(first.root, first.dataFolder, ['--port', new URL(page.url()).port])
    try {
      await page.goto(server.url)
      await expect(page.getByText('server has stopped')).toBeHidden()
      await twoSeconds(page)
    } finally {
      await server.stop('SIGKILL')
    }
    const editor = await startEditor()
    await dialogButton(editor.page, 'Restore').click()
    await expect(tab(editor.page, 'room.txt, unsaved')).toBeVisible()
    await expectSavedAs(editor, 'room.txt', ROOM.replace('..', '##'))
  })

  test('a fault in drawing the interface shows a way back, with the edits kept', async ({ startEditor }) => {
    const editor = await startEditor(OPEN_ROOM)
    const { page } = editor
    editor.allowError(/on purpose/)
    await paintWall(page, [0, 0])
    // React tries again after a fault, so this one lasts until the way back shows.
    await page.evaluate(() => {
      const create = document.createElement.bind(document)
      document.createElement = (name: string) => {
        if (name !== 'canvas') return create(name)
        throw new Error('broken on purpose')
      }
    })
    await page.keyboard.press('2')
    const back = page.getByRole('button', { name: 'Back to the level' })
    await back.waitFor()
    await page.evaluate(() => Reflect.deleteProperty(document, 'createElement'))
    await back.click()
    await expectSavedAs(editor, 'room.txt', ROOM.replace('.', '#'))
  })
})
