import './testing/scriptedUser'
import { writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { addEnum } from '../../shared/edit/objects/enums'
import {
  addObjectType,
  changeObjectType,
  removeObjectType,
  renameObjectType,
  renameTypeProperty,
} from '../../shared/edit/objects/objectTypes'
import { box, material, paintBox } from '../../shared/edit/testing/editing'
import { removeTileset } from '../../shared/edit/tilesets/removeTiles'
import { makeCell } from '../../shared/level/cell'
import { GridWriter } from '../../shared/level/GridWriter'
import { allObjects, withCells } from '../../shared/level/layerTree'
import { keep, linkOf } from '../../shared/project/testing/keep'
import { closeDocument } from '../files/closeDocument'
import { saveProject } from '../files/project/saveProject'
import { showLevel } from '../files/project/showLevel'
import { saveDocument } from '../files/saveDocument'
import { createLevelAt } from './levelActions'
import { makeProject } from './makeProject'
import { answer, lastQuestion, notices, onDisk, openKeep } from './testing/onDisk'

const classIn = async (editor, id) => allObjects(await editor.project.load(id))[0].className
const typesIn = async (editor, id) => (await editor.project.load(id)).objectTypes.map(({ name }) => name)
const rename = (editor, from = 'Teleport', to = 'Stairs') =>
  editor.edit('Rename type', (level) => renameObjectType(level, from, to))

const sheet = (name, slot) => ({
  slot,
  name,
  tileWidth: 32,
  tileHeight: 32,
  sheet: {
    image: { path: `/art/${name}.png`, width: 64, height: 32 },
    columns: 2,
    rows: 1,
    margin: 0,
    spacing: 0,
  },
  tiles: {},
  wangSets: [],
  art: 'square',
  offset: { x: 0, y: 0 },
  properties: [],
})
const withTileset = (tileset) => (level) => ({ ...level, tilesets: [...level.tilesets, tileset] })

describe('a rename', () => {
  test('reaches open and closed levels, and their files with the next save', async () => {
    const { editor, read } = await openKeep()
    await showLevel(editor, 'yard')
    await showLevel(editor, 'hall')
    rename(editor)
    expect([await classIn(editor, 'yard'), await classIn(editor, 'cellar')]).toEqual(['Stairs', 'Stairs'])
    await saveDocument(editor, editor.document.id)
    for (const file of ['keep.belfry-project', 'keep/Hall.belfry', 'keep/Yard.belfry', 'keep/Cellar.belfry'])
      expect(read(file)).not.toContain('Teleport')
    expect(editor.project.document.isUnsaved).toBe(false)
    expect(editor.documents.state.parked).toEqual([])
  })

  test('is undone everywhere, even after a save, and leaves the files as they were', async () => {
    const { editor, read } = await openKeep()
    await showLevel(editor, 'yard')
    await showLevel(editor, 'hall')
    const files = () => ['keep.belfry-project', 'keep/Yard.belfry', 'keep/Cellar.belfry'].map(read)
    const before = files()
    rename(editor)
    await saveProject(editor)
    editor.documents.undo()
    expect([await classIn(editor, 'yard'), await classIn(editor, 'cellar')]).toEqual(['Teleport', 'Teleport'])
    expect(editor.project.document.isUnsaved).toBe(true)
    await saveProject(editor)
    expect(files()).toEqual(before)
    editor.documents.redo()
    expect(await classIn(editor, 'cellar')).toBe('Stairs')
  })

  test('that is undone at once leaves nothing to save', async () => {
    const { editor } = await openKeep()
    rename(editor)
    editor.documents.undo()
    expect([editor.project.document.isUnsaved, editor.document.isUnsaved]).toEqual([false, false])
  })

  test("outlasts an undo in another tab, and is undone from the world's history", async () => {
    const { editor } = await openKeep()
    await showLevel(editor, 'yard')
    editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
    await showLevel(editor, 'hall')
    rename(editor)
    await showLevel(editor, 'yard')
    editor.documents.undo()
    expect(await classIn(editor, 'yard')).toBe('Stairs')
    editor.project.undo()
    expect([await classIn(editor, 'yard'), await classIn(editor, 'hall')]).toEqual(['Teleport', 'Teleport'])
    await showLevel(editor, 'hall')
    editor.documents.undo()
    expect(await typesIn(editor, 'cellar')).toEqual(['Teleport'])
  })

  test('is undone from its tab after the project has moved on', async () => {
    const { editor } = await openKeep()
    rename(editor)
    const id = await createLevelAt(editor)
    editor.documents.undo()
    expect([await typesIn(editor, id), await classIn(editor, 'cellar')]).toEqual([['Teleport'], 'Teleport'])
    editor.documents.redo()
    expect([await typesIn(editor, id), await classIn(editor, 'cellar')]).toEqual([['Stairs'], 'Stairs'])
  })

  test('that frees a name for another type keeps the two apart', async () => {
    const { editor } = await openKeep()
    editor.edit('Add', (level) => addObjectType(level, 'Portal'))
    rename(editor)
    rename(editor, 'Portal', 'Teleport')
    await saveProject(editor)
    expect([await typesIn(editor, 'cellar'), await classIn(editor, 'cellar')]).toEqual([
      ['Stairs', 'Teleport'],
      'Stairs',
    ])
  })

  test("of a property reaches a closed level's objects", async () => {
    const { editor } = await openKeep()
    await showLevel(editor, 'yard')
    await closeDocument(editor, editor.documents.ofLevel('hall').id)
    editor.edit('Rename', (level) => renameTypeProperty(level, 'Teleport', 'link', 'leadsTo'))
    const hall = await editor.project.load('hall')
    expect([linkOf(hall), hall.objectTypes[0].linkProperty]).toEqual([
      { name: 'leadsTo', type: 'object', value: 1, level: 'cellar' },
      'leadsTo',
    ])
  })
})

describe('what is shared', () => {
  test('an edit reaches every level and new ones, and rewrites none of their files', async () => {
    const { editor, read } = await openKeep()
    const before = read('keep/Cellar.belfry')
    editor.edit('Types', (level) =>
      addEnum(changeObjectType(level, 'Teleport', { color: '#ff0000' }), 'Mood'),
    )
    editor.edit('Hero', (level) => ({ ...level, physics: { ...level.physics, runSpeed: 3 } }))
    for (const id of ['cellar', await createLevelAt(editor)]) {
      const { objectTypes, enums, physics } = await editor.project.load(id)
      expect([objectTypes[0].color, enums[0].name, physics.runSpeed]).toEqual(['#ff0000', 'Mood', 3])
    }
    await saveProject(editor)
    expect(read('keep/Cellar.belfry')).toBe(before)
  })

  test("a type's tile is the same art in a level whose slots differ", async () => {
    const { editor } = await openKeep()
    const yard = await editor.project.hold('yard')
    editor.documents.commitStep(
      { label: 'Reload', level: withTileset(sheet('grass', 2))(yard.level) },
      yard.id,
    )
    editor.edit('Add', (level) =>
      changeObjectType(withTileset(sheet('stone', 2))(level), 'Teleport', { cell: makeCell(2, 1) }),
    )
    const { tilesets, objectTypes } = await editor.project.load('yard')
    expect(objectTypes[0].cell).toBe(makeCell(tilesets.find(({ name }) => name === 'stone').slot, 1))
    expect(tilesets.find(({ slot }) => slot === 2).name).toBe('grass')
  })

  test('a tileset is edited, sliced anew and removed in every level', async () => {
    const { editor } = await openKeep()
    const change = (fields) =>
      editor.edit('Edit', (level) => ({
        ...level,
        tilesets: level.tilesets.with(1, { ...level.tilesets[1], ...fields }),
      }))
    const inYard = async () => (await editor.project.load('yard')).tilesets.slice(1)
    editor.edit('Add', withTileset(sheet('stone', 2)))
    await showLevel(editor, 'yard')
    editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
    await showLevel(editor, 'hall')
    change({ tiles: { 1: { role: 'wall', properties: [] } } })
    expect((await inYard())[0].tiles[1].role).toBe('wall')
    change({ tileHeight: 16 })
    expect((await inYard()).map(({ tileHeight }) => tileHeight)).toEqual([16])
    editor.edit('Remove', (level) => removeTileset(level, 2))
    expect([await inYard(), editor.level.tilesets.length]).toEqual([[], 1])
    editor.documents.undo()
    expect(await inYard()).toHaveLength(1)
  })

  test('a new type that is undone goes from every level, and leaves nothing to save', async () => {
    const { editor } = await openKeep()
    editor.edit('Add', (level) => addObjectType(level, 'Rat'))
    editor.documents.undo()
    expect(editor.project.document.isUnsaved).toBe(false)
    editor.documents.redo()
    editor.project.undo()
    expect(await typesIn(editor, 'hall')).toEqual(['Teleport'])
  })

  test("a text level isn't said to lose what its project keeps for it, but only what is painted", async () => {
    function before({ at, edit }) {
      writeFileSync(at('hall.txt'), '####\n@...\n####\n')
      edit('keep.belfry-project', 'keep/Hall.belfry', 'hall.txt')
    }
    const { editor, read } = await openKeep({ before })
    editor.edit('Add', withTileset(sheet('stone', 2)))
    editor.edit('Paint', (level) => paintBox(level, material('coin'), box(2, 1)))
    expect(await saveProject(editor)).toBe(true)
    expect(read('hall.txt')).toContain('@.o.')
    editor.edit('Paint', (level) => {
      const writer = new GridWriter(level.layers[0].cells)
      writer.set(3, 1, makeCell(2, 0))
      return withCells(level, level.layers[0].id, writer.finish())
    })
    answer('cancel')
    expect(await saveProject(editor)).toBe(false)
    expect(lastQuestion().details).toHaveLength(1)
  })

  test('a removed type stays removed, until that is undone', async () => {
    const { editor } = await openKeep()
    editor.edit('Remove', (level) => removeObjectType(level, 'Teleport'))
    expect(await typesIn(editor, 'cellar')).toEqual([])
    editor.documents.undo()
    expect(await typesIn(editor, 'cellar')).toEqual(['Teleport'])
  })

  test('painting touches neither the project nor the tilesets that are being drawn', async () => {
    const { editor } = await openKeep()
    const [{ history }, { tilesets, objectTypes }] = [editor.project.document, editor.level]
    editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
    expect(editor.project.document.history).toBe(history)
    expect(editor.level.tilesets).toBe(tilesets)
    expect(editor.level.objectTypes).toBe(objectTypes)
  })
})

describe('making a project of the open levels', () => {
  async function twoThatClash() {
    const { editor } = await onDisk()
    const { levels } = keep()
    const blank = editor.document.id
    editor.documents.add(levels.get('yard'), null)
    editor.documents.add(
      addObjectType(changeObjectType(levels.get('cellar'), 'Teleport', { role: 'exit' }), 'Rat'),
      null,
    )
    editor.documents.remove(blank)
    return editor
  }
  const rolesIn = ({ objectTypes }) => objectTypes.map(({ name, role }) => `${name}: ${role}`)

  test('names a clash, and can keep both', async () => {
    const editor = await twoThatClash()
    answer('both')
    await makeProject(editor)
    expect(lastQuestion().details).toEqual(['The object type “Teleport” of Cellar'])
    const [yard, cellar] = editor.documents.all.map(({ level }) => level)
    expect(rolesIn(yard)).toEqual(['Teleport: teleport', 'Teleport (Cellar): exit', 'Rat: none'])
    expect(allObjects(cellar)[0].className).toBe('Teleport (Cellar)')
  })

  test('says so until the project is saved', async () => {
    const { editor, at } = await onDisk()
    await makeProject(editor)
    expect(notices()).toContain('Made a project')
    answer(at('new.belfry-project'))
    await saveProject(editor)
    expect(notices()).toMatch(/^Saved new/)
  })

  test("can take the first's, and makes nothing on Cancel", async () => {
    const editor = await twoThatClash()
    answer('cancel', 'merge')
    await makeProject(editor)
    expect(editor.project.value).toBeNull()
    await makeProject(editor)
    expect(rolesIn(editor.level)).toEqual(['Teleport: teleport', 'Rat: none'])
  })
})
