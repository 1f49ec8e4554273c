import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { createLevel } from '../../level/createLevel'
import { valuesOf } from '../../level/values'
import { placeAtTop } from '../layers/layerPlace'
import { followProject } from '../project/followProject'
import { emptyTemplateFrom } from '../project/templateFrom'
import { addRuleLayer, replaceRules, switchRuleSet } from './ruleLayers'
import {
  allTiles,
  dressedLevel,
  FLOOR,
  group,
  is,
  rule,
  ruleRows,
  setOf,
  VALUE_SLOT,
  VALUES,
  WALL,
} from './testing/dressed'
import { addValueLayer, changeValue } from './valueLayers'

const level = dressedLevel(['#.'], [rule(1, [is(WALL)])])
const template = emptyTemplateFrom(level)

test("a level takes its project's renamed values and new rules", () => {
  const renamed = changeValue(template, VALUE_SLOT, WALL, { name: 'Rock' })
  const changed = finishJob(replaceRules(renamed, setOf([group(100, [rule(2, [is(FLOOR)])])])))
  const followed = followProject(level, changed, level.name)
  expect(followed.tilesets.flatMap(valuesOf).map(({ name }) => name)).toEqual(['Rock', 'Floor', 'Coin'])
  expect(ruleRows(followed)).toEqual([' 2'])
})

test("new values aren't taken for the project's", () => {
  const joined = followProject(createLevel({ width: 1, height: 1 }), template, 'Cellar')
  const added = addValueLayer(joined, placeAtTop(joined, null))
  expect(added.tilesets.slice(-2).map(({ name }) => name)).toEqual(['Values', 'Values 2'])
})

test('a new rule layer has a name and ids of its own, and can take the project’s rules instead', () => {
  const shared = { ...level, ruleSets: [...level.ruleSets, setOf([], { id: 'other', name: 'Rules' })] }
  const added = finishJob(addRuleLayer(shared, VALUES, placeAtTop(shared, null)))
  expect(added.ruleSets.at(-1)).toMatchObject({ name: 'Rules 2', nextId: 200 })
  const switched = finishJob(switchRuleSet(added, shared.nextLayerId, 'cave'))
  expect(switched.ruleSets).toEqual(shared.ruleSets)
  expect(allTiles(switched, shared.nextLayerId)).toEqual(allTiles(level))
})
