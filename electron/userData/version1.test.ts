/** Never make the fixture again: it is the data folder that a released Belfry left. */
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readFrom, writeAs } from '../../shared/formats/testing/memoryHost'
import { builtInCell } from '../../shared/level/builtInTiles'
import { replayLog } from '../../shared/recovery/replayLog'
import { rowsOfGrid } from '../../shared/testing/arbitraryLevel'
import { RecoveryStore } from './RecoveryStore'
import { SavedVersions } from './SavedVersions'
import { Settings } from './Settings'

// Versions are filed under the real path, which on Windows would gain a drive.
vi.mock('../files/realLocation', async (original) => {
  const { realLocation } = await original()
  return { realLocation: async (path) => (path.startsWith('/game/') ? path : realLocation(path)) }
})

const FIXTURE = join(import.meta.dirname, 'fixtures/version-1')

test('unsaved work is offered, and comes back whole without its file', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'belfry-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await cp(join(FIXTURE, 'recovery'), folder, { recursive: true })
  const store = new RecoveryStore(folder)
  onTestFinished(() => store.release())
  const offered = await store.listAbandoned()
  expect(offered).toContainEqual(expect.objectContaining({ name: 'level', path: '/game/level' }))
  for (const { id } of offered) await store.claim(id, id.slice(id.indexOf('.') + 1))
  const host = { readLog: (log) => store.read(log), readFile: async () => null, pause: async () => {} }
  const { level, saved, untouchedCells } = await replayLog(await store.read('tab'), host)
  expect((await writeAs(level, 'belfry')).text).toBe(
    await readFile('shared/formats/belfry/fixtures/version-1.belfry', 'utf8'),
  )
  expect([saved.name, untouchedCells]).toEqual(['As saved', undefined])
  expect(rowsOfGrid(saved.layers[0].cells)[1][1]).toBe(builtInCell('water'))
})

test('saved versions are listed, and open', async () => {
  const versions = new SavedVersions(join(FIXTURE, 'versions'))
  const found = []
  for (const { id, savedAt } of await versions.list('/game/map.belfry')) {
    const { level } = await readFrom(await versions.read('/game/map.belfry', id))
    found.push([savedAt, level.name, rowsOfGrid(level.layers[1].cells)[0]])
  }
  expect(found).toEqual([
    [1_700_000_060_000, 'Second', [0, builtInCell('floor'), 0]],
    [1_700_000_000_000, 'First', [builtInCell('floor'), 0, 0]],
  ])
})

test('settings are read', async () => {
  const settings = await new Settings(join(FIXTURE, 'settings')).readAll()
  expect(settings).toHaveLength(8)
  expect(settings).toContainEqual({ name: 'theme', json: '{"choice":"light"}' })
})
