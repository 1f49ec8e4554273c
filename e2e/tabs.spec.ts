import { expectNoViolations } from './support/axe'
import { expect, test, type Editor } from './support/editor'
import { tab } from './support/safety'

async function openLevels(editor: Editor, names: string[]) {
  for (const name of names) {
    await editor.write(name, '@.')
    await editor.chooseFile(name, () => editor.page.keyboard.press('ControlOrMeta+o'))
    await expect(tab(editor.page, name)).toBeVisible()
  }
}

test('tabs are reordered by drag and by key', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  const tabs = page.locator('[id^=tab-]')
  await openLevels(editor, ['a.txt', 'b.txt', 'c.txt'])
  await tab(page, 'c.txt').dragTo(tab(page, 'a.txt'), { targetPosition: { x: 8, y: 14 } })
  await expect(tabs).toHaveText(['c.txt', 'a.txt', 'b.txt'])
  await tab(page, 'a.txt').dragTo(page.getByRole('button', { name: 'New level' }))
  await expect(tabs).toHaveText(['c.txt', 'b.txt', 'a.txt'])

  await tab(page, 'c.txt').press('Alt+Shift+ArrowLeft')
  await page.keyboard.press('Alt+Shift+ArrowRight')
  await expect(tabs).toHaveText(['b.txt', 'c.txt', 'a.txt'])
  await expect(tab(page, 'c.txt')).toBeFocused()
  await page.keyboard.press('Alt+ArrowRight')
  await expect(tab(page, 'a.txt')).toHaveAttribute('aria-selected', 'true')
})

test('a tab that has scrolled out of sight is reached through the list of all', async ({ startEditor }) => {
  const editor = await startEditor()
  const { page } = editor
  await page.setViewportSize({ width: 1024, height: 700 })
  await openLevels(
    editor,
    [1, 2, 3, 4, 5, 6].map((floor) => `the-castle-floor-${floor}.txt`),
  )
  const first = tab(page, 'the-castle-floor-1.txt')
  await expect(first).not.toBeInViewport()
  await expectNoViolations(page, 'many tabs')
  await page.getByRole('button', { name: 'All tabs' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'the-castle-floor-1.txt' }).click()
  await expect(first).toBeInViewport()
  await expect(first).toHaveAttribute('aria-selected', 'true')
})
