import '../project/testing/scriptedUser'
import { chmodSync, cpSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { playableBySuggestion } from '../../shared/edit/playable/testing/playableBySuggestion'
import { finishJob } from '../../shared/job'
import { mapObjects } from '../../shared/level/layerTree'
import { createCheck } from '../../shared/play/check/checkLevel'
import { wholeVerdict } from '../../shared/play/check/wholeVerdict'
import { playedOut } from '../../shared/play/testing/dungeons'
import { openFile } from '../files/openFile'
import { closeProject } from '../files/project/closeProject'
import { saveProject } from '../files/project/saveProject'
import { loadGame } from '../play/projectGame'
import { onDisk } from '../project/testing/onDisk'
import { commitToProject } from './makePlayable'

const SAMPLES = '../shared/corpus/ldtk/app/extraFiles/samples'
const SLOW = 300_000

async function openSample(name) {
  const disk = await onDisk()
  cpSync(SAMPLES, disk.at(), { recursive: true, dereference: true })
  // The corpus is read-only, and a copy keeps that.
  for (const file of ['', ...readdirSync(disk.at(), { recursive: true })]) chmodSync(disk.at(file), 0o755)
  await openFile(disk.editor, disk.at(name))
  return disk
}

async function makePlayable(editor, additions) {
  await commitToProject(editor, playableBySuggestion(await loadGame(editor), new Map(), additions))
  return loadGame(editor)
}

const problemsOf = (game) => wholeVerdict(finishJob(createCheck(game).run()).levels).problems
const withObjects = (game, change) => ({
  ...game,
  levels: new Map([...game.levels].map(([id, level]) => [id, mapObjects(level, change)])),
})

test(
  'the hero of LDtk’s platformer runs into each of its four levels',
  async () => {
    const { editor } = await openSample('Typical_2D_platformer_example.ldtk')
    const game = await makePlayable(editor, { exit: null })
    const check = createCheck(game)
    const { levels } = finishJob(check.run())
    expect(levels.size).toBe(4)
    for (const [level, { reachable }] of levels) {
      const { width } = game.levels.get(level)
      const index = reachable.lastIndexOf(1)
      const replay = check.witness({ level, x: index % width, y: Math.floor(index / width) })
      expect(playedOut(game, replay).stage.id).toBe(level)
    }
  },
  SLOW,
)

test(
  'the check follows the keys, doors and buttons of LDtk’s top-down game, once saved and opened again too',
  async () => {
    const name = 'Typical_TopDown_example.ldtk'
    const { editor, at } = await openSample(name)
    const game = await makePlayable(editor, {})
    expect(problemsOf(game)).toEqual([])

    const valueOf = ({ properties }) => properties.find(({ type }) => type === 'enum')?.value
    const lostKeys = (changed) =>
      problemsOf(changed)
        .filter(({ kind }) => kind === 'unreachable-key')
        .map(({ name: key }) => key)
    const withoutFirstKey = (of) =>
      withObjects(of, (object) => (object.className === 'Item' && valueOf(object) === 'KeyA' ? null : object))
    expect(lostKeys(withoutFirstKey(game))).toEqual(['Item “KeyB”'])
    const buttonsBuried = withObjects(game, (object) =>
      object.className === 'Button' ? { ...object, x: 451, y: 243 } : object,
    )
    expect(lostKeys(buttonsBuried)).toContain('Item “KeyA”')

    expect(await saveProject(editor)).toBe(true)
    await closeProject(editor)
    await openFile(editor, at(name))
    const reopened = await loadGame(editor)
    expect(wholeVerdict(finishJob(createCheck(reopened).run()).levels)).toMatchObject({
      problems: [],
      exits: 1,
    })
    expect(lostKeys(withoutFirstKey(reopened))).toEqual(['Item “KeyB”'])
  },
  SLOW,
)

test(
  'making a project playable is one undo step for all its levels',
  async () => {
    const { editor } = await openSample('Typical_TopDown_example.ldtk')
    const rolesIn = ({ levels, project }) =>
      [project.template, ...levels.values()].map(
        ({ objectTypes }) => objectTypes.find(({ name }) => name === 'Door').role,
      )
    expect(rolesIn(await makePlayable(editor, {}))).toEqual(['door', 'door', 'door', 'door'])
    editor.documents.undo()
    expect(rolesIn(await loadGame(editor))).toEqual(['none', 'none', 'none', 'none'])
    expect(editor.project.canUndo).toBe(false)
  },
  SLOW,
)
