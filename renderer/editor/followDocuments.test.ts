import { beforeEach, describe, expect, test, vi } from 'vitest'
import { deleteLines, insertLines, resizeLevel } from '../../shared/edit/levels/reshape'
import { createLevel } from '../../shared/level/createLevel'
import { VIEW_IDS } from '../../shared/views/viewId'
import { editor } from '../app/testing/testEditor'
import { centreOn, isAtHome, middleOf, paneOf } from './cameras'
import { setPaneCount, shownViews, showView } from './panes'
import { runEdit } from './runEdit'

const addLevel = () => editor.documents.add(createLevel({ width: 20, height: 48 }), null)
const resize = (size, by) => runEdit(editor, 'Resize', (level) => resizeLevel(level, size, by), { by })

beforeEach(() => {
  vi.useFakeTimers()
  addLevel()
})

test('each tab keeps its own views', () => {
  const first = addLevel()
  showView(editor, 'tower')
  const second = addLevel()
  showView(editor, 'hex')
  setPaneCount(editor, 2)
  const pair = shownViews(editor)
  editor.documents.activate(first)
  expect(shownViews(editor)).toEqual(['tower'])
  editor.documents.activate(second)
  expect(shownViews(editor)).toEqual(pair)
  expect(pair).toContain('hex')
})

describe.each(VIEW_IDS)('the %s camera', (viewId) => {
  const expectAt = (x, y) =>
    expect(middleOf(paneOf(editor, viewId))).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) })
  beforeEach(() => centreOn(editor, viewId, { x: 5.5, y: 44.5 }))

  test('stays on its cell through a resize, its undo and its redo', async () => {
    await resize({ width: 24, height: 100 }, { x: 4, y: 52 })
    expectAt(9.5, 96.5)
    editor.documents.undo()
    expectAt(5.5, 44.5)
    editor.documents.redo()
    expectAt(9.5, 96.5)
  })

  test('moves only with the rows that move', async () => {
    await runEdit(editor, 'Insert', (level) => insertLines(level, 'rows', 46, 10), {
      from: { x: 0, y: 46 },
      by: { x: 0, y: 10 },
    })
    expectAt(5.5, 44.5)
    await runEdit(editor, 'Delete', (level) => deleteLines(level, 'rows', 2, 30), {
      from: { x: 0, y: 2 },
      by: { x: 0, y: -30 },
    })
    expectAt(5.5, 14.5)
    editor.documents.goToStep(0)
    expectAt(5.5, 44.5)
  })

  test('goes home when its cell is cut off', async () => {
    await resize({ width: 20, height: 10 }, { x: 0, y: 0 })
    expect(isAtHome(editor, viewId)).toBe(true)
  })
})
