import { existsSync } from 'node:fs'
import { expect, IN_ELECTRON, test } from './support/editor'
import { dialogButton } from './support/safety'
import { CAVE_MAP, caveFiles, caveTsx, gidsIn, markWall, save, tilesMarked } from './support/sharedCave'
import { button, expectTile } from './support/tilesetRoom'
import { drawSheet } from './support/tilesets'

test('a tileset that is moved to a TSJ gets its stored image as a file, and says what it loses', async ({
  startEditor,
}) => {
  const inside = `<tileset firstgid="1" name="cave" tilewidth="16" tileheight="16">
  <properties><property name="glow" type="class" propertytype="Light">
  <properties><property name="tint" type="color" value="#ff102030"/></properties></property></properties>
  <image format="png"><data encoding="base64">${drawSheet(4, 4).toString('base64')}</data></image></tileset>`
  const editor = await startEditor({
    files: { 'a.tmx': CAVE_MAP.replace(/<tileset.*/, inside) },
    open: 'a.tmx',
  })
  await editor.chooseFile('cave.tsj', () => editor.menu('Level', 'Move tileset to a file'))
  await expect(editor.page.getByRole('dialog')).toContainText('the class "Light"')
  await dialogButton(editor.page, 'Save anyway').click()
  await expect(editor.page.getByText('Saved cave.tsj')).toBeVisible()
  expect(existsSync(editor.path(JSON.parse(await editor.read('cave.tsj')).image))).toBe(true)
  await expectTile(editor, [0, 0], [1, 1])
})

test('a map that is reloaded and kept on its art needs saving, and dismissing the question settles nothing', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: { ...caveFiles(), 'cave.png': drawSheet(6, 4) }, open: 'a.tmx' })
  const { page } = editor
  const keep = dialogButton(page, 'Keep tiles on their art')
  await keep.press('Escape')
  await expect(page.getByText('a.tmx is counted by the new image')).toBeVisible()
  await editor.write('a.tmx', CAVE_MAP.replace('>6,', '>7,'))
  await keep.press('Escape')
  await button(editor, 'Choose…').click()
  await keep.click()
  await expect(page).toHaveTitle(/^•/)
  await save(editor)
  expect(gidsIn(await editor.read('a.tmx')).slice(0, 2)).toEqual([9, 8])
})

test('a map that its broken tileset keeps shut gets that tileset back from its saved versions', async ({
  startEditor,
}) => {
  const editor = await startEditor({ files: caveFiles(), open: 'a.tmx' })
  const { page } = editor
  await markWall(editor, [2, 0])
  await save(editor)
  await page.keyboard.press('Alt+w')
  await editor.write('cave.tsx', caveTsx(4).slice(0, 150))
  await editor.chooseFile('a.tmx', () => page.keyboard.press('ControlOrMeta+o'))
  await button(editor, 'Restore a saved version…').click()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Restore/ })
    .first()
    .click()
  await expect(page.getByText('Restored the version')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+s')
  await editor.chooseFile('cave.tsx', () => dialogButton(page, 'Save it as…').click())
  if (!IN_ELECTRON) await dialogButton(page, 'Replace').click()
  await expect(page.getByText('Saved a.tmx')).toBeVisible()
  expect(tilesMarked(await editor.read('cave.tsx'), 'wall')).toEqual([2])
})
