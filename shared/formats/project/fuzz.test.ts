import assert from 'node:assert/strict'
import fc from 'fast-check'
import { test } from 'vitest'
import { clearError, FUZZ_RUNS, mutationOf } from '../testing/mutation'
import { contentOf } from '../tiled/testing/project'
import { folder, PATH, saved } from './testing/folder'

test('any damage to a project file gives a clear error, or a project that saves and opens again', async () => {
  const { files, text } = await saved()
  const property = fc.asyncProperty(mutationOf(text(PATH)), async (bytes) => {
    const disk = folder({ ...files, [PATH]: bytes })
    const game = await disk.open().catch(clearError)
    if (!game) return
    for (const { id } of game.project.levels) await game.readLevel(id).catch(clearError)
    await disk.save({ ...game, origin: { source: game.source, format: 'project', changed: new Set() } })
    assert.deepEqual(contentOf((await disk.open()).project), contentOf(game.project))
  })
  await fc.assert(property, { numRuns: Math.ceil(FUZZ_RUNS / 10) })
}, 3_600_000)
