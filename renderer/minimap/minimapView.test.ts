import { expect, test } from 'vitest'
import { highlands } from '../../shared/samples/highlands'
import { createView } from '../../shared/views/createView'
import { reliefView } from '../../shared/views/reliefView'
import { minimapOf } from './minimapView'

test('the minimap holds a hill at the far edge, and a click on its top finds that cell', () => {
  const level = highlands()
  const { view, camera } = minimapOf(level, { width: 270, height: 120 })
  const summit = { x: 13, y: 0 }
  const drawn = reliefView(createView('hex', level), level)
  expect(Math.min(...drawn.outline(summit, camera, 1).map(({ y }) => y))).toBeGreaterThan(0)
  expect(view.cellAt(drawn.gridToScreen({ x: 13.5, y: 0.5 }, camera), camera)).toEqual(summit)
})
