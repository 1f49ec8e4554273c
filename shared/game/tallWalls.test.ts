import { expect, test } from 'vitest'
import { changeLayer } from '../edit/layers/changeLayer'
import { WALLS } from '../edit/testing/editing'
import { writeAs } from '../formats/testing/memoryHost'
import { GridWriter } from '../level/GridWriter'
import { sketchLevel } from '../level/sketchLevel'
import { createView } from './index'

const flat = sketchLevel({ width: 8, height: 8 }, (x, y) => (x === 6 && y === 6 ? ['wall'] : ['grass']))
const heights = new GridWriter(flat.heights)
heights.set(6, 6, 1)

test.each([
  ['flat', flat],
  ['hilly', { ...flat, heights: heights.finish() }],
])('a tall wall of a %s level is picked up to its top, and no higher', async (_, level) => {
  const json = JSON.parse((await writeAs(changeLayer(level, WALLS, { wallHeight: 6 }), 'level')).text)
  const view = createView('iso', json)
  const camera = view.fit({ width: 600, height: 400 })
  const pickAt = (elevation) => view.pick(view.gridToScreen({ x: 6.5, y: 6.5 }, camera, elevation), camera)
  expect([view.wallTop({ x: 6, y: 6 }), view.wallTop({ x: 5, y: 6 })]).toEqual([3, 0])
  for (const elevation of [1, 2, 3]) expect(pickAt(elevation)).toMatchObject({ x: 6, y: 6, elevation: 3 })
  expect(pickAt(4.5)).toMatchObject({ elevation: 0 })
})
