import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'

const remembered = vi.hoisted(() => new Map())
vi.mock('../editor/defineState', () => ({
  defineState(initial, kept) {
    if (kept) remembered.set(kept.name, kept.fields)
    return { initial, remembered: kept }
  },
}))

test.each([
  ['cameras', () => import('../editor/cameras')],
  ['panes', () => import('../editor/panes')],
  ['sidebar', () => import('../editor/sidebar')],
  ['export', () => import('../files/export/exportChoices')],
  ['hints', () => import('../help/hints/hints')],
  ['objects', () => import('../objects/objectSettings')],
  ['overlays', () => import('../play/overlays')],
])('every field of the %s that version 1 stored is taken up', async (name, load) => {
  await load()
  const stored = JSON.parse(
    readFileSync(`electron/userData/fixtures/version-1/settings/${name}.json`, 'utf8'),
  )
  const taken = Object.entries(stored).map(([key, value]) => [key, remembered.get(name)[key].parse(value)])
  const unturned = stored.poses && { poses: stored.poses.map((pose) => ({ ...pose, turn: 0 })) }
  expect(Object.fromEntries(taken)).toEqual({ ...stored, ...unturned })
})
