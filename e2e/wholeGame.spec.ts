import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import { expect, test } from './support/editor'
import { coinsOn, holdUntilCoins, towerFile } from './support/play'
import { CLI } from './support/startBrowserShell'

const entry = (name: string, file: string, [x, y, width, height]: number[]) => ({
  id: file,
  name,
  file,
  x,
  y,
  width,
  height,
})

/** The hall's key opens the vault, which lies east of it, and the tower lies below the vault. */
const GAME = {
  'hall.txt': '####\n@.a.\n####\n',
  'vault.txt': '####\n.Ao.\n###.\n',
  'tower.json': towerFile(['        ', '        ', '      o ']),
  'game.belfry-project': JSON.stringify({
    format: 'belfry-project',
    version: 1,
    name: 'Keep',
    levels: [
      entry('Hall', 'hall.txt', [0, 96, 128, 96]),
      entry('Vault', 'vault.txt', [128, 96, 128, 96]),
      entry('Tower', 'tower.json', [128, 192, 256, 96]),
    ],
    template: { width: 1, height: 1, tileWidth: 32, tileHeight: 32, tilesets: [], layers: [] },
  }),
}

const held = (page: Page) => page.getByRole('list', { name: 'Held' })

/** `isIn` waits until a level is on show. */
async function playToTheEnd(page: Page, isIn: (level: string) => Promise<void>) {
  await holdUntilCoins(page, 'ArrowRight', '1 / 2')
  await isIn('Vault')
  await expect(held(page)).toHaveText('Red key')
  // The way east ends over the tower, so only the way south is left by then.
  await page.keyboard.down('ArrowRight')
  await page.keyboard.down('ArrowDown')
  await isIn('Tower')
  await page.keyboard.up('ArrowDown')
  await expect(coinsOn(page)).toHaveText('2 / 2')
  await page.keyboard.up('ArrowRight')
}

test('the panes follow the player through a project, and back to its start', async ({ startEditor }) => {
  const { page, menu } = await startEditor({ files: GAME, open: 'game.belfry-project' })
  const isIn = (level: string) =>
    expect(page.getByRole('tab', { name: new RegExp(`^${level}`, 'i') })).toHaveAttribute(
      'aria-selected',
      'true',
    )
  await expect(page.getByRole('tab', { name: /hall|world/i }).first()).toBeVisible()
  await menu('Play', 'Play the whole game')
  await expect(coinsOn(page)).toHaveText('0 / 2')
  await playToTheEnd(page, isIn)
  await expect(page.getByLabel('Tower view', { exact: true })).toBeVisible()
  await expect(page.getByRole('tab', { name: /^vault/i })).toHaveCount(0)

  await page.getByRole('button', { name: 'Play again' }).click()
  await isIn('Hall')
  await expect(coinsOn(page)).toHaveText('0 / 2')
  await expect(held(page)).toHaveCount(0)
})

test('one page holds a whole project, and can be finished', async ({ page }, info) => {
  const out = info.outputPath('game.html')
  mkdirSync(dirname(out), { recursive: true })
  for (const [name, content] of Object.entries(GAME)) writeFileSync(info.outputPath(name), content)
  execFileSync(process.execPath, [CLI, 'export', info.outputPath('game.belfry-project'), out])
  await page.goto(pathToFileURL(out).href)
  await expect(page).toHaveTitle('Keep')
  await expect(coinsOn(page)).toHaveText('0 / 2')
  await playToTheEnd(page, (level) => expect(page.getByRole('heading', { level: 1 })).toHaveText(level))
  await expect(page.getByRole('dialog')).toContainText('2 of 2 coins')
})
