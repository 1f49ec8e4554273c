import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { pngFile } from '../../shared/draw/testing/imageFiles'
import { allObjects } from '../../shared/level/layerTree'
import { exportInput } from './exportInput'
import { openGame } from './openGame'
import { openInput, readInput } from './openInput'

let root
let notes
beforeEach(() => {
  root = realpathSync(mkdtempSync(`${tmpdir()}/belfry-bundle-`))
  vi.stubEnv('BELFRY_DATA_DIR', `${root}/data`)
  notes = ''
  vi.spyOn(console, 'error').mockImplementation((text) => (notes += text))
})
afterEach(() => {
  vi.restoreAllMocks()
  vi.unstubAllEnvs()
  rmSync(root, { recursive: true })
})

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true })
    writeFileSync(`${root}/${name}`, content)
  }
}

const art = (red) => pngFile(8, 8, (x, y) => [red, x * 30, y * 30])
const file = (name, value) =>
  `<properties><property name="${name}" type="file" value="${value}"/></properties>`
const map = (body) =>
  `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">${body}</map>`
const sheet = (image, first = '') =>
  `<tileset ${first} name="${image.length}" tilewidth="8" tileheight="8"><image source="${image}"/></tileset>`
const cells = (gids) => `<layer name="Ground"><data encoding="csv">${gids}</data></layer>`

const GAME = {
  'game/.git/HEAD': '',
  'game/art/tiles.png': art(10),
  'game/art/more/Tiles.png': art(90),
  'game/art/back.png': art(170),
  'game/art/sky.png': art(250),
  'game/art/chest.png': art(200),
  'game/art/tiles.tsx': sheet('tiles.png'),
  'game/art/chest.tsx': sheet('chest.png'),
  'game/art/chest.tx': `<template><tileset firstgid="1" source="chest.tsx"/>
    <object name="Chest" gid="1" width="8" height="8">${file('sound', '../sounds/open.wav')}</object></template>`,
  'game/sounds/open.wav': 'creak',
  'game/levels/cave.tmx': map(`${file('belfry:tower.skyImage', '../art/sky.png')}
    <tileset firstgid="1" source="../art/tiles.tsx"/>${sheet('../art/more/Tiles.png', 'firstgid="2"')}
    <imagelayer name="Back" opacity="0.5"><image source="../art/back.png"/></imagelayer>${cells('1,2')}
    <objectgroup name="Things"><object id="1" template="../art/chest.tx" x="4" y="8"/></objectgroup>`),
  'game/levels/all.world': JSON.stringify({ maps: [{ fileName: 'cave.tmx', x: 0, y: 0 }], type: 'world' }),
}

const run = (input, path, format, options = {}) =>
  exportInput({ input: `${root}/${input}`, path: `${root}/${path}`, format, bundle: true, ...options })
const listed = (folder) =>
  readdirSync(`${root}/${folder}`, { recursive: true }).toSorted((a, b) => (a < b ? -1 : 1))

async function pictureOf(input, options = {}) {
  await run(input, 'picture.png', 'png', { bundle: false, shadows: false, ...options })
  return readFileSync(`${root}/picture.png`)
}

test.each([
  ['cave.tmx', 'a.belfry', 'belfry'],
  ['cave.tmx', 'a.json', 'level'],
  ['cave.tmx', 'a.tmx', 'tmx'],
  ['cave.tmx', 'a.tmj', 'tmj'],
  ['all.world', 'a.belfry-project', 'project'],
  ['all.world', 'a.world', 'world'],
])(
  '%s as %s opens whole once its folder has moved and the originals have gone',
  async (input, name, format) => {
    write(GAME)
    const before = await pictureOf('game/levels/cave.tmx')
    await run(`game/levels/${input}`, `game/build/${name}`, format)
    renameSync(`${root}/game/build`, `${root}/moved`)
    rmSync(`${root}/game`, { recursive: true })
    const source = await readInput(`${root}/moved/${name}`)
    const game = input.endsWith('world') && (await openGame(source, {}))
    const level = game ? await game.readLevel(game.project.levels[0].id) : (await openInput(source, {})).level
    expect(await pictureOf(`moved/${name}`)).toEqual(before)
    expect(readFileSync(allObjects(level)[0].properties[0].value, 'utf8')).toBe('creak')
    expect(readFileSync(level.towerLook.skyImage)).toEqual(Buffer.from(GAME['game/art/sky.png']))
    expect(notes).not.toMatch(/Warning/)
    expect(listed('moved/a-files')).toEqual([
      'Tiles-2.png',
      'back.png',
      'chest.png',
      'open.wav',
      'sky.png',
      'tiles.png',
    ])
  },
)

test.each([
  ['cave.tmx', 'a.lua', 'lua'],
  ['cave.tmx', 'a.tscn', 'godot'],
  ['cave.tmx', 'a.ldtk', 'ldtk'],
  ['all.world', 'a.lua', 'lua'],
  ['all.world', 'a.tscn', 'godot'],
  ['all.world', 'a.json', 'level'],
])('%s as %s names only files in its folder', async (input, name, format) => {
  write(GAME)
  await run(`game/levels/${input}`, `out/${name}`, format)
  const named = listed('out')
    .filter((each) => each.endsWith(name.slice(1)))
    .flatMap((each) =>
      [...readFileSync(`${root}/out/${each}`, 'utf8').matchAll(/"([^"\n]+\.(?:png|wav|tsx|tx))"/g)].map(
        ([, path]) => realpathSync(`${dirname(`${root}/out/${each}`)}/${path}`),
      ),
    )
  expect(named).toEqual(
    expect.arrayContaining([`${root}/out/a-files/tiles.png`, `${root}/out/a-files/open.wav`]),
  )
  expect(named.filter((path) => !path.startsWith(`${root}/out/`))).toEqual([])
})

test('another export brings the copies up to date, and leaves the files beside them alone', async () => {
  write({ ...GAME, 'out/tiles.png': 'mine' })
  await run('game/levels/cave.tmx', 'out/a.tmj', 'tmj')
  const first = listed('out')
  write({ 'game/art/tiles.png': art(77) })
  await run('game/levels/cave.tmx', 'out/a.tmj', 'tmj')
  expect(listed('out')).toEqual(first)
  expect(await pictureOf('out/a.tmj')).toEqual(await pictureOf('game/levels/cave.tmx'))
  expect(readFileSync(`${root}/out/tiles.png`, 'utf8')).toBe('mine')
})

test('art that already lies among the copies is never written over', async () => {
  const tilesets = sheet('art/a.png', 'firstgid="1"') + sheet('out-files/a.png', 'firstgid="2"')
  write({ 'art/a.png': art(1), 'out-files/a.png': art(99), 'in.tmx': map(tilesets + cells('1,2')) })
  const before = await pictureOf('in.tmx')
  await run('in.tmx', 'out.tmx', 'tmx')
  expect([await pictureOf('in.tmx'), await pictureOf('out.tmx')]).toEqual([before, before])
})

test('a map that serves as an image becomes a picture', async () => {
  write({ ...GAME, 'game/big.tmx': map(sheet('levels/cave.tmx', 'firstgid="1"') + cells('2,1')) })
  await run('game/big.tmx', 'out/a.tmx', 'tmx')
  const before = await pictureOf('game/big.tmx')
  rmSync(`${root}/game`, { recursive: true })
  expect(await pictureOf('out/a.tmx')).toEqual(before)
})

test.each([
  ['an image', sheet('../private/a.png', 'firstgid="1"'), 'private/a.png'],
  ['a tileset', '<tileset firstgid="1" source="../private/a.tsx"/>', 'private/a.tsx'],
  ['a link', sheet('link.png', 'firstgid="1"'), 'private/a.png'],
  ['a property’s file', file('key', '../private/key'), 'private/key'],
  ['a hidden file', file('key', '.env'), 'game/.env'],
])('%s from outside is named, and only taken by consent', async (_, body, name) => {
  write({
    'private/a.png': art(1),
    'private/a.tsx': sheet('a.png'),
    'private/key': 'k',
    'game/.env': 'k',
    'game/a.tmx': map(body),
  })
  symlinkSync('../private/a.png', `${root}/game/link.png`)
  await expect(run('game/a.tmx', 'out/a.tmj', 'tmj')).rejects.toThrow(`- ${root}/${name}`)
  expect(existsSync(`${root}/out`)).toBe(false)
  await run('game/a.tmx', 'out/a.tmj', 'tmj', { allowOutside: true })
  expect(listed('out/a-files')).toHaveLength(1)
})

test('missing art stops it, and a property’s missing file is named', async () => {
  write(GAME)
  rmSync(`${root}/game/sounds`, { recursive: true })
  await run('game/levels/cave.tmx', 'out/a.tmj', 'tmj')
  expect(notes).toContain(`the file ${root}/game/sounds/open.wav, which is missing`)
  for (const name of ['back.png', 'tiles.tsx']) rmSync(`${root}/game/art/${name}`)
  await expect(run('game/levels/cave.tmx', 'other/a.tmj', 'tmj')).rejects.toThrow(/tiles\.tsx.*back\.png/s)
  expect(existsSync(`${root}/other`)).toBe(false)
})

test('a link among the copies isn’t written through', async () => {
  write({ ...GAME, 'kept.txt': 'mine', 'out/a-files/other': '' })
  symlinkSync('../../kept.txt', `${root}/out/a-files/open.wav`)
  await expect(run('game/levels/cave.tmx', 'out/a.tmj', 'tmj')).rejects.toThrow('leads out of the bundle')
  expect(readFileSync(`${root}/kept.txt`, 'utf8')).toBe('mine')
})

test('a property that names one of the project’s levels follows it', async () => {
  const world = {
    maps: ['a', 'b'].map((name, i) => ({ fileName: `${name}.tmx`, x: 16 * i, y: 0 })),
    type: 'world',
  }
  write({ 'a.tmx': map(file('next', 'b.tmx')), 'b.tmx': map(''), 'all.world': JSON.stringify(world) })
  await run('all.world', 'out/game.lua', 'lua')
  expect(readFileSync(`${root}/out/game/a.lua`, 'utf8')).toContain('["next"] = "b.lua"')
})
