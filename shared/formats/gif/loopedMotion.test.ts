import { expect, test } from 'vitest'
import { allObjects } from '../../level/layerTree'
import { withMovers } from '../../level/withMovers'
import { levelFromRows } from '../../testing/levelFromRows'
import { createView } from '../../views/createView'
import { loopedMotion } from './loopedMotion'

const bare = levelFromRows([...Array(7).fill(' '.repeat(8)), '@       '], { wrap: true, mode: 'platform' })
const withLift = (speed) =>
  withMovers(bare, [{ material: 'lift', x: 3, y: 6, path: [{ x: 3, y: 2 }], speed }])
const view = createView('tower', bare)

test.each([1, 3, 10])('a lift of speed %i leaves its place, and is back as the loop ends', (speed) => {
  const { level, actorsAt } = loopedMotion(withLift(speed), 5.4)
  expect(allObjects(level)).toEqual([])
  expect(actorsAt(view, 0.3)).not.toEqual(actorsAt(view, 0))
  expect(actorsAt(view, 1)).toEqual(actorsAt(view, 0))
})

test('one that is too slow to come round stays in the picture', () => {
  const slow = withLift(0.2)
  const { level, actorsAt } = loopedMotion(slow, 5.4)
  expect(level).toBe(slow)
  expect(actorsAt(view, 0.3)).toEqual([])
})
