import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deleteLines, insertLines, resizeLevel } from '../edit/levels/reshape'
import { readFrom, writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { BUILT_IN_TILESET } from '../level/builtInTiles'
import { makeCell, slotOf, tileIdOf } from '../level/cell'
import { getCell } from '../level/cellGrid'
import { createLevel, createTileLayer } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { layerDefaults } from '../level/layer'
import { findLayer, withCells } from '../level/layerTree'
import { placeOfTile, withSheetImage } from '../level/sheetIds'
import { arbitraryLevel, rowsOfGrid } from '../testing/arbitraryLevel'
import { levelFromRows } from '../testing/levelFromRows'
import { describeConflict } from './conflict'
import { mergeLevels } from './mergeLevels'

const textOf = async (level) => (await writeAs(level, 'txt')).text.split('\n').slice(0, -1)
const mergeRows = (...sides) => mergeLevels(...sides.map((rows) => levelFromRows(rows)), { wholeCells: true })
const said = ({ conflicts }) => conflicts.map(describeConflict)

const int = (name, value) => ({ name, type: 'int', value })
const box = (id, fields = {}) => ({
  id,
  shape: 'rectangle',
  name: '',
  x: 0,
  y: 0,
  width: 8,
  height: 8,
  rotation: 0,
  visible: true,
  properties: [],
  ...fields,
})
const objectLayer = (id, objects) => ({
  ...layerDefaults(id, `Layer ${id}`),
  type: 'objects',
  drawOrder: 'topdown',
  objects,
})
const group = (id, layers) => ({ ...layerDefaults(id, `Group ${id}`), type: 'group', layers })
const SIZE = { width: 4, height: 4 }
const levelOf = (layers, more = {}) =>
  createLevel({ ...SIZE, layers, nextLayerId: 10, nextObjectId: 10, ...more })

function painted(level, layerId, x, y, cell) {
  const writer = new GridWriter(findLayer(level, layerId).layer.cells)
  writer.set(x, y, cell)
  return withCells(level, layerId, writer.finish())
}

describe('any level', () => {
  test("takes one side's changes whole when the other made none", () =>
    fc.assert(
      fc.property(arbitraryLevel, (level) => {
        const base = { ...level, layers: [], properties: [], name: 'before' }
        expect(mergeLevels(base, base, level)).toEqual({ level, conflicts: [] })
        expect(mergeLevels(base, level, base)).toEqual({ level, conflicts: [] })
        expect(mergeLevels(base, level, level)).toEqual({ level, conflicts: [] })
        expect(mergeLevels(level, level, base)).toEqual({ level: base, conflicts: [] })
      }),
    ))

  test('merges with any two others into a level that opens', () =>
    fc.assert(
      fc.asyncProperty(arbitraryLevel, arbitraryLevel, arbitraryLevel, async (...levels) => {
        const [base, ours, theirs] = levels.map((level) => ({
          ...finishJob(resizeLevel(level, { width: 33, height: 9 }, { x: 0, y: 0 })),
          origin: { x: 0, y: 0 },
        }))
        const { level } = mergeLevels(base, ours, theirs)
        expect((await readFrom((await writeAs(level, 'belfry')).text)).level).toEqual(level)
      }),
      { numRuns: 30 },
    ))
})

describe('cells', () => {
  const cell = fc.constantFrom('#', '#', '.', '~', 'o', ' ')
  const row = fc.array(cell, { minLength: 24, maxLength: 24 })
  const edits = fc.array(fc.option(cell, { freq: 2 }), { minLength: 24, maxLength: 24 })
  const rowsOf = (cells) => cells.join('').match(/.{6}/g)

  test('come out as if one designer had painted both sets, ours last', () =>
    fc.assert(
      fc.property(row, edits, edits, (base, ourEdits, theirEdits) => {
        const [ours, theirs] = [ourEdits, theirEdits].map((made) => base.map((was, i) => made[i] ?? was))
        const merged = mergeRows(rowsOf(base), rowsOf(ours), rowsOf(theirs))
        const expected = levelFromRows(rowsOf(base.map((was, i) => (ours[i] === was ? theirs[i] : ours[i]))))
        const cellsOf = ({ layers }) => layers.map(({ cells }) => rowsOfGrid(cells))
        expect(cellsOf(merged.level)).toEqual(cellsOf(expected))
        const clashes = base.flatMap((was, i) =>
          new Set([was, ours[i], theirs[i]]).size === 3 ? [{ x: i % 6, y: Math.floor(i / 6) }] : [],
        )
        expect(merged.conflicts.flatMap(({ cells }) => cells)).toEqual(clashes)
      }),
      { numRuns: 200 },
    ))

  test('a wall that each side joined to a new neighbour is no conflict', () => {
    const merged = mergeLevels(...[' # ', '## ', ' ##'].map((text) => levelFromRows([text])))
    expect(merged).toEqual({ level: levelFromRows(['###']), conflicts: [] })
  })

  test('a conflict keeps ours and names the cell', () => {
    const merged = mergeLevels(...['..', '.o', '.H'].map((text) => levelFromRows([text])))
    expect(merged.level).toEqual(levelFromRows(['.o']))
    expect(said(merged)).toEqual(['layer “Things”: both sides painted these cells differently: (1, 0)'])
  })
})

describe('a change of size', () => {
  const BASE = ['#..T', '.~~.', 'H..#', '####']
  const EDITED = ['#..T', '.~~.', 'Ho.#', '####']

  test.each([
    ['rows added on top', ['>>>>', ...BASE], ['>>>>', ...EDITED]],
    ['a column added at the left', BASE.map((row) => `>${row}`), EDITED.map((row) => `>${row}`)],
    ['a row inserted in the middle', BASE.toSpliced(2, 0, '>>>>'), EDITED.toSpliced(2, 0, '>>>>')],
    ['a row deleted in the middle', BASE.toSpliced(1, 1), EDITED.toSpliced(1, 1)],
    ['the top cut off', BASE.slice(1), EDITED.slice(1)],
  ])("%s carries the other side's edit along", async (_, resized, expected) => {
    for (const merged of [mergeRows(BASE, resized, EDITED), mergeRows(BASE, EDITED, resized)]) {
      expect([await textOf(merged.level), said(merged)]).toEqual([expected, []])
    }
  })

  test('each side may grow its own edge', async () => {
    expect(await textOf(mergeRows(BASE, ['>>>>', ...BASE], [...BASE, 'oooo']).level)).toEqual([
      '>>>>',
      ...BASE,
      'oooo',
    ])
  })

  test.each([
    ['at the edge', BASE.slice(0, 2)],
    ['in the middle', BASE.toSpliced(2, 1)],
  ])('cutting off our paint %s is a conflict that keeps it', async (_, cut) => {
    const merged = mergeRows(BASE, EDITED, cut)
    expect(said(merged).join()).toMatch(/the level's size/)
    expect((await textOf(merged.level))[2]).toContain('o')
  })

  test('objects move with the rows that were inserted or deleted above them', () => {
    const plain = levelFromRows(BASE)
    const ours = { ...plain, layers: [...plain.layers, objectLayer(4, [box(1, { y: 96 })])] }
    const yAfter = (job) => mergeLevels(plain, ours, finishJob(job)).level.layers[3].objects[0].y
    expect([yAfter(insertLines(plain, 'rows', 2, 2)), yAfter(deleteLines(plain, 'rows', 1, 1))]).toEqual([
      160, 64,
    ])
  })

  test('infinite maps line up by their origins', async () => {
    const at = (x, rows) => levelFromRows(rows, { origin: { x, y: 0 } })
    const { level, conflicts } = mergeLevels(at(0, ['..']), at(-2, ['oo..']), at(0, ['.HT']))
    expect([await textOf(level), level.origin.x, conflicts]).toEqual([['oo.HT'], -2, []])
  })
})

describe('layers and objects', () => {
  test('one side may move an object while the other changes a property of it', () => {
    const side = (fields) =>
      levelOf([objectLayer(1, [box(1, { properties: [int('a', 1), int('b', 1)], ...fields })])])
    const merged = mergeLevels(
      side({}),
      side({ x: 5, properties: [int('a', 2), int('b', 1)] }),
      side({ properties: [int('a', 1), int('__proto__', 3)] }),
    )
    expect(merged).toEqual({
      level: side({ x: 5, properties: [int('a', 2), int('__proto__', 3)] }),
      conflicts: [],
    })
  })

  test('a property that both changed keeps ours', () => {
    const side = (hp) => levelOf([objectLayer(1, [box(1, { name: 'boss', properties: [int('hp', hp)] })])])
    const merged = mergeLevels(side(1), side(2), side(3))
    expect([merged.level, said(merged)]).toEqual([
      side(2),
      ['object 1 “boss”, property “hp”, value: both sides changed it'],
    ])
  })

  test('what both added under one id is kept twice, and their references follow', () => {
    const link = (value) => [{ name: 'opens', type: 'object', value }]
    const next = { nextLayerId: 11, nextObjectId: 11 }
    const ours = levelOf(
      [objectLayer(1, [box(1), box(10, { name: 'key' })]), createTileLayer(10, 'Ours', SIZE)],
      next,
    )
    const theirs = levelOf(
      [
        objectLayer(1, [box(1, { properties: link(10) }), box(10, { name: 'gate' })]),
        createTileLayer(10, 'Theirs', SIZE),
      ],
      next,
    )
    const { level, conflicts } = mergeLevels(levelOf([objectLayer(1, [box(1)])]), ours, theirs)
    expect(level.layers.map(({ id, name }) => [id, name])).toEqual([
      [1, 'Layer 1'],
      [10, 'Ours'],
      [11, 'Theirs'],
    ])
    expect(level.layers[0].objects).toEqual([
      box(1, { properties: link(11) }),
      box(10, { name: 'key' }),
      box(11, { name: 'gate' }),
    ])
    expect([level.nextLayerId, level.nextObjectId, conflicts]).toEqual([12, 12, []])
  })

  test('a layer that they moved into a group takes our edit with it', () => {
    const edited = objectLayer(1, [box(1)])
    const merged = mergeLevels(
      levelOf([objectLayer(1, []), group(2, [])]),
      levelOf([edited, group(2, [])]),
      levelOf([group(2, [objectLayer(1, [])])]),
    )
    expect(merged).toEqual({ level: levelOf([group(2, [edited])]), conflicts: [] })
  })

  test('deleting what the other side changed is a conflict that keeps ours', () => {
    const side = (x) => levelOf([group(2, [objectLayer(1, [box(1), box(2, { x })]), objectLayer(3, [])])])
    const kept = mergeLevels(side(0), side(9), levelOf([]))
    expect([kept.level, said(kept)]).toEqual([
      side(9),
      ['layer “Group 2”: they deleted it, and we changed it'],
    ])
    const gone = mergeLevels(side(0), levelOf([]), side(9))
    expect([gone.level, said(gone)[0]]).toEqual([
      levelOf([]),
      'layer “Group 2”: we deleted it, and they changed it',
    ])
  })

  test('groups that each side put inside the other both survive', () => {
    const merged = mergeLevels(
      levelOf([group(1, []), group(2, [])]),
      levelOf([group(1, [group(2, [])])]),
      levelOf([group(2, [group(1, [])])]),
    )
    expect(merged.level.layers).toEqual([group(1, [group(2, [])])])
  })
})

describe('tilesets', () => {
  const sheet = (slot, name) => ({
    slot,
    name,
    tileWidth: 16,
    tileHeight: 16,
    sheet: {
      image: { path: `/${name}.png`, width: 32, height: 32 },
      columns: 2,
      rows: 2,
      margin: 0,
      spacing: 0,
    },
    tiles: {},
    wangSets: [],
    art: 'square',
    offset: { x: 0, y: 0 },
    properties: [],
  })
  const using = (...tilesets) => createLevel({ ...SIZE, tilesets: [BUILT_IN_TILESET, ...tilesets] })
  const artAt = (level, x) => {
    const cell = getCell(level.layers[0].cells, x, 0)
    const tileset = level.tilesets.find(({ slot }) => slot === slotOf(cell))
    return { name: tileset.name, ...placeOfTile(tileset.sheet, tileIdOf(cell)) }
  }

  test('two that were added under one slot keep their own cells', () => {
    const side = (name, x) => painted(using(sheet(2, name)), 1, x, 0, makeCell(2, 1))
    const { level, conflicts } = mergeLevels(using(), side('cave', 0), side('town', 1))
    expect([artAt(level, 0).name, artAt(level, 1).name, conflicts]).toEqual(['cave', 'town', []])
  })

  test('a tile keeps its art when the other side widened the sheet', () => {
    const { idSizes: _, ...wider } = withSheetImage(sheet(2, 'cave'), {
      path: '/cave.png',
      width: 48,
      height: 32,
    }).sheet
    const ours = painted(using(sheet(2, 'cave')), 1, 0, 0, makeCell(2, 2))
    const theirs = painted(using({ ...sheet(2, 'cave'), sheet: wider }), 1, 1, 0, makeCell(2, 2))
    const { level, conflicts } = mergeLevels(using(sheet(2, 'cave')), ours, theirs)
    expect([artAt(level, 0), artAt(level, 1), conflicts]).toMatchObject([{ x: 0, y: 1 }, { x: 2, y: 0 }, []])
  })

  test('one that we removed stays if they painted with it', () => {
    const base = using(sheet(2, 'cave'))
    const merged = mergeLevels(base, using(), painted(base, 1, 0, 0, makeCell(2, 0)))
    expect([artAt(merged.level, 0).name, merged.conflicts.length]).toEqual(['cave', 1])
  })
})
