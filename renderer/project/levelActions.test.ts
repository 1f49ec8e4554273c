import './testing/scriptedUser'
import { copyFileSync, renameSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { resizeLevel as resized } from '../../shared/edit/levels/reshape'
import { finishJob } from '../../shared/job'
import { allObjects } from '../../shared/level/layerTree'
import { findEntry } from '../../shared/project/project'
import { keep, linkOf } from '../../shared/project/testing/keep'
import { closeDocument } from '../files/closeDocument'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { openWholeProject } from '../files/project/openProject'
import { saveProject, saveProjectAs } from '../files/project/saveProject'
import { locateLevel, showLevel } from '../files/project/showLevel'
import {
  addExistingLevels,
  addOpenLevel,
  createLevelAt,
  deleteLevels,
  duplicateLevel,
  moveLevelFile,
  placeLevels,
  renameLevel,
  resizeLevel,
} from './levelActions'
import { answer, lastQuestion, onDisk, openKeep } from './testing/onDisk'

const names = (editor) => editor.project.value.levels.map(({ name }) => name)
const entry = (editor, id) => findEntry(editor.project.value, id)

async function reopen(editor, path) {
  expect(await closeProject(editor)).toBe(true)
  await openFile(editor, path)
}

test('a project opens with one tab, and a level loads without one', async () => {
  const { editor } = await openKeep()
  const cellar = await editor.project.load('cellar')
  expect([cellar.name, editor.documents.all.map(({ levelId }) => levelId)]).toEqual(['Cellar', ['hall']])
  expect(editor.project.peek('cellar')).toBe(cellar)
})

test('a sample is saved to a folder, and opens from there', async () => {
  const { editor, at, list } = await onDisk()
  await openWholeProject(editor, keep())
  expect(editor.project.document.isUnsaved).toBe(false)
  await closeDocument(editor, editor.document.id)
  answer(at('mine.belfry-project'))
  expect(await saveProject(editor)).toBe(true)
  expect(list('mine')).toEqual(['Cellar.belfry', 'Hall.belfry', 'Yard.belfry'])
  await reopen(editor, at('mine.belfry-project'))
  expect(linkOf(await editor.project.load('hall')).level).toBe('cellar')
})

test('new and duplicated levels get files beside the others, and never one that is there', async () => {
  const { editor, list, at } = await openKeep({ files: { 'game/keep/Level.belfry': 'not ours' } })
  await createLevelAt(editor, { x: 500, y: 0 })
  await duplicateLevel(editor, 'hall')
  await saveProject(editor)
  expect(list('keep')).toEqual(
    ['Cellar', 'Hall 2', 'Hall', 'Level-2', 'Level', 'Yard'].map((name) => `${name}.belfry`),
  )
  editor.project.undo()
  editor.project.redo()
  expect(editor.project.document.isUnsaved).toBe(false)
  await reopen(editor, at('keep.belfry-project'))
  expect(names(editor)).toEqual(['Hall', 'Yard', 'Cellar', 'Level', 'Hall 2'])
})

test('undoing a new level takes its tab away, and redo brings back what was done in it', async () => {
  const { editor } = await openKeep()
  const id = await createLevelAt(editor)
  await showLevel(editor, id)
  editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
  editor.project.undo()
  expect([editor.document.levelId, editor.project.document.isUnsaved]).toEqual(['hall', false])
  editor.project.redo()
  expect(editor.project.peek(id).backgroundColor).toBe('#000000')
})

test('an existing level is added once, with what it defines', async () => {
  const { editor, at, edit } = await openKeep()
  copyFileSync(at('keep/Yard.belfry'), at('attic.belfry'))
  edit('attic.belfry', 'Teleport', 'Hatch')
  await addExistingLevels(editor, {}, [at('attic.belfry')])
  expect(names(editor).at(-1)).toBe('Yard 2')
  expect(editor.level.objectTypes.map(({ name }) => name)).toEqual(['Teleport', 'Hatch'])
  await expect(addExistingLevels(editor, {}, [at('attic.belfry')])).rejects.toThrow('has this level already')
})

test('a link outlasts renaming its level and moving its file', async () => {
  const { editor, at, list } = await openKeep()
  expect(() => renameLevel(editor, 'cellar', 'Hall')).toThrow('already a level called')
  await renameLevel(editor, 'cellar', 'Crypt')
  answer(at('crypt.tmx'))
  expect(await moveLevelFile(editor, 'cellar')).toBe(true)
  editor.project.undo()
  expect(entry(editor, 'cellar').file).toBe(at('crypt.tmx'))
  editor.project.redo()
  await reopen(editor, at('keep.belfry-project'))
  expect(list('keep')).toEqual(['Hall.belfry', 'Yard.belfry'])
  expect((await editor.project.load(linkOf(await editor.project.load('hall')).level)).name).toBe('Crypt')
})

test("in a Tiled world, links follow a map's file", async () => {
  const { editor, at, read } = await openKeep({ name: 'keep.world' })
  answer(at('crypt.tmx'))
  expect(await moveLevelFile(editor, 'keep/Cellar.tmx')).toBe(true)
  expect(read('keep/Hall.tmx')).toContain('belfry:link:1@crypt.tmx')
  expect(entry(editor, 'crypt.tmx').file).toBe(at('crypt.tmx'))
})

test.each(['keep.world', 'keep.belfry-project'])(
  'links hold to a level of %s that is located',
  async (name) => {
    const extension = name.endsWith('world') ? 'tmx' : 'belfry'
    const before = ({ at }) => renameSync(at(`keep/Cellar.${extension}`), at(`Crypt.${extension}`))
    const { editor, at } = await openKeep({ name, before })
    answer([at(`Crypt.${extension}`)])
    await locateLevel(editor, editor.project.value.levels[2].id)
    expect(await saveProject(editor)).toBe(true)
    await reopen(editor, at(name))
    const [hall, , cellar] = editor.project.value.levels
    expect(cellar.file).toBe(at(`Crypt.${extension}`))
    expect(linkOf(await editor.project.load(hall.id)).level).toBe(cellar.id)
  },
)

test('resizing a closed level keeps what it holds in its place, and is undone from its tab too', async () => {
  const { editor } = await openKeep()
  await resizeLevel(editor, 'cellar', { x: -64, y: 0, width: 192, height: 96 })
  expect(entry(editor, 'cellar')).toMatchObject({ x: -64, width: 192 })
  expect(allObjects(editor.project.peek('cellar'))[0].x).toBe(96)
  await showLevel(editor, 'cellar')
  editor.documents.undo()
  expect(entry(editor, 'cellar')).toMatchObject({ x: 0, width: 128 })
  expect([editor.project.document.isUnsaved, editor.document.isUnsaved]).toEqual([false, false])
})

test("undoing a resize in the world keeps a later edit, and a tab's own resize moves its level", async () => {
  const { editor } = await openKeep()
  await resizeLevel(editor, 'hall', { x: 0, y: 0, width: 128, height: 160 })
  editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
  editor.project.undo()
  expect(editor.level).toMatchObject({ height: 3, backgroundColor: '#000000' })
  await placeLevels(editor, new Map([['hall', { x: 320 }]]))
  const by = { x: 2, y: 0 }
  editor.commit('Resize', finishJob(resized(editor.level, { width: 6, height: 3 }, by)), undefined, { by })
  expect(entry(editor, 'hall')).toMatchObject({ x: 256, width: 192, height: 96 })
})

describe.each([
  ['the world', (editor) => resizeLevel(editor, 'hall', { x: -64, y: 0, width: 192, height: 96 })],
  [
    'its tab',
    (editor, by = { x: 2, y: 0 }) =>
      editor.commit('Resize', finishJob(resized(editor.level, { width: 6, height: 3 }, by)), undefined, {
        by,
      }),
  ],
])('a level that grew to the left in %s', (_, grow) => {
  const undoInWorld = (editor) => editor.project.undo()
  const redoInWorld = (editor) => editor.project.redo()
  const undoInTab = (editor) => editor.documents.undo()
  const redoInTab = (editor) => editor.documents.redo()
  const moveAnother = (editor) => placeLevels(editor, new Map([['cellar', { x: 320 }]]))
  const paint = (editor) => editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000000' }))
  function abandon(editor) {
    answer('drop')
    return closeDocument(editor, editor.document.id)
  }

  test.each([
    ['undo in the world', [undoInWorld], 128],
    ['undo and redo in the world', [undoInWorld, redoInWorld], 192],
    ['undo in the world and redo in the tab', [undoInWorld, redoInTab], 192],
    ['undo in the tab out of turn', [moveAnother, undoInTab], 128],
    ['taking that back in the world', [moveAnother, undoInTab, undoInWorld], 192],
    ['undoing the undo in the tab', [paint, undoInWorld, undoInTab], 192],
    ['closing without saving', [abandon], 128],
    ['taking the closing back', [abandon, undoInWorld], 192],
  ])('keeps what it holds in its place after %s', async (_what, acts, width) => {
    const { editor } = await openKeep()
    for (const act of [grow, ...acts]) await act(editor)
    const [stairs] = allObjects(await editor.project.load('hall'))
    expect([entry(editor, 'hall').width, entry(editor, 'hall').x + stairs.x]).toEqual([width, 32])
  })
})

test('deleting asks, names the links that break, and is taken back even after its file has gone', async () => {
  const { editor, list, read } = await openKeep()
  const before = [read('keep.belfry-project'), read('keep/Cellar.belfry')]
  answer('cancel', 'files')
  expect(await deleteLevels(editor, ['cellar'])).toBe(false)
  expect(lastQuestion().details).toEqual(['Links from Hall will be broken.'])
  await deleteLevels(editor, ['cellar'])
  await saveProject(editor)
  expect([names(editor), list('keep')]).toEqual([
    ['Hall', 'Yard'],
    ['Hall.belfry', 'Yard.belfry'],
  ])
  editor.project.undo()
  await saveProject(editor)
  expect([read('keep.belfry-project'), read('keep/Cellar.belfry')]).toEqual(before)
})

test('a plain delete leaves the file, which can be added again', async () => {
  const { editor, at, list } = await openKeep()
  answer('delete')
  await deleteLevels(editor, ['hall'])
  await saveProject(editor)
  expect(list('keep')).toContain('Hall.belfry')
  await openFile(editor, at('keep/Hall.belfry'))
  expect([editor.document.file.path, editor.document.levelId]).toEqual([at('keep/Hall.belfry'), undefined])
  const [id] = await addExistingLevels(editor, {}, [at('keep/Hall.belfry')])
  expect(editor.document.levelId).toBe(id)
})

test('undoing the addition of a tab leaves it open on its own, with its edits', async () => {
  const { editor } = await openKeep()
  const tab = editor.documents.add(keep().levels.get('yard'), null, null)
  const id = await addOpenLevel(editor, editor.document)
  editor.project.undo()
  expect(editor.document).toMatchObject({ id: tab, levelId: undefined, isUnsaved: true })
  editor.project.redo()
  expect(editor.document).toMatchObject({ id: tab, levelId: id })
})

test('Save as copies the project with its unsaved edits, and goes on in the copy', async () => {
  const { editor, at, read } = await openKeep()
  editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#123456' }))
  answer(at('copy.belfry-project'))
  expect(await saveProjectAs(editor)).toBe(true)
  expect(
    [read('copy/Hall.belfry'), read('keep/Hall.belfry')].map((text) => text.includes('#123456')),
  ).toEqual([true, false])
  expect(editor.document.file.path).toBe(at('copy/Hall.belfry'))
})
