import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { allObjects } from '../../level/layerTree'
import { objectThings } from '../../level/things'
import { withMovers } from '../../level/withMovers'
import { platformer } from '../../play/testing/platformer'
import { insertLines, resizeLevel } from '../levels/reshape'
import { carryObjects } from './carryObjects'
import { changeObjects, deleteObjects } from './changeObjects'
import { withLoop, withNewPath, withoutPath } from './motionEdits'
import { copyObjects, duplicateObjects, pasteObjects } from './objectClip'

const open = (rows) => platformer([...Array(rows).fill(' '.repeat(16)), '#'.repeat(16)])
const level = withMovers(open(12), [
  {
    material: 'lift',
    x: 1,
    y: 8,
    path: [
      { x: 1, y: 4 },
      { x: 4, y: 4 },
    ],
  },
])
const routes = (of) =>
  objectThings(of).map(({ motion }) => motion.route?.points.map(({ x, y }) => `${x},${y + 0}`).join(' '))
const ROUTE = '0,0 0,-4 3,-4'
const by = { x: 192, y: 32 }

test('a lift that is moved, carried, duplicated or pasted elsewhere has the same way to go', () => {
  const moved = changeObjects(level, [1], (lift) => ({ ...lift, x: lift.x + by.x, y: lift.y + by.y }))
  const pasted = pasteObjects(open(12), copyObjects(level, [1]), { target: 'auto', by, atHome: false })
  expect([moved, carryObjects(level, [1], { x: 6, y: 1 }, false), pasted.level].map(routes)).toEqual([
    [ROUTE],
    [ROUTE],
    [ROUTE],
  ])
  expect(routes(duplicateObjects(level, [1], by).level)).toEqual([ROUTE, ROUTE])
})

test('a path goes with the last thing that follows it, and a shared one stays where it is', () => {
  const [lift, path] = allObjects(level)
  const layer = { ...level.layers.at(-1), objects: [lift, path, { ...lift, id: 3, x: 96, y: 160 }] }
  const shared = { ...level, layers: level.layers.with(-1, layer), nextObjectId: 4 }
  expect(routes(shared)[1]).toBe('-2,4 -2,0 0,0 1,0')
  expect(allObjects(changeObjects(shared, [3], (each) => ({ ...each, x: 64 })))[1]).toBe(path)
  expect([[3], [1, 3]].map((ids) => allObjects(deleteObjects(shared, ids)).length)).toEqual([2, 0])
  expect(routes(withoutPath(level, 1))).toEqual([undefined])
})

test('a path stretches over rows that are put in, and follows a resize', () => {
  expect(routes(finishJob(insertLines(level, 'rows', 6, 2)))).toEqual(['0,0 0,-6 3,-6'])
  expect(routes(finishJob(resizeLevel(level, { width: 20, height: 20 }, { x: 2, y: 4 })))).toEqual([ROUTE])
})

test('a loop can be closed and opened again', () => {
  const closed = withLoop(level, 2, true)
  expect(objectThings(closed)[0].motion.route.loops).toBe(true)
  expect(routes(withLoop(closed, 2, false))).toEqual([ROUTE])
})

test.each([
  [
    'crosses the gap that it lies in',
    ['        ', '        ', '##     #', '        '],
    { x: 2, y: 2 },
    '0,0 4,0',
  ],
  ['runs along a low passage', ['########', '        ', '        ', '########'], { x: 1, y: 2 }, '0,0 4,0'],
  [
    'stops with room for a rider',
    ['###', '   ', '   ', '   ', '   ', '   ', '###'],
    { x: 1, y: 5 },
    '0,0 0,-3',
  ],
])('a new lift %s', (_, rows, at, route) => {
  expect(routes(withNewPath(withMovers(platformer(rows), [{ material: 'lift', ...at }]), 1))).toEqual([route])
})
