import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { resizeLevel } from '../../edit/levels/reshape'
import { renameEnumValue } from '../../edit/objects/enums'
import { renameObjectType, renameTypeProperty } from '../../edit/objects/objectTypes'
import { LevelWriter } from '../../edit/paint/LevelWriter'
import { addEntry, changeEntry, removeEntries } from '../../edit/project/entries'
import { emptyTemplateFrom } from '../../edit/project/templateFrom'
import { finishJob } from '../../job'
import { makeCell } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { roleGrid } from '../../level/cellRoles'
import { createTileLayer } from '../../level/createLevel'
import { allObjects, mapLayers, mapObjects } from '../../level/layerTree'
import { mapRules } from '../../level/rules'
import { NEW_TOWER_LOOK } from '../../level/towerLook'
import { valueLayersOf } from '../../level/values'
import { createProject, entryFor } from '../../project/createProject'
import { readLevel } from '../readLevel'
import { levelFromText } from '../text/levelFromText'
import { CORPUS_MAPS } from '../tiled/testing/corpus'
import { corpusDisk, CURRENT_PROJECTS, PROJECTS, sample, schemaErrors } from './testing/corpus'
import { checkDerivedKeys } from './testing/derivedKeys'
import { differences, levelsIn } from './testing/disk'

const everyLevel = (game, change = (level) => level) =>
  Object.fromEntries(game.ids.map((id, i) => [id, change(game.levels[i])]))

function painted(level, layerId, cell, x = 1, y = 1) {
  const writer = new LevelWriter(level)
  writer.layer(layerId).cells.set(x, y, cell)
  return finishJob(writer.finish('join'))
}

function withFirstValueToggled(level) {
  const layer = valueLayersOf(level).findLast(({ visible }) => visible)
  return painted(level, layer.id, getCell(layer.cells, 1, 1) ? 0 : makeCell(layer.values, 1))
}

function expectSound(json) {
  expect(schemaErrors(json)).toEqual([])
  checkDerivedKeys(json)
}

test.each(CURRENT_PROJECTS)('LDtk’s own $name passes the checks that saved files are put to', ({ json }) =>
  expectSound(json),
)

describe.each(PROJECTS)('$name', ({ path, json }) => {
  test('is the same when saved unedited, even if every level is described', async () => {
    const { open, save } = corpusDisk()
    const game = await open(path)
    const written = await save(game, { edited: everyLevel(game) })
    expect(Buffer.from(written.bytes).equals(readFileSync(path))).toBe(true)
    expect([written.parts, written.losses]).toEqual([[], []])
  })

  test('changes only in one level’s cells and tiles after a stroke, and is as it was once that is undone', async () => {
    const { open, save } = corpusDisk()
    const game = await open(path)
    const edited = withFirstValueToggled(game.levels[0])
    const written = await save(game, { edited: { [game.ids[0]]: edited } })
    for (const key of differences(json, written.json))
      expect(key).toMatch(/layerInstances\.(intGridCsv|autoLayerTiles)/)
    expect(levelsIn(written.json).slice(1)).toEqual(levelsIn(json).slice(1))
    if (json.jsonVersion === '1.5.3') expectSound(written.json)
    const cellsOf = (level) => valueLayersOf(level).map(({ cells }) => getCell(cells, 1, 1))
    expect(cellsOf((await open(path)).levels[0])).toEqual(cellsOf(edited))
    const undone = await save(game, { edited: { [game.ids[0]]: game.levels[0] } })
    expect(differences(json, undone.json)).toEqual([])
  })
})

describe('an edit of the platformer', () => {
  const { path, json } = sample('Typical_2D')

  /** Also saves a second time, which must change nothing more. */
  async function saved(edit) {
    const { open, save } = corpusDisk()
    const game = await open(path)
    const changes = edit(game, game.levels[0], game.ids[0])
    const written = await save(game, changes)
    expectSound(written.json)
    expect(differences(written.json, (await save(game, changes)).json)).toEqual([])
    return { ...written, keys: differences(json, written.json), again: await open(path) }
  }
  const ofLevel = (change) => saved((_, level, id) => ({ edited: { [id]: change(level) } }))
  const ofAll = (change) =>
    saved((game) => ({
      project: { ...game.project, template: change(game.project.template) },
      edited: everyLevel(game, change),
    }))
  const ofType = (name, change) => (level) =>
    mapObjects(level, (object) => (object.className === name ? change(object) : object))
  const ENTITY = 'levels.layerInstances.entityInstances'

  test('moves an entity', async () => {
    const { keys, text } = await ofLevel(ofType('Player', (object) => ({ ...object, x: object.x + 32 })))
    expect(keys.filter((key) => !key.startsWith('toc'))).toEqual([
      `${ENTITY}.__grid`,
      `${ENTITY}.px`,
      `${ENTITY}.__worldX`,
    ])
    const before = readFileSync(path, 'utf8').split('\n')
    expect(text.split('\n').filter((line, i) => line !== before[i]).length).toBeLessThan(6)
  })

  test('sets a field, for games and for LDtk', async () => {
    const locked = { name: 'locked', type: 'bool', value: true }
    const { again } = await ofLevel(ofType('Door', (object) => ({ ...object, properties: [locked] })))
    const doors = allObjects(again.levels[0]).filter(({ className }) => className === 'Door')
    expect(doors.map(({ properties }) => properties)).toEqual(doors.map(() => [locked]))
    expect(doors).not.toEqual([])
  })

  test('adds a copy of an entity, with a field and a link of its own', async () => {
    let copy
    const { again } = await ofLevel((level) => {
      const [first] = allObjects(level)
      copy = {
        ...first,
        id: level.nextObjectId,
        properties: [{ name: 'friend', type: 'object', value: first.id }],
      }
      return {
        ...level,
        layers: mapLayers(level.layers, (layer) =>
          layer.objects ? { ...layer, objects: [...layer.objects, copy] } : layer,
        ),
      }
    })
    expect(allObjects(again.levels[0]).at(-1)).toEqual(copy)
  })

  test('resizes a level', async () => {
    const { again } = await ofLevel((level) =>
      finishJob(resizeLevel(level, { width: 60, height: 18 }, { x: 2, y: 0 })),
    )
    expect(again.project.levels[0]).toMatchObject({ width: 960, height: 288 })
  })

  test('moves, renames, removes and adds levels', async () => {
    const { again, losses } = await saved(({ project, ids }) => {
      const moved = changeEntry(removeEntries(project, [ids[3]]), ids[1], {
        x: 848,
        y: 16,
        name: 'East wing',
      })
      return {
        project: addEntry(moved, project.template, { id: 'new', name: 'Cellar', x: 848, y: 368 }),
        edited: { new: project.template },
      }
    })
    expect(again.project.levels.slice(1).map(({ name, x }) => [name, x])).toEqual([
      ['East_wing', 848],
      [json.levels[2].identifier, json.levels[2].worldX],
      ['Cellar', 848],
    ])
    expect(losses).toEqual(['the spelling of “East wing”'])
  })

  test('renames a type, a field and an enum’s value, which keep their uids and settings', async () => {
    const { keys } = await ofAll((level) =>
      renameEnumValue(
        renameTypeProperty(renameObjectType(level, 'Chest', 'Box'), 'Box', 'content', 'loot'),
        'Item',
        'Meat',
        'Ham',
      ),
    )
    expect(keys.filter((key) => key.startsWith('defs'))).toEqual([
      'defs.entities.identifier',
      'defs.entities.fieldDefs.identifier',
      'defs.enums.values.id',
    ])
  })

  test('changes a rule and adds one', async () => {
    const withRules = (level) => ({
      ...level,
      ruleSets: level.ruleSets.map((set) => {
        const [first, ...others] = mapRules(set, (rule) => ({ ...rule, chance: 0.5 })).groups
        return {
          ...set,
          groups: [{ ...first, rules: [...first.rules, { ...first.rules[0], id: set.nextId }] }, ...others],
        }
      }),
    })
    const { again } = await ofAll(withRules)
    for (const { groups } of again.project.template.ruleSets)
      expect(groups[0].rules.at(-1)).toMatchObject({
        ...groups[0].rules[0],
        id: expect.any(Number),
        chance: 0.5,
      })
  })

  test('adds a value, and gives values and types roles that outlast reopening', async () => {
    const value = { role: 'water', value: { name: 'pond', color: '#1122ff', group: 0 }, properties: [] }
    const withRoles = (level) => ({
      ...level,
      mode: 'platform',
      tilesets: level.tilesets.map((each) =>
        each.valueGroups
          ? { ...each, tiles: { ...each.tiles, 1: { ...each.tiles[1], role: 'wall' }, 9: value } }
          : each,
      ),
      objectTypes: level.objectTypes.map((type) =>
        type.name === 'Player' ? { ...type, role: 'start' } : type,
      ),
    })
    const { again, losses } = await ofAll(withRoles)
    const { mode, tilesets, objectTypes, properties } = again.levels[2]
    expect([
      losses,
      mode,
      tilesets[0].tiles[1].role,
      tilesets[0].tiles[9],
      objectTypes[0].role,
      properties,
    ]).toEqual([[], 'platform', 'wall', value, 'start', []])
  })

  test('adds, renames and reorders layers for every level, and a later save of another level keeps that', async () => {
    const { open, save } = corpusDisk()
    const game = await open(path)
    const [first, second] = game.levels
    const added = createTileLayer(first.nextLayerId, 'Signs', first)
    const layers = [
      first.layers.at(-1),
      ...first.layers.slice(0, -1).with(0, { ...first.layers[0], name: 'Sky' }),
      added,
    ]
    const edited = painted(
      { ...first, layers },
      added.id,
      makeCell(first.tilesets.find(({ sheet }) => sheet).slot, 5),
    )
    const once = await save(game, { edited: { [game.ids[0]]: edited } })
    expectSound(once.json)
    expect(once.json.defs.layers.map(({ identifier }) => identifier)).toEqual([
      'Signs',
      'Wall_shadows',
      'Collisions',
      'Sky',
      'Entities',
    ])
    const later = { ...game, readLevel: async (id) => (id === game.ids[0] ? edited : game.readLevel(id)) }
    expect(differences(once.json, (await save(later, { edited: { [game.ids[1]]: second } })).json)).toEqual(
      [],
    )
  })

  test('deletes a layer from the project only when no level has it', async () => {
    const without = (level) => ({ ...level, layers: level.layers.slice(1) })
    expect((await ofLevel(without)).losses).toEqual([
      expect.stringContaining('the deletion of the layers “Bg_textures”'),
    ])
    expect((await ofAll(without)).json.defs.layers).toHaveLength(3)
  })
})

test('deleting an entity clears the references to it in other levels', async () => {
  const { open, save } = corpusDisk()
  const game = await open(sample('WorldMap_GridVania').path)
  const at = game.levels.findIndex((level) =>
    allObjects(level).some(({ className }) => className === 'Teleport'),
  )
  const edited = mapObjects(game.levels[at], (object) => (object.className === 'Teleport' ? null : object))
  const written = await save(game, { edited: { [game.ids[at]]: edited } })
  expectSound(written.json)
  expect(written.losses).toEqual([expect.stringMatching(/links? to .* gone/)])
})

test('a Belfry level becomes a sound project, and comes back with its roles and links', async () => {
  const level = levelFromText(['#######', '#@a1A1#', '#~o..>#', '#######'])
  const project = createProject({ template: level, levels: [entryFor(level, { id: 'only', x: 0, y: 0 })] })
  const { open, save } = corpusDisk()
  const written = await save({ project, readLevel: async () => level }, { path: '/out/game.ldtk' })
  expectSound(written.json)
  const [again] = (await open('/out/game.ldtk')).levels
  expect(roleGrid(again)).toEqual(roleGrid(level))
  expect(allObjects(again).map(({ properties }) => properties)).toEqual(
    allObjects(level).map(({ properties }) => properties),
  )
})

test('a tower’s look comes back, with its sky’s path stored relative to the project', async () => {
  const towerLook = { ...NEW_TOWER_LOOK, skyImage: '/out/art/sky.png' }
  const level = levelFromText(['@.o'], { towerLook })
  const project = createProject({ template: level, levels: [entryFor(level, { id: 'only', x: 0, y: 0 })] })
  const { open, save } = corpusDisk()
  const written = await save({ project, readLevel: async () => level }, { path: '/out/game.ldtk' })
  expect(JSON.stringify(written.json)).not.toContain('/out/art')
  expect((await open('/out/game.ldtk')).levels[0].towerLook).toEqual(towerLook)
})

test.each(CORPUS_MAPS)('Tiled’s $name becomes a sound project', async ({ path }) => {
  const { open, save, host } = corpusDisk()
  const { level } = await readLevel({ path, bytes: readFileSync(path) }, host)
  const project = createProject({
    template: emptyTemplateFrom(level),
    levels: [entryFor(level, { id: 'only', x: 0, y: 0 })],
  })
  expectSound((await save({ project, readLevel: async () => level }, { path: '/out/game.ldtk' })).json)
  expect(allObjects((await open('/out/game.ldtk')).levels[0])).toHaveLength(allObjects(level).length)
})
