import './testing/scriptedUser'
import { chmodSync, cpSync, existsSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renameObjectType } from '../../shared/edit/objects/objectTypes'
import { allObjects } from '../../shared/level/layerTree'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { catchUpProject } from '../files/project/outsideProject'
import { saveProject } from '../files/project/saveProject'
import { showLevel } from '../files/project/showLevel'
import { saveDocument } from '../files/saveDocument'
import { listAbandonedWork } from '../recovery/abandonedLogs'
import { keepWork, workKept } from '../recovery/keepWork'
import { restoreWork } from '../recovery/restoreWork'
import { createLevelAt, deleteLevels, duplicateLevel, renameLevel } from './levelActions'
import { answer, onDisk } from './testing/onDisk'

const SAMPLES = '../shared/corpus/ldtk/app/extraFiles/samples'
const PLATFORMER = 'Typical_2D_platformer_example.ldtk'
const SEPARATE = 'SeparateLevelFiles.ldtk'

async function openSample(name) {
  const disk = await onDisk()
  cpSync(SAMPLES, disk.at(), { recursive: true, dereference: true })
  // The corpus is read-only, and a copy keeps that.
  for (const file of ['', ...readdirSync(disk.at(), { recursive: true })]) chmodSync(disk.at(file), 0o755)
  await openFile(disk.editor, disk.at(name))
  const reopen = async () => {
    expect(await closeProject(disk.editor)).toBe(true)
    await openFile(disk.editor, disk.at(name))
  }
  return { ...disk, reopen, ids: disk.editor.project.value.levels.map(({ id }) => id) }
}

const colour = (editor, backgroundColor) => editor.edit('Colour', (level) => ({ ...level, backgroundColor }))

test.each([PLATFORMER, SEPARATE])(
  '%s opens with nothing unsaved, and an edit that is undone saves as it was',
  async (name) => {
    const { editor, read, reopen } = await openSample(name)
    const [before, { backgroundColor }] = [read(name), editor.level]
    expect([editor.document.isUnsaved, editor.project.document.isUnsaved]).toEqual([false, false])
    colour(editor, '#010203')
    expect(await saveDocument(editor, editor.document.id)).toBe(true)
    expect([editor.document.isUnsaved, editor.project.document.isUnsaved]).toEqual([false, false])
    await reopen()
    expect(editor.level.backgroundColor).toBe('#010203')
    colour(editor, backgroundColor)
    await saveProject(editor)
    expect(JSON.parse(read(name)).levels.map(({ __bgColor }) => __bgColor)).toEqual(
      JSON.parse(before).levels.map(({ __bgColor }) => __bgColor),
    )
  },
)

test('a renamed type reaches the levels that were never opened', async () => {
  const { editor, ids, reopen } = await openSample(PLATFORMER)
  const count = async (name) =>
    (await Promise.all(ids.map((id) => editor.project.load(id))))
      .flatMap(allObjects)
      .filter(({ className }) => className === name).length
  const before = await count('Door')
  editor.edit('Rename', (level) => renameObjectType(level, 'Door', 'Gate'))
  await saveProject(editor)
  await reopen()
  expect([before > 0, await count('Door'), await count('Gate')]).toEqual([true, 0, before])
})

test('levels in files of their own are made, renamed, deleted and brought back, over several saves', async () => {
  const { editor, ids, at, list, reopen } = await openSample(SEPARATE)
  const made = await createLevelAt(editor)
  await duplicateLevel(editor, ids[0])
  await renameLevel(editor, ids[1], 'Cave')
  expect(await saveProject(editor)).toBe(true)
  await showLevel(editor, made)
  colour(editor, '#010203')
  answer('delete')
  await deleteLevels(editor, [ids[1]])
  await saveProject(editor)
  expect(existsSync(at('SeparateLevelFiles/Cave.ldtkl'))).toBe(false)
  editor.project.undo()
  await saveProject(editor)
  await reopen()
  expect(list('SeparateLevelFiles').filter((name) => name.endsWith('.ldtkl'))).toHaveLength(ids.length + 2)
  expect([
    (await editor.project.load(made)).backgroundColor,
    (await editor.project.load(ids[1])).name,
  ]).toEqual(['#010203', 'Cave'])
})

test("an outside change to an open level is merged with its tab's edits", async () => {
  const { editor, edit, read } = await openSample(PLATFORMER)
  const { px } = JSON.parse(read(PLATFORMER)).levels[0].layerInstances.flatMap(
    ({ entityInstances }) => entityInstances,
  )[0]
  const before = allObjects(editor.level).map(({ x }) => x)
  colour(editor, '#010203')
  edit(PLATFORMER, `"px": [${px[0]},${px[1]}]`, `"px": [${px[0] + 16},${px[1]}]`)
  answer('merge')
  expect(await catchUpProject(editor)).toBe('settled')
  expect(allObjects(editor.level).map(({ x }) => x)).not.toEqual(before)
  expect([editor.level.backgroundColor, await saveProject(editor)]).toEqual(['#010203', true])
})

test('an edit outlasts a crash, and saves as it would have', async () => {
  const disk = await openSample(PLATFORMER)
  colour(disk.editor, '#010203')
  keepWork(disk.editor)
  await workKept(disk.editor)
  const before = disk.read(PLATFORMER).split('\n')
  const editor = await disk.start()
  await restoreWork(editor, (await listAbandonedWork())[0])
  expect(editor.document).toMatchObject({ isUnsaved: true, level: { backgroundColor: '#010203' } })
  await saveProject(editor)
  const changed = disk
    .read(PLATFORMER)
    .split('\n')
    .filter((line, i) => line !== before[i])
  expect(changed.filter((line) => !/color/i.test(line))).toEqual([])
})
