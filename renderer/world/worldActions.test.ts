import { beforeEach, expect, test } from 'vitest'
import { withLinks } from '../../shared/edit/objects/links'
import { createLevel } from '../../shared/level/createLevel'
import { withLinkedThings } from '../../shared/level/withLinkedThings'
import { editor } from '../app/testing/testEditor'
import { outlinesState, surveyProject } from '../objects/projectOutlines'
import { selectLevels, showFloor, showWorld, stepFloor, zoomToLevel } from './navigate'
import { openLevels } from './testing/openLevels'
import { rectOnScreen } from './view/worldCamera'
import { arrowsOf } from './view/worldLinks'
import { addWorld, changeWorld, duplicateSelected, moveToFloor, moveToWorld } from './worldActions'
import { cameraOf, moveWorldCamera, planOf, selectedIds, worldState } from './worldState'

/** 100 × 100 px, with a teleport in the middle of its first cell. */
function stairsTo(level, value = 1) {
  const room = createLevel({ width: 10, height: 10, tileWidth: 10, tileHeight: 10 })
  return withLinks(withLinkedThings(room, [{ material: 'teleport', x: 0, y: 0 }]), 1, [
    { type: 'object', value, level },
  ])
}

const places = () => planOf(editor).boxes.map(({ entry, x, y }) => `${entry.name} ${x},${y}`)
const isEnabled = (id) => editor.commands.isEnabled(editor.commands.find(id))

beforeEach(async () => {
  await openLevels({
    hall: [stairsTo('attic'), { x: 300 }],
    yard: [stairsTo('hall', 7), { x: 110, y: 30 }],
    attic: [stairsTo('hall'), { x: 300, depth: 1 }],
  })
  showWorld(editor)
})

test('floors are drawn apart, the highest on top, or one at a time', () => {
  const [hall, , attic] = planOf(editor).boxes
  expect([hall.y, attic.x]).toEqual([0, 300])
  expect(attic.y + attic.height).toBeLessThan(0)
  stepFloor(editor, 1)
  expect(places()).toEqual(['attic 300,0'])
  for (let step = 0; step < 3; step++) stepFloor(editor, 1)
  expect(editor.get(worldState).floor).toBe(2)
})

test('two levels that lead to each other have one arrow, and a link to nothing is marked', async () => {
  await surveyProject(editor)
  const arrows = () => arrowsOf(planOf(editor), editor.get(outlinesState).outlines)
  expect(arrows()).toMatchObject([
    { from: { x: 115, y: 35 }, isBroken: true },
    { levels: ['attic', 'hall'], to: { x: 305, y: 5 }, isMutual: true },
  ])
  showFloor(editor, 0)
  expect(arrows()[0]).toMatchObject({ from: { x: 305, y: 5 }, caption: '↑ attic, floor 1' })
})

test('a row takes the levels in the order that they lay in, and undo scatters them again', async () => {
  showFloor(editor, 0)
  await changeWorld(editor, 'World layout', { layout: 'horizontal' })
  expect(places()).toEqual(['yard 0,0', 'hall 100,0'])
  await editor.commands.run('edit.undo')
  expect(places()).toEqual(['hall 300,0', 'yard 110,30'])
  await changeWorld(editor, 'World layout', { layout: 'grid', grid: { width: 100, height: 100 } })
  expect(places()).toEqual(['hall 300,0', 'yard 100,0'])
})

test('copies lie on no other level, and the view follows levels to another floor or world', async () => {
  showFloor(editor, 0)
  selectLevels(editor, ['hall', 'yard'])
  await duplicateSelected(editor)
  expect(places()).toEqual(['hall 300,0', 'yard 110,30', 'hall 2 400,0', 'yard 2 300,100'])
  const copies = selectedIds(editor)
  await moveToFloor(editor, (depth) => depth - 1)
  expect(planOf(editor).boxes.map(({ entry }) => entry.id)).toEqual(copies)
  await addWorld(editor)
  const { id } = planOf(editor).world
  editor.set(worldState, { worldId: null, selected: copies })
  await moveToWorld(editor, id)
  expect([planOf(editor).world.id, selectedIds(editor)]).toEqual([id, copies])
})

test('behind the world, no command acts on the level', async () => {
  const before = editor.level
  for (const id of ['view.shadows', 'level.resize', 'edit.paste', 'tool.brush'])
    expect(isEnabled(id)).toBe(false)
  await editor.commands.run('edit.selectAll')
  expect([selectedIds(editor).length, editor.document.selection, editor.level]).toEqual([3, null, before])
})

test('a level that is added out of sight is shown together with the one beside it', async () => {
  selectLevels(editor, ['hall'])
  zoomToLevel(editor, 'hall')
  moveWorldCamera(editor, (camera) => ({ ...camera, zoom: 5 }))
  await duplicateSelected(editor)
  const camera = cameraOf(editor)
  const inSight = planOf(editor).boxes.filter((box) => {
    const { x, y, width, height } = rectOnScreen(box, camera)
    return x >= 0 && y >= 0 && x + width <= camera.width && y + height <= camera.height
  })
  expect(inSight.map(({ entry }) => entry.id)).toEqual(
    expect.arrayContaining(['hall', ...selectedIds(editor)]),
  )
})
