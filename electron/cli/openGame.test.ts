import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { seamsOf } from '../../shared/project/seams'
import { keep } from '../../shared/project/testing/keep'
import { exportProjectFiles } from '../testing/exportProjectFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { openGame } from './openGame'
import { readInput } from './openInput'
import { printNote } from './terminal'

vi.mock('./terminal', { spy: true })

test.each([undefined, 'Hall', 'Yard'])(
  'a level that was resized without its project has its true size (--level %s)',
  async (level) => {
    const at = temporaryFolder({})
    await exportProjectFiles(keep(), at('keep.belfry-project'))
    writeFileSync(at('keep/Hall.belfry'), '###\n@..\n')
    const { project } = await openGame(await readInput(at('keep.belfry-project')), { level })
    expect(project.levels[0]).toMatchObject({ width: 96, height: 64 })
    expect(seamsOf(project, 'yard')).toEqual([])
  },
)

test('a definition that was edited without the project is warned of, and an older copy is not', async () => {
  const at = temporaryFolder({})
  await exportProjectFiles(keep(), at('keep.belfry-project'))
  const recolour = (name, color) =>
    writeFileSync(at(name), readFileSync(at(name), 'utf8').replace('#112233', color))
  recolour('keep.belfry-project', '#445566')
  recolour('keep/Yard.belfry', '#778899')
  vi.mocked(printNote)
    .mockClear()
    .mockImplementation(() => {})
  await openGame(await readInput(at('keep.belfry-project')), {})
  expect(vi.mocked(printNote).mock.calls).toEqual([
    [expect.stringMatching(/Yard.belfry: it has changes to the object type “Teleport”/)],
  ])
})
