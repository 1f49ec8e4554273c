import { withLinkedThings } from '../shared/level/withLinkedThings'
import { levelFromRows } from '../shared/testing/levelFromRows'
import { expect, test } from './support/editor'
import { fill } from './support/objects'
import { dialogButton, paintWall, replaceByRename, ROOM, tab, twoSeconds } from './support/safety'
import { PROJECT, projectFiles, worldArea } from './support/world'

const levelRow = (page, name) => page.getByRole('listbox', { name: 'Levels' }).getByRole('option', { name })
const room = () => withLinkedThings(levelFromRows(['....', '....']), [{ material: 'teleport', x: 1, y: 1 }])

test('the open levels become a project, which is saved, follows its file and is exported whole', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { 'hall.txt': ROOM, 'yard.txt': ROOM }, open: 'hall.txt' })
  const { page } = editor
  await editor.chooseFile('yard.txt', () => editor.menu('File', 'Open…'))
  await expect(tab(page, 'yard.txt')).toBeVisible()
  await editor.menu('File', 'Make a project')
  await expect(worldArea(page)).toBeVisible()
  await editor.chooseFile(PROJECT, () => page.keyboard.press('ControlOrMeta+S'))
  await expect(page.getByText(`Saved ${PROJECT}`)).toBeVisible()

  await replaceByRename(
    editor,
    PROJECT,
    (await editor.read(PROJECT)).replace('"name": "yard"', '"name": "Court"'),
  )
  await expect(levelRow(page, 'Court')).toBeVisible()
  await editor.menu('File', 'Export…')
  await expect(page.getByRole('dialog')).toContainText('Nothing is left out')
  await editor.chooseFile('out.json', () => dialogButton(page, 'Export…').click())
  await expect(page.getByText('Exported out.json')).toBeVisible()
  expect(JSON.parse(await editor.read('out/Court.json')).width).toBe(5)
})

test("a rename and a stroke outlast a crash, and then reach the closed level's file", async ({
  startEditor,
}) => {
  const files = await projectFiles({ Hall: { level: room() }, Yard: { level: room(), x: 10 } })
  const first = await startEditor({ files, open: PROJECT })
  await levelRow(first.page, 'Hall').dblclick()
  await paintWall(first.page, [0, 0])
  await first.menu('Object', 'Object types')
  await fill(first.page, 'Name of the type', 'Stairs')
  await twoSeconds(first.page)
  await first.kill()

  const editor = await startEditor()
  await expect(editor.page.getByRole('dialog')).toContainText(editor.path(PROJECT))
  await dialogButton(editor.page, 'Restore').click()
  await expect(editor.page.getByText(`Restored ${PROJECT}`)).toBeVisible()
  await expect(tab(editor.page, 'Hall.belfry, unsaved')).toBeVisible()
  await editor.page.keyboard.press('ControlOrMeta+S')
  await expect(editor.page.getByText('Also wrote 1 other level')).toBeVisible()
  expect(await editor.read('Yard.belfry')).toContain('"className": "Stairs"')
})
