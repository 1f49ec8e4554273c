import { beforeEach, expect, test } from 'vitest'
import { boardOfKind } from '../../shared/edit/levels/boards'
import { resizeLevel } from '../../shared/edit/levels/reshape'
import { createLevel } from '../../shared/level/createLevel'
import { GridWriter } from '../../shared/level/GridWriter'
import { highlands } from '../../shared/samples/highlands'
import { fitCamera } from '../../shared/views/camera'
import { centreOn, middleOf, paneOf } from '../editor/cameras'
import { markDocumentSeen, setPaneCount, showView } from '../editor/panes'
import { runEdit } from '../editor/runEdit'
import { editor } from './testing/testEditor'

const addLevel = () => editor.documents.add(createLevel({ width: 20, height: 12 }), null)
const turnOf = (id) => paneOf(editor, id).view.turn
const PLACE = { x: expect.closeTo(4.5), y: expect.closeTo(9.5) }

beforeEach(() => void addLevel())

test.each([
  ['iso', [90, 180, 270, 0]],
  ['hex', [120, 180, 240, 300, 0, 60]],
])('%s turns all the way round its middle cell', async (id, turns) => {
  showView(editor, id)
  centreOn(editor, id, { x: 4.5, y: 9.5 })
  for (const turn of turns) {
    await editor.commands.run('view.turnRight')
    expect([turnOf(id), middleOf(paneOf(editor, id))]).toEqual([turn, PLACE])
  }
})

test('a level that was seen whole stays whole', async () => {
  showView(editor, 'hex')
  await editor.commands.run('view.turnLeft')
  const { view, camera } = paneOf(editor, 'hex')
  expect([view.turn, camera]).toEqual([0, fitCamera(view, camera)])
})

test('a place that a hill hides stays in the middle through turns and other views', async () => {
  editor.documents.add(highlands(), null)
  showView(editor, 'iso')
  markDocumentSeen(editor)
  centreOn(editor, 'iso', { x: 9.5, y: 6.5 })
  const { camera } = paneOf(editor, 'iso')
  for (const id of ['iso', 'hex', 'iso', 'iso']) {
    showView(editor, id)
    showView(editor, 'iso')
    await editor.commands.run('view.turnRight')
  }
  expect(paneOf(editor, 'iso').camera).toEqual(camera)
})

test('a level stays whole when it is turned after sculpting', async () => {
  showView(editor, 'iso')
  paneOf(editor, 'iso')
  editor.edit('Raise', (level) => {
    const heights = new GridWriter(level.heights)
    heights.set(0, 0, 9)
    return { ...level, heights: heights.finish() }
  })
  await editor.commands.run('view.turnLeft')
  const { view, camera } = paneOf(editor, 'iso')
  expect(camera).toEqual(fitCamera(view, camera))
})

test('each tab keeps its own turn, through a resize', async () => {
  const first = addLevel()
  showView(editor, 'iso')
  centreOn(editor, 'iso', { x: 4.5, y: 9.5 })
  await editor.commands.run('view.turnLeft')
  addLevel()
  expect(turnOf('iso')).toBe(0)
  editor.documents.activate(first)
  const by = { x: 0, y: 0 }
  await runEdit(editor, 'Resize', (level) => resizeLevel(level, { width: 30, height: 30 }, by), { by })
  expect([turnOf('iso'), middleOf(paneOf(editor, 'iso'))]).toEqual([270, PLACE])
})

test('the keys turn the active view, or else one on show that can turn', async () => {
  setPaneCount(editor, 4)
  const front = paneOf(editor, 'tower').camera.x
  showView(editor, 'iso')
  await editor.commands.run('view.turnRight')
  expect([turnOf('iso'), paneOf(editor, 'tower').camera.x]).toEqual([90, front])
  showView(editor, 'square')
  await editor.commands.run('view.turnRight')
  expect(turnOf('iso')).toBe(90)
  expect(paneOf(editor, 'tower').camera.x).toBeGreaterThan(front)
})

test('a level that becomes hexagonal is seen unturned', () => {
  showView(editor, 'hex')
  centreOn(editor, 'hex', { x: 4.5, y: 9.5 })
  editor.edit('Change layout', (level) => ({ ...level, ...boardOfKind('pointy'), neighbours: 6 }))
  expect(turnOf('hex')).toBe(0)
})
