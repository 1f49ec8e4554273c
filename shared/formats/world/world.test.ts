import { expect, test } from 'vitest'
import { SHEET, tmx } from '../tiled/testing/project'
import { asTiledWrites, MAP, tiledGame } from './testing/tiledGame'

const WORLD = '/game/game.world'
const listed = (fileName, x, y) => ({ fileName, height: 16, width: 32, x, y })
const boxes = ({ levels }) => levels.map(({ id, x, y, width, height }) => [id, x, y, width, height])
const moved = (project, id, to) => ({
  ...project,
  levels: project.levels.map((entry) => (entry.id === id ? { ...entry, ...to } : entry)),
})
const gameOf = (world, files = {}) =>
  tiledGame({ [WORLD]: asTiledWrites(world), '/game/a.tmx': MAP, '/game/b.tmx': MAP, ...files })

const PATTERN = { regexp: String.raw`ow-(-?\d+)-(\d+)\.tmx`, multiplierX: 32, multiplierY: 100, offsetY: -5 }
const patterned = () =>
  gameOf({ patterns: [PATTERN], type: 'world' }, { '/game/ow-0-0.tmx': MAP, '/game/ow--1-02.tmx': MAP })

test('maps open in their places, measured if the world gives no size, and a missing one stays', async () => {
  const game = gameOf({
    maps: [listed('a.tmx', 5, -7), { fileName: './b.tmx', x: 37 }, listed('gone.tmx', 0, 9)],
  })
  const { project } = await game.open()
  expect(boxes(project)).toEqual([
    ['a.tmx', 5, -7, 32, 16],
    ['b.tmx', 37, 0, 32, 16],
    ['gone.tmx', 0, 9, 32, 16],
  ])
  expect(project.template).toMatchObject({ width: 2, tileWidth: 16, layers: [{ name: 'Ground' }] })
})

test('saved unedited it is the same bytes, and a move changes only that map', async () => {
  const world = {
    custom: 1,
    maps: [
      { ...listed('a.tmx', 0, 0), note: 'x' },
      { fileName: './b.tmx', x: 32 },
    ],
    onlyShowAdjacentMaps: true,
    properties: [{ name: 'music', type: 'string', value: 'calm' }],
    type: 'world',
  }
  const game = gameOf(world, { [WORLD]: JSON.stringify(world, null, '\t').replaceAll('\n', '\r\n') })
  const [{ project }, before] = [await game.open(), game.textOf(WORLD)]
  expect(await game.save(project)).toMatchObject({ losses: [], parts: [] })
  expect(game.textOf(WORLD)).toBe(before)
  await game.save(moved(project, 'a.tmx', { y: 48 }))
  expect(game.textOf(WORLD)).toBe(`${before.replace('"y": 0', '"y": 48')}\r\n`)
})

test('a pattern places the files that it matches, and a new one that fits needs no listing', async () => {
  const game = patterned()
  const { project } = await game.open()
  expect(boxes(project)).toEqual([
    ['ow--1-02.tmx', -32, 195, 32, 16],
    ['ow-0-0.tmx', 0, -5, 32, 16],
  ])
  const added = { ...project.levels[1], id: 'ow-1-0.tmx', name: 'ow-1-0', file: '/game/ow-1-0.tmx', x: 32 }
  expect((await game.save({ ...project, levels: [...project.levels, added] })).losses).toEqual([])
  expect(game.jsonOf(WORLD)).toEqual({ patterns: [PATTERN], type: 'world' })
})

test.each([
  ['moved', (project) => moved(project, 'ow-0-0.tmx', { x: 64 })],
  ['taken out', (project) => ({ ...project, levels: project.levels.slice(0, 1) })],
])('a pattern whose map was %s is named, and its maps are listed', async (_, edit) => {
  const game = patterned()
  const project = edit((await game.open()).project)
  expect((await game.save(project)).losses).toEqual([
    expect.stringMatching(/^the pattern ow-.* fits ow-0-0.tmx/),
  ])
  expect(boxes((await game.open()).project)).toEqual(boxes(project))
})

test('a copy in another folder lists the maps of a pattern', async () => {
  const game = patterned()
  const { project } = await game.open()
  await game.save(project, { path: '/game/copy/b.world', from: WORLD })
  const copy = (await game.open('/game/copy/b.world')).project
  expect(copy.levels.map(({ file, x }) => [file, x])).toEqual(project.levels.map(({ file, x }) => [file, x]))
})

test('a pattern that cannot be used is named and kept, and one that would backtrack for ever is harmless', async () => {
  const patterns = [{ regexp: '(a)' }, { regexp: '((' }, { regexp: '(a*)*(b)c' }]
  const game = gameOf({ patterns }, { [`/game/${'a'.repeat(200)}`]: '' })
  const { project, warnings } = await game.open()
  expect(warnings).toEqual([
    expect.stringMatching(/game.world: patterns\[0\].*two groups/),
    expect.stringMatching(/patterns\[1\].*isn't a regular expression/),
  ])
  await game.save(project)
  expect(game.jsonOf(WORLD)).toEqual({ patterns })
})

test('an infinite map is placed by the origin of its coordinates', async () => {
  const chunk =
    '<layer><data encoding="csv"><chunk x="-16" y="32" width="2" height="1">1,2</chunk></data></layer>'
  const game = gameOf(
    { maps: [listed('a.tmx', 1000, 0)] },
    { '/game/a.tmx': tmx(SHEET + chunk, { infinite: 1 }) },
  )
  const { project } = await game.open()
  expect(boxes(project)).toEqual([['a.tmx', 1000 - 256, 512, 32, 16]])
  for (const changed of [[], ['a.tmx']]) {
    await game.save(moved(project, 'a.tmx', { x: 0 }), { changed })
    expect(game.jsonOf(WORLD).maps[0]).toMatchObject({ x: 256, y: 0 })
  }
})

test('the grid is kept, and what a world has no place for is named', async () => {
  const game = gameOf({ gridHeight: 16, gridWidth: 32, maps: [listed('a.tmx', 0, 0)] })
  const { project } = await game.open()
  const [world] = project.worlds
  expect(world).toMatchObject({ layout: 'grid', grid: { width: 32, height: 16 } })
  const { losses } = await game.save({
    ...moved(project, 'a.tmx', { depth: 1, name: 'Attic' }),
    worlds: [
      { ...world, layout: 'vertical' },
      { ...world, id: 'other' },
    ],
    stamps: [{ id: 'one', level: project.template }],
  })
  expect(losses.join('; ')).toMatch(/Attic; 2 worlds.*; the floors.*; the linear layout.*; 1 saved stamp/)
  expect(game.jsonOf(WORLD)).not.toHaveProperty('gridWidth')
})

test('a fault names the file and the place', async () => {
  await expect(gameOf({ maps: [{ fileName: 'a.tmx', x: '3' }] }).open()).rejects.toThrow(
    /^\/game\/game.world: line 5.*maps\[0\]\.x.*should be a number/,
  )
})
