import { expect, test } from 'vitest'
import { addObjectType, changeObjectType } from '../edit/objects/objectTypes'
import { addEntry, changeEntry, removeEntries } from '../edit/project/entries'
import { MAIN_WORLD } from '../project/createProject'
import { laidOut } from '../project/laidOut'
import { keep } from '../project/testing/keep'
import { describeConflict } from './conflict'
import { mergeGames } from './mergeGames'
import { mergeProjects } from './mergeProjects'

const base = keep().project
const add = (project, id, fields = {}) =>
  addEntry(project, project.template, { id, name: id, file: `/${id}`, ...fields })
const retype = (project, change) => ({ ...project, template: change(project.template) })

function merge(ours, theirs, from = base) {
  const { project, conflicts } = mergeProjects({ base: from, ours, theirs })
  return { ...project, conflicts: conflicts.map(describeConflict) }
}

test('different levels, fields and types merge', () => {
  const ours = retype(add(changeEntry(base, 'yard', { x: 256 }), 'attic', { depth: 1 }), (level) =>
    addObjectType(level, 'Rat'),
  )
  const theirs = retype(
    add(changeEntry(removeEntries(base, ['cellar']), 'yard', { name: 'Court' }), 'well', { depth: 2 }),
    (level) => changeObjectType(level, 'Teleport', { color: '#ffffff' }),
  )
  const { levels, template, conflicts } = merge(ours, theirs)
  expect(levels.map(({ name, x }) => `${name} ${x}`).toSorted()).toEqual([
    'Court 256',
    'Hall 0',
    'attic 0',
    'well 0',
  ])
  expect(template.objectTypes.map(({ name, color }) => name === 'Rat' || color)).toEqual(['#ffffff', true])
  expect(conflicts).toEqual([])
})

test.each([
  [
    'moved one level',
    changeEntry(base, 'yard', { x: 256 }),
    changeEntry(base, 'yard', { y: 96 }),
    /level “Yard”, place/,
  ],
  [
    'deleted and moved one',
    removeEntries(base, ['yard']),
    changeEntry(base, 'yard', { y: 96 }),
    /we deleted it/,
  ],
  ['added levels in one place', add(base, 'a'), add(base, 'b'), /now they overlap/],
  [
    'gave levels one name',
    add(base, 'a', { depth: 3 }),
    add(base, 'b', { name: 'a' }),
    /gave one of them this name/,
  ],
  ['gave levels one file', add(base, 'a'), add(base, 'b', { file: '/a' }), /theirs is left out/],
])('it is a conflict where the sides %s', (_, ours, theirs, cause) => {
  const { levels, conflicts } = merge(ours, theirs)
  expect(conflicts).toEqual([expect.stringMatching(cause)])
  expect(levels).toEqual(expect.arrayContaining(ours.levels))
})

test('in a row, levels that both sides added stand one after the other', () => {
  const row = laidOut({ ...base, worlds: [{ ...MAIN_WORLD, layout: 'horizontal' }] })
  const { levels, conflicts } = merge(add(row, 'a'), add(removeEntries(row, ['hall']), 'b'), row)
  expect([levels.map(({ x }) => x), conflicts]).toEqual([[0, 128, 256, 384], []])
})

test('levels that the project holds are merged with it, and one that we edited outlasts their deletion', async () => {
  const [ours, theirs] = [keep(), keep()]
  const edit = ({ levels }, id, fields) => levels.set(id, { ...levels.get(id), ...fields })
  edit(ours, 'hall', { backgroundColor: '#000000' })
  edit(ours, 'cellar', { backgroundColor: '#000000' })
  edit(theirs, 'hall', { mode: 'platform' })
  theirs.project = removeEntries(theirs.project, ['cellar'])
  const { project, readLevel, changed, conflicts } = await mergeGames(
    { base: keep(), ours, theirs },
    { withLevels: true },
  )
  expect(await readLevel('hall')).toMatchObject({ backgroundColor: '#000000', mode: 'platform' })
  expect([project.levels.length, [...changed]]).toEqual([3, ['hall']])
  expect(conflicts.map(describeConflict)).toEqual(['level “Cellar”: they deleted it, and we changed it'])
})
