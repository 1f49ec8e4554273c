import { readFileSync } from 'node:fs'
import { paneGeometry, switchView } from './support/cells'
import { expect, test } from './support/editor'
import { coinsOn, holdUntilCoins } from './support/play'

test('the demo tower is played with real keys, and turns under the player', async ({ startEditor }) => {
  const files = { 'demo.json': readFileSync('../shared/corpus/tower/demo.json') }
  const { page } = await startEditor({ files, open: 'demo.json' })
  await switchView(page, 'tower')
  await page.keyboard.press('g')
  await expect(coinsOn(page)).toHaveText('0 / 140')
  const before = (await paneGeometry(page, 'tower')).camera
  await holdUntilCoins(page, 'ArrowLeft', /^[3-9] \/ 140/)
  expect((await paneGeometry(page, 'tower')).camera.x).toBeLessThan(before.x - 50)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: '15 warnings' }).click({ timeout: 60_000 })
  await expect(page.getByRole('status', { name: 'Check' })).toContainText('140 of 140 coins')
})
