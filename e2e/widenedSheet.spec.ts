import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { CAVE_MAP, caveFiles, caveTsx, gidsIn, tilesMarked, withWater } from './support/sharedCave'
import { CLI } from './support/startBrowserShell'
import { drawSheet } from './support/tilesets'

function widenedCave(more: Record<string, string>) {
  const cwd = test.info().outputPath('levels')
  mkdirSync(cwd, { recursive: true })
  const files = { ...caveFiles(), 'cave.png': drawSheet(6, 4), ...more }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content)
  return {
    belfry: (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  }
}

test('export keeps tiles and roles on their art when asked, and says how to ask', () => {
  const { belfry, read } = widenedCave({ 'cave.tsx': withWater(caveTsx(4), 5) })
  expect(belfry('export', 'a.tmx', 'counted.tmx').stderr).toContain('--keep-art')
  expect(belfry('export', 'a.tmx', 'kept.tmx', '--keep-art').status).toBe(0)
  expect([gidsIn(read('counted.tmx'))[0], gidsIn(read('kept.tmx'))[0]]).toEqual([6, 8])
  expect([tilesMarked(read('kept.tmx'), 'water'), tilesMarked(read('cave.tsx'), 'water')]).toEqual([[7], [5]])
})

test('merge renumbers our tiles for the columns that their side counts by', () => {
  const note = '<properties><property name="belfry:columns.1" type="int" value="6"/></properties>'
  const { belfry, read } = widenedCave({
    'ours.tmx': CAVE_MAP.replace('>6,', '>7,'),
    'theirs.tmx': CAVE_MAP.replace('<tileset', `${note}$&`).replaceAll(/6(?=[,<])/g, '8'),
  })
  expect(belfry('merge', 'a.tmx', 'ours.tmx', 'theirs.tmx').status).toBe(0)
  expect(gidsIn(read('ours.tmx')).slice(0, 2)).toEqual([9, 8])
})
