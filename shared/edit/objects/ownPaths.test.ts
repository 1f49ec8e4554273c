import { describe, expect, test } from 'vitest'
import { withPathsAsPoints } from '../../formats/ldtk/write/withPathsAsPoints'
import { finishJob } from '../../job'
import { allObjects } from '../../level/layerTree'
import { thingsOf } from '../../level/things'
import { withMovers } from '../../level/withMovers'
import { platformer } from '../../play/testing/platformer'
import { deleteLines, insertLines } from '../levels/reshape'
import { carryObjects } from './carryObjects'
import { changeObjects } from './changeObjects'
import { copyObjects, duplicateObjects, pasteObjects } from './objectClip'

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
