import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { towerFile } from './support/play'
import { CLI } from './support/startBrowserShell'

function check(content: string, ...flags: string[]) {
  const path = test.info().outputPath('level')
  writeFileSync(path, content)
  return spawnSync(process.execPath, [CLI, 'check', path, ...flags], { encoding: 'utf8' })
}

test('belfry check lists findings as JSON and exits 1', () => {
  const { status, stdout } = check('#o\n@#\n', '--json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    problems: [{ kind: 'unreachable-coin', x: 1, y: 0 }],
  })
})

test('belfry check takes the mode and neighbours from the level unless it is told', () => {
  expect(check('#o\n@#\n', '--neighbours', '6').status).toBe(0)
  expect(check(towerFile([' o ', '   '])).status).toBe(0)
  expect(check(towerFile([' o ', '   ']), '--mode', 'walk').stdout).toContain('No start. Place a start')
  expect(check('@o\n', '--neighbours', '5').status).toBe(2)
})
