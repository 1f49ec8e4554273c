import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { colorAtCell, switchView } from './support/cells'
import { expect, test } from './support/editor'

const EXAMPLES = [...readFileSync('docs/scripts.md', 'utf8').matchAll(/```js\n(\/\/ (\S+)\n[^]*?)```/g)]

/** A folder with the package and the manual's examples, and the way to run Node in it. */
function scriptFolder(cwd: string) {
  mkdirSync(join(cwd, 'node_modules'), { recursive: true })
  symlinkSync(resolve('.'), join(cwd, 'node_modules/belfry'), 'junction')
  for (const [, code, name] of EXAMPLES) writeFileSync(join(cwd, name!), code!)
  const env = { ...process.env, BELFRY_DATA_DIR: join(cwd, 'data') }
  return (...args: string[]) => execFileSync(process.execPath, args, { cwd, env, encoding: 'utf8' })
}

const CLI = resolve('out/main/cli.js')

// oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from the pattern
test('the manual’s scripts dig a sound cave, export it and rename a type', ({}, info) => {
  const node = scriptFolder(info.outputPath())
  const read = (name: string) => readFileSync(info.outputPath(name), 'latin1')
  node('cave.mjs')
  expect(JSON.parse(node(CLI, 'check', 'cave.belfry', '--json'))).toMatchObject({
    ok: true,
    reachableCoins: 8,
  })
  expect(read('cave.png').slice(1, 4)).toBe('PNG')

  node('header.mjs')
  expect(read('cave.h')).toMatch(/WALLS\[1120] = {(1, ){41}[^]*COINS\[]\[2] = {({\d+, \d+}(, )?){8}};/)

  node(CLI, 'sample', 'keep')
  node('rename.mjs')
  node(CLI, 'export', 'keep.belfry-project', 'game.json')
  const { levels } = JSON.parse(read('game.json'))
  const all = levels.map(({ file }) => read(file)).join('')
  expect(all).toContain('portal 1"')
  expect([all.includes('"className": "Portal"'), all.includes('"className": "Stairs"')]).toEqual([
    true,
    false,
  ])
  expect(JSON.parse(node(CLI, 'check', 'keep.belfry-project', '--json')).ok).toBe(true)
})

test('the open editor shows what a script saved', async ({ startEditor }) => {
  const { page, root } = await startEditor({ files: { 'room.txt': '...\n...\n' }, open: 'room.txt' })
  await switchView(page, 'square')
  const before = await colorAtCell(page, 'square', [1, 1])
  const script = `import { openLevel } from 'belfry/script'
    const room = await openLevel('room.txt')
    room.paint({ x: 1, y: 1 }, 'wall')
    await room.save()`
  scriptFolder(root)('--input-type=module', '--eval', script)
  await expect(page.getByText('Reloaded room.txt').first()).toBeVisible()
  await expect.poll(() => colorAtCell(page, 'square', [1, 1])).not.toEqual(before)
})
