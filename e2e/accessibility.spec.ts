import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { expect, test } from './support/editor'
import { layerRow, runByPalette } from './support/frame'

const DIALOGS = [
  'New level',
  'Level settings',
  'Resize level',
  'Shift level',
  'Insert rows',
  'Keyboard shortcuts',
  'Layer settings',
  'Export',
]

async function expectNoViolations(page: Page, screen: string, within = 'html') {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(within).analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))
  expect.soft(found, screen).toEqual([])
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
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toHaveCount(0)
    }

    await page.keyboard.press('ControlOrMeta+k')
    await expectNoViolations(page, 'the palette', '[role=dialog]')
    await page.keyboard.press('Escape')
    await editor.menu('Help', 'Welcome screen')
    await expectNoViolations(page, 'the welcome screen')
  })
}
