import { expect, test, type TestInfo } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { towerFile } from './support/play'

function check(info: TestInfo, content: string, ...flags: string[]) {
  const path = info.outputPath('level')
  writeFileSync(path, content)
  return spawnSync(process.execPath, ['out/main/cli.js', 'check', path, ...flags], { encoding: 'utf8' })
}

test('belfry check lists findings as JSON and exits 1', ({}, info) => {
  const { status, stdout } = check(info, '#o\n@#\n', '--json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    problems: [{ kind: 'unreachable-coin', x: 1, y: 0 }],
  })
})

test('belfry check takes the mode and neighbours from the level unless it is told', ({}, info) => {
  expect(check(info, '#o\n@#\n', '--neighbours', '6').status).toBe(0)
  expect(check(info, towerFile([' o ', '   '])).status).toBe(0)
  expect(check(info, towerFile([' o ', '   ']), '--mode', 'walk').stdout).toContain('No start. Place a start')
  expect(check(info, '@o\n', '--neighbours', '5').status).toBe(2)
})
