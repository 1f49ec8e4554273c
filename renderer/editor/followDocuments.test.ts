import { beforeEach, describe, expect, test, vi } from 'vitest'
import { deleteLines, insertLines, resizeLevel } from '../../shared/edit/levels/reshape'
import { createLevel } from '../../shared/level/createLevel'
import { VIEW_IDS } from '../../shared/views/viewId'
import { isAtHome, middleOf, paneOf } from './cameras'
import { activateDocument, addDocument, goToHistoryStep, redo, undo } from './documents/documents'
import { followDocuments } from './followDocuments'
import { centreOn, setPaneCount, shownViews, showView } from './panes'
import { runEdit } from './runEdit'

const addLevel = () => addDocument(createLevel({ width: 20, height: 48 }), null)
const resize = (size, by) => runEdit('Resize', (level) => resizeLevel(level, size, by), { by })

beforeEach(() => {
  vi.useFakeTimers()
  addLevel()
  return followDocuments()
})

test('each tab keeps its own views', () => {
  const first = addLevel()
  showView('tower')
  const second = addLevel()
  showView('hex')
  setPaneCount(2)
  const pair = shownViews()
  activateDocument(first)
  expect(shownViews()).toEqual(['tower'])
  activateDocument(second)
  expect(shownViews()).toEqual(pair)
  expect(pair).toContain('hex')
})

describe.each(VIEW_IDS)('the %s camera', (viewId) => {
  const expectAt = (x, y) =>
    expect(middleOf(paneOf(viewId))).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) })
  beforeEach(() => centreOn(viewId, { x: 5.5, y: 44.5 }))

  test('stays on its cell through a resize, its undo and its redo', async () => {
    await resize({ width: 24, height: 100 }, { x: 4, y: 52 })
    expectAt(9.5, 96.5)
    undo()
    expectAt(5.5, 44.5)
    redo()
    expectAt(9.5, 96.5)
  })

  test('moves only with the rows that move', async () => {
    await runEdit('Insert', (level) => insertLines(level, 'rows', 46, 10), {
      from: { x: 0, y: 46 },
      by: { x: 0, y: 10 },
    })
    expectAt(5.5, 44.5)
    await runEdit('Delete', (level) => deleteLines(level, 'rows', 2, 30), {
      from: { x: 0, y: 2 },
      by: { x: 0, y: -30 },
    })
    expectAt(5.5, 14.5)
    goToHistoryStep(0)
    expectAt(5.5, 44.5)
  })

  test('goes home when its cell is cut off', async () => {
    await resize({ width: 20, height: 10 }, { x: 0, y: 0 })
    expect(isAtHome(viewId)).toBe(true)
  })
})
