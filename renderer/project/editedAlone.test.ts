import './testing/scriptedUser'
import { describe, expect, test } from 'vitest'
import { changeObjectType, renameObjectType } from '../../shared/edit/objects/objectTypes'
import { withLinkedThings } from '../../shared/level/withLinkedThings'
import { openFile } from '../files/openFile'
import { takeInOutsideVersion } from '../files/outside/outsideVersion'
import { readFromDisk } from '../files/outside/readFromDisk'
import { saveProject } from '../files/project/saveProject'
import { showLevel } from '../files/project/showLevel'
import { saveDocument, saveDocumentAs } from '../files/saveDocument'
import { useNotices } from '../widgets/notify'
import { answer, lastQuestion, notices, openKeep } from './testing/onDisk'

const FILE = 'keep.belfry-project'
const YARD = 'keep/Yard.belfry'
const TOLD = '“Yard” was edited without its project'
const recolour = (color) => (level) => changeObjectType(level, 'Teleport', { color })
const faster = (level) => ({ ...level, physics: { ...level.physics, gravity: 77 } })
const save = (editor) => saveDocument(editor, editor.document.id)
const choose = () =>
  useNotices
    .getState()
    .notices.find(({ message }) => message === TOLD)
    .action.run()

async function reopened(disk, name = FILE) {
  const editor = await disk.start()
  useNotices.setState({ notices: [] })
  await openFile(editor, disk.at(name))
  return editor
}

async function editAlone(disk, change, name = YARD) {
  const editor = await reopened(disk, name)
  editor.edit('Edit', change)
  await save(editor)
  return reopened(disk)
}

describe.each(['belfry', 'json', 'tmx', 'tmj'])(
  'a .%s level that was edited without its project',
  (extension) => {
    const name = `keep/Court.${extension}`
    async function staleYard() {
      const disk = await openKeep()
      await showLevel(disk.editor, 'yard')
      answer(disk.at(name), ...(extension === 'json' ? ['level'] : []))
      await saveDocumentAs(disk.editor, disk.editor.document.id)
      await showLevel(disk.editor, 'hall')
      disk.editor.edit('Hero', faster)
      await saveProject(disk.editor)
      return disk
    }

    test('follows in silence where its copy is only older', async () => {
      const disk = await staleYard()
      const editor = await editAlone(disk, (level) => ({ ...level, backgroundColor: '#000001' }), name)
      await showLevel(editor, 'yard')
      expect([editor.level.physics.gravity, notices()]).toEqual([77, ''])
      expect(await save(editor)).toBe(true)
    })

    test('keeps its edit until that is chosen, and gives the project nothing else', async () => {
      const disk = await staleYard()
      const editor = await editAlone(disk, recolour('#445566'), name)
      await showLevel(editor, 'yard')
      expect(notices()).toBe(`${TOLD}\nThe object type “Teleport”`)
      answer('later', 'give')
      expect(await save(editor)).toBe(false)
      expect(disk.read(name)).toContain('#445566')
      expect(await save(editor)).toBe(true)
      const again = await reopened(disk)
      await showLevel(again, 'yard')
      const { objectTypes, physics } = again.project.value.template
      expect([objectTypes[0].color, physics.gravity, notices()]).toEqual(['#445566', 77, ''])
    })
  },
)

describe('a map of a Tiled world', () => {
  const [WORLD, MAP] = ['keep.world', 'keep/Yard.tmx']
  const showYard = (editor) => showLevel(editor, MAP)
  const forget = (disk) => disk.edit(MAP, /<property name="belfry:sharedFingerprints".*/g, '')

  test.each([
    ['was saved there', () => {}],
    ['was never saved there', forget],
  ])('that %s keeps a type that was edited alone', async (_, before) => {
    const disk = await openKeep({ name: WORLD, before })
    const alone = await reopened(disk, MAP)
    alone.edit('Edit', recolour('#445566'))
    await save(alone)
    const editor = await reopened(disk, WORLD)
    await showYard(editor)
    expect(notices()).toBe(`${TOLD}\nThe object type “Teleport”`)
    answer('give')
    expect(await save(editor)).toBe(true)
    const again = await reopened(disk, WORLD)
    await showYard(again)
    expect([again.project.value.template.objectTypes[0].color, notices()]).toEqual(['#445566', ''])
  })

  test('follows in silence where its copy is only older', async () => {
    const disk = await openKeep({ name: WORLD })
    await showLevel(disk.editor, 'keep/Hall.tmx')
    disk.editor.edit('Edit', recolour('#445566'))
    await saveProject(disk.editor)
    const editor = await reopened(disk, WORLD)
    await showYard(editor)
    expect([editor.level.objectTypes[0].color, notices()]).toEqual(['#445566', ''])
  })
})

test('using the project’s is asked once, and leaves the project’s file alone', async () => {
  const disk = await openKeep()
  const editor = await editAlone(disk, faster)
  const before = disk.read(FILE)
  await editor.project.load('yard')
  answer('drop')
  await choose()
  expect(lastQuestion().details).toEqual(['The hero'])
  expect(await saveProject(editor)).toBe(true)
  await showLevel(await reopened(disk), 'yard')
  expect([disk.read(FILE), notices()]).toEqual([before, ''])
})

test('a rename that reaches the closed level asks before it is rewritten', async () => {
  const disk = await openKeep()
  const editor = await editAlone(disk, recolour('#445566'))
  editor.edit('Rename', (level) => renameObjectType(level, 'Teleport', 'Stairs'))
  answer('give')
  expect(await saveProject(editor)).toBe(true)
  expect(JSON.parse(disk.read(FILE)).template.objectTypes).toMatchObject([
    { name: 'Stairs', color: '#445566' },
  ])
})

test('an unsaved edit in a tab counts when its project is opened', async () => {
  const disk = await openKeep()
  const editor = await reopened(disk, YARD)
  editor.edit('Edit', recolour('#445566'))
  await openFile(editor, disk.at(FILE))
  answer('give')
  await choose()
  expect(editor.project.value.template.objectTypes[0].color).toBe('#445566')
})

test('a file without fingerprints follows the project', async () => {
  const { editor } = await openKeep({
    before({ edit }) {
      edit(YARD, /"sharedFingerprints": "[^"]*",/g, '')
      edit(YARD, '#112233', '#445566')
    },
  })
  await showLevel(editor, 'yard')
  expect([editor.level.objectTypes[0].color, notices()]).toEqual(['#112233', ''])
})

test('a merge that renumbers our object says that links to it must be set again', async () => {
  const { editor, at } = await openKeep()
  const withTeleport = (level, x) => withLinkedThings(level, [{ material: 'teleport', x, y: 1 }])
  const theirs = await readFromDisk(at('keep/Hall.belfry'))
  editor.edit('Add', (level) => withTeleport(level, 2))
  answer('merge')
  await takeInOutsideVersion(editor, editor.document, { ...theirs, level: withTeleport(theirs.level, 3) })
  expect(notices()).toMatch(/Check the links that lead to Hall.*\nThe merge renumbered your \w+ #2,/)
})
