import { mapOf, SHEET, sheetTag, tilesTag } from '../shared/formats/testing/artMaps'
import { expect, test } from './support/editor'

const SOUND = '<properties><property name="music" type="file" value="sounds/theme.ogg"/></properties>'

test('the Export dialog bundles a level for Godot, and its project as Lua', async ({ startEditor }) => {
  const editor = await startEditor({
    open: 'all.world',
    files: {
      'art/a.png': SHEET,
      'sounds/theme.ogg': 'tune',
      'map.tmx': mapOf(SOUND, sheetTag(1, 'art/a.png'), tilesTag(1, 2)),
      'all.world': JSON.stringify({ maps: [{ fileName: 'map.tmx', x: 0, y: 0 }], type: 'world' }),
    },
  })
  const { page } = editor
  const dialog = page.getByRole('dialog', { name: /^Export/ })
  async function bundle(format, name) {
    await dialog.getByRole('radio', { name: format }).click()
    await dialog.getByRole('checkbox', { name: 'Bundle' }).check()
    await expect(dialog.getByText('Nothing is left out.')).toBeVisible()
    await editor.chooseFile(name, () => dialog.getByRole('button', { name: 'Export…' }).click())
    await expect(page.getByText(`Copied 2 files to ${name.split('.')[0]}-files/`).first()).toBeVisible()
  }

  await expect(page.getByRole('tab', { name: 'map.tmx' })).toBeVisible()
  await editor.menu('File', 'Export…')
  await dialog.getByRole('radio', { name: 'Whole project' }).click()
  await bundle('Lua table', 'game.lua')
  expect(await editor.read('game/map.lua')).toContain('image = "../game-files/a.png"')

  await editor.menu('File', 'Export…')
  await dialog.getByRole('radio', { name: 'This level' }).click()
  await bundle('Godot 4 scene', 'scene.tscn')
  expect(await editor.read('scene.tscn')).toContain('metadata/music = "scene-files/theme.ogg"')
  expect(await editor.read('scene-files/theme.ogg')).toBe('tune')
})
