import type { Page } from '@playwright/test'
import { expectNoViolations } from './support/axe'
import { expect, IN_ELECTRON, test } from './support/editor'
import { layerRow, runByPalette } from './support/frame'
import { coinsOn, holdUntilCoins, towerFile } from './support/play'
import { drawSheet, dragTiles, palette } from './support/tilesets'

const DIALOGS = [
  'New level',
  'Level settings',
  'Resize level',
  'Shift level',
  'Insert rows',
  'Keyboard shortcuts',
  'Layer settings',
  'Object types and enums',
  'Find object',
]

async function closeDialog(page: Page) {
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ startEditor }) => {
    test.slow()
    const editor = await startEditor()
    const { page } = editor
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize({ width: 1024, height: 700 })
    await expectNoViolations(page, 'the first screen')

    await layerRow(page, 'Walls').click()
    await editor.menu('Layer', 'Hide layer')
    for (const name of ['Properties', 'Problems', 'History']) {
      await page.getByRole('tab', { name }).click()
      await expectNoViolations(page, name, 'aside')
    }

    for (const title of DIALOGS) {
      await runByPalette(page, title)
      await expect(page.getByRole('dialog', { name: title })).toBeVisible()
      await expectNoViolations(page, title, '[role=dialog]')
      await closeDialog(page)
    }

    await page.keyboard.press('ControlOrMeta+k')
    await expectNoViolations(page, 'the palette', '[role=dialog]')
    await page.keyboard.press('Escape')
    await editor.menu('Help', 'Welcome screen')
    await expectNoViolations(page, 'the welcome screen')
  })

  test(`axe finds none in the ${colorScheme} menus and file picker`, async ({ startEditor }) => {
    test.skip(IN_ELECTRON, 'They are the system’s own there.')
    test.slow()
    const { page } = await startEditor({ files: { 'maps/a.txt': '.', 'b.txt': '.' } })
    await page.emulateMedia({ colorScheme })
    for (const menu of await page.getByRole('menubar').getByRole('menuitem').all()) {
      await menu.click()
      await expectNoViolations(page, await menu.innerText(), '[role=menu]')
      await page.keyboard.press('Escape')
    }
    for (const keys of ['ControlOrMeta+o', 'ControlOrMeta+Shift+s']) {
      await page.keyboard.press(keys)
      await expect(page.getByRole('dialog')).toContainText('maps')
      await expectNoViolations(page, keys, '[role=dialog]')
      await closeDialog(page)
    }
  })

  test(`axe finds none in ${colorScheme} play and its findings`, async ({ startEditor }) => {
    test.slow()
    const tower = towerFile(['o     ', ...Array(8).fill('      '), '  o   '])
    const editor = await startEditor({
      files: { 'tower.json': tower, 'hall.txt': '@.o' },
      open: 'tower.json',
    })
    const { page } = editor
    await page.emulateMedia({ colorScheme })
    await page.getByRole('button', { name: '1 problem' }).click()
    await page.keyboard.press('g')
    await expect(coinsOn(page)).toBeVisible()
    await expectNoViolations(page, 'a platform level')

    await editor.chooseFile('hall.txt', () => page.keyboard.press('ControlOrMeta+o'))
    await expect(page).toHaveTitle(/hall/)
    await page.keyboard.press('g')
    await holdUntilCoins(page, 'ArrowRight', '1 / 1')
    await expectNoViolations(page, 'a finished walk', '[aria-label=Game]')
  })

  test(`axe finds none in the ${colorScheme} tileset and export dialogs`, async ({ startEditor }) => {
    test.slow()
    const editor = await startEditor({ files: { 'cave.png': drawSheet(4, 4, { size: 32 }) } })
    const { page } = editor
    const dialog = page.getByRole('dialog')
    await page.emulateMedia({ colorScheme })
    await editor.chooseFile('cave.png', () => editor.menu('Level', 'Add a tile sheet'))
    const add = page.getByRole('button', { name: 'Add tileset' })
    await expect(add).toBeEnabled()
    await expectNoViolations(page, 'adding a sheet', '[role=dialog]')
    await add.click()
    await dragTiles(palette(page), [1, 1])
    await expectNoViolations(page, 'a sheet’s tiles', 'aside')

    await runByPalette(page, 'Edit tileset')
    for (const name of ['Tiles', 'Terrains', 'Shape', 'Settings']) {
      await dialog
        .getByRole('radiogroup', { name: 'Part of the tileset' })
        .getByRole('radio', { name })
        .click()
      await expectNoViolations(page, name, '[role=dialog]')
    }
    await dialog.getByRole('button', { name: 'Done' }).click()

    await page.getByRole('button', { name: 'Export', exact: true }).click()
    for (const name of ['Level JSON', 'Text map', 'PNG picture', 'Playable page']) {
      await dialog.getByRole('radio', { name }).click()
      await expect(dialog).not.toContainText('Checking')
      await expectNoViolations(page, name, '[role=dialog]')
    }
  })
}
