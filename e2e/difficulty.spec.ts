import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { writeAs } from '../shared/formats/testing/memoryHost'
import { platformer } from '../shared/play/testing/platformer'
import { expect, test } from './support/editor'
import { CLI } from './support/startBrowserShell'

async function gapFile(slack?: number): Promise<string> {
  const rows = ['', '', '', '', '@           >', '#####     ###']
  return (await writeAs(platformer(rows, { hero: { graceTime: 0 }, slack }), 'belfry')).text
}

test('a hard jump is shown, and is a problem once more slack is owed', async ({ startEditor }) => {
  const { page } = await startEditor({ files: { 'gap.belfry': await gapFile() }, open: 'gap.belfry' })
  await page.getByRole('button', { name: 'No problems' }).click()
  const hardest = page.getByRole('button', { name: /^Hardest jump/ })
  await expect(hardest).toContainText('2 frames of slack; a miss is fatal', { timeout: 30_000 })
  await hardest.click()
  await expect(page.getByRole('button', { name: 'Draw the easiest route' })).toHaveAttribute(
    'aria-pressed',
    'true',
  )
  await page.getByRole('button', { name: /^Show me: Hardest jump/ }).click()
  await page.getByRole('button', { name: 'Stop' }).click()

  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('Level settings')
  await page.getByRole('option', { name: /Level settings/ }).click()
  await page.getByRole('spinbutton', { name: 'Slack owed' }).fill('3')
  await page.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('button', { name: 'Too hard: exit at 12, 4' })).toBeVisible({ timeout: 30_000 })
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('1 problem')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByRole('status', { name: 'Check' })).toHaveText('No problems')
})

test('belfry check gives the difficulty, and fails a level that leaves less slack than it owes', async () => {
  const path = test.info().outputPath('gap.belfry')
  const check = (...flags: string[]) =>
    spawnSync(process.execPath, [CLI, 'check', path, ...flags], { encoding: 'utf8' })
  writeFileSync(path, await gapFile())
  expect(check()).toMatchObject({ status: 0, stdout: `${path}: No problems\n` })
  expect(JSON.parse(check('--json').stdout)).toMatchObject({
    ok: true,
    difficulty: { goal: { role: 'exit', x: 12 }, hardestJump: { slack: 2, miss: { fatal: true } } },
  })
  expect(JSON.parse(check('--json', '--no-difficulty').stdout)).not.toHaveProperty('difficulty')
  writeFileSync(path, await gapFile(3))
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringContaining('Too hard: exit at 12, 4') })
})
