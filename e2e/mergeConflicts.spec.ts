import { expect, test } from './support/editor'
import { dialogButton, expectSavedAs, paintWall, replaceByRename } from './support/safety'

const map = (
  door: string,
) => `<map orientation="orthogonal" width="3" height="1" tilewidth="32" tileheight="32">
<layer id="1" name="Ground"><data encoding="csv">0,0,0</data></layer>
<objectgroup id="2" name="Things"><object id="1" name="door" ${door} width="16" height="16"/></objectgroup>
</map>
`

test('a conflict shows both sides, can be visited, and can be given to theirs in one undo step', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'map.tmx': map('x="0" y="0"') }, open: 'map.tmx' })
  const { page } = editor
  const dialog = page.getByRole('dialog', { name: 'Merge conflicts' })
  await replaceByRename(editor, 'map.tmx', map('x="40" y="8"'))
  await expect(page.getByText('Reloaded map.tmx')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await replaceByRename(editor, 'map.tmx', map('x="70" y="4"'))
  await dialogButton(page, 'Merge').click()
  await expect(dialog).toContainText('(0, 0)(70, 4)')
  await dialog.getByRole('button', { name: /^Show/ }).click()
  await expect(page.getByText('The object in conflict is selected')).toBeVisible()
  await page.getByRole('button', { name: 'All conflicts' }).click()
  await dialog.getByRole('button', { name: /^Take theirs/ }).click()
  await expect(dialog).toContainText('No conflicts are left')
  await dialogButton(page, 'Done').click()
  await expect(page.getByLabel('X', { exact: true })).toHaveValue('70')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(page.getByLabel('X', { exact: true })).toHaveValue('0')
  await editor.menu('File', 'Merge conflicts')
  await expect(dialog).toContainText('(70, 4)')
})

test('their side can be taken cell by cell', async ({ startEditor }) => {
  const editor = await startEditor({ files: { 'room.txt': '.....\n.....\n' }, open: 'room.txt' })
  const { page } = editor
  await paintWall(page, [0, 0])
  await paintWall(page, [3, 1])
  await replaceByRename(editor, 'room.txt', '~....\n...o.\n')
  await dialogButton(page, 'Merge').click()
  await expect(page.getByRole('dialog', { name: 'Merge conflicts' })).toContainText('WallWater')
  await dialogButton(page, 'Take theirs at 3, 1').click()
  await dialogButton(page, 'Done').click()
  await expectSavedAs(editor, 'room.txt', '#....\n...o.\n')
})
