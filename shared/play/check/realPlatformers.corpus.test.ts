import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { suggestedChange } from '../../edit/playable/testing/playableBySuggestion'
import { corpusDisk, sample } from '../../formats/ldtk/testing/corpus'
import { CORPUS_MAPS } from '../../formats/tiled/testing/corpus'
import { diskHost, openFile } from '../../formats/tiled/testing/diskHost'
import { finishJob } from '../../job'
import { played, proven } from '../testing/platformer'
import { createCheck } from './checkLevel'

test('the hero runs and climbs into each of the four levels of LDtk’s platformer', async () => {
  const { open, host } = corpusDisk()
  const { project, ids, levels } = await open(sample('Typical_2D').path)
  const { images } = await loadImages(levels[0], host)
  const makePlayable = suggestedChange(levels, images)
  const game = { project, levels: new Map(ids.map((id, i) => [id, makePlayable(levels[i])])) }
  const check = createCheck(game)
  const findings = finishJob(check.run()).levels
  expect(findings.size).toBe(4)
  for (const [level, { reachable }] of findings) {
    const { width } = game.levels.get(level)
    const cells = [...reachable.keys()].filter((index) => reachable[index])
    const index = cells[cells.length >> 1]
    const session = played(game, check.witness({ level, x: index % width, y: Math.floor(index / width) }))
    expect([session.stage.id, session.deaths]).toEqual([level, 0])
  }
}, 300_000)

test('the sticker knight crosses its turned and scaled platforms to every coin and the exit', async () => {
  const { level } = await openFile(CORPUS_MAPS.find(({ path }) => basename(path) === 'sandbox.tmx').path)
  const { images } = await loadImages(level, diskHost)
  const { kinds, failed, reachableCoins } = proven(suggestedChange([level], images)(level))
  expect({ kinds, failed }).toEqual({ kinds: [], failed: [] })
  expect(reachableCoins).toBeGreaterThan(0)
}, 300_000)
