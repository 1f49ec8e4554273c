import { readFile } from 'node:fs/promises'
import { expect, test } from './support/editor'
import { towerFile } from './support/play'

test('a tower gets a look, step by step, and is exported turning', async ({ startEditor }) => {
  const editor = await startEditor({
    files: { 'keep.json': towerFile(['      ', ' XX o ']) },
    open: 'keep.json',
  })
  const { page } = editor
  const radio = (name: string) => page.getByRole('radio', { name, exact: true })
  await editor.menu('Level', 'Tower settings')
  await radio('Battlements').click()
  await radio('As drawn').click()
  await expect(page.getByText('A cell is 64 × 64 px.')).toBeVisible()
  await page.keyboard.press('Escape')
  await editor.menu('Edit', 'Undo')
  await page.getByRole('button', { name: 'Tower settings' }).click()
  await expect(radio('Wide')).toBeChecked()
  await expect(radio('Battlements')).toBeChecked()
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Export', exact: true }).click()
  await radio('Turning tower').click()
  await page.getByRole('spinbutton', { name: 'Scale' }).fill('0.2')
  await page.getByRole('spinbutton', { name: 'Scale' }).blur()
  await editor.chooseFile('keep.gif', () => page.getByRole('button', { name: 'Export…' }).click())
  await expect(page.getByText('Exported keep.gif').first()).toBeVisible()
  expect((await readFile(editor.path('keep.gif'))).toString('latin1', 0, 6)).toBe('GIF89a')
})
