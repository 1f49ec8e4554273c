import { describe, expect, test } from 'vitest'
import { withPathsAsPoints } from '../../formats/ldtk/write/withPathsAsPoints'
import { finishJob } from '../../job'
import { allObjects } from '../../level/layerTree'
import { thingsOf } from '../../level/things'
import { withMovers } from '../../level/withMovers'
import { platformer } from '../../play/testing/platformer'
import { cropLevel, deleteLines, insertLines, resizeLevel, shiftLevel } from '../levels/reshape'
import { setTileSize } from '../levels/setTileSize'
import { carryObjects } from './carryObjects'
import { changeObjects } from './changeObjects'
import { copyObjects, duplicateObjects, pasteObjects } from './objectClip'
import { wrappedWithPaths } from './ownPaths'

const bare = platformer(Array(20).fill(' '.repeat(20)))
const shaft = (from, to) =>
  withMovers(bare, [{ material: 'lift', x: 3, y: from, width: 2, path: [{ x: 3, y: to }] }])
/** The cells that the last lift's first cell goes through. */
function stopsIn(level) {
  const { box, route } = thingsOf(level).at(-1).motion
  return route?.points.map(({ x, y }) => `${box.x + x},${box.y + y}`).join(' ')
}

describe('when lines come and go', () => {
  test('a lift stays on its path, though the cut runs through it', () => {
    expect(stopsIn(finishJob(insertLines(shaft(15, 5), 'columns', 4, 2)))).toBe('3,15 3,5')
    expect(stopsIn(finishJob(deleteLines(shaft(15, 5), 'columns', 4, 1)))).toBe('3,15 3,5')
  })

  test('a path whose end is cut off ends in its last whole cell', () => {
    expect(stopsIn(finishJob(deleteLines(shaft(15, 5), 'rows', 4, 3)))).toBe('3,12 3,4')
    expect(stopsIn(finishJob(deleteLines(shaft(5, 15), 'rows', 14, 3)))).toBe('3,5 3,13')
  })

  test('a lift and its path go together', () => {
    expect(allObjects(finishJob(deleteLines(shaft(15, 5), 'rows', 15, 1)))).toEqual([])
    expect(allObjects(finishJob(deleteLines(shaft(15, 5), 'columns', 3, 1)))).toEqual([])
  })
})

describe('a path that is a list of points goes along when its lift is', () => {
  const level = withPathsAsPoints(shaft(15, 5), () => bare.tileWidth)
  const by = { x: 5 * bare.tileWidth, y: 0 }
  test.each([
    ['moved', () => changeObjects(level, [1], (lift) => ({ ...lift, x: lift.x + by.x }))],
    ['carried', () => carryObjects(level, [1], { x: 5, y: 0 }, false)],
    ['duplicated', () => duplicateObjects(level, [1], by).level],
    [
      'pasted',
      () => pasteObjects(bare, copyObjects(level, [1]), { target: 'auto', by, atHome: false }).level,
    ],
  ])('%s', (_, edit) => expect(stopsIn(edit())).toBe('8,15 8,5'))
})

const tower = { ...bare, wrap: true }
const liftIn = (level, x, y, ...path) =>
  withMovers(level, [{ material: 'lift', x, y, width: 2, path: path.map((to) => ({ x: to[0], y: to[1] })) }])
const resized = (level, width) => finishJob(resizeLevel(level, { width, height: 20 }, { x: 0, y: 0 }))

describe.each([
  ['a line', (level) => level],
  ['a list of points', (level) => withPathsAsPoints(level, () => bare.tileWidth)],
])('a path that is %s', (_, held) => {
  test('keeps its shape when a shift takes its lift over an edge', () => {
    const shifted = (level, x, y) => stopsIn(finishJob(shiftLevel(held(level), { x, y })))
    expect(shifted(shaft(15, 5), 0, 6)).toBe('3,1 3,-9')
    expect(shifted(shaft(15, 5), 16, 0)).toBe('19,15 19,5')
    expect(shifted(liftIn(tower, 18, 15, [24, 15]), 0, 1)).toBe('18,16 24,16')
  })

  test('keeps its shape when a crop cuts its end off', () => {
    const cropped = finishJob(cropLevel(held(shaft(15, 5)), { x: 0, y: 14, width: 20, height: 6 }))
    expect(stopsIn(cropped)).toBe('3,1 3,-9')
  })

  test('is cut short with its lift on it, when lines are deleted', () => {
    expect(stopsIn(finishJob(deleteLines(held(shaft(15, 5)), 'rows', 4, 3)))).toBe('3,12 3,4')
    expect(stopsIn(finishJob(deleteLines(held(shaft(15, 5)), 'columns', 4, 1)))).toBe('3,15 3,5')
  })

  test('still ends in its column beyond the seam of a resized tower', () => {
    expect(stopsIn(resized(held(liftIn(tower, 18, 15, [24, 15])), 30))).toBe('18,15 34,15')
    expect(stopsIn(resized(held(liftIn(tower, 1, 15, [-3, 15])), 30))).toBe('1,15 -13,15')
  })

  test.each([12, 30])('still goes all round a tower that is resized to %i', (width) => {
    const { route } = thingsOf(resized(held(liftIn(tower, 8, 15, [28, 15])), width)).at(-1).motion
    expect(route).toMatchObject({ loops: true, points: [{ x: 0 }, { x: width }] })
  })

  test('winds round the tower in a copy as it did', () => {
    const { level } = duplicateObjects(held(liftIn(tower, 14, 15, [44, 5])), [1], { x: 32, y: 0 })
    expect(stopsIn(level)).toBe('15,15 45,5')
  })

  test('stays where it is when its lift is turned over', () => {
    const over = (lift) => ({ ...lift, rotation: 180, x: lift.x + lift.width, y: lift.y - lift.height })
    const { route } = thingsOf(changeObjects(held(shaft(15, 5)), [1], over)).at(-1).motion
    expect(route.points).toEqual(thingsOf(shaft(15, 5)).at(-1).motion.route.points)
  })

  test('keeps its cells when they are no longer square', () => {
    expect(stopsIn(setTileSize(held(shaft(15, 5)), { width: 32, height: 16 }))).toBe('3,15 3,5')
  })
})

describe('a line', () => {
  test('goes with a lift that is placed at its far end', () => {
    const backwards = changeObjects(shaft(15, 5), [2], (line) => ({
      ...line,
      y: line.y + line.points[1].y,
      points: [line.points[0], { x: 0, y: -line.points[1].y }],
    }))
    expect(stopsIn(finishJob(shiftLevel(backwards, { x: 0, y: 6 })))).toBe('3,-9 3,1')
  })

  test('is not taken round the tower without its lift', () => {
    const level = liftIn(tower, 18, 15, [26, 15])
    const objects = allObjects(level)
    expect(wrappedWithPaths(level, objects)).toEqual(objects)
    expect(wrappedWithPaths(level, objects.slice(1))).toEqual(objects.slice(1))
  })

  test('is followed though it was left a turn away', () => {
    const away = (line) => ({ ...line, x: line.x - 20 * bare.tileWidth })
    expect(stopsIn(changeObjects(liftIn(tower, 14, 15, [44, 5]), [2], away))).toBe('14,15 44,5')
  })
})
