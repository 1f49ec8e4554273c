import { readFileSync, writeFileSync } from 'node:fs'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { builtInSheetBytes } from '../../shared/draw/builtInArt'
import { keep } from '../../shared/project/testing/keep'
import { exportProjectFiles } from '../testing/exportProjectFiles'
import { temporaryFolder } from '../testing/temporaryFolder'
import { createLevel, createProject, openLevel, openProject } from './index'

let at
beforeEach(() => {
  at = temporaryFolder({ 'room.txt': '@..\n..o\n' })
  vi.stubEnv('BELFRY_DATA_DIR', at('data'))
  vi.spyOn(console, 'error').mockImplementation(() => {})
})
const read = (name) => readFileSync(at(name), 'utf8')

test('walls join, whichever way their cells are given', () => {
  const row = (where) => {
    const level = createLevel({ width: 5, height: 3 })
    for (const each of where) level.paint(each, 'wall')
    return [0, 1, 2, 3, 4].map((x) => level.tileAt(x, 1)?.id)
  }
  const box = row([{ x: 1, y: 1, width: 3 }])
  expect(new Set(box).size).toBe(4)
  expect(row([1, 2, 3].map((x) => ({ x, y: 1 })))).toEqual(box)
  expect(row([(x, y) => y === 1 && x % 4 > 0])).toEqual(box)
})

test.each(['belfry', 'json', 'tmx', 'tmj'])(
  'cells, heights and objects come back from .%s',
  async (extension) => {
    writeFileSync(at('art.png'), await builtInSheetBytes())
    const level = createLevel({ kind: 'room', width: 6, height: 6 })
    const tileset = await level.addTileset(at('art.png'))
    level.addLayer('Decor')
    level.paint({ x: 2, y: 2 }, { tileset, id: 17, flipX: true }, { layer: 'Decor' })
    level.erase({ x: 3, y: 3 })
    level.setHeight({ x: 1, y: 1, width: 2 }, (x) => x * 2)
    level.addObject({
      cell: { x: 4, y: 2 },
      type: 'Chest',
      name: 'a "b"',
      properties: { gold: 3, tags: ['x'] },
    })
    expect(await level.save(at(`a.${extension}`))).toEqual({ losses: [] })

    const again = await openLevel(at(`a.${extension}`))
    expect(again.tileAt(2, 2)).toMatchObject({
      layer: 'Decor',
      tileset: 'art',
      id: 17,
      flipX: true,
      flipY: false,
    })
    expect([again.tileAt(3, 3), again.tileAt(-1, 0), again.heightAt(2, 1)]).toEqual([null, null, 4])
    const [{ type, name, cell, properties }] = again.objects
    expect([type, name, cell, properties]).toEqual([
      'Chest',
      'a "b"',
      { x: 4, y: 2 },
      { gold: 3, tags: ['x'] },
    ])
  },
)

test('the check follows a switch that a script linked', async () => {
  const level = createLevel({ kind: 'room', width: 7, height: 3 })
  level.paint({ x: 5, y: 1 }, 'exit')
  const lever = level.addObject({ cell: { x: 2, y: 1 }, type: 'switch' })
  const gate = level.addObject({ cell: { x: 3, y: 1 }, type: 'gate' })
  lever.linkTo(gate)
  lever.linkTo(gate)
  expect((await level.check()).ok).toBe(true)
  lever.x = 4 * level.tileWidth
  expect((await level.check()).problems).toContainEqual(
    expect.objectContaining({ kind: 'unreachable-exit', x: 5, y: 1 }),
  )
})

test('wrong names and numbers are refused in words', () => {
  const level = createLevel({ width: 2, height: 2 })
  expect(() => level.paint({ x: 0, y: 0 }, 'wal')).toThrow(/named "wal"; there are "wall"/)
  expect(() => level.paint({ x: 0, y: 0 }, 'wall', { layer: 'Roof' })).toThrow(
    /"Floor", "Walls" and "Things"/,
  )
  expect(() => level.paint({ x: 0.5, y: 0 }, 'wall')).toThrow('whole numbers')
  expect(() => level.paint({ x: 0, y: 0 }, { tileset: 'belfry', id: 1e6 })).toThrow('has no tile 1000000')
  expect(() => level.renameType('Door', 'Gate')).toThrow('No type is named "Door"')
})

test('saving in place goes on, but never over an outside change, and never at a loss', async () => {
  const room = await openLevel(at('room.txt'))
  for (const x of [1, 2]) {
    room.paint({ x, y: 0 }, 'wall')
    await room.save()
  }
  expect(read('room.txt')).toBe('@##\n..o\n')
  const chest = room.addObject({ cell: { x: 0, y: 1 }, type: 'Chest' })
  await expect(room.save()).rejects.toThrow(/room\.txt.*no room for/)
  chest.remove()

  const other = await openLevel(at('room.txt'))
  other.paint({ x: 0, y: 1 }, 'wall')
  writeFileSync(at('room.txt'), '@\n')
  await expect(other.save()).rejects.toThrow('changed on disk')
  expect(read('room.txt')).toBe('@\n')
})

describe.each(['belfry-project', 'world', 'ldtk'])('a .%s', (extension) => {
  const name = `keep.${extension}`
  beforeEach(() => exportProjectFiles(keep(), at(name)))
  const typesIn = ({ levels }) => levels.flatMap(({ objects }) => objects.map(({ type }) => type))

  test('has a type renamed in every level, twice over', async () => {
    const project = await openProject(at(name))
    const count = typesIn(project).filter((type) => type === 'Teleport').length
    project.renameType('Teleport', 'Portal')
    await project.save()
    project.level('Hall').renameType('Portal', 'Stairs')
    await project.save()
    const again = await openProject(at(name))
    expect(count).toBeGreaterThan(1)
    expect(typesIn(again).filter((type) => /Teleport|Portal|Stairs/.test(type))).toEqual(
      Array(count).fill('Stairs'),
    )
  })

  test('takes a new level', async () => {
    const project = await openProject(at(name))
    const shed = project.addLevel(createLevel({ kind: 'room', name: 'Shed', width: 4, height: 4 }))
    shed.addObject({ cell: { x: 2, y: 1 }, type: 'Chest' })
    await project.save()
    const again = (await openProject(at(name))).level('Shed')
    expect([again.width, again.objects.map(({ type }) => type)]).toEqual([4, ['Chest']])
  })
})

test('a project saves nothing if one of its levels changed on disk', async () => {
  await exportProjectFiles(keep(), at('keep.belfry-project'))
  const project = await openProject(at('keep.belfry-project'))
  const before = read('keep/Hall.belfry')
  for (const level of project.levels) level.setProperty('music', 'rain')
  writeFileSync(at('keep/Yard.belfry'), `${read('keep/Yard.belfry')}\n`)
  await expect(project.save()).rejects.toThrow(/Yard\.belfry.*changed on disk/)
  expect(read('keep/Hall.belfry')).toBe(before)
})

test('levels that a script puts side by side are one game', async () => {
  const project = createProject('Fields')
  const [west, east] = ['West', 'East'].map((name) => createLevel({ name, width: 3, height: 1 }))
  for (const level of [west, east]) level.paint(() => true, 'grass')
  west.paint({ x: 0, y: 0 }, 'start')
  east.paint({ x: 2, y: 0 }, 'exit')
  project.addLevel(west, { x: 0, y: 0 })
  project.addLevel(east, { x: 3 * west.tileWidth, y: 0 })
  await project.save(at('fields.belfry-project'))
  const again = await openProject(at('fields.belfry-project'))
  expect((await again.check()).ok).toBe(true)
  again.level('East').paint({ x: 0, y: 0 }, 'wall')
  expect((await again.check()).problems).toMatchObject([{ kind: 'unreachable-exit', level: 'East' }])
  expect(new DataView((await again.picture()).slice().buffer).getUint32(16)).toBe(6 * west.tileWidth)
})

test.each([
  [(_, chest) => (chest.x = NaN), "An object's x should be a number, not NaN"],
  [(_, chest) => (chest.width = -1), 'should be 0 or more'],
  [(_, chest) => (chest.name = 4), 'should be text, not 4'],
  [(level) => level.setHeight({ x: 1, y: 1 }, () => NaN), 'A height should be a number'],
  [(level) => level.setProperty('a', { b: [null] }), 'The property “a” should be'],
  [(level) => level.setProperty('a', new Date(0)), 'The property “a” should be'],
  [(level) => level.addObject({ cell: { x: 1, y: 1 }, properties: { a: NaN } }), 'not NaN'],
  [(level) => level.addObject({ x: 1, y: 1 }), 'A cell should be { x, y }'],
  [(level) => level.paint([1, 1], 'wall'), 'A cell should be { x, y }'],
  [(level) => level.paint({ x: 1, y: 1 }), 'a name or { tileset, id }'],
  [(level) => level.paint({ x: 1, y: 1 }, 'wal'), '"redKey"'],
  [(level) => (level.mode = 'fly'), 'one of walk, platform'],
  [(level) => level.addLayer('Decor', 'object'), 'one of tiles, objects'],
  [(level) => level.picture({ scale: NaN }), 'The scale should be'],
  [(level) => level.save(at('a.png'), { view: 'isometric' }), 'The view should be'],
  [(level) => createProject('P').addLevel(level, { x: NaN }), "A level's x should be"],
])('a wrong argument is refused at its call, and changes nothing: %#', async (call, message) => {
  const level = createLevel({ kind: 'room', width: 4, height: 4 })
  const chest = level.addObject({ cell: { x: 2, y: 2 }, type: 'Chest' })
  const before = await level.toLevelJson()
  await expect((async () => call(level, chest))()).rejects.toThrow(message)
  expect(await level.toLevelJson()).toEqual(before)
})

test.each(['belfry-project', 'world', 'ldtk'])(
  'a copy of a level never replaces its .%s',
  async (extension) => {
    const name = `keep.${extension}`
    await exportProjectFiles(keep(), at(name))
    const [before, project] = [read(name), await openProject(at(name))]
    const format = extension.replace('belfry-', '')
    await expect(project.levels[0].save(at(name), { format })).rejects.toThrow('the script read this file')
    expect(read(name)).toBe(before)
  },
)

test('a copy of a project in its levels’ format never replaces its list', async () => {
  await (await openLevel(at('room.txt'))).save(at('room.tmx'))
  writeFileSync(at('a.world'), '{"type":"world","maps":[{"fileName":"room.tmx","x":0,"y":0}]}')
  const project = await openProject(at('a.world'))
  await expect(project.save(at('a.tmx'))).rejects.toThrow(/a\.world.*the script read this file/)
})

test('a copy of a level never replaces another of the project’s', async () => {
  await exportProjectFiles(keep(), at('keep.belfry-project'))
  const hall = (await openProject(at('keep.belfry-project'))).level('Hall')
  await expect(hall.save(at('keep/Yard.belfry'))).rejects.toThrow('the script read this file')
})

test('saves that weren’t waited for don’t take each other for outside changes', async () => {
  const room = await openLevel(at('room.txt'))
  await Promise.all([1, 2].map((x) => (room.paint({ x, y: 0 }, 'wall'), room.save())))
  expect(read('room.txt')).toBe('@##\n..o\n')
})

describe.each([
  ['a.tmx', openLevel],
  ['a.world', openProject],
])('a type that tiles have is renamed through %s', (name, open) => {
  const tileset = (type) =>
    `<tileset name="t" tilewidth="32" tileheight="32" tilecount="1" columns="0">\n <tile id="0" type="${type}"/>\n</tileset>`
  async function rename(listing) {
    const objects = '<objectgroup id="1"><object id="1" gid="1" y="32" width="32" height="32"/></objectgroup>'
    const size = 'orientation="orthogonal" width="2" height="2" tilewidth="32" tileheight="32"'
    writeFileSync(at('a.tmx'), `<map ${size}>${listing}${objects}</map>`)
    writeFileSync(at('a.world'), '{"type":"world","maps":[{"fileName":"a.tmx","x":0,"y":0}]}')
    const opened = await open(at(name))
    for (const [from, to] of [
      ['Chest', 'Crate'],
      ['Crate', 'Box'],
    ]) {
      opened.renameType(from, to)
      await opened.save()
    }
    expect((await openLevel(at('a.tmx'))).objects.map(({ type }) => type)).toEqual(['Box'])
  }

  test('in the map', () => rename(tileset('Chest').replace('name', 'firstgid="1" name')))

  test('in a tileset’s file', async () => {
    writeFileSync(at('t.tsx'), tileset('Chest'))
    await rename('<tileset firstgid="1" source="t.tsx"/>')
    expect(read('t.tsx')).toBe(tileset('Box'))
  })
})

test('an object’s handle stays true when those before it go', () => {
  const level = createLevel({ width: 3, height: 1 })
  const [a, b, c] = ['a', 'b', 'c'].map((name, x) => level.addObject({ cell: { x, y: 0 }, name }))
  a.remove()
  b.name += c.name
  expect(level.objects.map(({ name }) => name)).toEqual(['bc', 'c'])
  expect(() => a.name).toThrow('has been removed')
})

test('a mend cures what the check found, alone and in a project', async () => {
  const alone = createLevel({ kind: 'room', name: 'Cell', width: 7, height: 3 })
  alone.paint({ x: 3, y: 1 }, 'wall')
  alone.paint({ x: 5, y: 1 }, 'exit')
  const project = createProject('Gaol')
  project.addLevel(alone)
  for (const each of [alone, project]) {
    const [mend] = await each.mends((await each.check()).problems[0])
    mend.apply()
    expect([mend.title, (await each.check()).ok]).toEqual(['A gap', true])
  }
})

test('a project’s level needs no start of its own', async () => {
  await exportProjectFiles(keep(), at('keep.belfry-project'))
  const { levels } = await openProject(at('keep.belfry-project'))
  expect((await levels.at(-1).check()).problems).toEqual([])
})
