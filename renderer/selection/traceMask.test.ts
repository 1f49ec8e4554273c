import { expect, test } from 'vitest'
import { box, maskOf } from '../../shared/edit/testing/editing'
import { createLevel } from '../../shared/level/createLevel'
import { centreCamera, fitCamera } from '../../shared/views/camera'
import { createView } from '../../shared/views/createView'
import { MAX_OUTLINED_CELLS, traceMask } from './traceMask'

const CAMERA = { x: 0, y: 0, zoom: 1, width: 1280, height: 800 }
const ORIGIN = { x: 0, y: 0 }

test.each([
  ['square', 6],
  ['iso', 6],
  ['hex', 10],
  ['tower', 6],
])('two neighbours have no line between them: %s', (id, sides) => {
  const level = createLevel({ width: 20, height: 20 })
  const view = createView(id, level)
  const trace = traceMask(
    { view, camera: centreCamera(view, CAMERA, { x: 5, y: 5 }) },
    level,
    maskOf(level, box(4, 4, 2, 1)),
    ORIGIN,
  )
  expect([trace.areas.length, trace.edges.length]).toEqual([2, sides])
})

test('a selection is one piece across the seam', () => {
  const level = createLevel({ width: 20, height: 20, wrap: true })
  const trace = traceMask(
    { view: createView('tower', level), camera: CAMERA },
    level,
    maskOf(level, box(19, 4, 2, 1)),
    ORIGIN,
  )
  expect([trace.areas.length, trace.edges.length]).toEqual([2, 6])
})

test.each(['square', 'iso', 'hex', 'tower'])(
  'all of a huge level takes few shapes, and a thin line still shows: %s',
  (id) => {
    const level = createLevel({ width: 4096, height: 4096 })
    const view = createView(id, level)
    for (const rects of [[box(0, 0, 4096, 4096)], [box(0, 7, 4096, 1), box(3, 0, 1, 4096)]]) {
      const { areas, edges } = traceMask(
        { view, camera: fitCamera(view, CAMERA) },
        level,
        maskOf(level, ...rects),
        ORIGIN,
      )
      expect(edges.length).toBeGreaterThanOrEqual(4)
      expect(areas.length + edges.length).toBeLessThan(MAX_OUTLINED_CELLS)
    }
  },
)
