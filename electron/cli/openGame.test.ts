import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { seamsOf } from '../../shared/project/seams'
import { keep } from '../../shared/project/testing/keep'
import { exportProjectFiles } from '../testing/exportProjectFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { openGame } from './openGame'
import { readInput } from './openInput'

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
