import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { loadImages } from '../draw/loadImages'
import { withGoal } from '../edit/playable/goals'
import { playableBySuggestion, suggestedChange } from '../edit/playable/testing/playableBySuggestion'
import { corpusDisk, sample } from '../formats/ldtk/testing/corpus'
import { CORPUS_MAPS } from '../formats/tiled/testing/corpus'
import { diskHost, openFile } from '../formats/tiled/testing/diskHost'
import { finishJob } from '../job'
import { isBuiltIn } from '../level/builtInTiles'
import { findLayer } from '../level/layerTree'
import { checkLevel, createCheck } from '../play/check/checkLevel'
import { wholeVerdict } from '../play/check/wholeVerdict'
import { asGame } from '../play/session/gameLevels'
import { applyMend, mendedLevels } from './applyMend'
import { findMends, searchMends } from './findMends'

test('an exit in the lake of a Tiled map gets a way of the map’s own ground', async () => {
  const { level: map } = await openFile(
    CORPUS_MAPS.find(({ path }) => basename(path) === 'orthogonal-outside.tmx').path,
  )
  const { images } = await loadImages(map, diskHost)
  const level = withGoal(playableBySuggestion(asGame(map), images).levels.get(''), 'exit', { x: 27, y: 20 })
  const [offer] = findMends(level, checkLevel(level).problems[0])
  for (const { brush } of offer.changes)
    expect([isBuiltIn(brush.tile), findLayer(level, brush.layer).layer.name]).toEqual([false, 'Ground'])
  expect(checkLevel(applyMend(level, offer)).problems).toEqual([])
})

test('a chest behind a keyless door in LDtk’s platformer is mended in its values', async () => {
  const { open, host } = corpusDisk()
  const { project, ids, levels } = await open(sample('Typical_2D').path)
  const makePlayable = suggestedChange(levels, (await loadImages(levels[0], host)).images)
  const game = { project, levels: new Map(ids.map((id, i) => [id, makePlayable(levels[i])])) }
  const problemsOf = (all) =>
    wholeVerdict(finishJob(createCheck({ project, levels: all }).run()).levels).problems
  const [chest, ...others] = problemsOf(game.levels)
  let offer
  for (const { offers } of searchMends(game, chest)) if ((offer = offers[0])) break
  const mended = mendedLevels(game.levels, offer)
  for (const { level, brush } of offer.changes.filter((change) => change.brush))
    expect(findLayer(mended.get(level), brush.layer).layer.name).toBe('Collisions')
  expect(problemsOf(new Map([...game.levels, ...mended]))).toEqual(others)
}, 300_000)
