import assert from 'node:assert/strict'
import fc from 'fast-check'
import { test } from 'vitest'
import { clearError, FUZZ_RUNS, mutationOf } from '../testing/mutation'
import { contentOf } from '../tiled/testing/project'
import { asTiledWrites, MAP, tiledGame, TYPES } from './testing/tiledGame'

const FILES = {
  '/game/game.world': asTiledWrites({
    gridWidth: 16,
    gridHeight: 16,
    maps: [{ fileName: 'a.tmx', height: 16, width: 32, x: 0, y: -16 }],
    patterns: [{ regexp: String.raw`m(\d+)_(\d+)\.tmx`, multiplierX: 32, multiplierY: 16, mapWidth: 32 }],
    type: 'world',
  }),
  '/game/game.tiled-project': asTiledWrites({ folders: ['.'], propertyTypes: TYPES }),
  '/game/a.tmx': MAP,
  '/game/m1_2.tmx': MAP,
}

test.each(['/game/game.world', '/game/game.tiled-project'])(
  'any damage to %s gives a clear error, or a project that saves and opens again',
  async (target) => {
    const property = fc.asyncProperty(mutationOf(FILES[target]), async (bytes) => {
      const game = tiledGame({ ...FILES, [target]: bytes })
      const opened = await game.open().catch(clearError)
      if (!opened) return
      const levels = opened.project.levels.map((entry, i) => (i ? entry : { ...entry, x: 4096 }))
      const project = { ...opened.project, levels }
      await game.save(project)
      const again = (await game.open()).project
      const inOrder = (each) =>
        contentOf({ ...each, levels: each.levels.toSorted((a, b) => (a.id < b.id ? -1 : 1)) })
      assert.deepEqual(inOrder(again), inOrder(project))
    })
    await fc.assert(property, { numRuns: Math.ceil(FUZZ_RUNS / 10) })
  },
  3_600_000,
)
