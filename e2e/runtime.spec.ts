import { execFileSync, execSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test as base, type Page } from '@playwright/test'
import { build, preview } from 'vite'
import { followWay, wayToExit } from '../renderer/runtime/testing/followWitness'
import { keep } from '../shared/samples/keep'
import { CLI, PROJECT_FOLDER } from './support/startBrowserShell'

const manual = readFileSync(join(PROJECT_FOLDER, 'docs/in-a-game.md'), 'utf8')
const codeUnder = (heading: string, language: string) =>
  new RegExp(`## ${heading}\\r?\\n.*?\`\`\`${language}\\r?\\n(.*?)\`\`\``, 's').exec(manual)![1]!

const ALSO_FOR_THE_TEST = 'window.game = game\n</script>'
const FIRST_GAME = codeUnder('A first game', 'html').replace(/<\/script>\s*$/, ALSO_FOR_THE_TEST)

interface Fixtures {
  /** Serves a folder's files as they are, and gives its address. */
  serve: (folder: string) => Promise<string>
}

/** `folder` lies outside the checkout, and the manual's commands have been run in it. */
const test = base.extend<Fixtures, { folder: string }>({
  folder: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const cwd = mkdtempSync(join(tmpdir(), 'belfry-game-'))
      execSync(`npm run --silent pack:play -- "${cwd}"`, { cwd: PROJECT_FOLDER })
      for (const line of codeUnder('A first game', 'sh').trim().split(/\r?\n/)) {
        const command = line.replace('/path/to/', './').replace(/^belfry/, `"${process.execPath}" "${CLI}"`)
        execSync(command, {
          cwd,
          env: { ...process.env, npm_config_offline: 'true', npm_config_audit: 'false' },
        })
      }
      await provide(cwd)
      rmSync(cwd, { recursive: true, force: true, maxRetries: 5 })
    },
    { scope: 'worker' },
  ],
  async serve({ page }, provide) {
    const servers: Awaited<ReturnType<typeof preview>>[] = []
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await provide(async (root) => {
      const settings = { host: '127.0.0.1', port: 0 }
      servers.push(
        await preview({
          root,
          configFile: false,
          logLevel: 'error',
          build: { outDir: '.' },
          preview: settings,
        }),
      )
      return servers.at(-1)!.resolvedUrls!.local[0]!
    })
    await Promise.all(servers.map((server) => server.close()))
    expect(errors).toEqual([])
  },
})

test.describe.configure({ mode: 'default' })

async function playToTheExit(page: Page, url: string) {
  await page.goto(url)
  await page.waitForFunction('window.game')
  await page.keyboard.down('ArrowRight')
  await expect(page.locator('#news')).toHaveText(/^1 of \d+ coins$/)
  await page.keyboard.up('ArrowRight')
  await page.evaluate(`game.restart(); (${String(followWay)})(game, ${JSON.stringify(wayToExit(keep()))})`)
  await expect(page.locator('#news')).toHaveText('You reached the exit of the Tower!')
}

test("the manual's game installs the package and reaches the sample's exit, plain and bundled", async ({
  page,
  folder,
  serve,
}) => {
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'belfry',
  ])
  writeFileSync(join(folder, 'index.html'), FIRST_GAME)
  await playToTheExit(page, await serve(folder))

  writeFileSync(join(folder, 'index.html'), FIRST_GAME.replace(/<script type="importmap">.*?<\/script>/s, ''))
  for (const name of ['keep', 'keep.belfry-project'])
    cpSync(join(folder, name), join(folder, 'public', name), { recursive: true })
  await build({ root: folder, configFile: false, logLevel: 'error' })
  await playToTheExit(page, await serve(join(folder, 'dist')))
})

test("the manual's code passes strict TypeScript and runs in Node, with no other package", ({
  folder: cwd,
}) => {
  const wrong =
    "// @ts-expect-error: this fails if the types have fallen back to any\ngame.on('coin', ({ open }) => open)"
  writeFileSync(join(cwd, 'bot.mts'), `${codeUnder('With no canvas', 'js')}${wrong}`)
  const rest = ['Changing cells', 'Your own sprites'].map((heading) => codeUnder(heading, 'js')).join('')
  writeFileSync(join(cwd, 'rest.mts'), `declare const game: import('belfry/play').Game\n${rest}`)
  const options = ['--strict', '--exactOptionalPropertyTypes', '--module', 'nodenext', '--lib', 'es2022']
  const tsc = join(PROJECT_FOLDER, 'node_modules/typescript/bin/tsc')
  execFileSync(process.execPath, [tsc, ...options, 'bot.mts', 'rest.mts'], { cwd, stdio: 'inherit' })
  expect(execFileSync(process.execPath, ['bot.mjs'], { cwd, encoding: 'utf8' })).toBe('A coin at 5, 5\n')
})

const TWO_GAMES = `<!doctype html>
<canvas width="480" height="360"></canvas><canvas style="width: 480px; height: 360px; padding: 8px"></canvas>
<script type="module">
  import { createGame } from './node_modules/belfry/out/game/play.js'
  const canvases = [...document.querySelectorAll('canvas')]
  const games = []
  for (const canvas of canvases) games.push(await createGame('room.json', { canvas, view: 'iso', zoom: 1 }))
  const image = new OffscreenCanvas(8, 8)
  Object.assign(image.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 8, 8)
  const nextPicture = (game) => new Promise((give) => {
    const stop = game.on('draw', ({ context }) => {
      stop()
      give(new Uint32Array(context.getImageData(0, 0, 480, 360).data.buffer))
    })
  })
  const spritePixels = async (game) => (await nextPicture(game)).filter((pixel) => pixel === 0xffff00ff).length
  async function pictureOf(file, edit) {
    const canvas = document.createElement('canvas')
    const game = Object.assign(await createGame(file, { canvas }), { paused: true })
    await nextPicture(game)
    edit?.(game)
    await nextPicture(game)
    game.dispose()
    return canvas.toDataURL()
  }
  Object.assign(window, { createGame, pictureOf, canvases, games, image, nextPicture, spritePixels })
</script>`

test('two games on a page keep their own input, sprites, cells, view and size', async ({
  page,
  folder,
  serve,
}) => {
  writeFileSync(join(folder, 'two.html'), TWO_GAMES)
  for (const [name, row] of Object.entries({ room: '.....', walled: '...#.' })) {
    writeFileSync(join(folder, `${name}.txt`), ['@....', '.....', '.....', row, '.....'].join('\n'))
    execFileSync(process.execPath, [CLI, 'export', `${name}.txt`, `${name}.json`], { cwd: folder })
  }
  const room = JSON.parse(readFileSync(join(folder, 'room.json'), 'utf8')) as object
  writeFileSync(join(folder, 'ring.json'), JSON.stringify({ ...room, wrap: true }))
  await page.goto(`${await serve(folder)}two.html`)
  await page.waitForFunction('window.games')
  const run = (code: string) => page.evaluate(code)
  const cells = () => run('games.map(({ player: { cell } }) => `${cell.x},${cell.y}`)')

  const { x, y } = (await run('games[1].pixelOf({ x: 0.5, y: 2.5 })')) as { x: number; y: number }
  await page
    .locator('canvas')
    .last()
    .click({ position: { x: x + 8, y: y + 8 } })
  await expect.poll(cells).toEqual(['0,0', '0,2'])
  await page.keyboard.press('ArrowUp')
  await expect.poll(cells).toEqual(['0,0', '0,1'])

  await run('games[0].sprites.push({ image, x: 2.5, y: 2.5 })')
  const whole = (await run('spritePixels(games[0])')) as number
  expect([whole > 400, await run('spritePixels(games[1])')]).toEqual([true, 0])
  await run("games[0].paint({ x: 2, y: 1 }, 'wall')")
  expect(await run('spritePixels(games[0])')).toBe(whole)
  await run("games[0].paint({ x: 3, y: 2 }, 'wall')")
  expect(await run('spritePixels(games[0])')).toBeLessThan(whole * 0.9)
  for (const view of ['hex', 'tower', 'square']) {
    await run(`games[0].setView({ view: '${view}', zoom: 1 }); games[0].focus = games[0].sprites[0]`)
    expect(await run('spritePixels(games[0])'), view).toBeGreaterThan(100)
  }
  await run("games[0].setView({ view: 'tower' }); games[0].focus = { x: 4.5, y: 4.5 }")
  expect(await run('games[0].cellAt(games[0].pixelOf(games[0].focus))')).toEqual({ x: 4, y: 4 })
  await run(`createGame('ring.json', { canvas: document.createElement('canvas'), view: 'square', zoom: 1 }).then((game) => {
    game.sprites.push({ image, x: -47.5, y: 2.5 })
    window.ring = game
  })`)
  expect(await run('spritePixels(ring).finally(() => ring.dispose())'), 'round the seam').toBeGreaterThan(100)

  const painted = await run("pictureOf('room.json', (game) => game.paint({ x: 3, y: 3 }, 'wall'))")
  expect(painted).toBe(await run("pictureOf('walled.json')"))
  expect(painted).not.toBe(await run("pictureOf('room.json')"))

  await run('games[0].paused = true')
  const pausedAt = await run('games[0].seconds')

  await run("canvases[1].style.width = '300px'")
  await expect.poll(() => run('canvases.map(({ width }) => width)')).toEqual([480, 300])
  expect(await run('games[0].seconds')).toBe(pausedAt)
  const disposedAt = await run('games[1].dispose(), games[1].seconds')
  await run('nextPicture(games[0]).then(() => nextPicture(games[0])).then(() => {})')
  expect(await run('games[1].seconds')).toBe(disposedAt)
  await expect(run("createGame('lost.json')")).rejects.toThrow(/lost\.json: it can't be loaded: the server/)
})
