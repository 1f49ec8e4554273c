import { spawn } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test as base } from '@playwright/test'
import { writeAs } from '../shared/formats/testing/memoryHost'
import { keep } from '../shared/project/testing/keep'
import { folderAt } from './support/folderAt'
import { CLI } from './support/startBrowserShell'
import { PROJECT, projectText } from './support/world'

const test = base.extend<{ folder: ReturnType<typeof folderAt> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, provide, testInfo) {
    const folder = folderAt(testInfo.outputPath('game'))
    const { project, levels } = keep()
    for (const [id, level] of levels) folder.write(`${id}.belfry`, (await writeAs(level, 'belfry')).text)
    const entries = project.levels.map((entry) => ({ ...entry, file: `${entry.id}.belfry` }))
    folder.write(PROJECT, await projectText(entries, project.template))
    await provide(folder)
  },
})

test('export takes a whole project or one level, and names a broken link or a missing level', ({
  folder,
}) => {
  const { belfry, read, cwd } = folder
  expect(belfry('export', PROJECT, 'out.json')).toMatchObject({ status: 0, stderr: '' })
  expect(JSON.parse(read('out.json')).levels.map(({ file }) => JSON.parse(read(file)).name)).toEqual([
    'Hall',
    'Yard',
    'Cellar',
  ])
  expect(belfry('export', PROJECT, 'x.txt', '--level', 'Attic')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('its levels are "Hall", "Yard" and "Cellar"'),
  })
  expect(belfry('export', PROJECT, 'yard.belfry', '--level', 'Hall').status).toBe(2)

  rmSync(join(cwd, 'cellar.belfry'))
  expect(belfry('export', PROJECT, 'hall.tmx', '--level', 'Hall')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Broken link in “Hall”'),
  })
  expect(belfry('export', PROJECT, 'all.world')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cellar.belfry'),
  })
  expect(existsSync(join(cwd, 'all'))).toBe(false)
})

test("--watch follows a project's levels", async ({ folder }) => {
  const child = spawn(process.execPath, [CLI, 'export', PROJECT, 'out.json', '--watch'], { cwd: folder.cwd })
  let said = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text))
  try {
    await expect.poll(() => said).toContain(`Watching ${PROJECT}`)
    folder.write('yard.belfry', folder.read('yard.belfry').replace('"Objects"', '"Stairs"'))
    await expect.poll(() => folder.read('out/Yard.json')).toContain('"Stairs"')
  } finally {
    child.kill()
  }
})

test('git merges two edits of a project', ({ folder }) => {
  test.skip(folder.git('--version').status !== 0, 'git is not installed')
  const commit = (from: string, to: string) => {
    folder.write(PROJECT, folder.read(PROJECT).replace(from, to))
    folder.git('add', '.')
    expect(folder.git('commit', '-m', to).status).toBe(0)
  }
  folder.write('.gitattributes', '*.belfry-project merge=belfry\n')
  folder.git('init', '--initial-branch=ours')
  folder.git('config', 'user.name', 'Test')
  folder.git('config', 'user.email', 'test@example.com')
  folder.git('config', 'merge.belfry.driver', `"${process.execPath}" "${CLI}" merge %O %A %B --path %P`)
  commit('Game', 'Keep')
  folder.git('checkout', '-b', 'theirs')
  commit('"Yard"', '"Court"')
  folder.git('checkout', 'ours')
  commit('"x":128', '"x":256')
  expect(folder.git('merge', 'theirs', '--no-edit')).toMatchObject({ status: 0, stderr: '' })
  expect(JSON.parse(folder.read(PROJECT)).levels[1]).toMatchObject({
    name: 'Court',
    x: 256,
    file: 'yard.belfry',
  })
})
