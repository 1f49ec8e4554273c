import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { levelFromText } from '../shared/formats/text/levelFromText'
import { expect, test } from './support/editor'
import { CLI } from './support/startBrowserShell'
import { PROJECT, projectFiles } from './support/world'

const findings = (page: Page) => page.getByRole('list', { name: 'Findings' })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

/** The vault's key lies behind its own door. */
const lockedGame = () =>
  projectFiles({
    Hall: { level: levelFromText(['####', '@o..', '####']) },
    Vault: { level: levelFromText(['####', '.Aa>', '####']), x: 4 },
  })

function check(files: Record<string, string>, ...args: string[]) {
  const cwd = test.info().outputPath()
  mkdirSync(cwd, { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFileSync(`${cwd}/${name}`, text)
  return spawnSync(process.execPath, [CLI, 'check', ...args], { cwd, encoding: 'utf8' })
}

test('Problems names a soft-lock, maps the order of play, and plays the solution', async ({
  startEditor,
}) => {
  const { page } = await startEditor({ files: { 'crypt.txt': '>AK@kK.\n###a###\n' }, open: 'crypt.txt' })
  await button(page, '1 problem').click()
  await expect(button(page, 'Soft-lock at 5, 0')).toContainText('can use up a small key')
  await expect(page.getByRole('list', { name: 'Order of play' }).getByRole('listitem')).toHaveText([
    /Start/,
    /Lock/,
    /Red door/,
  ])
  await findings(page).hover()
  await page.mouse.wheel(0, 400)
  await button(page, 'Show me: Exit at 0, 0').click()
  await expect(page.getByText('Finished').first()).toBeVisible()
})

test('a problem in a closed level is reported from another, and leads there', async ({ startEditor }) => {
  const editor = await startEditor({ files: await lockedGame(), open: PROJECT })
  const { page } = editor
  await page.getByRole('option', { name: /^Hall/ }).dblclick()
  await button(page, '2 problems').click()
  await button(page, 'Unreachable red key at 2, 1').click()
  await expect(page.getByRole('tab', { name: /^Vault/, selected: true })).toBeVisible()
  const mended = await projectFiles({ Hall: { level: levelFromText(['####', '@oa.', '####']) } })
  await editor.write('Hall.belfry', mended['Hall.belfry'])
  await expect(button(page, 'No problems')).toBeVisible()
})

test('belfry check takes a project, or one of its levels', async () => {
  const files = await lockedGame()
  const whole = check(files, PROJECT, '--json')
  expect([whole.status, JSON.parse(whole.stdout)]).toMatchObject([
    1,
    {
      problems: [
        { kind: 'unreachable-exit', level: 'Vault', x: 3, y: 1 },
        {
          kind: 'unreachable-key',
          level: 'Vault',
          x: 2,
          y: 1,
          reason: 'The red key is behind the red door.',
        },
      ],
      reachableCoins: 1,
    },
  ])
  expect(check(files, PROJECT, '--level', 'Hall').status).toBe(0)
  expect(check(files, PROJECT, '--level', 'Vault').stdout).toContain('Vault: Unreachable red key at 2, 1.')
  const broken = check({ 'Vault.belfry': '{' }, PROJECT)
  expect([broken.status, broken.stdout]).toEqual([
    2,
    expect.stringMatching(/Vault: Unreadable level.*Vault\.belfry/),
  ])
})

test('belfry check says when there is nothing to judge, and exits 3 when it can’t finish', () => {
  const idle = check({ 'room.txt': '@..\n' }, 'room.txt')
  expect([idle.status, idle.stdout]).toEqual([
    0,
    'room.txt: Nothing to judge. There is no exit or coin to reach.\n',
  ])
  // The exit is one key short, and there are millions of other ways to spend the twelve.
  const rows = [`@${'k'.repeat(12)}${'.'.repeat(48)}${'K'.repeat(13)}>`, `${'K#'.repeat(24)}`.padEnd(75, '#')]
  const vast = check({ 'vast.txt': `${rows.join('\n')}\n` }, 'vast.txt')
  expect([vast.status, vast.stdout]).toEqual([3, expect.stringContaining('couldn’t finish')])
})
