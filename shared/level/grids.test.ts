import { describe, expect, test } from 'vitest'
import { buildGrid } from '../edit/cells/buildGrid'
import { deleteLines, resizeLevel, shiftLevel } from '../edit/levels/reshape'
import { eraseSelection, liftSelection, placeClip } from '../edit/selection/floating'
import { moveSelection, turnSelection } from '../edit/selection/moveSelection'
import { box, maskOf } from '../edit/testing/editing'
import { finishJob } from '../job'
import { mergeLevels } from '../merge/mergeLevels'
import { Journal } from '../recovery/Journal'
import { shareUnchanged } from '../recovery/shareUnchanged'
import { memoryStore, runAtOnce } from '../recovery/testing/memoryStore'
import { rowsOfGrid } from '../testing/arbitraryLevel'
import { setCells } from '../testing/setCells'
import { builtInCell } from './builtInTiles'
import { createLevel } from './createLevel'
import { changedChunks, changedRects } from './levelChanges'

function levelOf(...rows) {
  const size = { width: rows[0].length, height: rows.length }
  return createLevel({ ...size, heights: finishJob(buildGrid(size, (x, y) => Number(rows[y][x]))) })
}

const rowsOf = ({ heights }) => rowsOfGrid(heights).map((row) => row.join(''))
const AUTO = { target: 'auto' }
const level = levelOf('1200', '3009')
const corner = maskOf(level, box(0, 0, 2, 2))

test('a grid is resized and shifted with its level', () => {
  const resized = finishJob(resizeLevel(level, { width: 3, height: 3 }, { x: 1, y: 1 }))
  expect(rowsOf(resized)).toEqual(['000', '012', '030'])
  expect(rowsOf(finishJob(shiftLevel(level, { x: 1, y: 1 })))).toEqual(['9300', '0120'])
})

describe('a selection', () => {
  test('of all layers is cut, pasted, flipped, turned and deleted with the grid', () => {
    const { clip, under } = finishJob(liftSelection(level, AUTO, corner))
    expect(rowsOf(under)).toEqual(['0000', '0009'])
    expect(rowsOf(finishJob(placeClip(level, AUTO, clip, { x: 2, y: 0 })).level)).toEqual(['1212', '3030'])
    expect(rowsOf(finishJob(turnSelection(level, AUTO, corner, 'flipX')).level)).toEqual(['2100', '0309'])
    expect(rowsOf(finishJob(turnSelection(level, AUTO, corner, 'clockwise')).level)).toEqual(['3100', '0209'])
    expect(rowsOf(finishJob(eraseSelection(level, AUTO, corner)))).toEqual(['0000', '0009'])
  })

  test('uncovers what it lay on when it moves on, round the seam too', () => {
    const first = finishJob(moveSelection({ ...level, wrap: true }, AUTO, corner, { x: 3, y: 0 }))
    expect(rowsOf(first.level)).toEqual(['2001', '0003'])
    const second = finishJob(moveSelection(first.level, AUTO, first.selection, { x: 2, y: 0 }))
    expect(rowsOf(second.level)).toEqual(['0120', '0309'])
  })

  test('of bare hills hangs over the edge as tiles do', () => {
    expect(finishJob(moveSelection(level, AUTO, corner, { x: -1, y: 0 })).selection.floating.outside).toBe(2)
  })

  test('of a level’s only tile layer takes the grid along', () => {
    const lone = { ...level, layers: level.layers.slice(0, 1) }
    const moved = finishJob(moveSelection(lone, { target: 1 }, corner, { x: 1, y: 0 }))
    expect(rowsOf(moved.level)).toEqual(['0120', '0309'])
  })

  test('of one layer among several leaves the grid alone', () => {
    expect(finishJob(moveSelection(level, { target: 1 }, corner, { x: 1, y: 0 })).level.heights).toBe(
      level.heights,
    )
  })
})

describe('a merge', () => {
  test('goes cell by cell, and offers their side of a conflict', () => {
    const merged = mergeLevels(level, levelOf('5270', '3009'), levelOf('6200', '3089'))
    expect(rowsOf(merged.level)).toEqual(['5270', '3089'])
    expect(merged.conflicts).toMatchObject([
      { subject: 'the heights', cells: [{ x: 0, y: 0 }], numbers: [{ ours: 5, theirs: 6 }] },
    ])
    expect(rowsOf(merged.conflicts[0].takeTheirs(merged.level).level)).toEqual(['6270', '3089'])
  })

  test('doesn’t take a slope that was raised for a level that was shifted', () => {
    const slope = (row) => levelOf(...Array(12).fill(row))
    const [base, raised] = [slope('012345678'), slope('123456789')]
    const withWall = (level) => setCells(level, 2, [[4, 4, builtInCell('wall')]])
    const merged = mergeLevels(base, withWall(base), raised)
    expect([rowsOf(merged.level), merged.conflicts]).toEqual([rowsOf(raised), []])
    expect(merged.level.layers).toEqual(withWall(base).layers)
  })

  test("follows the other side's deleted row", () => {
    const rows = ['123456', '789123', '564897', '918273', '362514']
    const base = levelOf(...rows)
    const merged = mergeLevels(
      base,
      levelOf(...rows.with(4, '362510')),
      finishJob(deleteLines(base, 'rows', 1, 1)),
    )
    expect([rowsOf(merged.level), merged.conflicts]).toEqual([['123456', '564897', '918273', '362510'], []])
  })
})

test.each([
  ['in the log', 1024],
  ['in a base', 0],
])('a grid is recovered from saved cells %s', async (_, inlineChunks) => {
  const store = memoryStore()
  const journal = new Journal(store, 'tab', runAtOnce, { inlineChunks, recordBytes: 1e6 })
  const file = { path: '/game/level', format: 'belfry', stamp: 'first' }
  for (const edited of [{ ...level, name: 'Renamed' }, levelOf('1200', '3409')])
    await journal.record({ file, saved: level, level: edited })
  expect(rowsOf((await store.replay({ level, stamp: 'first' })).saved)).toEqual(['1200', '3009'])
  while (journal.isUntidy) await journal.tidy()
  const replayed = await store.replay()
  expect([replayed.saved, replayed.level].map(rowsOf)).toEqual([rowsOf(level), ['1200', '3409']])
})

test('a change to a grid is found, and a grid that was read again is shared', () => {
  expect(changedRects(changedChunks(level, { ...level, heights: levelOf('1200', '3409').heights }))).toEqual([
    box(1, 1),
  ])
  expect(shareUnchanged(level, levelOf('1200', '3009')).heights).toBe(level.heights)
})
