import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { createLevel } from '../../level/createLevel'
import { layerDefaults } from '../../level/layer'
import { moveSelection } from '../selection/moveSelection'
import { box, maskOf, WALLS } from '../testing/editing'

const rectangle = (id, x, y, side) => ({
  id,
  shape: 'rectangle',
  x,
  y,
  width: side,
  height: side,
  rotation: 0,
  properties: [],
})
const [DOOR, ZONE, ELSEWHERE] = [rectangle(1, 192, 64, 32), rectangle(2, 128, 0, 160), rectangle(3, 0, 0, 32)]

function columnsAfterMove(destination, { layer = {}, ...options } = {}) {
  const objects = {
    ...layerDefaults(9, 'Marks'),
    type: 'objects',
    objects: [DOOR, ZONE, ELSEWHERE],
    ...layer,
  }
  const bare = createLevel({ width: 8, height: 6, wrap: true })
  const level = { ...bare, layers: [...bare.layers, objects] }
  const selection = maskOf(level, box(5, 1, 3, 3))
  const moved = finishJob(moveSelection(level, destination, selection, { x: 3, y: 0 }, options))
  return moved.level.layers.at(-1).objects.map(({ x }) => x / 32)
}

test('a dragged room takes its door round the seam, and leaves the zone that it lay in', () => {
  expect(columnsAfterMove({ target: 'auto' }, { withObjects: true })).toEqual([1, 4, 0])
})

test.each([
  ['not asked for', { target: 'auto' }, {}],
  ['on a locked layer', { target: 'auto' }, { withObjects: true, layer: { locked: true } }],
  ['under a copy', { target: 'auto' }, { withObjects: true, copy: true }],
  ['when one layer is moved', { target: WALLS }, { withObjects: true }],
])('objects stay %s', (_, destination, options) => {
  expect(columnsAfterMove(destination, options)).toEqual([6, 4, 0])
})
