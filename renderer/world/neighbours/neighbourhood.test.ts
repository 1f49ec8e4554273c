import { expect, test, vi } from 'vitest'
import { changeEntry } from '../../../shared/edit/project/entries'
import { box, FLOOR, gridOf, material, paintBox } from '../../../shared/edit/testing/editing'
import { sixteen, terrainSet } from '../../../shared/edit/testing/terrainSets'
import { createLevel } from '../../../shared/level/createLevel'
import { rimAt } from '../../../shared/level/rim'
import { levelFromRows } from '../../../shared/testing/levelFromRows'
import { editor } from '../../app/testing/testEditor'
import { openLevels } from '../testing/openLevels'
import { rimFor } from './neighbourhood'

const set = terrainSet('corner', sixteen(1, 1, 2))
const sand = set.paint(createLevel({ width: 6, height: 6 }), 2, box(0, 0, 6, 6))
const floorOf = (id) => gridOf(editor.project.peek(id), FLOOR)

test('terrain painted at the edge reaches the neighbour, and one undo takes back both', async () => {
  await openLevels({ west: [sand], east: [sand, { x: 6 * sand.tileWidth }] })
  editor.edit('Terrain', (level) => set.paint(level, 1, box(5, 2)))
  expect(set.idAt(editor.project.peek('east'), 0, 2)).toEqual([0, 2, 0, 2, 0, 1, 0, 1])
  const painted = [floorOf('west'), floorOf('east')]
  editor.documents.undo()
  expect([floorOf('west'), floorOf('east')]).toEqual([gridOf(sand, FLOOR), gridOf(sand, FLOOR)])
  expect(editor.documents.ofLevel('east').isUnsaved).toBe(false)
  editor.documents.redo()
  expect([floorOf('west'), floorOf('east')]).toEqual(painted)
})

test('a stroke inland is no step of the project, and a level on another floor is no neighbour', async () => {
  await openLevels({ west: [sand], east: [sand, { x: 6 * sand.tileWidth, depth: 1 }] })
  editor.edit('Terrain', (level) => set.paint(level, 1, box(5, 2)))
  expect(editor.project.canUndo).toBe(false)
  expect(floorOf('east')).toBe(gridOf(sand, FLOOR))
})

test("the rim lasts through a stroke, and follows a neighbour's edits and moves", async () => {
  const room = levelFromRows(['..', '..'])
  await openLevels({ west: [room], east: [room, { x: 2 * room.tileWidth }] })
  const wallBeside = () => rimAt({ ...room, rim: rimFor(editor, editor.level) }, 2, 0)?.wallHeight
  expect(wallBeside()).toBe(0)
  expect(rimFor(editor, paintBox(editor.level, material('wall'), box(1, 1)))).toBe(
    rimFor(editor, editor.level),
  )
  const walled = paintBox(editor.project.peek('east'), material('wall'), box(0, 0))
  await editor.project.commit('Wall', editor.project.value, new Map([['east', walled]]))
  await vi.waitFor(() => expect(wallBeside()).toBe(2))
  await editor.project.commit('Move', changeEntry(editor.project.value, 'east', { x: 999 }))
  await vi.waitFor(() => expect(wallBeside()).toBeUndefined())
})
