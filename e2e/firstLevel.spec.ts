import { execFileSync } from 'node:child_process'
import { pathToFileURL } from 'node:url'
import { dragCells, settled, type CellAt } from './support/cells'
import { expect, IN_ELECTRON, test } from './support/editor'
import { coinsOn } from './support/play'
import { CLI } from './support/startBrowserShell'

test('the steps of docs/first-level.md make a tower that plays', async ({ startEditor, context }) => {
  test.slow()
  const editor = await startEditor()
  const { page } = editor
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  async function paint(tile: string, ...cells: CellAt[]) {
    await button(tile).click()
    await dragCells(page, 'tower', cells)
  }

  await editor.menu('File', 'New level')
  await page.getByRole('dialog').getByRole('radio', { name: 'Tower' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Spire')
  await button('Create').click()
  await paint('Wall', [1, 42], [3, 42])
  await paint('Coin', [1, 41])
  await paint('Exit', [2, 41])

  await button('2 problems').click()
  await paint('Ladder', [0, 45], [0, 42])
  await button('Show me: Exit at 2, 41').click()
  const finished = page.getByRole('alert').filter({ hasText: 'Finished' })
  await expect(finished).toBeVisible()
  await page.keyboard.press('Escape')

  await page.keyboard.press('7')
  await expect(page.getByRole('application')).toHaveCount(4)
  await page.keyboard.press('5')
  await settled(page, 'tower')

  await page.keyboard.press('g')
  await page.keyboard.down('ArrowUp')
  await page.keyboard.down('Space')
  await expect(page.getByRole('timer')).toHaveText(/0:0[2-9]/)
  await page.keyboard.up('Space')
  await page.keyboard.up('ArrowUp')
  await page.keyboard.down('ArrowRight')
  await expect(finished).toBeVisible()
  await page.keyboard.up('ArrowRight')
  await expect(coinsOn(page)).toHaveText('1 / 1')
  await page.keyboard.press('Escape')

  await editor.chooseFile('spire.belfry', () => page.keyboard.press('ControlOrMeta+s'))
  await expect(page).toHaveTitle(/^spire\.belfry/)
  await button('Export').click()
  await page.getByRole('radio', { name: 'Playable page' }).click()
  await editor.chooseFile('spire.html', () => button('Export…').click())
  await expect.poll(() => editor.read('spire.html').catch(() => '')).toContain('<title>Spire</title>')
  if (!IN_ELECTRON) {
    const exported = await context.newPage()
    await exported.goto(pathToFileURL(editor.path('spire.html')).href)
    await expect(coinsOn(exported)).toHaveText('0 / 1')
    await exported.close()
  }

  const belfry = (...args: string[]) =>
    execFileSync(process.execPath, [CLI, ...args], { cwd: editor.root, encoding: 'utf8' })
  expect(belfry('check', 'spire.belfry')).toContain('No problems')
  belfry('export', 'spire.belfry', 'spire.html')
  belfry('export', 'spire.belfry', 'spire.json')
  expect(JSON.parse(await editor.read('spire.json')).things).toContainEqual({ role: 'exit', x: 2, y: 41 })
})
