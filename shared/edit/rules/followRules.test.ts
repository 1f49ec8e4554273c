import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { FLIP_HORIZONTAL, FLIP_VERTICAL } from '../../level/cell'
import { withLaidTiles } from '../../level/laidTiles'
import { neighbourSteps } from '../../level/neighbours'
import { paintedTile } from '../../level/stacks'
import { raisedBy, sculpt } from '../heights/sculpt'
import { duplicateLayer } from '../layers/duplicateLayer'
import { removeLayer } from '../layers/layerPlace'
import { deleteLines, insertLines, resizeLevel, shiftLevel } from '../levels/reshape'
import { eraseCells } from '../paint/paintCells'
import { moveSelection } from '../selection/moveSelection'
import { anyLayout, box, maskOf, maskRows, material, paintBox, WALLS } from '../testing/editing'
import { removeCollectionTiles, removeTileset } from '../tilesets/removeTiles'
import { followRules, rerunRules } from './followRules'
import { cellsMadeBy, rulesAt } from './madeBy'
import { changeDressing, replaceRules } from './ruleLayers'
import {
  allTiles,
  anyRules,
  art,
  ART_SLOT,
  dressedLevel,
  DRESSING,
  FLOOR,
  group,
  is,
  isNot,
  layerOf,
  paintValue,
  rule,
  ruleRows,
  setOf,
  tile,
  tilesAt,
  VALUE_SLOT,
  VALUES,
  WALL,
} from './testing/dressed'
import { changeValue } from './valueLayers'

const TOP = rule(1, [is(WALL), isNot(WALL, 0, -1)], { outside: 0 })
const BODY = rule(2, [is(WALL)])
const follow = (before, after) => finishJob(followRules(before, after))

describe('rules', () => {
  test('the first that fits a cell ends it', () => {
    expect(ruleRows(dressedLevel([' # ', '###', '##.'], [TOP, BODY]))).toEqual([' 1 ', '121', '22 '])
  })

  test('a test beyond the edge fails unless the rule says what lies there', () => {
    const rowsWith = (outside) => ruleRows(dressedLevel(['#', '#'], [{ ...TOP, outside }, BODY]))
    expect([undefined, 0, WALL].map(rowsWith)).toEqual([
      ['2', '2'],
      ['1', '2'],
      ['2', '2'],
    ])
  })

  test('one that goes on lies over the later ones, unless its tile is opaque', () => {
    const made = (first) =>
      tilesAt(dressedLevel(['#'], [{ ...TOP, stops: false, ...first }, BODY]), 0, 0).map((each) => each.rule)
    const choices = [[tile(1, 0, 0, true)]]
    expect(made({})).toEqual([2, 1])
    expect(made({ choices })).toEqual([1])
    expect(made({ choices, alpha: 0.5 })).toEqual([2, 1])
    expect(made({ choices, offset: { x: 1, y: 0 } })).toEqual([2, 1])
  })

  test('a mirrored fit flips its tiles, and moves them the other way', () => {
    const stamp = { stamp: true, choices: [[tile(1, 3, 3), tile(2, 4, 3)]], offset: { x: 2, y: 5 } }
    const level = dressedLevel(
      ['.#.'],
      [rule(1, [is(WALL), is(FLOOR, 1, 0)], { ...stamp, flipX: true, stops: false })],
    )
    expect(tilesAt(level, 1, 0).map(({ cell, x, y }) => [cell, x, y])).toEqual([
      [art(1), 2, 5],
      [art(2), 18, 5],
      [art(1, FLIP_HORIZONTAL), -2, 5],
      [art(2, FLIP_HORIZONTAL), -18, 5],
    ])
  })

  test('every nth cell may be a checker', () => {
    const rowsWith = (rest) =>
      ruleRows(dressedLevel(['####', '####'], [rule(1, [], { every: { x: 2, y: 1 }, ...rest })]))
    expect(rowsWith({ from: { x: 1, y: 0 } })).toEqual([' 1 1', ' 1 1'])
    expect(rowsWith({ checker: 'horizontal' })).toEqual(['1 1 ', ' 1 1'])
  })

  test('more than 32 are still tried in order', () => {
    const rules = Array.from({ length: 70 }, (_, i) =>
      rule(i + 1, [is(i === 31 || i > 63 ? WALL : FLOOR)], { stops: i > 31 }),
    )
    expect(tilesAt(dressedLevel(['#'], rules), 0, 0).map((each) => each.rule)).toEqual([65, 32])
  })

  test('they see across the seam', () => {
    const side = rule(1, [is(WALL), isNot(WALL, -1, 0)], { outside: 0 })
    const level = dressedLevel(['#   '], [side, BODY], { wrap: true })
    expect(ruleRows(level)).toEqual(['1   '])
    expect(ruleRows(paintValue(level, WALL, box(3, 0)))).toEqual(['2  1'])
  })

  test.each(['x', 'y'])(
    'on hexagons staggered along %s, a step and its mirrors reach neighbours in every line',
    (staggerAxis) => {
      const layout = { kind: 'hexagonal', staggerAxis, staggerIndex: 'odd', sideLength: 8 }
      const sides = [[1, 0], staggerAxis === 'y' ? [1, -1] : [1, 1]]
      const rules = sides.map(([x, y], i) => rule(i + 1, [is(WALL, x, y)], { flipX: true, flipY: true }))
      for (const at of [2, 3]) {
        const level = paintValue(
          dressedLevel([], rules, { width: 6, height: 6, layout, neighbours: 6 }),
          WALL,
          box(at, at),
        )
        const made = allTiles(level).flatMap((row, y) =>
          row.flatMap((tiles, x) => (tiles.length > 0 ? `${x - at},${y - at}` : [])),
        )
        expect(new Set(made)).toEqual(new Set(neighbourSteps(level, at, at).map(({ x, y }) => `${x},${y}`)))
      }
    },
  )

  test('they follow a hill as it is raised', () => {
    const brink = rule(1, [{ kind: 'height', min: -255, max: -1, relative: true, x: 0, y: -1, not: false }], {
      flipY: true,
    })
    const flat = dressedLevel(['.', '.', '.', '.'], [brink])
    const raised = finishJob(sculpt(flat, maskOf(flat, box(0, 1, 1, 2)), raisedBy(2, flat.heights)))
    expect(allTiles(raised).map(([tiles]) => tiles[0]?.cell)).toEqual([
      undefined,
      art(1),
      art(1, FLIP_VERTICAL),
      undefined,
    ])
  })

  test('they dress the roles of any level, where a wall hides its floor', () => {
    const role = (name) => ({ kind: 'role', role: name, x: 0, y: 0, not: false })
    let level = dressedLevel(
      ['   '],
      [rule(1, [role('floor')]), rule(2, [role('wall')])],
      {},
      { source: 'roles' },
    )
    level = paintBox(level, material('floor'), box(0, 0, 2))
    level = paintBox(level, material('wall'), box(1, 0), { target: WALLS })
    expect(ruleRows(level)).toEqual(['12 '])
  })

  test('nothing is made where the avoided layer has a tile', () => {
    const level = dressedLevel(['##'], [BODY], {}, { avoids: WALLS })
    expect(ruleRows(paintBox(level, material('wall'), box(1, 0)))).toEqual(['2 '])
  })

  test('optional groups and biomes choose the rules that count', () => {
    const groups = [
      group(101, [rule(1, [])], { optional: true }),
      group(102, [rule(2, [])], { biomes: ['Ice', 'Deep'], needsAllBiomes: true }),
      group(103, [rule(3, [])], { biomes: ['Ice', 'Sand'] }),
    ]
    const level = dressedLevel(['#'], setOf(groups, { biomeProperty: 'biome' }))
    const inBiomes = (...names) =>
      follow(level, {
        ...level,
        properties: [{ name: 'biome', type: 'list', value: names.map((value) => ({ type: 'enum', value })) }],
      })
    const turnedOn = finishJob(changeDressing(level, DRESSING, { optionalGroups: [101] }))
    expect([level, turnedOn, inBiomes('Ice', 'Deep'), inBiomes('Ice')].flatMap(ruleRows)).toEqual([
      ' ',
      '1',
      '2',
      '3',
    ])
  })

  test('a rule knows its cells, and a cell its rules', () => {
    const level = dressedLevel([' #', '##'], [{ ...TOP, stops: false }, BODY])
    expect(maskRows(finishJob(cellsMadeBy(level, layerOf(level), [1])))).toEqual(['.x', 'x.'])
    expect(rulesAt(level, layerOf(level), { x: 1, y: 0 }).map(({ id }) => id)).toEqual([1, 2])
  })
})

describe('stored tiles that disagree with the rules', () => {
  const stale = (x) => ({ ...paintedTile(art(9)), rule: 9, at: { x, y: 0 } })
  const level = withLaidTiles(dressedLevel(['#     '], [rule(1, [is(WALL, 1, 0)])]), DRESSING, [
    stale(2),
    stale(5),
  ])

  test('stay beyond the reach of an edit', () => {
    expect(ruleRows(paintValue(level, WALL, box(1, 0)))).toEqual(['1    9'])
    expect(ruleRows(finishJob(resizeLevel(level, { width: 8, height: 1 }, { x: 0, y: 0 })))).toEqual([
      '  9     ',
    ])
  })

  test('stay through changes that no rule can see', () => {
    const [set] = level.ruleSets
    const renamed = finishJob(replaceRules(level, { ...set, groups: [{ ...set.groups[0], name: 'Other' }] }))
    const recast = follow(level, changeValue(level, VALUE_SLOT, WALL, { role: 'water', color: '#123456' }))
    for (const each of [renamed, recast]) expect(layerOf(each).cells).toBe(layerOf(level).cells)
  })

  test('go when the rules are rerun', () => {
    expect(ruleRows(finishJob(rerunRules(level)))).toEqual(['      '])
  })
})

describe('a rule layer follows', () => {
  const level = dressedLevel(['#.'], [BODY, rule(3, [{ kind: 'group', group: 1, x: 0, y: 0, not: false }])])

  test('a value to another group', () => {
    expect(ruleRows(level)).toEqual(['23'])
    expect(ruleRows(follow(level, changeValue(level, VALUE_SLOT, FLOOR, { group: 0 })))).toEqual(['2 '])
  })

  test('the removal of a value, of its source and of its art', () => {
    expect(ruleRows(follow(level, removeCollectionTiles(level, VALUE_SLOT, [WALL])))).toEqual([' 3'])
    expect(ruleRows(follow(level, removeLayer(level, VALUES)))).toEqual(['  '])
    const bare = follow(level, removeTileset(level, ART_SLOT))
    expect(layerOf(bare).cells.bands).toEqual([[null]])
    expect(bare.ruleSets[0].groups[0].rules.map(({ choices }) => choices)).toEqual([[], []])
  })

  test('the copy of its source when both are duplicated in a group', () => {
    const folder = { ...layerOf(level, VALUES), id: 6, type: 'group', layers: level.layers.slice(3) }
    const copied = duplicateLayer({ ...level, layers: [folder], nextLayerId: 7 }, 6)
    const [values, dressing] = copied.layers[1].layers
    expect(dressing.rules.source).toBe(values.id)
  })
})

test('a stroke shares every chunk that it is not near', () => {
  const level = paintValue(dressedLevel([], [TOP, BODY], { width: 96, height: 96 }), WALL, box(0, 0, 96, 96))
  const [before, after] = [level, paintValue(level, FLOOR, box(48, 48))].map((each) =>
    layerOf(each).cells.bands.flat(),
  )
  expect(after.flatMap((chunk, i) => (chunk === before[i] ? [] : i))).toEqual([4])
})

test('stacks left over from earlier rules are dropped', () => {
  const scattered = (id) => setOf([group(100, [rule(id, [], { scatterMax: { x: 999, y: 999 } })])])
  let level = dressedLevel([], scattered(1), { width: 50, height: 50 })
  for (let id = 2; id < 9; id++) level = finishJob(replaceRules(level, scattered(id)))
  expect(level.stacks.length).toBeLessThanOrEqual(2 * 50 * 50)
  expect(allTiles(level)).toEqual(allTiles(dressedLevel([], scattered(8), { width: 50, height: 50 })))
})

test('after any edits, local recomputation equals a full rerun', () => {
  const small = (min, max) => fc.integer({ min, max })
  const anyRect = fc.record({ x: small(-3, 36), y: small(-1, 9), width: small(1, 8), height: small(1, 5) })
  const EDITS = [
    (level, rect, n) => paintValue(level, 1 + (n % 3), rect),
    (level, rect, n) => paintValue(level, 1 + (n % 3), rect),
    (level, rect) => paintBox(level, material('wall'), rect),
    (level, rect) => finishJob(eraseCells(level, [VALUES], maskOf(level, rect))),
    (level, rect, n) => finishJob(sculpt(level, maskOf(level, rect), raisedBy(n, level.heights))),
    (level, rect, n) =>
      finishJob(moveSelection(level, { target: 'auto' }, maskOf(level, rect), { x: 2 * n, y: 2 })).level,
    (level, { width, height }, n) =>
      finishJob(resizeLevel(level, { width: 30 + 2 * width, height: 7 + height }, { x: n - 2, y: n % 2 })),
    (level, { width, height }) => finishJob(shiftLevel(level, { x: 2 * width, y: 2 * height })),
    (level, { width }) => finishJob(insertLines(level, 'columns', width, 2)),
    (level, { width }) => finishJob(deleteLines(level, 'columns', width, 2)),
    (level) => follow(level, { ...level, wrap: !level.wrap }),
    (level, _, n) =>
      follow(level, changeValue(level, VALUE_SLOT, 1 + (n % 3), { role: 'wall', group: n % 2 })),
  ]
  const board = fc.record({ layout: anyLayout, wrap: fc.boolean(), neighbours: fc.constantFrom(4, 6) })
  const dressing = fc.record({
    source: fc.constantFrom(VALUES, 'roles'),
    avoids: fc.constantFrom(undefined, WALLS),
  })
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), anyRect, small(0, 4)), {
    minLength: 4,
    maxLength: 8,
  })
  fc.assert(
    fc.property(anyRules, board, dressing, edits, (rules, settings, chosen, steps) => {
      let level = dressedLevel(['##..o', '.#.#.'], rules, { width: 38, height: 10, ...settings }, chosen)
      for (const [edit, rect, n] of steps) {
        level = edit(level, rect, n)
        expect(layerOf(finishJob(rerunRules(level))).cells).toBe(layerOf(level).cells)
      }
    }),
    { numRuns: 60 },
  )
})
