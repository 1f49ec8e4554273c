import { describe, expect, test } from 'vitest'
import { cropLevel, deleteLines, insertLines, resizeLevel, shiftLevel } from '../edit/levels/reshape'
import { setTileSize } from '../edit/levels/setTileSize'
import { addObjects, changeObjects, removeObjects } from '../edit/objects/changeObjects'
import { objectsById } from '../edit/objects/findObjects'
import { objectsOf } from '../edit/objects/testing/fixtures'
import { box, cellsOf, material, paintBox } from '../edit/testing/editing'
import { readFrom, writeAs } from '../formats/testing/memoryHost'
import { layerNamed, openMap, SHEET, tmx } from '../formats/tiled/testing/project'
import { finishJob } from '../job'
import { makeCell } from '../level/cell'
import { getCell } from '../level/cellGrid'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { layerDefaults } from '../level/layer'
import { withCells } from '../level/layerTree'
import { describeConflict } from './conflict'
import { mergeLevels } from './mergeLevels'

const said = ({ conflicts }) => conflicts.map(describeConflict)
const opened = async (body, attributes) => (await openMap(tmx(SHEET + body, attributes))).level
const mergeMaps = async (...bodies) => mergeLevels(...(await Promise.all(bodies.map((body) => opened(body)))))
const placesIn = (level) => objectsOf(level).map(({ name, x, y }) => `${name} ${x},${y}`.trim())

const thing = (id, name, x, y, properties = []) => ({
  id,
  name,
  shape: 'point',
  x,
  y,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  properties,
})
const OBJECTS = 4
const withObjects = (level, ...objects) =>
  addObjects(
    {
      ...level,
      nextLayerId: 5,
      layers: [
        ...level.layers,
        { ...layerDefaults(OBJECTS, 'Objects'), type: 'objects', drawOrder: 'topdown', objects: [] },
      ],
    },
    OBJECTS,
    objects,
  )
const changed = (level, id, fields) => changeObjects(level, [id], (object) => ({ ...object, ...fields }))

function withTiles(level, layer, { x, y, width, height }, tile = 1) {
  const writer = new GridWriter(layer.cells)
  for (let i = 0; i < width * height; i++)
    writer.set(x + (i % width), y + Math.floor(i / width), makeCell(2, tile))
  return withCells(level, layer.id, writer.finish())
}

describe('without ids', () => {
  const tiles = (name, gids) => `<layer name="${name}"><data encoding="csv">${gids}</data></layer>`
  const objects = (...all) =>
    `<objectgroup name="Things">${all.map(([name, x]) => `<object name="${name}" x="${x}" y="0"/>`).join('')}</objectgroup>`
  const [GROUND, WALLS] = [tiles('Ground', '1,1'), tiles('Walls', '0,0')]

  test('paint finds its layer though the other side put one in before it', async () => {
    const merged = await mergeMaps(
      GROUND + WALLS,
      GROUND + tiles('Decor', '0,0') + WALLS,
      GROUND + tiles('Walls', '0,5'),
    )
    expect(merged.level.layers.map(({ name, cells }) => [name, cellsOf(cells).length])).toEqual([
      ['Ground', 2],
      ['Decor', 0],
      ['Walls', 1],
    ])
    expect(said(merged)).toEqual([])
  })

  test('paint follows a layer that the other side renamed', async () => {
    const merged = await mergeMaps(WALLS + GROUND, tiles('Sand', '1,1'), WALLS + tiles('Ground', '1,0'))
    expect([cellsOf(layerNamed(merged.level, 'Sand').cells), said(merged)]).toEqual([['0,0'], []])
  })

  test('a layer that is known by neither its name nor its cells takes no paint from the other side', async () => {
    const merged = await mergeMaps(GROUND, tiles('Sand', '2,1'), tiles('Ground', '1,0'))
    expect([cellsOf(merged.level.layers[0].cells).length, said(merged)]).toEqual([
      2,
      [expect.stringContaining('without ids')],
    ])
  })

  test.each([[['a', 'b', 'c']], [['', '', '']]])(
    'a move finds its object among %j though the other side deleted one',
    async ([a, b, c]) => {
      const merged = await mergeMaps(
        objects([a, 1], [b, 2], [c, 3]),
        objects([b, 2], [c, 3]),
        objects([a, 1], [b, 9], [c, 3]),
      )
      expect([objectsOf(merged.level).map(({ name, x }) => [name, x]), said(merged)]).toEqual([
        [
          [b, 9],
          [c, 3],
        ],
        [],
      ])
    },
  )

  test('the same holds for layers in level JSON, which saves no trace of it', async () => {
    const json = async (...all) => {
      const layers = all.map(([name, opacity]) => ({ type: 'objects', name, opacity, objects: [] }))
      return (
        await readFrom(JSON.stringify({ format: 'belfry-level', version: 1, width: 2, height: 1, layers }))
      ).level
    }
    const merged = mergeLevels(
      await json(['a', 1], ['b', 1]),
      await json(['a', 1], ['new', 1], ['b', 1]),
      await json(['a', 1], ['b', 0]),
    )
    expect([merged.level.layers.map(({ opacity }) => opacity), said(merged)]).toEqual([[1, 1, 0], []])
    for (const format of ['level', 'belfry'])
      expect((await writeAs(merged.level, format)).text).not.toContain('kept')
  })

  test('a nameless object that both sides moved is not doubled', async () => {
    const merged = await mergeMaps(objects(['', 1]), objects(['', 2]), objects(['', 3]))
    expect([placesIn(merged.level), merged.conflicts.length]).toEqual([['2,0'], 1])
  })
})

describe('a level that moved', () => {
  const SIZE = { width: 12, height: 8 }
  const floored = (level) => withTiles(level, level.layers[0], { x: 0, y: 0, ...level })
  const PLAIN = withObjects(floored(createLevel(SIZE)), thing(1, 'chest', 64, 64))
  const ROOMS = [box(4, 1, 3, 1), box(8, 4, 1, 3), box(5, 5)].reduce(
    (level, area, i) => withTiles(level, level.layers[1], area, i + 2),
    PLAIN,
  )
  const withTile = (level, x, y) => withTiles(level, level.layers[2], box(x, y))
  const resized = (level, width, height, x, y) => finishJob(resizeLevel(level, { width, height }, { x, y }))
  const bothWays = (base, one, other) => [mergeLevels(base, one, other), mergeLevels(base, other, one)]
  const outcome = (merged) => [cellsOf(merged.level.layers[2].cells), said(merged)]

  test.each([
    ['columns added at the left', PLAIN, resized(PLAIN, 16, 8, 4, 0), '7,2'],
    ['columns added and floored', PLAIN, floored(resized(PLAIN, 16, 8, 4, 0)), '7,2'],
    ['a resize by an offset of 3', PLAIN, floored(resized(PLAIN, 22, 15, 3, 3)), '6,5'],
    ['a crop', PLAIN, finishJob(cropLevel(PLAIN, box(1, 2, 6, 5))), '2,0'],
    ['a shift', ROOMS, finishJob(shiftLevel(ROOMS, { x: -5, y: 1 })), '10,3'],
  ])("takes the other side's tile along after %s", (_, base, moved, place) => {
    for (const merged of bothWays(base, moved, withTile(base, 3, 2)))
      expect(outcome(merged)).toEqual([[place], []])
  })

  test("is known by the built-in floor's cracks", () => {
    const base = paintBox(PLAIN, material('floor'), { x: 0, y: 0, ...SIZE })
    const merged = mergeLevels(base, finishJob(shiftLevel(base, { x: 4, y: 0 })), withTile(base, 3, 2))
    expect(outcome(merged)).toEqual([['7,2'], []])
  })

  test('is found in a large level with few landmarks', () => {
    const large = floored(createLevel({ width: 700, height: 600 }))
    const base = withTiles(large, large.layers[1], box(650, 570, 9, 4), 3)
    const merged = mergeLevels(base, finishJob(shiftLevel(base, { x: 17, y: -40 })), withTile(base, 3, 2))
    expect(outcome(merged)).toEqual([['20,562'], []])
  })

  test('or whose one object did, is a conflict only for what is added beside that object', () => {
    const shifted = finishJob(shiftLevel(PLAIN, { x: 4, y: 0 }))
    expect(mergeLevels(PLAIN, shifted, withTile(PLAIN, 3, 2)).conflicts).toMatchObject([
      { at: { x: 3, y: 2 } },
    ])
    expect(
      mergeLevels(PLAIN, shifted, addObjects(PLAIN, OBJECTS, [thing(2, 'key', 96, 64)])).conflicts,
    ).toHaveLength(1)
    expect(outcome(mergeLevels(PLAIN, shifted, withTile(PLAIN, 10, 7)))).toEqual([['10,7'], []])
  })

  test('with nothing to show which way, is a conflict', () => {
    const base = removeObjects(PLAIN, [1])
    const merged = mergeLevels(base, floored(resized(base, 16, 8, 4, 0)), withTile(base, 3, 2))
    expect(said(merged)).toEqual([expect.stringContaining("can't be sure")])
  })

  test('by rows inserted here and deleted there, is a conflict for paint between them', () => {
    const striped = [1, 2, 3, 4, 5].reduce(
      (level, y) => withTiles(level, level.layers[1], box(0, y, 12, 1), y),
      PLAIN,
    )
    const slid = finishJob(deleteLines(finishJob(insertLines(striped, 'rows', 3, 1)), 'rows', 7, 1))
    const base = withTiles(striped, striped.layers[1], box(0, 0, 12, 1), 9)
    const ours = withTiles(slid, slid.layers[1], box(0, 0, 12, 1), 9)
    expect(mergeLevels(base, ours, withTile(base, 3, 4)).conflicts).toHaveLength(1)
  })

  test("is not what erasing a plain floor's edge means", () => {
    const base = removeObjects(PLAIN, [1])
    const erased = resized(resized(base, 10, 8, -2, 0), 12, 8, 2, 0)
    expect(outcome(mergeLevels(base, erased, withTile(base, 3, 2)))).toEqual([['3,2'], []])
  })

  test("conflicts where a crop cuts off the other side's new object", () => {
    const merged = mergeLevels(
      ROOMS,
      finishJob(cropLevel(ROOMS, box(1, 0, 9, 7))),
      addObjects(ROOMS, OBJECTS, [thing(2, 'key', 360, 40)]),
    )
    expect(said(merged)).toEqual([expect.stringContaining('cut off')])
  })

  test("to larger cells keeps the other side's new object on its cell", () => {
    const merged = mergeLevels(
      PLAIN,
      setTileSize(PLAIN, { width: 64, height: 64 }),
      addObjects(PLAIN, OBJECTS, [thing(2, 'key', 96, 32)]),
    )
    expect([placesIn(merged.level), said(merged)]).toEqual([['chest 128,128', 'key 192,64'], []])
  })
})

describe('links', () => {
  const link = (value) => ({ name: 'opens', type: 'object', value })
  const inClass = (member) => [{ name: 'wiring', type: 'class', typeName: 'Wiring', value: [member] }]
  const BASE = withObjects(createLevel({ width: 4, height: 4 }), thing(1, 'switch', 0, 0))
  const targetOf = ({ level }) =>
    objectsById(level).get(objectsOf(level)[0].properties[0].value[0].value).object.name
  const sidesOf = (base, member) => [
    base,
    addObjects(base, OBJECTS, [thing(2, 'key', 1, 1)]),
    changed(addObjects(base, OBJECTS, [thing(2, 'gate', 2, 2)]), 1, { properties: inClass(member) }),
  ]

  test('in a class follow their object to its new id', () => {
    const merged = mergeLevels(...sidesOf(BASE, link(2)))
    expect([targetOf(merged), said(merged)]).toEqual(['gate', []])
  })

  test('that Tiled JSON has left as bare numbers are a conflict', () => {
    const merged = mergeLevels(
      ...sidesOf({ ...BASE, kept: { tiled: { syntax: 'json' } } }, { ...link(2), type: 'int' }),
    )
    expect(said(merged)).toEqual([expect.stringContaining('may be a link')])
    expect(targetOf(merged.conflicts[0].takeTheirs(merged.level))).toBe('gate')
  })

  test('hold through a second merge with a file, whose ids stay', () => {
    const [base, ours, theirs] = sidesOf(BASE, link(2))
    const first = mergeLevels(base, ours, theirs, { keepTheirIds: true })
    const second = mergeLevels(theirs, first.level, changed(theirs, 2, { x: 50 }), { keepTheirIds: true })
    expect([placesIn(second.level), targetOf(second)]).toEqual([
      ['switch 0,0', 'key 1,1', 'gate 50,2'],
      'gate',
    ])
  })

  test('to an object on a row that the other side deleted are a conflict', () => {
    const floor = withTiles(withTiles(BASE, BASE.layers[0], box(0, 0, 4, 1)), BASE.layers[1], box(0, 2, 4, 1))
    const base = addObjects(floor, OBJECTS, [thing(2, 'gate', 40, 40)])
    const merged = mergeLevels(
      base,
      finishJob(deleteLines(base, 'rows', 1, 1)),
      changed(base, 1, { properties: [link(2)] }),
    )
    expect(said(merged)).toEqual(['object 2 “gate”: we deleted it, and they linked to it'])
  })

  test('to what the other side deleted are a conflict', () => {
    const base = addObjects(BASE, OBJECTS, [thing(2, 'gate', 2, 2)])
    const [deleted, linked] = [removeObjects(base, [2]), changed(base, 1, { properties: inClass(link(2)) })]
    const merged = mergeLevels(base, deleted, linked)
    expect(said(merged)).toEqual(['object 2 “gate”: we deleted it, and they linked to it'])
    expect(targetOf(merged.conflicts[0].takeTheirs(merged.level))).toBe('gate')
    const kept = mergeLevels(base, linked, deleted)
    expect([targetOf(kept), said(kept)]).toEqual([
      'gate',
      ['object 2 “gate”: they deleted it, and we linked to it'],
    ])
  })
})

describe('a conflict', () => {
  const BASE = withObjects(createLevel({ width: 4, height: 4 }), thing(1, 'door', 0, 0))
  const side = (x, y, tile) => withTiles(changed(BASE, 1, { x, y }), BASE.layers[0], box(0, 0, 2, 1), tile)
  const tilesIn = ({ level }) => [0, 1].map((x) => getCell(level.layers[0].cells, x, 0) - makeCell(2, 0))

  test('is what two moves of one object are, even along different axes', () => {
    const merged = mergeLevels(BASE, changed(BASE, 1, { x: 240 }), changed(BASE, 1, { y: 400 }))
    expect(placesIn(merged.level)).toEqual(['door 240,0'])
    expect(merged.conflicts).toMatchObject([
      { subject: 'object 1 “door”, place', ours: '(240, 0)', theirs: '(0, 400)', objectId: 1 },
    ])
  })

  test('can be given to their side alone, keeping the edits made since', () => {
    const merged = mergeLevels(BASE, side(240, 160, 1), side(600, 400, 2))
    const edited = addObjects(merged.level, OBJECTS, [thing(2, 'later', 5, 5)])
    const moved = merged.conflicts[0].takeTheirs(edited)
    expect([placesIn(moved.level), tilesIn(moved), moved.conflicts.length]).toEqual([
      ['door 600,400', 'later 5,5'],
      [1, 1],
      1,
    ])
    const oneCell = moved.conflicts[0].takeTheirs(moved.level, { x: 1, y: 0 })
    expect([tilesIn(oneCell), oneCell.conflicts[0].cells]).toEqual([[1, 2], [{ x: 0, y: 0 }]])
    const all = oneCell.conflicts[0].takeTheirs(oneCell.level)
    expect([placesIn(all.level), tilesIn(all), all.conflicts]).toEqual([
      ['door 600,400', 'later 5,5'],
      [2, 2],
      [],
    ])
  })
})
