import { expect, test } from 'vitest'
import { resizeLevel } from '../edit/levels/reshape'
import { rerunRules } from '../edit/rules/followRules'
import { replaceRules } from '../edit/rules/ruleLayers'
import {
  allTiles,
  art,
  dress,
  dressedLevel,
  DRESSING,
  FLOOR,
  group,
  is,
  isNot,
  paintValue,
  rule,
  ruleRows,
  setOf,
  tilesAt,
  VALUE_SLOT,
  WALL,
} from '../edit/rules/testing/dressed'
import { addValue } from '../edit/rules/valueLayers'
import { box } from '../edit/testing/editing'
import { readFrom, writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { withLaidTiles } from '../level/laidTiles'
import { ruleLayersOf, rulesOf } from '../level/rules'
import { paintedTile } from '../level/stacks'
import { mergeLevels } from './mergeLevels'

const SIDE = rule(1, [is(WALL), isNot(WALL, 1, 0)], { outside: 0 })
const BODY = rule(2, [is(WALL)])
const base = dressedLevel(['#     .'], [SIDE, BODY])
const withGroups = (level, ...groups) => finishJob(replaceRules(level, setOf(groups, { nextId: 201 })))
const withRules = (level, ...rules) => withGroups(level, group(100, rules))
const reopened = async (level) => (await readFrom((await writeAs(level, 'belfry')).bytes)).level

/** Each side comes from a file of its own, so that no numbers are shared by luck. */
async function merged(ours, theirs, from = base) {
  const result = mergeLevels(await reopened(from), await reopened(ours), await reopened(theirs))
  return { ...result, subjects: result.conflicts.map(({ subject }) => subject) }
}

test('strokes that meet are dressed together, and their tiles never conflict', async () => {
  const { level, subjects } = await merged(
    paintValue(base, WALL, box(1, 0)),
    paintValue(base, WALL, box(2, 0)),
  )
  expect([ruleRows(level), subjects]).toEqual([['221    '], []])
})

test('a conflict of values is the only one, and taking theirs dresses it again', async () => {
  const { level, subjects, conflicts } = await merged(
    paintValue(base, FLOOR, box(1, 0)),
    paintValue(base, WALL, box(1, 0)),
  )
  expect(subjects).toEqual([expect.stringContaining('“Values”')])
  expect(ruleRows(conflicts[0].takeTheirs(level).level)).toEqual(['21     '])
})

test('their new rule dresses our new cells', async () => {
  const { level } = await merged(
    paintValue(base, FLOOR, box(3, 0)),
    withRules(base, SIDE, BODY, rule(3, [is(FLOOR)])),
  )
  expect(ruleRows(level)).toEqual(['1  3  3'])
})

test('rules that both added under one id are both kept', async () => {
  const sides = [[is(FLOOR)], [isNot(WALL)]].map((pattern) =>
    withRules(base, SIDE, BODY, rule(200, pattern, { choices: BODY.choices })),
  )
  const { level, subjects } = await merged(...sides)
  expect(
    rulesOf(level.ruleSets[0])
      .map(({ id }) => id)
      .toSorted((a, b) => a - b),
  ).toEqual([1, 2, 200, 201])
  expect([level.ruleSets[0].nextId, subjects]).toEqual([202, []])
})

test('a rule that one side moved keeps the changes of the other', async () => {
  const ours = withGroups(base, group(100, [SIDE]), group(101, [BODY]))
  const { level, subjects } = await merged(ours, withRules(base, SIDE, { ...BODY, chance: 0.5 }))
  expect(level.ruleSets[0].groups.map(({ rules }) => rules)).toEqual([[SIDE], [{ ...BODY, chance: 0.5 }]])
  expect(subjects).toEqual([])
})

test('one setting of one rule conflicts by name', async () => {
  const [ours, theirs] = [0.2, 0.8].map((chance) => withRules(base, SIDE, { ...BODY, chance }))
  expect((await merged(ours, theirs)).subjects).toEqual(['rules “Cave”, group “Group 100”, rule 2, chance'])
})

test('a group that we changed and they deleted stays whole', async () => {
  const { level, subjects } = await merged(withRules(base, SIDE, { ...BODY, chance: 0.5 }), withGroups(base))
  expect(rulesOf(level.ruleSets[0]).map(({ id }) => id)).toEqual([1, 2])
  expect(subjects).toEqual(['rules “Cave”, group “Group 100”'])
})

test('values that both added keep their own cells and rules', async () => {
  const adding = (name, x, id) => {
    const level = addValue(base, VALUE_SLOT, { name, color: '#102030', group: 0, role: 'floor' })
    return withRules(paintValue(level, 4, box(x, 0)), SIDE, BODY, rule(id, [is(4)]))
  }
  const { level, subjects } = await merged(adding('Moss', 2, 3), adding('Lava', 4, 4))
  expect([ruleRows(level), subjects]).toEqual([['1 3 4  '], []])
})

test('layers that both added keep their own sources', async () => {
  const bare = {
    ...base,
    layers: base.layers.slice(0, 3),
    tilesets: base.tilesets.slice(0, 2),
    ruleSets: undefined,
    stacks: undefined,
    nextLayerId: 4,
  }
  const theirs = dress(bare, [' #'], setOf([group(100, [BODY])], { id: 'other', name: 'Other' }), { seed: 8 })
  const { level } = await merged(dress(bare, ['#'], [BODY]), theirs, bare)
  const made = ruleLayersOf(level).map(({ id }) =>
    allTiles(level, id)[0].findIndex((tiles) => tiles.length > 0),
  )
  expect(made.toSorted((a, b) => a - b)).toEqual([0, 1])
})

test('a resize on one side leaves the tiles true to the rules', async () => {
  const from = dressedLevel(['#.#..##.', '..##.#.#', '#.....##'], [{ ...SIDE, chance: 0.5 }, BODY])
  const theirs = finishJob(resizeLevel(from, { width: 11, height: 3 }, { x: 3, y: 0 }))
  const { level, subjects } = await merged(paintValue(from, WALL, box(1, 0)), theirs, from)
  expect([tilesAt(level, 4, 0).length, subjects]).toEqual([1, []])
  expect(allTiles(level)).toEqual(allTiles(finishJob(rerunRules(level))))
})

test('stale tiles far from both sides stay', async () => {
  const from = withLaidTiles(base, DRESSING, [{ ...paintedTile(art(9)), rule: 9, at: { x: 6, y: 0 } }])
  const { level } = await merged(paintValue(from, WALL, box(1, 0)), paintValue(from, WALL, box(3, 0)), from)
  expect(ruleRows(level)).toEqual(['21 1  9'])
})

test('painted stacks are compared by their tiles, not their numbers', async () => {
  const stacking = async (x, id) =>
    withLaidTiles(
      await reopened(base),
      1,
      [1, id].map((each) => ({ ...paintedTile(art(each)), at: { x, y: 0 } })),
    )
  const { level, subjects } = await merged(await stacking(0, 5), await stacking(1, 6))
  expect([0, 1].map((x) => tilesAt(level, x, 0, 1)[1].cell)).toEqual([art(5), art(6)])
  expect(subjects).toEqual([])
})
