import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, IN_ELECTRON, test } from './support/editor'
import { runByPalette } from './support/frame'

const CONTRACT_NAMES = ['Square', 'Isometric', 'Hex', 'Tower', 'Square view', 'Wall', 'Floor', 'Cell']

test('the first screen has each of the agreed names once, and a wall is one click away', async ({
  startEditor,
}) => {
  const { page } = await startEditor()
  await expect(page.getByLabel('Square view', { exact: true })).toBeVisible()
  const tree = await page.locator('body').ariaSnapshot()
  for (const name of CONTRACT_NAMES) expect(tree.split(`"${name}"`).length - 1, name).toBe(1)

  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('to paint')
  await page.getByLabel('Square view', { exact: true }).click({ position: { x: 400, y: 300 } })
  await expect(page.getByLabel('Cell', { exact: true })).toHaveText(/^\d+, \d+$/)
  await expect(page.getByRole('tab', { name: 'Dungeon, unsaved' })).toBeVisible()
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('four ways')
  await page.getByLabel('Hex', { exact: true }).click()
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('Try your level')
})

test('the palette runs commands, and no key reaches the editor behind a dialog', async ({ startEditor }) => {
  const { page } = await startEditor()
  const eraser = page.getByRole('button', { name: 'Eraser', exact: true })
  await runByPalette(page, 'eraser')
  await expect(eraser).toHaveAttribute('aria-pressed', 'true')

  await page.keyboard.press('?')
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  await sheet.getByText('Command palette').click()
  for (const key of ['b', 'ControlOrMeta+k', 'Escape']) await page.keyboard.press(key)
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(eraser).toHaveAttribute('aria-pressed', 'true')
})

test('other keyboard layouts reach the same commands', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  const press = (init: KeyboardEventInit) => page.dispatchEvent('body', 'keydown', init)
  const mod = process.platform === 'darwin' ? { metaKey: true } : { ctrlKey: true }
  for (let i = 0; i < 2; i++) await editor.menu('Layer', 'New group')
  await press({ key: 'у', code: 'KeyE' })
  await press({ key: 'я', code: 'KeyZ', ...mod })
  await press({ key: 'z', code: 'KeyW', ...mod })
  await expect(page.getByRole('button', { name: 'Eraser', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  )
  await expect(page.getByRole('tab', { name: 'Dungeon', exact: true })).toBeVisible()
  await expect(page.getByRole('button', { name: 'Redo', exact: true })).toBeEnabled()
})

test('the welcome screen opens a sample in its view, and a recent file', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'cellar.txt': '#.#\n' }, open: 'cellar.txt' })
  const { page } = editor
  const welcome = page.getByRole('region', { name: 'Welcome' })
  const drawnThumbnails = () =>
    welcome
      .locator('canvas')
      .evaluateAll(
        (canvases: HTMLCanvasElement[]) =>
          canvases.filter(
            (canvas) => new Set(canvas.getContext('2d')!.getImageData(0, 180, 480, 40).data).size > 20,
          ).length,
      )
  await editor.menu('Help', 'Welcome screen')
  await expect.poll(drawnThumbnails).toBe(9)
  await welcome.getByRole('button', { name: 'Bell tower' }).click()
  await expect(page.getByLabel('Tower view', { exact: true })).toBeVisible()

  await page.keyboard.press('Alt+ArrowLeft')
  await expect(page.getByRole('tab', { name: 'cellar.txt' })).toHaveAttribute('aria-selected', 'true')
  await page.getByRole('button', { name: 'Welcome screen' }).click()
  await welcome.getByRole('button', { name: 'cellar.txt' }).click()
  await expect(welcome).toBeHidden()
  await page.getByRole('button', { name: 'Close tab' }).first().click()
  await expect(page.getByRole('tab', { name: 'cellar.txt' })).toHaveCount(0)
})

test('the theme, the sidebar and dismissed hints are remembered', async ({ startEditor }) => {
  const first = await startEditor()
  await runByPalette(first.page, 'Dark theme')
  await first.page.getByRole('tab', { name: 'History' }).click()
  await first.page.getByRole('separator', { name: 'Resize the sidebar' }).press('ArrowLeft')
  const { width } = (await first.page.getByRole('complementary').boundingBox())!
  expect(width).toBeGreaterThan(300)
  await first.menu('Help', 'Show hints')
  const stored = async () => {
    const entries = await readdir(first.dataFolder, { recursive: true, withFileTypes: true }).catch(() => [])
    const texts = entries.map(({ parentPath, name }) =>
      readFile(join(parentPath, name), 'utf8').catch(() => ''),
    )
    return (await Promise.all(texts)).join()
  }
  await expect.poll(stored).toContain('retired')
  await first.kill()

  const { page } = await startEditor()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(page.getByRole('tab', { name: 'History' })).toHaveAttribute('aria-selected', 'true')
  await expect(page.getByRole('note', { name: 'Hint' })).toHaveCount(0)
  expect((await page.getByRole('complementary').boundingBox())!.width).toBeCloseTo(width, -0.5)
})

test('a fault in drawing the interface leaves a way back, with the work kept', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  editor.allowError(/staged fault/)
  await editor.menu('Layer', 'New group')
  // Fails once, in the effect that brings a new tab into sight.
  await page.evaluate(() => {
    Object.defineProperty(HTMLDivElement.prototype, 'scrollIntoView', {
      configurable: true,
      value() {
        Reflect.deleteProperty(HTMLDivElement.prototype, 'scrollIntoView')
        throw new Error('staged fault')
      },
    })
  })
  await editor.menu('File', 'New level')
  await page.getByRole('button', { name: 'Create' }).click()
  await page.getByRole('button', { name: 'Back to the level' }).click()
  await page.getByRole('tab', { name: 'Dungeon, unsaved' }).click()
  await expect(page.getByRole('treeitem', { name: 'Group' })).toBeVisible()
})

test('a banner says when the server has gone', async ({ startEditor }) => {
  test.skip(IN_ELECTRON, 'Electron has no server')
  const editor = await startEditor()
  await editor.kill()
  await expect(editor.page.getByRole('alert').filter({ hasText: 'server has stopped' })).toBeVisible()
})
