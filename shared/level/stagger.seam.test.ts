import { expect, test } from 'vitest'
import { boardOfKind } from '../edit/levels/boards'
import { seamProblem } from './stagger'

const ring = (kind, width) => ({ layout: boardOfKind(kind).layout, width, wrap: true })

test('no new width, layout or wrap may join two columns that are shifted alike', () => {
  expect(seamProblem(ring('flat', 8), { width: 7 })).toContain('7 is odd')
  expect(seamProblem(ring('pointy', 7), { layout: boardOfKind('flat').layout })).toContain('7 is odd')
  expect(seamProblem({ ...ring('flat', 7), wrap: false }, { wrap: true })).toContain('7 is odd')
})

test('shifted rows, open sides and a seam that came mismatched are no obstacle', () => {
  expect(seamProblem(ring('flat', 8), { width: 6 })).toBeNull()
  expect(seamProblem(ring('pointy', 8), { width: 7 })).toBeNull()
  expect(seamProblem(ring('flat', 8), { width: 7, wrap: false })).toBeNull()
  expect(seamProblem(ring('flat', 7), {})).toBeNull()
})
