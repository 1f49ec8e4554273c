import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  allTiles,
  anyRules,
  dressedLevel,
  DRESSING,
  is,
  layerOf,
  paintValue,
  rule,
  ruleRows,
  VALUES,
  WALL,
} from '../edit/rules/testing/dressed'
import { box } from '../edit/testing/editing'
import { roleGrid } from '../level/cellRoles'
import { allLayers } from '../level/layerTree'
import { levelToParts, partsToLevel } from '../level/levelParts'
import { readFrom, writeAs } from './testing/memoryHost'

const ROWS = ['##..o', '.#.#.', '  ###']
const level = dressedLevel(ROWS, [rule(1, [is(WALL)], { stops: false, alpha: 0.5 }), rule(2, [is(WALL)])])

describe('.belfry', () => {
  test('holds rules, values and stored tiles', () =>
    fc.assert(
      fc.asyncProperty(anyRules, async (rules) => {
        const saved = dressedLevel(ROWS, rules)
        const { text, losses } = await writeAs(saved, 'belfry')
        const { level: read } = await readFrom(text)
        expect([JSON.parse(text).version, losses]).toEqual([2, []])
        expect([read.ruleSets, read.layers, read.tilesets.at(-1)]).toEqual([
          saved.ruleSets,
          saved.layers,
          saved.tilesets.at(-1),
        ])
        expect(allTiles(read)).toEqual(allTiles(saved))
        expect((await writeAs(read, 'belfry')).text).toBe(text)
      }),
      { numRuns: 10 },
    ))

  test('opens ready for the next stroke', async () => {
    const { level: read } = await readFrom((await writeAs(level, 'belfry')).text)
    expect(ruleRows(paintValue(read, WALL, box(0, 2)))[2]).toBe('1 111')
  })

  test.each([
    [
      'a set that is missing',
      (json) => (json.ruleSets[0].id = 'other'),
      /layer “Cave”.*no rule set has the id "cave"/,
    ],
    [
      'two rules of one id',
      (json) => (json.ruleSets[0].groups[0].rules[1].id = 1),
      /ruleSets\[0\].*two rules have the id 1/,
    ],
    [
      'a test out of reach',
      (json) => (json.ruleSets[0].groups[0].rules[0].pattern[0].x = 5),
      /pattern\[0\]\.x/,
    ],
    ['every 0th cell', (json) => (json.ruleSets[0].groups[0].rules[0].every = { x: 0, y: 1 }), /every\.x/],
    ['a stack in a stack', (json) => (json.stacks[0].tiles[0].cell = '0:1'), /stacks\[0\].*one tile/],
    ['a stack that is missing', (json) => delete json.stacks, /the cell at 0, 0 holds stack \d+/],
    ['values that are missing', (json) => json.tilesets.pop(), /slot 3 holds no tileset of values/],
  ])('names %s', async (_, damage, message) => {
    const json = JSON.parse((await writeAs(level, 'belfry')).text)
    damage(json)
    await expect(readFrom(JSON.stringify(json))).rejects.toThrow(message)
  })
})

test('workers and recovery carry them as plain data', () => {
  const carried = partsToLevel(structuredClone(levelToParts(level)))
  expect(allTiles(carried)).toEqual(allTiles(level))
  expect(layerOf(carried, DRESSING).rules).toEqual(layerOf(level, DRESSING).rules)
})

describe.each(['level', 'tmx', 'tmj'])('%s', (format) => {
  test('holds the finished tiles and the roles, and names what it loses', async () => {
    const { text, losses, companions } = await writeAs(level, format)
    const { level: read } = await readFrom(text)
    expect(
      allLayers(read)
        .slice(3)
        .map(({ layer }) => [layer.name, layer.visible, layer.opacity]),
    ).toEqual([
      ['Values', false, 1],
      ['Values undressed', true, 1],
      ['Cave', true, 1],
      ['Cave 2', true, 0.5],
    ])
    expect(roleGrid(read)).toEqual(roleGrid(level))
    expect(read.tilesets.at(-1).tiles[WALL]).toMatchObject({
      className: 'Wall',
      properties: [{ name: 'value', value: WALL }],
    })
    expect(companions.map(({ path }) => path)).toContain(read.tilesets.at(-1).sheet.image.path)
    expect(losses).toEqual([
      'the rules of “Cave” (the tiles that they made are kept)',
      'the values of “Values”, which become coloured tiles with their roles',
    ])
  })
})

test("level JSON leaves the names of rules and values to a game's own keys", async () => {
  const json = JSON.parse((await writeAs(level, 'level')).text)
  Object.assign(json, { ruleSets: 'mine', stacks: 3 })
  Object.assign(json.layers[VALUES - 1], { rules: ['no running'], values: { hp: 1 } })
  const again = JSON.parse((await writeAs((await readFrom(JSON.stringify(json))).level, 'level')).text)
  expect(again).toMatchObject({ ruleSets: 'mine', stacks: 3 })
  expect(again.layers[VALUES - 1]).toMatchObject({ rules: ['no running'], values: { hp: 1 } })
})

test('a text map holds the roles of the values', async () => {
  const { text, losses } = await writeAs(level, 'txt')
  expect(text.split('\n').slice(0, 3)).toEqual(ROWS)
  expect(losses).toContain('the rules')
})
