import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { expect, test } from '@playwright/test'
import { pngFile } from '../shared/draw/testing/imageFiles'
import { thingsOf } from '../shared/level/things'
import { SAMPLE_PROJECT, SAMPLES } from '../shared/samples/samples'
import { createView } from '../shared/views/createView'
import { ownViewOf } from '../shared/views/viewId'

const RECIPE = /```js\n(.*?)```/s.exec(readFileSync('docs/engines.md', 'utf8'))[1]
const PAGE = `<body style="margin: 0"><script src="phaser.js"></script><script>${RECIPE}</script>`
const ROOM = '#######\n#.....#\n#.@.#.#\n#.....#\n#######\n'
const [CELL, RADIUS] = [32, 10]
const SCENE = 'game.scene.scenes[0]'

const belfry = (cwd, ...args) =>
  execFileSync(process.execPath, [`${process.cwd()}/out/main/cli.js`, ...args], { cwd, stdio: 'pipe' })

function folderWith(folder, files = {}) {
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) writeFileSync(`${folder}/${name}`, content)
  return folder
}

/** Bundles a level as the manual says, and opens its recipe with nothing but the bundle served. */
async function openRecipe(page, folder, input, ...flags) {
  belfry(folder, 'export', input, 'site/level.tmj', '--bundle', ...flags)
  writeFileSync(`${folder}/site/index.html`, PAGE)
  await page.route('**/*', (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname)
    return route.fulfill({
      path: path === '/phaser.js' ? 'node_modules/phaser/dist/phaser.min.js' : `${folder}/site${path}`,
    })
  })
  await page.goto('http://127.0.0.1/index.html')
  await page.waitForFunction(`${SCENE}?.keys`)
}

const colorAt = (page, x, y) =>
  page.evaluate(
    `new Promise((done) => game.renderer.snapshotPixel(${x}, ${y}, ({ red, green, blue }) => done([red, green, blue])))`,
  )
const playerAt = (page) => page.evaluate(`[${SCENE}.player.x, ${SCENE}.player.y]`)

async function walkToWall(page, side) {
  const key = `Arrow${side[0].toUpperCase()}${side.slice(1)}`
  await page.keyboard.down(key)
  await page.waitForFunction(`${SCENE}.player.body.blocked.${side}`)
  await page.keyboard.up(key)
  return playerAt(page)
}

let complaints
test.beforeEach(({ page }) => {
  complaints = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => /tile|layer|image/i.test(message.text()) && complaints.push(message.text()))
})
test.afterEach(() => expect(complaints).toEqual([]))

test('Phaser shows baked shadows, and its player stops at the walls', async ({ page }, info) => {
  const brightnessAt = async (x, y) => (await colorAt(page, x, y)).reduce((sum, part) => sum + part)
  // Light comes from the south-west: the first spot lies east of the lone wall, the second in the open.
  const spots = async () => [
    await brightnessAt(5 * CELL + 2, 2.4 * CELL),
    await brightnessAt(3.5 * CELL, 1.5 * CELL),
  ]
  const folder = folderWith(info.outputPath('room'), { 'room.txt': ROOM })

  await openRecipe(page, folder, 'room.txt')
  const plain = await spots()
  await openRecipe(page, folder, 'room.txt', '--bake-shadows')
  const baked = await spots()
  expect(baked[0]).toBeLessThan(plain[0] * 0.8)
  expect(baked[1]).toBe(plain[1])

  expect((await walkToWall(page, 'right'))[0]).toBeCloseTo(4 * CELL - RADIUS)
  expect((await walkToWall(page, 'up'))[1]).toBeCloseTo(CELL + RADIUS)
})

test('Phaser takes namesake layers, a collection, a tileset file and a start that is an object', async ({
  page,
}, info) => {
  const [RED, GREEN, BLUE] = [
    [255, 0, 0],
    [0, 255, 0],
    [0, 0, 255],
  ]
  const role = (name) => `<properties><property name="belfry:role" value="${name}"/></properties>`
  const layer = (data, inner = '') => `<layer name="Tiles">${inner}<data ${data}</data></layer>`
  const packed = deflateSync(new Uint32Array(12).fill(1)).toString('base64')
  const mapIn = (layout) => `<map ${layout} width="6" height="2" tilewidth="32" tileheight="32">
    <tileset firstgid="1" source="ground.tsx"/>
    <tileset firstgid="2" name="art" tilewidth="32" tileheight="48">
      <tile id="5"/>
      <tile id="0"><image source="tree #1.png"/></tile>
      <tile id="4" x="32" y="0" width="32" height="32"><image source="pair.png"/></tile>
    </tileset>
    ${layer(`encoding="base64" compression="zlib">${packed}`)}
    <group name="Solid">${role('wall')}${layer('encoding="csv">0,0,0,0,0,7,0,0,0,0,2,0')}</group>
    <objectgroup name="Start">${role('start')}<object id="1" x="32" y="32" width="32" height="32"/></objectgroup>
    <objectgroup name="Things"><object id="2" gid="6" x="64" y="32" width="32" height="32"/></objectgroup>
  </map>`
  const folder = folderWith(info.outputPath('map'), {
    'ground.png': pngFile(8, 8, () => RED),
    'ground.tsx':
      '<tileset name="art" tilewidth="8" tileheight="8" tilerendersize="grid"><image source="ground.png"/></tileset>',
    'tree #1.png': pngFile(32, 48, () => GREEN),
    'pair.png': pngFile(64, 32, (x) => (x < 32 ? GREEN : BLUE)),
    'square.tmx': mapIn('orientation="orthogonal"'),
    'diamonds.tmx': mapIn('orientation="isometric"'),
    'hexagons.tmx': mapIn('orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="even"'),
  })

  await openRecipe(page, folder, 'square.tmx')
  expect(await playerAt(page)).toEqual([48, 48])
  for (const [x, y, color] of [
    [30, 30, RED],
    [144, 12, RED],
    [144, 20, GREEN],
    [144, 62, GREEN],
    [66, 16, BLUE],
  ])
    expect(await colorAt(page, x, y)).toEqual(color)
  expect((await walkToWall(page, 'right'))[0]).toBeCloseTo(4 * CELL - RADIUS)

  await openRecipe(page, folder, 'diamonds.tmx')
  expect(await playerAt(page)).toEqual([16, 48])
  await openRecipe(page, folder, 'hexagons.tmx')
  expect((await walkToWall(page, 'right'))[0]).toBeCloseTo(4.15 * CELL - RADIUS)
})

test('Phaser shows the background colour, and the tints of layers and their groups', async ({
  page,
}, info) => {
  const folder = folderWith(info.outputPath('tints'), {
    'white.png': pngFile(32, 32, () => [255, 255, 255]),
    'map.tmx': `<map orientation="orthogonal" width="6" height="2" tilewidth="32" tileheight="32" backgroundcolor="#102030">
      <tileset firstgid="1" name="art" tilewidth="32" tileheight="32"><image source="white.png"/></tileset>
      <group name="Warm" tintcolor="#ff8000">
        <layer name="Tiles" tintcolor="#80ffff"><data encoding="csv">1,0,0,0,0,0,0,0,0,0,0,0</data></layer>
        <objectgroup name="Things"><object id="1" gid="1" x="32" y="32" width="32" height="32"/></objectgroup>
      </group>
    </map>`,
  })
  await openRecipe(page, folder, 'map.tmx')
  expect(await colorAt(page, 16, 16)).toEqual([128, 128, 0])
  expect(await colorAt(page, 48, 16)).toEqual([255, 128, 0])
  expect(await colorAt(page, 176, 16)).toEqual([16, 32, 48])
})

test('Phaser keeps the proportions of a type’s tile on a hex board', async ({ page }, info) => {
  const types = JSON.stringify([{ name: 'chest', gid: 1 }]).replaceAll('"', '&quot;')
  const folder = folderWith(info.outputPath('hexes'), {
    'chest.png': pngFile(32, 32, () => [255, 0, 0]),
    'map.tmx': `<map orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="even"
        width="4" height="4" tilewidth="32" tileheight="32">
      <properties><property name="belfry:objectTypes" value="${types}"/></properties>
      <tileset firstgid="1" name="art" tilewidth="32" tileheight="32"><image source="chest.png"/></tileset>
      <objectgroup name="Things"><object id="1" type="chest" x="16" y="4" width="32" height="24"/></objectgroup>
    </map>`,
  })
  await openRecipe(page, folder, 'map.tmx')
  const [thing] = await page.evaluate(
    `${SCENE}.things.map(({ sprite, x, y }) => ({ x, y, box: { ...sprite.getBounds() } }))`,
  )
  expect(thing).toMatchObject({ x: 32, y: 16, box: { x: 20, y: 4, width: 24, height: 24 } })
})

test('Phaser runs every sample, from its start', async ({ page }, info) => {
  test.slow()
  const { project, levels } = SAMPLE_PROJECT.create()
  const cases = [
    ...SAMPLES.map(({ id, create }) => ({ id, level: create(), flags: [] })),
    ...project.levels.map(({ id, name }) => ({
      id: SAMPLE_PROJECT.id,
      level: levels.get(id),
      flags: ['--level', name],
    })),
  ]
  for (const [i, { id, level, flags }] of cases.entries()) {
    const folder = folderWith(info.outputPath(`${i}`))
    belfry(folder, 'sample', id)
    const file = readdirSync(folder).find((name) => name.includes('.belfry'))
    await openRecipe(page, folder, file, '--bake-shadows', ...flags)
    const start = thingsOf(level).find(({ role }) => role === 'start')
    const [x, y] = await playerAt(page)
    // Phaser's diamonds lie half a cell to the right of the level's.
    const view = createView(ownViewOf(level), level)
    const shift = level.layout.kind === 'isometric' ? level.tileWidth / 2 : 0
    if (start) expect(view.tiling.cellAtWorld({ x: x - shift, y }), id).toEqual({ x: start.x, y: start.y })
    const blocks = `${SCENE}.physics.world.staticBodies.size > 0 || ${SCENE}.things.some(({ tile }) => tile?.collides)`
    expect(await page.evaluate(blocks), id).toBe(true)
  }
})
