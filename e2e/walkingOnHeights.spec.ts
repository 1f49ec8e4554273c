import { expect, test } from './support/editor'
import { dialogButton, replaceByRename } from './support/safety'

/** A floor with the start at its left end and a coin at its right. */
const levelFile = (heights: string): string =>
  JSON.stringify({
    format: 'belfry',
    version: 2,
    width: 4,
    height: 1,
    heights: [heights],
    tilesets: [{ type: 'built-in' }],
    layers: [
      { type: 'tiles', id: 1, name: 'Floor', auto: 'floor', cells: ['8*4'] },
      { type: 'tiles', id: 2, name: 'Things', auto: 'things', cells: ['39 .*2 38'] },
    ],
  })

test('a coin on a ledge is reached once the walker may climb higher', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'hill.belfry': levelFile('0*2 2*2') }, open: 'hill.belfry' })
  const { page } = editor
  await page.getByRole('button', { name: '1 problem' }).click()
  const findings = page.getByRole('list', { name: 'Findings' })
  await expect(findings).toContainText('on a ledge that can’t be climbed')

  await editor.menu('Level', 'Level settings')
  await page.getByLabel('Highest climb').fill('2')
  await page.keyboard.press('Tab')
  await dialogButton(page, 'Apply').click()
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('1 problem · 1 of 1 coins reachable')
  await expect(findings).toContainText('Trap of 2 cells')
})

test('a conflict in the heights shows both, and theirs can be taken', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'hill.belfry': levelFile('0*2 2*2') }, open: 'hill.belfry' })
  const { page } = editor
  await page.getByRole('button', { name: '1 problem' }).waitFor()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('Delete')
  await replaceByRename(editor, 'hill.belfry', levelFile('0*2 2 7'))
  await dialogButton(page, 'Merge').click()
  const dialog = page.getByRole('dialog', { name: 'Merge conflicts' })
  await expect(dialog).toContainText(/The heights.*Theirs073, 0/)
  await dialogButton(page, 'Take theirs at 3, 0').click()
  await dialogButton(page, 'Done').click()
  await page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => editor.read('hill.belfry')).toContain('"0*3 7"')
})
