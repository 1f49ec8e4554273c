import assert from 'node:assert/strict'
import fc from 'fast-check'
import { test } from 'vitest'
import { allObjects, mapObjects } from '../../level/layerTree'
import { clearError, FUZZ_RUNS, mutationOf } from '../testing/mutation'
import { disk } from './testing/disk'
import { externalFiles, filesOf, PATH, smallProject } from './testing/smallProject'

const textOf = (content) => Buffer.from(content).toString()
const moved = (level) => mapObjects(level, (object) => ({ ...object, x: object.x - 8 }))

async function opened(files = filesOf(smallProject())) {
  const tools = disk(files)
  return { ...tools, game: await tools.open(PATH) }
}

test.each([
  [PATH, filesOf(smallProject())],
  ['/game/small/A.ldtkl', externalFiles()],
])(
  'any damage to %s gives a clear error, or a project that saves as it is and takes an edit',
  async (target, files) => {
    const property = fc.asyncProperty(mutationOf(files[target]), async (bytes) => {
      const {
        game,
        save,
        open,
        files: after,
      } = (await opened({ ...files, [target]: bytes }).catch(clearError)) ?? {}
      if (!game) return
      const edited = (change) => Object.fromEntries(game.ids.map((id, i) => [id, change(game.levels[i])]))
      await save(game, { edited: edited((level) => level) })
      assert.equal(textOf(after[target]), textOf(bytes))
      await save(game, { edited: edited(moved) })
      assert.deepEqual(
        (await open(PATH)).levels.map((level) => allObjects(level).length),
        game.levels.map((level) => allObjects(level).length),
      )
      await save(game, { path: '/out/copy.tmx', format: 'tmx' }).catch(clearError)
    })
    await fc.assert(property, { numRuns: Math.ceil(FUZZ_RUNS / 13) })
  },
  3_600_000,
)
