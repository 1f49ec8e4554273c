import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { describe, expect, test } from 'vitest'
import { mapObjects } from '../../level/layerTree'
import { brokenLinks } from '../../project/brokenLinks'
import { keep, linkedTo, linkOf } from '../../project/testing/keep'
import { readFrom, writeAs } from '../testing/memoryHost'
import { contentOf } from '../tiled/testing/project'
import { folder, PATH, saved } from './testing/folder'

describe('a project file', () => {
  test('has a line for each level, and is written again as it was read', async () => {
    const disk = await saved()
    const before = disk.text(PATH)
    expect(before).toContain(
      '\n    { "id": "yard", "name": "Yard", "file": "keep/Yard.belfry", "x": 128, "y": 0, "width": 128, "height": 96 },\n',
    )
    const game = await disk.open()
    await disk.save({ ...game, origin: { source: game.source, format: 'project', changed: new Set() } })
    expect(disk.text(PATH)).toBe(before)
    expect(contentOf(await game.readLevel('hall'))).toEqual(contentOf(keep().levels.get('hall')))
  })

  test("has the last word on what its levels' files share", async () => {
    const disk = await saved()
    disk.files[PATH] = disk
      .text(PATH)
      .replaceAll('#112233', '#445566')
      .replace('"name": "Yard"', '"name": "Court"')
    const { name, objectTypes } = await (await disk.open()).readLevel('yard')
    expect([name, objectTypes[0].color]).toEqual(['Court', '#445566'])
  })

  test.each([
    ['"id": "yard"', '"id": "hall"', /line \d+, levels\[1\].id: an earlier one has the same id/],
    ['keep/Yard', 'keep/Hall', /levels\[1\].file: an earlier one has the same file/],
    ['"depth": -1', '"world": "moon"', /levels\[2\].world: the project lists no such world/],
    ['"width": 128', '"width": 0', /levels\[0\].width: this should be more than 0/],
    ['"color": "#112233"', '"color": 4', /line \d+, template.objectTypes\[0\].color/],
    ['"version": 1', '"version": 9', /a newer Belfry saved this file/],
    ['  "levels"', '<<<<<<< HEAD\n  "levels"', /git left a merge conflict here/],
    ['belfry-project', 'other', /its name says Belfry project/],
  ])('with %s as %s is refused with the place and the cause', async (from, to, message) => {
    const disk = await saved()
    disk.files[PATH] = disk.text(PATH).replace(from, to)
    await expect(disk.open()).rejects.toThrow(message)
  })

  test('is not taken for a level', async () => {
    await expect(readFrom((await saved()).files[PATH])).rejects.toThrow('this is a project, not a level')
  })
})

describe('a link to another level', () => {
  test.each(['belfry', 'level', 'tmx', 'tmj'])('is carried by %s, alone or in a list', async (format) => {
    const link = { type: 'object', value: 7, level: 'maps/a@b.tmx' }
    const properties = [
      { name: 'all', type: 'list', value: [link, { type: 'object', value: 1 }] },
      { name: 'link', ...link },
    ]
    const level = mapObjects(keep().levels.get('hall'), (object) => ({ ...object, properties }))
    const { bytes } = await writeAs(level, format)
    const [{ objects }] = (await readFrom(bytes)).level.layers.slice(-1)
    expect(contentOf(objects[0].properties)).toEqual(properties)
  })

  test.each(['txt', 'tower'])('is lost by %s, which says so', async (format) => {
    expect((await writeAs(keep().levels.get('hall'), format)).losses.join()).toMatch(/object|link/)
  })

  test('that leads nowhere is named', async () => {
    const game = keep()
    game.levels.set('yard', linkedTo(game.levels.get('yard'), 'cellar', 9))
    game.levels.set('cellar', linkedTo(game.levels.get('cellar'), 'attic'))
    expect(await brokenLinks(game, ['hall', 'yard', 'cellar'])).toEqual([
      'Broken link in “Yard”: “link” of Teleport #1 leads to object 9 of “Cellar”, which is gone',
      "Broken link in “Cellar”: “link” of Teleport #1 leads to a level that isn't in the project",
    ])
  })
})

describe('a whole project', () => {
  test("as level JSON has a world file with each level's place, neighbours and links", async () => {
    const disk = folder()
    await disk.save(keep(), 'level', '/out/game.json')
    const world = JSON.parse(disk.text('/out/game.json'))
    const validate = new Ajv().compile(JSON.parse(readFileSync('resources/world.schema.json', 'utf8')))
    expect([validate(world), validate.errors]).toEqual([true, null])
    expect(world.levels[0]).toMatchObject({
      file: 'game/Hall.json',
      neighbours: [{ level: 'yard', side: 'east', start: 0, end: 96 }],
      links: [{ object: 1, property: 'link', toLevel: 'cellar', toObject: 1 }],
    })
    expect(JSON.parse(disk.text('/out/game/Cellar.json')).name).toBe('Cellar')
  })

  test('as Tiled maps has a world, whose links name files', async () => {
    const disk = folder()
    const { path, losses } = await disk.save(keep(), 'tmj', '/out/game.tmj')
    expect([path, losses]).toEqual(['/out/game.world', ['the floors that levels are on']])
    const game = await disk.open(path)
    expect(linkOf(await game.readLevel('game/Hall.tmj')).level).toBe('game/Cellar.tmj')
  })

  test('gives levels whose names no disk can tell apart files of their own', async () => {
    const game = keep()
    const levels = game.project.levels.map((entry, i) => ({ ...entry, name: ['../a', 'A', 'con'][i] }))
    const { parts } = await folder().save({ ...game, project: { ...game.project, levels } })
    expect(parts.map(({ path }) => path)).toEqual(
      ['a', 'A-2', 'con level'].map((name) => `/game/keep/${name}.belfry`),
    )
  })

  test('is never written over its own levels', async () => {
    const disk = await saved()
    await expect(disk.save(await disk.open(), 'belfry', '/game/keep.belfry')).rejects.toThrow(
      "over the project's own",
    )
  })

  test('as a picture has each floor under the one above', async () => {
    const disk = folder()
    await disk.save(keep(), 'png', '/out/game.png')
    const header = Buffer.from(disk.files['/out/game.png'])
    expect([header.readUInt32BE(16), header.readUInt32BE(20)]).toEqual([256, 96 + 32 + 96])
  })
})
