import { describe, expect, test } from 'vitest'
import { updateLayer } from '../level/layerTree'
import { heightRowsOf, hillsFromRows } from '../testing/hills'
import { levelFromRows } from '../testing/levelFromRows'
import { packLevel, unpackLevel } from './html/pageData'
import { readFrom, writeAs } from './testing/memoryHost'
import { contentOf, project } from './tiled/testing/project'

const HEIGHTS = ['0220', '0009']
const SETTINGS = { steps: { up: 2, down: 5 }, light: 'north-east' }
const hills = hillsFromRows(['@..o', '....'], HEIGHTS, SETTINGS)
const flat = levelFromRows(['@..o', '....'])
const jsonOf = async (level, format) => JSON.parse((await writeAs(level, format)).text)

describe('.belfry', () => {
  test('holds heights as runs', async () => {
    expect(await jsonOf(hills, 'belfry')).toMatchObject({ heights: ['0 2*2', '0*3 9'], ...SETTINGS })
  })

  test.each([
    ['nothing new', flat, 1],
    ['heights', { ...flat, heights: hills.heights }, 2],
    ['other steps', { ...flat, steps: { up: 1, down: 2 } }, 2],
    ['another light', { ...flat, light: 'north-west' }, 2],
    ['the ramp role', updateLayer(flat, 1, (layer) => void (layer.role = 'ramp')), 2],
  ])('with %s has the oldest version that holds it', async (_, level, version) => {
    expect((await jsonOf(level, 'belfry')).version).toBe(version)
  })

  test.each([
    [['256', ''], /heights.*row 0 holds "256"/],
    [['', '1*0'], /heights.*row 1 holds "1\*0"/],
    [['-1', ''], /heights.*row 0 holds "-1"/],
    [['1*5', ''], /heights.*row 0 is longer/],
    [['1'], /heights.*1 rows/],
  ])('refuses the heights %j', async (heights, message) => {
    await expect(readFrom(JSON.stringify({ ...(await jsonOf(flat, 'belfry')), heights }))).rejects.toThrow(
      message,
    )
  })
})

describe('level JSON', () => {
  test('has a number for each cell, and none when flat', async () => {
    expect(await jsonOf(hills, 'level')).toMatchObject({
      version: 1,
      heights: [0, 2, 2, 0, 0, 0, 0, 9],
      ...SETTINGS,
    })
    const plain = await jsonOf(flat, 'level')
    expect(plain).toMatchObject({ steps: { up: 1, down: 1 }, light: 'south-west' })
    expect(plain).not.toHaveProperty('heights')
  })

  test('calls a ramp walkable', async () => {
    expect((await jsonOf(levelFromRows(['/#']), 'level')).walkable).toEqual([1, 0])
  })

  test.each([
    [{ heights: [0, 0, 0, 0, 0, 256, 0, 0] }, /heights.*cell at 1, 1.*0 to 255/],
    [{ heights: [0, 0.5, 0, 0, 0, 0, 0, 0] }, /heights.*cell at 1, 0.*0 to 255/],
    [{ heights: [1, 2] }, /heights.*2 cells/],
    [{ steps: { up: -1 } }, /steps\.up/],
    [{ light: 'north' }, /light/],
  ])('refuses %j', async (fields, message) => {
    await expect(readFrom(JSON.stringify({ ...(await jsonOf(flat, 'level')), ...fields }))).rejects.toThrow(
      message,
    )
  })
})

test.each(['txt', 'tower'])('a %s file names what it loses', async (format) => {
  const losses = async (level) => (await writeAs(level, format)).losses.join('; ')
  expect(await losses(hills)).toMatch(/the heights.*climb and drop/)
  // A tower file has a key for the light.
  expect((await losses(hills)).includes('light from the north-east')).toBe(format === 'txt')
  expect(await losses(levelFromRows(['@/']))).toMatch(/1 ramp/)
  expect(await losses(flat)).not.toMatch(/heights|climb/)
})

test('a playable page carries them', () => {
  const { json, chunks } = packLevel(hills, (path) => path)
  const level = unpackLevel(json, Uint32Array.from(chunks.flatMap((chunk) => [...chunk])))
  expect([heightRowsOf(level), level]).toMatchObject([HEIGHTS, SETTINGS])
})

describe('a Tiled map', () => {
  async function openChanged(change) {
    const game = project()
    const map = JSON.parse((await game.save(hills, '/game/map.tmj')).text)
    change(map, map.layers.at(-1))
    game.files['/game/map.tmj'] = JSON.stringify(map)
    return game.open('/game/map.tmj')
  }

  test('opens as the level that was saved, with no layer or tileset more', async () => {
    const { level, warnings } = await openChanged(() => {})
    expect([contentOf(level), warnings]).toEqual([contentOf(hills), []])
  })

  test('keeps its heights under their tiles when every layer loses a row, as in a resize', async () => {
    const { level } = await openChanged((map) => {
      map.height = 1
      for (const layer of map.layers) Object.assign(layer, { height: 1, data: layer.data.slice(4) })
    })
    expect(heightRowsOf(level)).toEqual(['0009'])
  })

  test('loses the layer once it is flat again', async () => {
    const { level } = await openChanged(() => {})
    const { text } = await project().save({ ...level, heights: flat.heights }, '/game/map.tmj')
    expect(text).not.toMatch(/heights/i)
  })

  test('keeps its heights when their layer is renamed and grouped', async () => {
    const { level } = await openChanged((map, layer) => {
      map.layers = [
        { type: 'group', id: 9, layers: [{ ...layer, name: 'Hills' }] },
        ...map.layers.slice(0, -1),
      ]
    })
    expect([heightRowsOf(level), level.layers[0].layers]).toEqual([HEIGHTS, []])
  })

  test.each([
    ['other tiles on their layer', (_, layer) => (layer.data[0] = 1), /aren't heights/],
    ['a copy of their layer', (map, layer) => map.layers.push({ ...layer, id: 9 }), /topmost/],
  ])('keeps %s as ordinary tiles, and says so once', async (_, change, warning) => {
    const { level, warnings } = await openChanged(change)
    expect([heightRowsOf(level), level.layers.length, warnings]).toEqual([
      HEIGHTS,
      4,
      [expect.stringMatching(warning)],
    ])
    const game = project()
    await game.save(level)
    const again = await game.open()
    expect([heightRowsOf(again.level), again.level.layers.length, again.warnings]).toEqual([HEIGHTS, 4, []])
  })
})
