import './testing/scriptedUser'
import { expect, test } from 'vitest'
import { resizeLevel as resized } from '../../shared/edit/levels/reshape'
import { addObjectType } from '../../shared/edit/objects/objectTypes'
import { blankPng, SHEET, tmx } from '../../shared/formats/tiled/testing/project'
import { asTiledWrites } from '../../shared/formats/world/testing/tiledGame'
import { finishJob } from '../../shared/job'
import { isInfinite } from '../../shared/level/cellLimit'
import { findEntry } from '../../shared/project/project'
import { seamsOf } from '../../shared/project/seams'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { saveProject } from '../files/project/saveProject'
import { listAbandonedWork } from '../recovery/abandonedLogs'
import { keepWork, workKept } from '../recovery/keepWork'
import { restoreWork } from '../recovery/restoreWork'
import { createLevelAt, placeLevels, resizeLevel } from './levelActions'
import { onDisk } from './testing/onDisk'

const chunk = (x) => `<chunk x="${x}" y="0" width="2" height="2">1,2,3,4</chunk>`
const mapOf = (...columns) =>
  tmx(
    `${SHEET}<layer id="1" name="Ground"><data encoding="csv">${columns.map(chunk).join('')}</data></layer>
<objectgroup id="2" name="Things"><object id="1" x="0.1" y="20.3"/></objectgroup>`,
    { infinite: 1 },
  )
const WORLD = asTiledWrites({
  maps: ['a.tmx', 'b.tmx'].map((fileName, i) => ({ fileName, height: 256, width: 256, x: 32 * i, y: 0 })),
})

async function openWorld() {
  const disk = await onDisk({
    'game/land.world': WORLD,
    'game/tiles.png': blankPng(64, 64),
    'game/a.tmx': mapOf(0),
    'game/b.tmx': mapOf(0),
  })
  await openFile(disk.editor, disk.at('land.world'))
  const places = () => JSON.parse(disk.read('land.world')).maps.map(({ x, y }) => [x, y])
  return { ...disk, places }
}

const boxOf = (editor, id) => {
  const { x, y, width, height } = findEntry(editor.project.value, id)
  return [x, y, width, height]
}

test('infinite maps are as large as what they hold, so they touch, and opening them is no edit', async () => {
  const { editor, read } = await openWorld()
  await editor.project.load('b.tmx')
  expect([boxOf(editor, 'a.tmx'), boxOf(editor, 'b.tmx')]).toEqual([
    [0, 0, 32, 32],
    [32, 0, 32, 32],
  ])
  expect(seamsOf(editor.project.value, 'a.tmx')).toMatchObject([{ side: 'east', start: 0, end: 32 }])
  expect([editor.project.document.isUnsaved, editor.document.isUnsaved]).toEqual([false, false])
  await saveProject(editor, [editor.document.id])
  expect(read('land.world')).toContain('"x": 32')
  expect(read('a.tmx')).toMatch(/infinite="1".*<chunk x="0" y="0".*x="0.1" y="20.3"/s)
})

test.each([
  ['the world', (editor) => resizeLevel(editor, 'a.tmx', { x: -48, y: -16, width: 80, height: 48 })],
  [
    'its tab',
    (editor) =>
      editor.edit('Resize', (level) => finishJob(resized(level, { width: 5, height: 3 }, { x: 3, y: 1 }))),
  ],
])('one that is given room in %s stays where Tiled has it, save after save', async (_, grow) => {
  const { editor, places, at } = await openWorld()
  await grow(editor)
  expect(boxOf(editor, 'a.tmx')).toEqual([-48, -16, 80, 48])
  await saveProject(editor)
  await placeLevels(editor, new Map([['b.tmx', { y: 16 }]]))
  await saveProject(editor)
  expect(places()).toEqual([
    [0, 0],
    [32, 16],
  ])
  editor.project.undo()
  editor.project.undo()
  expect(boxOf(editor, 'a.tmx')).toEqual([0, 0, 32, 32])
  await saveProject(editor)
  await closeProject(editor)
  await openFile(editor, at('land.world'))
  expect(boxOf(editor, 'a.tmx')).toEqual([0, 0, 32, 32])
})

test('one may be given any room on every side', async () => {
  const { editor } = await openWorld()
  const roomy = (level) => finishJob(resized(level, { width: 34, height: 34 }, { x: 16, y: 16 }))
  editor.edit('Resize', roomy)
  await resizeLevel(editor, 'b.tmx', { x: -224, y: -256, width: 544, height: 544 })
  editor.edit('Type', (level) => addObjectType(level, 'Door'))
  expect([boxOf(editor, 'a.tmx'), boxOf(editor, 'b.tmx')]).toEqual([
    [-256, -256, 544, 544],
    [-224, -256, 544, 544],
  ])
  for (const _ of ['type', 'resize']) editor.documents.undo()
  expect(boxOf(editor, 'a.tmx')).toEqual([0, 0, 32, 32])
})

test('one that grows in Tiled grows in the world, and nothing else of it moves', async () => {
  const { editor, edit, places } = await openWorld()
  edit('b.tmx', chunk(0), chunk(0) + chunk(-4))
  editor.project.forget(['b.tmx'])
  await editor.project.load('b.tmx')
  expect(boxOf(editor, 'b.tmx')).toEqual([-32, 0, 96, 32])
  await saveProject(editor)
  expect(places()[1]).toEqual([32, 0])
})

test('a resize outlasts a crash', async () => {
  const { editor, start, places } = await openWorld()
  keepWork(editor)
  await resizeLevel(editor, 'a.tmx', { x: -48, y: 0, width: 80, height: 32 })
  await workKept(editor)
  const next = await start()
  await restoreWork(next, (await listAbandonedWork())[0])
  expect(boxOf(next, 'a.tmx')).toEqual([-48, 0, 80, 32])
  await saveProject(next)
  expect(places()[0]).toEqual([0, 0])
})

test('a new level beside them has a size of its own', async () => {
  const { editor } = await openWorld()
  const level = await editor.project.load(await createLevelAt(editor))
  expect([level.width, level.height, isInfinite(level)]).toEqual([2, 2, false])
})
