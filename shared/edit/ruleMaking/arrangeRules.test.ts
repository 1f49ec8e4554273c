import { expect, test } from 'vitest'
import { BUILT_IN_SLOT, BUILT_IN_TILESET } from '../../level/builtInTiles'
import { makeCell } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { emptyRuleSet } from '../rules/ruleLayers'
import { addGroup, duplicateInSet, moveByOne, moveOnto, removeFromSet } from './arrangeRules'
import { choicesAsStamp, choicesOfBlock, testOf, withPatternSize, withTestToggled } from './ruleParts'

const set = addGroup(addGroup(emptyRuleSet(createLevel({ width: 1, height: 1 })), 'Old', [{}, {}]), 'New', [
  {},
])
const outline = ({ groups }) =>
  groups.map(({ id, rules }) => `${id}: ${rules.map((rule) => rule.id).join(' ')}`)

test.each([
  ['a new group goes first', set, ['4: 5', '1: 2 3']],
  ['a rule passes its neighbour', moveByOne(set, 2, 1), ['4: 5', '1: 3 2']],
  ['a rule passes into the group before', moveByOne(set, 2, -1), ['4: 5 2', '1: 3']],
  ['a rule passes into the group after', moveByOne(set, 5, 1), ['4: ', '1: 5 2 3']],
  ['the last rule stays', moveByOne(set, 3, 1), ['4: 5', '1: 2 3']],
  ['a group takes its rules along', moveOnto(set, 4, 3), ['1: 2 3', '4: 5']],
  ['a rule dropped on a group goes first', moveOnto(set, 3, 4), ['4: 3 5', '1: 2']],
  ['copies get ids of their own', duplicateInSet(duplicateInSet(set, 1), 5), ['4: 5 9', '1: 2 3', '6: 7 8']],
  ['a rule and a group are removed', removeFromSet(removeFromSet(set, 2), 4), ['1: 3']],
])('%s', (_, edited, expected) => expect(outline(edited)).toEqual(expected))

test('a cell of a pattern holds one test of its content beside one of its height', () => {
  const at = { x: 2, y: 0 }
  const [wall, floor] = [1, 2].map((value) => testOf({ kind: 'value', value }, at))
  const high = testOf({ kind: 'height', min: 1, max: 255, relative: true }, at)
  const rule = [wall, high, floor].reduce(withTestToggled, set.groups[0].rules[0])
  expect(rule.pattern).toEqual([high, floor])
  expect(withTestToggled(rule, floor).pattern).toEqual([high])
  expect(withPatternSize(rule, 3).pattern).toEqual([])
})

test('a block of choices becomes the stamp of that block, and back', () => {
  const block = [
    [0, 1],
    [16, 17],
  ].map((row) => row.map((id) => makeCell(BUILT_IN_SLOT, id)))
  for (const stamp of [true, false]) {
    const rule = { choices: choicesOfBlock(block, !stamp) }
    expect(choicesAsStamp({ tilesets: [BUILT_IN_TILESET] }, rule, stamp)).toEqual(
      choicesOfBlock(block, stamp),
    )
  }
})
