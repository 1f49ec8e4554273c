import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { CORPUS_MAPS } from '../../formats/tiled/testing/corpus'
import { diskHost, openFile } from '../../formats/tiled/testing/diskHost'
import { makeCell } from '../../level/cell'
import { roleOfTile } from '../../level/tileRoles'
import { asGame } from '../../play/session/gameLevels'
import { playableBySuggestion } from './testing/playableBySuggestion'

async function playable(path) {
  const { level } = await openFile(path)
  const { images } = await loadImages(level, diskHost)
  const outcome = playableBySuggestion(asGame(level), images)
  return { ...outcome, level: outcome.levels.get('') }
}

const EXAMPLES = CORPUS_MAPS.filter(({ name }) => /tiled\/examples\/.*\.tmx$/.test(name))
const SIDE_VIEWS = ['forest.tmx', 'sandbox.tmx']

test.each(EXAMPLES)(
  '$name gets its mode, and an exit that can be reached',
  async ({ path }) => {
    const { level, goals, findings } = await playable(path)
    expect(level.mode).toBe(SIDE_VIEWS.includes(basename(path)) ? 'platform' : 'walk')
    expect([goals.start, goals.exit]).not.toContain(undefined)
    expect(findings.problems).toEqual([])
  },
  120_000,
)

test('the desert’s one layer is sorted into ground, walls and plants', async () => {
  const { level } = await playable(EXAMPLES.find(({ path }) => basename(path) === 'desert.tmx').path)
  const { slot } = level.tilesets.find(({ name }) => name === 'Desert')
  const [sand, cobbles, bricks, wallTop, cactus, sign] = [29, 33, 9, 1, 30, 45].map((id) =>
    roleOfTile(level, makeCell(slot, id)),
  )
  expect({ sand, cobbles, bricks, wallTop, cactus, sign }).toEqual({
    sand: 'floor',
    cobbles: 'floor',
    bricks: 'wall',
    wallTop: 'wall',
    cactus: 'prop',
    sign: 'prop',
  })
})
