import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from './support/editor'
import { CLI } from './support/startBrowserShell'

const belfry = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' })

test('--help gives the commands and examples', () => {
  const { status, stdout } = belfry('--help')
  expect(status).toBe(0)
  expect(stdout).toMatch(/COMMANDS.*\bexport\b.*EXAMPLES.*belfry export /s)
  expect(belfry('export', '--help').stdout).toContain('--bake-shadows')
})

for (const [args, message] of [
  [['--brwoser'], 'there is no option --brwoser'],
  [['--browser', '--port', '70000'], '--port must be a number'],
  [['--browser', '--root', 'package.json'], "package.json: this isn't a folder"],
  [['nowhere.belfry'], 'nowhere.belfry: there is no such file'],
  [['exprot', 'a', 'b'], 'the commands are export, check, merge, sample'],
  [['a.tmx', 'b.tmx'], 'too many arguments'],
  [['export', 'a'], 'missing OUT'],
] as const) {
  test(`belfry ${args.join(' ')} is a usage error`, () => {
    const { status, stdout, stderr } = belfry(...args)
    expect([status, stdout]).toEqual([2, ''])
    expect(stderr).toContain(message)
    expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2)
  })
}

test('without a display, belfry says so in one line and serves the editor', async ({ page }, info) => {
  test.skip(process.platform !== 'linux')
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', BELFRY_DATA_DIR: info.outputPath('data') }
  const child = spawn(process.execPath, [CLI, '--no-open'], { env })
  const said = child.stderr.toArray()
  try {
    const [url] = await once(createInterface(child.stdout), 'line')
    await page.goto(url)
    await expect(page.getByRole('menubar')).toBeVisible()
  } finally {
    child.kill()
  }
  expect((await said).join('')).toBe(
    'Belfry is using your browser, because there is no display for its own window.\n',
  )
  await expect.poll(() => child.exitCode).toBe(0)
})

test('only the main process loads Electron, and the preload script loads nothing else', () => {
  const folder = dirname(CLI)
  const loadsElectron = (name: string) =>
    /require\(["']electron["']\)/.test(readFileSync(join(folder, name), 'utf8'))
  expect(readdirSync(folder).filter((name) => name.endsWith('.js') && loadsElectron(name))).toEqual([
    'index.js',
  ])
  const preload = readFileSync(join(folder, '../preload/index.cjs'), 'utf8')
  expect(preload.match(/require\(.*?\)/g)).toEqual(['require("electron")'])
})
