import './testing/scriptedUser'
import { expect, test } from 'vitest'
import { changeObjectType, renameObjectType } from '../../shared/edit/objects/objectTypes'
import { blankPng, SHEET, tmx } from '../../shared/formats/tiled/testing/project'
import { asTiledWrites, TYPES } from '../../shared/formats/world/testing/tiledGame'
import { openFile } from '../files/openFile'
import { saveProject } from '../files/project/saveProject'
import { createLevelAt } from './levelActions'
import { answer, lastQuestion, onDisk } from './testing/onDisk'

const MAP = tmx('<objectgroup id="1" name="Things"><object id="1" type="Door" x="0" y="0"/></objectgroup>')
const WORLD = asTiledWrites({
  patterns: [{ regexp: String.raw`m(\d)_(\d)\.tmx`, multiplierX: 32, multiplierY: 16 }],
})
const TILED = 'game.tiled-project'

async function openWorld() {
  const disk = await onDisk({
    [`game/${TILED}`]: asTiledWrites({ folders: ['maps'], propertyTypes: TYPES }),
    'game/maps/land.world': WORLD,
    'game/maps/m0_0.tmx': MAP,
    'game/maps/m1_0.tmx': MAP,
  })
  await openFile(disk.editor, disk.at('maps/land.world'))
  const classNames = () => JSON.parse(disk.read(TILED)).propertyTypes.map(({ name }) => name)
  return { ...disk, classNames }
}

test("a world saved unedited changes no file, though its maps have the Tiled project's types", async () => {
  const { editor, read } = await openWorld()
  const files = () => [TILED, 'maps/land.world', 'maps/m0_0.tmx', 'maps/m1_0.tmx'].map(read)
  const before = files()
  expect(editor.level.objectTypes.map(({ name }) => name)).toEqual(['Door', 'Hinge'])
  expect([editor.project.document.isUnsaved, editor.document.isUnsaved]).toEqual([false, false])
  await saveProject(editor)
  expect(files()).toEqual(before)
})

test('a renamed type reaches the Tiled project and a closed map, save after save', async () => {
  const { editor, read, classNames } = await openWorld()
  for (const [from, to] of [
    ['Door', 'Gate'],
    ['Gate', 'Hatch'],
  ]) {
    editor.edit('Rename type', (level) => renameObjectType(level, from, to))
    await saveProject(editor)
    expect(classNames()).toEqual(['Metal', 'Side', to, 'Hinge', 'Weather'])
    expect(read('maps/m1_0.tmx')).toContain(`type="${to}"`)
  }
  expect(read('maps/land.world')).toBe(WORLD)
})

test('what Tiled saved to its project meanwhile is never replaced unasked', async () => {
  const { editor, edit, read } = await openWorld()
  editor.edit('Role', (level) => changeObjectType(level, 'Door', { role: 'exit' }))
  edit(TILED, '"Gold"', '"Copper"')
  const theirs = read(TILED)
  answer('later')
  await saveProject(editor)
  expect([lastQuestion().title, read(TILED)]).toEqual([expect.stringMatching(/changed on disk/), theirs])
  answer('merge')
  await saveProject(editor)
  await saveProject(editor)
  expect(read(TILED)).toMatch(/Copper.*belfry:type/s)
})

test('a closed map hears of an edit to a tileset file that it shares, and of its undoing', async () => {
  const map = tmx('<tileset firstgid="1" source="tiles.tsx"/>')
  const { editor, at } = await onDisk({
    'game/land.world': WORLD,
    'game/tiles.png': blankPng(64, 64),
    'game/tiles.tsx': SHEET.replace(' firstgid="1"', ''),
    'game/m0_0.tmx': map,
    'game/m1_0.tmx': map,
  })
  await openFile(editor, at('land.world'))
  await editor.project.load('m1_0.tmx')
  expect(editor.project.tilesetFiles).toEqual([at('tiles.tsx')])
  const heard = []
  editor.project.onLevelChanged((id) => id === 'm1_0.tmx' && heard.push(editor.project.load(id)))
  const lastRole = async () => (await heard.pop()).tilesets.at(-1).tiles[0]?.role
  const tiles = { 0: { role: 'wall', properties: [] } }
  editor.edit('Role', (level) => ({
    ...level,
    tilesets: level.tilesets.with(-1, { ...level.tilesets.at(-1), tiles }),
  }))
  expect(await lastRole()).toBe('wall')
  editor.documents.undo()
  expect(await lastRole()).toBeUndefined()
})

test('a new level is a map like the first, listed beside the pattern', async () => {
  const { editor, read } = await openWorld()
  const id = await createLevelAt(editor, { x: 0, y: 16 })
  await saveProject(editor)
  expect(JSON.parse(read('maps/land.world'))).toMatchObject({
    ...JSON.parse(WORLD),
    maps: [{ fileName: id, x: 0, y: 16, width: 32, height: 16 }],
  })
  expect(read(`maps/${id}`)).toMatch(/tilewidth="16".*<objectgroup id="1" name="Things"\/>/s)
})
