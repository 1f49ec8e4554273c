import { expect, test } from 'vitest'
import { insertPoint, movePoint, removePoint } from './polygonPoints'
import { object } from './testing/fixtures'

const line = object(1, {
  shape: 'polyline',
  points: [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
  ],
})

test('points are added, moved and removed, down to the fewest that make the shape', () => {
  const bent = movePoint(insertPoint(line, 1, { x: 5, y: 0 }), 1, { x: 5, y: 5 })
  expect(bent.points[1]).toEqual({ x: 5, y: 5 })
  expect(removePoint(bent, 1)).toEqual(line)
  expect(() => removePoint(line, 0)).toThrow('at least 2 points')
  expect(() => removePoint({ ...bent, shape: 'polygon' }, 0)).toThrow('at least 3 points')
})
