import { expect, test } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { wangTilesOf } from '../terrain/WangTiles'
import { disagreements } from '../testing/disagreements'
import { box, FLOOR, gridOf } from '../testing/editing'
import { sixteen, terrainSet } from '../testing/terrainSets'

/** As a Tiled map is: its ground is on a layer that Auto doesn't know. */
function groundOf(set, settings = {}) {
  const level = set.paint(createLevel({ width: 9, height: 9 }), 1, box(0, 0, 9, 9))
  return { ...level, layers: [{ ...level.layers[0], name: 'Ground', auto: undefined, ...settings }] }
}

const meeting = terrainSet('corner', sixteen(1, 2, 1))

test('under Auto a terrain gets its edges from the ground of a map’s own layer', () => {
  const level = meeting.paint(groundOf(meeting), 2, box(4, 4))
  expect(level.layers).toHaveLength(1)
  expect(meeting.idAt(level, 4, 4)).toContain(2)
  expect(disagreements(level, gridOf(level, FLOOR), wangTilesOf(meeting.tileset)[0])).toEqual([])
})

test.each([
  ['is locked', meeting, { locked: true }],
  ['has a role', meeting, { role: 'none' }],
  ['isn’t needed for the edges', terrainSet('corner', [...sixteen(1, 1, 0), ...sixteen(1, 2, 0)]), {}],
])('but not if that layer %s', (_, set, settings) => {
  const before = groundOf(set, settings)
  const level = set.paint(before, 2, box(4, 4))
  expect(level.layers.map(({ name }) => name)).toEqual(['Ground', 'Floor'])
  expect(gridOf(level, FLOOR)).toBe(gridOf(before, FLOOR))
})
