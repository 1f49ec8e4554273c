import { readdirSync, readFileSync, statSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from './support/editor'

const EXAMPLES = '../shared/corpus/tiled/tiled/examples'

function filesLike(pattern: RegExp) {
  const names = readdirSync(EXAMPLES, { recursive: true, encoding: 'utf8' })
  const wanted = names.filter((name) => pattern.test(name) && statSync(`${EXAMPLES}/${name}`).isFile())
  return Object.fromEntries(wanted.map((name) => [name, readFileSync(`${EXAMPLES}/${name}`)]))
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const SLOW = { timeout: 90_000 }

const MAPS = [
  ['forest/forest.tmx', /^forest\//, 'Platform, from the side', 'layer platforms'],
  ['desert.tmx', /desert/, 'Walk, from above', 'tiles Brick'],
  ['sticker-knight/map/sandbox.tmx', /^sticker-knight\/map\//, 'Platform, from the side', 'layer bounds'],
] as const

for (const [map, needed, mode, wall] of MAPS) {
  test(`${map} goes from Open to a finished run by the prompts alone`, async ({ startEditor }) => {
    test.slow()
    const { page } = await startEditor({ files: filesLike(needed), open: map })
    await button(page, 'Make playable…').first().click()
    await expect(page.getByRole('radio', { name: mode })).toBeChecked()
    await expect(page.getByRole('combobox', { name: `Role of the ${wall}` })).toHaveText('Wall')
    await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('No problems', SLOW)
    await button(page, 'Apply').click()

    await button(page, 'No problems').click(SLOW)
    await button(page, /^Show me: exit/i)
      .first()
      .click(SLOW)
    await expect(page.getByText('Finished')).toBeVisible(SLOW)

    await page.keyboard.press('Escape')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(page.getByText('Shadows and play need to know what is what.')).toBeAttached()
  })
}
