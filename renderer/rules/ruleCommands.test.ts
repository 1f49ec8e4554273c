import { expect, test } from 'vitest'
import { removeLayer } from '../../shared/edit/layers/layerPlace'
import {
  dressedLevel,
  DRESSING,
  is,
  group,
  rule,
  ruleRows,
  setOf,
  VALUE_SLOT,
  VALUES,
  WALL,
} from '../../shared/edit/rules/testing/dressed'
import { valueLayersOf } from '../../shared/level/values'
import { editor } from '../app/testing/testEditor'
import { editGroup, newRuleLayer } from './ruleActions'
import { editRulesOf } from './ruleEditor'

const level = dressedLevel(['#.'], [rule(1, [is(WALL)])])

test('a new rule layer lies over the tiles that dress its values already', async () => {
  editor.documents.add(level, null)
  await newRuleLayer(editor, 'Add rule layer', VALUES)
  expect(editor.level.layers.slice(-3).map(({ id }) => id)).toEqual([VALUES, DRESSING, level.nextLayerId])
})

test('a new value layer takes the values that have no layer, and the next has its own', () => {
  editor.documents.add(removeLayer(level, VALUES), null)
  editor.commands.run('layer.add.values')
  expect(valueLayersOf(editor.level).map(({ values }) => values)).toEqual([VALUE_SLOT])
  editor.commands.run('layer.add.values')
  expect(new Set(valueLayersOf(editor.level).map(({ values }) => values)).size).toBe(2)
})

test('a group that was optional and on can be switched off', async () => {
  const set = setOf([group(100, [rule(1, [is(WALL)])], { optional: true })])
  editor.documents.add(dressedLevel(['#.'], set, {}, { optionalGroups: [100] }), null)
  editRulesOf(editor, DRESSING)
  for (const [changes, row] of [
    [{ optional: false }, '1 '],
    [{ active: false }, '  '],
  ]) {
    editGroup(editor, 100, 'Change group', changes)
    await editor.job?.ended
    expect(ruleRows(editor.level)).toEqual([row])
  }
})
