import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'

const RECIPE = /```js\n(.*?)```/s.exec(readFileSync('docs/tiled.md', 'utf8'))[1]
const PAGE = `<body style="margin: 0"><script src="phaser.js"></script><script>${RECIPE}</script>`
const ROOM = '#######\n#.....#\n#.@.#.#\n#.....#\n#######\n'
const [CELL, RADIUS] = [32, 10]

/** Exports the room into `folder`, and opens the recipe from the docs beside it. */
async function openRecipe(page, folder, flags) {
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${folder}/room.txt`, ROOM)
  writeFileSync(`${folder}/index.html`, PAGE)
  execFileSync(process.execPath, [
    'out/main/cli.js',
    'export',
    `${folder}/room.txt`,
    `${folder}/level.tmj`,
    ...flags,
  ])
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url())
    return route.fulfill({
      path: pathname === '/phaser.js' ? 'node_modules/phaser/dist/phaser.min.js' : folder + pathname,
    })
  })
  await page.goto('http://127.0.0.1/index.html')
  await page.waitForFunction('game.scene.scenes[0]?.keys')
}

const brightnessAt = (page, x, y) =>
  page.evaluate(
    `new Promise((done) => game.renderer.snapshotPixel(${x}, ${y}, ({ r, g, b }) => done(r + g + b)))`,
  )

test('Phaser shows baked shadows, and its player stops at the walls', async ({ page }, info) => {
  const complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => /tile|layer|image/i.test(message.text()) && complaints.push(message.text()))
  // Light comes from the south-west: the first spot lies east of the lone wall, the second in the open.
  const spots = async () => [
    await brightnessAt(page, 5 * CELL + 2, 2.4 * CELL),
    await brightnessAt(page, 3.5 * CELL, 1.5 * CELL),
  ]

  await openRecipe(page, info.outputPath('plain'), [])
  const plain = await spots()
  await openRecipe(page, info.outputPath('baked'), ['--bake-shadows'])
  const baked = await spots()
  expect(baked[0]).toBeLessThan(plain[0] * 0.8)
  expect(baked[1]).toBe(plain[1])

  for (const [key, side, axis, stop] of [
    ['ArrowRight', 'right', 'x', 4 * CELL - RADIUS],
    ['ArrowUp', 'up', 'y', CELL + RADIUS],
  ]) {
    await page.keyboard.down(key)
    await page.waitForFunction(`game.scene.scenes[0].player.body.blocked.${side}`)
    await page.keyboard.up(key)
    expect(await page.evaluate(`game.scene.scenes[0].player.${axis}`)).toBeCloseTo(stop)
  }
  expect(complaints).toEqual([])
})
