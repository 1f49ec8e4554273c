import { describe, expect, test } from 'vitest'
import { rerunRules } from '../../edit/rules/followRules'
import { replaceRules } from '../../edit/rules/ruleLayers'
import { finishJob } from '../../job'
import { laidTilesOf } from '../../level/laidTiles'
import { mapRules, ruleLayersOf, rulesOf } from '../../level/rules'
import { differences, disk } from './testing/disk'
import { filesOf, PATH, smallProject } from './testing/smallProject'

const tilesIn = (level) => laidTilesOf(level, ruleLayersOf(level)[0])
const rerun = (level) => finishJob(rerunRules(level))

/** Two optional groups that are on, each with a rule. Only the first rule fits any cell. */
async function opened({ groups = [20, 22], rules = [21, 23], more = {} }) {
  const json = smallProject()
  const walls = json.defs.layers[2]
  const [rule] = walls.autoRuleGroups[0].rules
  walls.autoRuleGroups = groups.map((uid, i) => ({
    uid,
    name: `Group ${i}`,
    isOptional: true,
    rules: [{ ...rule, uid: rules[i], pattern: [5 + i], ...(i === 1 && more) }],
  }))
  for (const { layerInstances } of json.levels) {
    layerInstances[2].optionalRules = [...new Set(groups)]
    layerInstances[2].autoLayerTiles[0].d[0] = rules[0]
  }
  const tools = disk(filesOf(json))
  return { ...tools, json, game: await tools.open(PATH) }
}

describe.each([
  ['two rules of one uid', { rules: [21, 21] }],
  ['a rule with the uid 0', { rules: [0, 1] }],
  ['a group with the uid 0', { groups: [0, 22] }],
  ['0 for every uid', { groups: [0, 0], rules: [0, 0] }],
  ['a negative value past the edge', { more: { outOfBoundsValue: -1 } }],
  ['a fraction of an octave', { more: { perlinActive: true, perlinOctaves: 2.5 } }],
])('a project with %s', (_, oddity) => {
  test('converts to a Belfry project with the same rules and tiles', async () => {
    const { game, save, open } = await opened(oddity)
    const { path } = await save(game, { path: '/game/copy.belfry-project', format: 'project' })
    const [[level], [copy]] = [game.levels, (await open(path)).levels]
    expect(copy.ruleSets).toEqual(level.ruleSets)
    expect(tilesIn(copy).map(({ rule }) => rule)).toEqual([rulesOf(copy.ruleSets[0])[0].id])
    expect(tilesIn(rerun(copy))).toEqual(tilesIn(level))
  })

  test('saves as it was, and then with only the edit to its rules', async () => {
    const { game, save, files, json } = await opened(oddity)
    const [[level], before] = [game.levels, files[PATH]]
    expect((await save(game, { edited: { a: level } })).text).toBe(before)
    const set = mapRules(level.ruleSets[0], (rule) => ({ ...rule, stops: false }))
    const edited = { a: finishJob(replaceRules(level, set)) }
    const written = await save(game, { edited })
    expect(differences(json.defs, written.json.defs)).toEqual(['layers.autoRuleGroups.rules.breakOnMatch'])
    expect((await save(game, { edited })).text).toBe(written.text)
  })
})
