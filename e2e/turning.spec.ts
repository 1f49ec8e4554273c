import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { loadImage } from '@napi-rs/canvas'
import { dragCells, paneArea, paneGeometry, settled, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { CLI } from './support/startBrowserShell'

const files = { 'room.txt': `${'.'.repeat(8)}\n`.repeat(4) }

test('a turned view is painted in, by pointer and by keys', async ({ startEditor }) => {
  const { page, read } = await startEditor({ open: 'room.txt', files })
  await page.getByRole('button', { name: 'Wall', exact: true }).click()
  await switchView(page, 'iso')
  await page.getByRole('button', { name: 'Turn right' }).click()
  await page.keyboard.press(']')
  expect((await paneGeometry(page, 'iso')).view.turn).toBe(180)
  await dragCells(page, 'iso', [
    [1, 1],
    [4, 1],
  ])
  await dragCells(page, 'iso', [[6, 3]])
  await paneArea(page, 'iso').press('ArrowRight')
  await paneArea(page, 'iso').press('Enter')
  await page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => read('room.txt')).toBe('........\n.####...\n........\n.....##.\n')
})

test('a picture is turned as its pane is, and as --turn says', async ({ startEditor }) => {
  const editor = await startEditor({ open: 'room.txt', files })
  const { page, root, path } = editor
  await switchView(page, 'hex')
  await page.keyboard.press(']')
  await settled(page, 'hex')
  await editor.menu('File', 'Export…')
  await page.getByRole('radio', { name: 'PNG picture' }).click()
  await expect(page.getByLabel('Turn', { exact: true })).toHaveValue('120')
  await editor.chooseFile('editor.png', () =>
    page.getByRole('dialog').getByRole('button', { name: 'Export…' }).click(),
  )
  await expect.poll(() => existsSync(path('editor.png'))).toBe(true)
  const sizeOf = async (name: string) => {
    const { width, height } = await loadImage(readFileSync(path(name)))
    return [width, height]
  }
  const draw = (turn: string) =>
    spawnSync(process.execPath, [CLI, 'export', 'room.txt', `${turn}.png`, '--view', 'hex', '--turn', turn], {
      cwd: root,
      encoding: 'utf8',
    }).stderr
  expect(draw('0')).toBe('')
  expect(draw('130')).toContain('the Hex view turns in steps of 60°, so it was turned by 120°')
  expect(await sizeOf('130.png')).toEqual(await sizeOf('editor.png'))
  expect(await sizeOf('0.png')).not.toEqual(await sizeOf('editor.png'))
})
