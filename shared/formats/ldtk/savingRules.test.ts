import { expect, test } from 'vitest'
import { duplicateLayer } from '../../edit/layers/duplicateLayer'
import { placeAtTop, removeLayer } from '../../edit/layers/layerPlace'
import { addGroup } from '../../edit/ruleMaking/arrangeRules'
import { addRuleLayer, changeDressing, emptyRuleSet, replaceRules } from '../../edit/rules/ruleLayers'
import { addValueLayer } from '../../edit/rules/valueLayers'
import { removeTileset } from '../../edit/tilesets/removeTiles'
import { finishJob } from '../../job'
import { makeCell } from '../../level/cell'
import { ruleLayersOf, rulesOf } from '../../level/rules'
import { valueLayersOf } from '../../level/values'
import { differences, disk } from './testing/disk'
import { filesOf, PATH, smallProject } from './testing/smallProject'

const valuesIn = (level) => valueLayersOf(level)[0]
const tilesIn = (level) => ruleLayersOf(level)[0]
const rulesIn = ({ autoRuleGroups = [] }) => autoRuleGroups.flatMap(({ rules }) => rules)
const outline = ({ defs }) => defs.layers.map((def) => `${def.identifier} ${rulesIn(def).length}`).slice(2)
const madeTiles = ({ levels }) =>
  levels.map(({ layerInstances }) =>
    layerInstances.flatMap(({ autoLayerTiles = [] }) => autoLayerTiles.map(({ t }) => t)),
  )

/** Edits the first levels, one with each function. A second save must change nothing more. */
async function saved(edits, json = smallProject()) {
  const { open, save } = disk(filesOf(json))
  const game = await open(PATH)
  const edited = Object.fromEntries(edits.map((edit, i) => [game.ids[i], edit(game.levels[i])]))
  const written = await save(game, { edited })
  expect(differences(written.json, (await save(game, { edited })).json)).toEqual([])
  return written
}

function ruleMaking(level, tileId, more) {
  const [rule] = rulesOf(level.ruleSets[0])
  const [[tile]] = rule.choices
  return { ...rule, choices: [[{ ...tile, cell: tile.cell - 3 + tileId }]], ...more }
}

const withMoss = (tileId) => (level) => {
  const set = addGroup(
    { ...emptyRuleSet(level), name: 'Moss', nextId: 1 },
    'Moss',
    Array(60).fill(ruleMaking(level, tileId)),
  )
  return finishJob(addRuleLayer(level, valuesIn(level).id, { ...placeAtTop(level, null), index: 0 }, set))
}

test('rules stay in the file until the last level has deleted their layer', async () => {
  const undress = (level) => removeLayer(level, tilesIn(level).id)
  const { json, losses } = await saved([undress])
  expect([outline(json), madeTiles(json)]).toEqual([['Walls 1'], [[], [3]]])
  expect(losses).toEqual([expect.stringContaining('the deletion of the rules of “Walls”')])
  expect(outline((await saved([undress, undress])).json)).toEqual(['Walls 0'])
})

test('a deleted value layer adds no layer to the file', async () => {
  const { json } = await saved([(level) => removeLayer(level, valuesIn(level).id)])
  expect([outline(json), madeTiles(json)[1]]).toEqual([['Walls 1'], [3]])
})

test('a duplicate of a value layer leaves the original its rules', async () => {
  const { json } = await saved([(level) => duplicateLayer(level, valuesIn(level).id)])
  expect([outline(json), madeTiles(json)]).toEqual([
    ['Walls 1', 'Walls_copy 0'],
    [[3], [3]],
  ])
})

test('a layer that other levels have keeps its identifier', async () => {
  const { json } = await saved([(level) => removeTileset(level, valuesIn(level).values)])
  expect(json.defs.layers.find(({ uid }) => uid === 10).identifier).toBe('Walls')
})

test.each([
  [
    'height',
    () => ({ pattern: [{ kind: 'height', min: 0, max: 1, relative: false, x: 0, y: 0, not: false }] }),
  ],
  ['another sheet', () => ({ choices: [[{ cell: makeCell(1, 0), column: 0, row: 0, opaque: true }]] })],
])('a rule about %s is left out, and the others stay', async (_, oddity) => {
  const edit = (level) => {
    const drafts = [ruleMaking(level, 1, oddity()), ruleMaking(level, 2)]
    return finishJob(replaceRules(level, addGroup(level.ruleSets[0], 'Odd', drafts)))
  }
  const { json, losses } = await saved([edit, edit])
  expect([outline(json), madeTiles(json)]).toEqual([['Walls 2'], [[2], [2]]])
  expect(losses).toEqual([expect.stringContaining('“Odd, rule 1”')])
})

test('layers of one name with different rules become a layer each', async () => {
  const { json } = await saved([withMoss(1), withMoss(2)])
  expect(outline(json).toSorted()).toEqual(['Moss 60', 'Moss_2 60', 'Walls 1'])
  expect(madeTiles(json)).toEqual([
    [3, 1],
    [3, 2],
  ])
})

test.each([60, 2_000_000])('new rules take uids that nothing has, when the next is %i', async (nextUid) => {
  const { json } = await saved([withMoss(1)], { ...smallProject(), nextUid })
  const { defs, levels } = json
  const owners = [
    ...Object.values(defs).flat(),
    ...defs.entities.flatMap(({ fieldDefs }) => fieldDefs),
    ...defs.layers.flatMap((def) => [...(def.autoRuleGroups ?? []), ...rulesIn(def)]),
    ...levels,
  ]
  const uids = owners.map(({ uid }) => uid)
  expect(new Set(uids).size).toBe(uids.length)
  expect(Math.max(...uids)).toBeLessThan(json.nextUid)
})

/** An auto layer dresses the walls too, and a second IntGrid layer has its one value in another cell. */
function withAutoLayer(more = {}) {
  const json = smallProject()
  const walls = json.defs.layers[2]
  const rules = [{ uid: 23, size: 1, pattern: [5], tileRectsIds: [[1]] }]
  const moss = { uid: 15, identifier: 'Moss', type: 'AutoLayer', autoSourceLayerDefUid: 10, ...more }
  json.defs.layers.push(
    { ...walls, uid: 14, identifier: 'Water', tilesetDefUid: null, autoRuleGroups: [] },
    { gridSize: 8, tilesetDefUid: 1, autoRuleGroups: [{ uid: 22, rules }], ...moss },
  )
  const made = more.autoTilesKilledByOtherLayerUid ? [] : [{ px: [0, 16], t: 1, d: [23, 8] }]
  for (const { layerInstances } of json.levels)
    layerInstances.push(
      { layerDefUid: 14, __cWid: 4, __cHei: 3, intGridCsv: [0, 5, ...Array(10).fill(0)] },
      { layerDefUid: 15, __cWid: 4, __cHei: 3, autoLayerTiles: made },
    )
  return json
}

const idOf = (level, name) => level.layers.find((layer) => layer.name === name)?.id
const rewire = (key, name) => (level) =>
  finishJob(changeDressing(level, idOf(level, 'Moss'), { [key]: idOf(level, name) }))
const mossCells = ({ levels }) =>
  levels.map(({ layerInstances }) =>
    layerInstances.find(({ layerDefUid }) => layerDefUid === 15).autoLayerTiles.map(({ d }) => d[1]),
  )

test.each([
  ['keeps clear of a layer', rewire('avoids', 'Walls'), {}, []],
  ['keeps clear of none', rewire('avoids'), { autoTilesKilledByOtherLayerUid: 10 }, [8]],
  ['dresses another layer', rewire('source', 'Water'), {}, [1]],
])("every level's tiles follow when one level's rule layer %s", async (_, edit, def, cells) => {
  const { json } = await saved([edit], withAutoLayer(def))
  expect(mossCells(json)).toEqual([cells, cells])
})

test('a rule layer has no tiles in a level that lacks the new layer which it dresses', async () => {
  const edit = (level) => {
    const added = addValueLayer(level, placeAtTop(level, null))
    return finishJob(changeDressing(added, idOf(level, 'Moss'), { source: level.nextLayerId }))
  }
  expect(mossCells((await saved([edit], withAutoLayer())).json)).toEqual([[], []])
})
