import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, makeCell, tileIdOf } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { roleReader } from '../../level/cellRoles'
import { createLevel } from '../../level/createLevel'
import { withLaidTiles } from '../../level/laidTiles'
import { changedChunks } from '../../level/levelChanges'
import { ROLE_BIT } from '../../level/role'
import { paintedTile } from '../../level/stacks'
import { valueLayersOf } from '../../level/values'
import { placeAtTop } from '../layers/layerPlace'
import { layersToRead } from '../layers/targetLayers'
import {
  art,
  ART_SLOT,
  COIN,
  dressedLevel,
  DRESSING,
  is,
  layerOf,
  paintValue,
  rule,
  ruleRows,
  tilesAt,
  VALUE_SLOT,
  VALUES,
  valueStamp,
  WALL,
} from '../rules/testing/dressed'
import { addValueLayer } from '../rules/valueLayers'
import { takeClip } from '../selection/clip'
import { placeClip } from '../selection/floating'
import { moveSelection, turnSelection } from '../selection/moveSelection'
import { box, FLOOR, maskOf, material, paintBox, sheetTileset, tableOf, THINGS } from '../testing/editing'
import { withRole } from '../tilesets/updateTiles'
import { updateTileset } from '../tilesets/updateTileset'
import { stampFromRows } from './paint'

const dressed = dressedLevel(['#  '], [rule(1, [is(WALL)])])
const clipOf = (level, target, rect) =>
  finishJob(takeClip(level, layersToRead(level, target), maskOf(level, rect)))

describe('values', () => {
  test.each(['auto', FLOOR, VALUES, DRESSING])('go to their layer when the target is %s', (target) => {
    expect(ruleRows(paintValue(dressed, WALL, box(2, 0), { target }))).toEqual(['1 1'])
  })

  test('are never flipped by symmetry', () => {
    const level = paintValue(dressed, WALL, box(0, 0), {
      symmetry: { mirrorX: true, mirrorY: false, repeat: 1 },
    })
    expect(getCell(layerOf(level, VALUES).cells, 2, 0)).toBe(makeCell(VALUE_SLOT, WALL))
  })

  test('bring a layer to a level that has none', () => {
    const level = paintBox(createLevel({ width: 2, height: 1 }), valueStamp(dressed, WALL), box(1, 0))
    expect(valueLayersOf(level).map(({ name }) => name)).toEqual(['Values'])
    expect(roleReader(level).at(1, 0)).toBe(ROLE_BIT.wall)
  })

  test('go by name into a level that numbers them differently, or lacks them', () => {
    const blank = createLevel({ width: 2, height: 1 })
    const values = ['Lava', 'Wall'].map((name) => ({ name, color: '#000000', group: 0, role: 'wall' }))
    const other = addValueLayer(blank, placeAtTop(blank, null), values)
    const level = [WALL, COIN].reduce(
      (to, value, x) => paintBox(to, valueStamp(dressed, value), box(x, 0)),
      other,
    )
    const nameOf = (cell) => level.tilesets.at(-1).tiles[tileIdOf(cell)].value.name
    expect(tableOf(layerOf(level, VALUES).cells, nameOf)).toEqual([['Wall', 'Coin']])
  })

  test('take their dressing along in a move, and again in the next', () => {
    const move = ({ level, selection }) =>
      finishJob(moveSelection(level, { target: 'auto' }, selection, { x: 1, y: 0 }))
    const once = move({ level: dressed, selection: maskOf(dressed, box(0, 0)) })
    expect([once, move(once)].flatMap(({ level }) => ruleRows(level))).toEqual([' 1 ', '  1'])
  })
})

test('value and rule layers refuse tiles, and say what to do', () => {
  const paintOn = (target) => () => paintBox(dressed, material('wall'), box(0, 0), { target })
  expect(paintOn(VALUES)).toThrow('“Values” holds values, not tiles')
  expect(paintOn(DRESSING)).toThrow('“Cave” is made by rules. Paint “Values”')
})

describe('a painted stack', () => {
  const at = { x: 0, y: 0 }
  const STACK = [paintedTile(art(1)), { ...paintedTile(art(2)), x: 3, alpha: 0.5 }]
  const level = withLaidTiles(
    dressed,
    FLOOR,
    STACK.map((tile) => ({ ...tile, at })),
  )
  const paintArt = (on, id, settings) =>
    paintBox(on, stampFromRows([[art(id)]], on.tilesets), box(0, 0), { target: FLOOR, ...settings })

  test('is replaced by a tile, or with stacking on gets it on top, once', () => {
    expect(tilesAt(paintArt(level, 5), 0, 0, FLOOR)).toEqual([paintedTile(art(5))])
    const stacked = paintArt(level, 5, { stacks: true })
    expect(tilesAt(stacked, 0, 0, FLOOR)).toEqual([...STACK, paintedTile(art(5))])
    expect(paintArt(stacked, 5, { stacks: true })).toBe(stacked)
  })

  test('is pasted whole into a level with other slots', () => {
    const other = createLevel({ width: 2, height: 1, tilesets: [sheetTileset(ART_SLOT, 'other', 2, 2)] })
    const pasted = finishJob(
      placeClip(other, { target: FLOOR }, clipOf(level, FLOOR, box(0, 0)), { x: 1, y: 0 }),
    ).level
    expect(pasted.tilesets.map(({ name }) => name)).toEqual(['other', 'cave'])
    expect(tilesAt(pasted, 1, 0, FLOOR)).toEqual(
      STACK.map((tile, i) => ({ ...tile, cell: makeCell(3, i + 1) })),
    )
  })

  test('turns as a whole', () => {
    const turned = finishJob(
      turnSelection(level, { target: FLOOR }, maskOf(level, box(0, 0)), 'clockwise'),
    ).level
    expect(tilesAt(turned, 0, 0, FLOOR)[1]).toMatchObject({
      cell: art(2, FLIP_DIAGONAL | FLIP_HORIZONTAL),
      x: 0,
      y: 3,
    })
  })

  test('has the roles of all its tiles', () => {
    const withCoin = updateTileset(level, ART_SLOT, (tileset) => withRole(tileset, [2], 'coin'))
    expect(roleReader(withCoin).at(0, 0)).toBe(ROLE_BIT.floor | ROLE_BIT.coin | ROLE_BIT.wall)
  })

  test('made by two drafts of one level never shares a number', () => {
    const [first, second] = [5, 6].map((id) => paintArt(level, id, { stacks: true }))
    expect(changedChunks(first, second)).toHaveLength(1)
  })
})

test('tiles copied from a rule layer become painted ones', () => {
  const clip = clipOf(dressed, DRESSING, box(0, 0))
  const { level } = finishJob(placeClip(dressed, { target: THINGS }, clip, { x: 1, y: 0 }))
  expect(getCell(layerOf(level, THINGS).cells, 1, 0)).toBe(art(1))
})
