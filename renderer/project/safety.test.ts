import './testing/scriptedUser'
import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { describe, expect, test, vi } from 'vitest'
import { renameObjectType } from '../../shared/edit/objects/objectTypes'
import { allObjects } from '../../shared/level/layerTree'
import { findEntry } from '../../shared/project/project'
import { keep } from '../../shared/project/testing/keep'
import { bridge } from '../bridge/bridge'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { openWholeProject } from '../files/project/openProject'
import { catchUpProject } from '../files/project/outsideProject'
import { restoreProjectVersion } from '../files/project/restoreProjectVersion'
import { saveProject } from '../files/project/saveProject'
import { showLevel } from '../files/project/showLevel'
import { saveDocument } from '../files/saveDocument'
import { listAbandonedWork } from '../recovery/abandonedLogs'
import { keepWork, workKept } from '../recovery/keepWork'
import { restoreWork } from '../recovery/restoreWork'
import { useDialogs } from '../widgets/dialogs'
import { createLevelAt, placeLevels, resizeLevel } from './levelActions'
import { answer, lastQuestion, notices, onDisk, openKeep } from './testing/onDisk'

const FILE = 'keep.belfry-project'
const entry = (editor, id) => findEntry(editor.project.value, id)
const move = (editor, id, x) => placeLevels(editor, new Map([[id, { x }]]))
const rename = (editor) =>
  editor.edit('Rename type', (level) => renameObjectType(level, 'Teleport', 'Stairs'))
const darken = (editor) => editor.edit('Colour', (level) => ({ ...level, backgroundColor: '#000001' }))

describe('a level that is missing or broken', () => {
  const before = ({ at }) => {
    rmSync(at('keep/Hall.belfry'))
    writeFileSync(at('keep/Cellar.belfry'), '{"format": "belfry", "version": 1,')
  }

  test('is named, the rest opens, and a save keeps it in the project', async () => {
    const { editor, read } = await openKeep({ before })
    expect(editor.document.levelId).toBe('yard')
    expect(await showLevel(editor, 'cellar')).toBe(false)
    expect(notices()).toMatch(/keep\/Hall.belfry: there is no such file[^]*keep\/Cellar.belfry: line 1/)
    rename(editor)
    expect(await saveProject(editor)).toBe(true)
    expect(JSON.parse(read(FILE)).levels.map(({ id }) => id)).toEqual(['hall', 'yard', 'cellar'])
    expect(notices()).toContain('“Cellar” can’t be read, so it still has what you renamed')
  })

  test("outside the root isn't read or written, by a path or by a link", async () => {
    const { editor, at, read } = await openKeep({
      files: { 'secret.txt': '###', 'other.txt': '...' },
      before(disk) {
        symlinkSync(disk.at('../other.txt'), disk.at('link.txt'))
        disk.edit(FILE, 'keep/Yard.belfry', '../secret.txt')
        disk.edit(FILE, 'keep/Cellar.belfry', 'link.txt')
      },
    })
    for (const id of ['yard', 'cellar'])
      await expect(editor.project.load(id)).rejects.toThrow('outside the folders')
    await expect(bridge.listFiles({ path: at('..') })).rejects.toThrow('outside the folders')
    const save = { path: at('a.json'), bytes: Uint8Array.of(1), expected: null }
    const outside = { path: at('../secret.txt'), expected: 'any' }
    await expect(bridge.saveFile({ ...save, parts: [{ ...save, ...outside }] })).rejects.toThrow(
      'outside the folders',
    )
    await expect(bridge.saveFile({ ...save, removed: [outside] })).rejects.toThrow('outside the folders')
    expect(read('../secret.txt')).toBe('###')
  })
})

describe('an outside change to the project', () => {
  const moveYard = ({ edit }) => edit(FILE, '"x": 128', '"x": 256')

  test('is reloaded as an undo step', async () => {
    const disk = await openKeep()
    const { editor } = disk
    moveYard(disk)
    disk.edit(FILE, '#112233', '#445566')
    await catchUpProject(editor)
    expect([entry(editor, 'yard').x, editor.level.objectTypes[0].color]).toEqual([256, '#445566'])
    expect(editor.project.document.isUnsaved).toBe(false)
    editor.project.undo()
    expect(entry(editor, 'yard').x).toBe(128)
  })

  test('is asked about before a save, and merged', async () => {
    const disk = await openKeep()
    await move(disk.editor, 'cellar', 64)
    moveYard(disk)
    answer('later', 'merge')
    expect(await saveProject(disk.editor)).toBe(false)
    expect(await saveProject(disk.editor)).toBe(true)
    expect(JSON.parse(disk.read(FILE)).levels.map(({ x }) => x)).toEqual([0, 256, 64])
  })

  test('that was undone is replaced only by consent', async () => {
    const disk = await openKeep()
    moveYard(disk)
    await catchUpProject(disk.editor)
    disk.editor.project.undo()
    answer('cancel')
    expect(await saveProject(disk.editor)).toBe(false)
    expect(disk.read(FILE)).toContain('"x": 256')
  })

  test('that takes away a level with unsaved edits leaves it open on its own', async () => {
    const { editor, at, read } = await openKeep()
    darken(editor)
    const stored = JSON.parse(read(FILE))
    writeFileSync(at(FILE), JSON.stringify({ ...stored, levels: stored.levels.slice(1) }))
    await catchUpProject(editor)
    expect(editor.document).toMatchObject({
      levelId: undefined,
      isUnsaved: true,
      level: { backgroundColor: '#000001' },
    })
  })

  test('that breaks the file is replaced only by consent', async () => {
    const { editor, at, read } = await openKeep()
    await move(editor, 'cellar', 64)
    writeFileSync(at(FILE), '{"format": "belfry-project", ')
    answer('cancel', 'go')
    expect([await saveProject(editor), await saveProject(editor)]).toEqual([false, true])
    expect(JSON.parse(read(FILE)).levels).toHaveLength(3)
  })
})

test("an outside change to a closed level with unsaved edits isn't written over", async () => {
  const { editor, edit, read } = await openKeep()
  await resizeLevel(editor, 'cellar', { x: 0, y: 0, width: 160, height: 96 })
  edit('keep/Cellar.belfry', '"name": "Objects"', '"name": "Stairs"')
  answer('merge')
  expect(await saveProject(editor)).toBe(true)
  expect(read('keep/Cellar.belfry')).toMatch(/"width": 5[^]*"name": "Stairs"/)
})

test("a rename doesn't write over an outside change to a level that was only looked at", async () => {
  const { editor, edit, read } = await openKeep()
  await editor.project.load('cellar')
  rename(editor)
  edit('keep/Cellar.belfry', '"name": "Objects"', '"name": "Ways"')
  expect(await saveProject(editor)).toBe(true)
  expect(read('keep/Cellar.belfry')).toMatch(/"name": "Ways"[^]*"className": "Stairs"/)
})

test("Save in one tab leaves another's edits unsaved, and closing asks once about all", async () => {
  const { editor, read } = await openKeep()
  darken(editor)
  await showLevel(editor, 'yard')
  darken(editor)
  await saveDocument(editor, editor.document.id)
  expect(['Hall', 'Yard'].map((name) => read(`keep/${name}.belfry`).includes('#000001'))).toEqual([
    false,
    true,
  ])
  answer('cancel')
  expect(await closeProject(editor)).toBe(false)
  expect(lastQuestion().details).toEqual(['Hall.belfry'])
})

test("a level's new place is never saved without its new size", async () => {
  const { editor, read } = await openKeep()
  await resizeLevel(editor, 'hall', { x: -64, y: 0, width: 192, height: 96 })
  await showLevel(editor, 'yard')
  await saveDocument(editor, editor.document.id)
  expect([JSON.parse(read(FILE)).levels[0].x, JSON.parse(read('keep/Hall.belfry')).width]).toEqual([-64, 6])
})

test('a saved version of the project comes back as an undo step', async () => {
  const { editor, at } = await openKeep()
  await move(editor, 'yard', 512)
  await saveProject(editor)
  const restoring = restoreProjectVersion(editor, at(FILE))
  const { close, versions } = await vi.waitFor(() => useDialogs.getState().dialogs[0].element.props)
  close(versions.at(-1))
  await restoring
  expect([entry(editor, 'yard').x, editor.project.document.isUnsaved]).toEqual([128, true])
})

describe('after a crash', () => {
  async function crashAndRestore({ editor, start }, meanwhile = async (_editor) => {}) {
    await workKept(editor)
    const next = await start()
    await meanwhile(next)
    const offered = await listAbandonedWork()
    expect(offered).toHaveLength(1)
    await restoreWork(next, offered[0])
    return next
  }

  test('the project comes back with a rename, a new level, and edits to closed and open ones', async () => {
    const disk = await openKeep()
    keepWork(disk.editor)
    rename(disk.editor)
    const id = await createLevelAt(disk.editor)
    await resizeLevel(disk.editor, 'cellar', { x: 0, y: 0, width: 160, height: 96 })
    darken(disk.editor)
    const editor = await crashAndRestore(disk, (next) => openFile(next, disk.at(FILE)))
    expect(editor.documents.state.documents.map(({ levelId }) => levelId)).toEqual(['hall'])
    expect([
      editor.level.backgroundColor,
      editor.project.peek('cellar').width,
      editor.project.peek(id).name,
    ]).toEqual(['#000001', 5, 'Level'])
    expect(allObjects(await editor.project.load('yard'))[0].className).toBe('Stairs')
    await saveProject(editor)
    expect(disk.list('keep').filter((name) => disk.read(`keep/${name}`).includes('Stairs'))).toHaveLength(4)
  })

  test('a project that was never saved comes back whole', async () => {
    const disk = await onDisk()
    await openWholeProject(disk.editor, keep())
    keepWork(disk.editor)
    darken(disk.editor)
    const editor = await crashAndRestore(disk)
    expect(editor.project.value.levels.map(({ id }) => editor.project.peek(id).name)).toEqual([
      'Hall',
      'Yard',
      'Cellar',
    ])
    expect(editor.project.peek('hall').backgroundColor).toBe('#000001')
  })

  test('a newer file is an outside change', async () => {
    const disk = await openKeep()
    keepWork(disk.editor)
    await move(disk.editor, 'cellar', 64)
    answer('merge')
    const editor = await crashAndRestore(disk, async () => disk.edit(FILE, '"x": 128', '"x": 256'))
    await vi.waitFor(() => expect(editor.project.value.levels.map(({ x }) => x)).toEqual([0, 256, 64]))
  })

  test('nothing is offered if all was saved', async () => {
    const disk = await openKeep()
    keepWork(disk.editor)
    rename(disk.editor)
    await workKept(disk.editor)
    await saveProject(disk.editor)
    await workKept(disk.editor)
    await disk.start()
    expect(await listAbandonedWork()).toEqual([])
  })
})
