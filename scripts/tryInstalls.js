// Installs the package as a user would, outside the checkout: from its tarball, and from git (the last commit).

import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { chromium } from '@playwright/test'
import { ensureBrowser } from './ensureBrowser.js'
import { npm, run } from './run.js'

const LARGEST_TARBALL = 3_000_000
const GAMES_ELECTRON = 'electron@38.0.0'
const QUIETLY = ['--no-audit', '--no-fund', '--loglevel=error']

const scratch = mkdtempSync(join(tmpdir(), 'belfry-install-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

function tryExports(belfry, cwd) {
  for (const name of ['room.json', 'room.png', 'room.html'])
    execFileSync(belfry, ['export', 'room.txt', name], { cwd })
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, 'room.json'), 'utf8')).walls, [1, 1, 1, 1, 0, 1])
  assert.equal(readFileSync(join(cwd, 'room.png')).toString('latin1', 1, 4), 'PNG')
}

async function tryEditor(belfry, cwd) {
  const browser = await chromium.launch({ executablePath: await ensureBrowser() })
  const env = { ...process.env, BELFRY_DATA_DIR: join(cwd, 'data') }
  const shell = spawn(belfry, ['room.txt', '--browser', '--no-open'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const [url] = await once(createInterface(shell.stdout), 'line', { signal: AbortSignal.timeout(60_000) })
    const page = await browser.newPage()
    await page.goto(url)
    await page.waitForFunction(() => document.title.includes('room'))
    await page.getByLabel('Square view').waitFor()
  } finally {
    shell.kill()
    await browser.close()
  }
}

const GAME = `
import { readFileSync } from 'node:fs'
import { createView, type LevelJson } from 'belfry'
import { createGame } from 'belfry/play'
import { openLevel } from 'belfry/script'

const level: LevelJson = await (await openLevel('../tarball/room.txt')).toLevelJson()
const schema = JSON.parse(readFileSync(new URL(import.meta.resolve('belfry/level.schema.json')), 'utf8'))
const view = createView('iso', level)
const { player } = await createGame(level)
const camera = view.fit({ width: 400, height: 300 })
// @ts-expect-error: this fails if the types have fallen back to any
export const wrong: string = view.outline({ x: 0, y: 0 }, camera)
console.log(JSON.stringify([view.pick(view.gridToScreen({ x: 2.5, y: 0.5 }, camera, 1), camera), '$schema' in schema, player.cell]))
`

function tryInAGame(tarball) {
  const cwd = join(scratch, 'game')
  // Ignoring scripts, since an older Electron would download its binary.
  npm('install', '--prefix', cwd, ...QUIETLY, '--ignore-scripts', '--save-exact', GAMES_ELECTRON)
  npm('install', '--prefix', cwd, ...QUIETLY, '--ignore-scripts', tarball)
  writeFileSync(join(cwd, 'game.mts'), GAME)
  const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')]
  run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', ...types, 'game.mts'], { cwd })
  const printed = execFileSync(process.execPath, ['game.mjs'], { cwd, encoding: 'utf8' })
  assert.deepEqual(JSON.parse(printed), [{ x: 2, y: 0, elevation: 1 }, true, { x: 1, y: 1 }])
  console.log(
    'A game with another Electron can import the runtime, the script API, the views, the type and the schema.',
  )
}

async function tryInstall(name, ...source) {
  const prefix = join(scratch, name)
  npm('install', '--global', '--prefix', prefix, ...QUIETLY, ...source)
  writeFileSync(join(prefix, 'room.txt'), '###\n#@#\n')
  tryExports(join(prefix, 'bin/belfry'), prefix)
  await tryEditor(join(prefix, 'bin/belfry'), prefix)
  console.log(`Installed from ${name}: it exports a level and opens the editor.`)
}

npm('pack', '--pack-destination', scratch, '--loglevel=error')
const tarball = join(scratch, readdirSync(scratch)[0])
const { size } = statSync(tarball)
assert.ok(size <= LARGEST_TARBALL, `The tarball has grown to ${size} bytes`)
console.log(`The tarball is ${size} bytes.`)
npm('exec', '--', 'publint', 'run', tarball, '--strict')
npm('run', '--silent', 'pack:play', '--', scratch)
const forGames = join(
  scratch,
  readdirSync(scratch).find((name) => name.startsWith('belfry-play')),
)
npm('exec', '--', 'publint', 'run', forGames, '--strict')
await tryInstall('tarball', tarball)
tryInAGame(tarball)
await tryInstall('git', '--install-links', `git+${pathToFileURL('.').href}`)
