import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { makeCell } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { stampFromRows } from '../paint/paint'
import {
  box,
  FLOOR,
  gridOf,
  maskOf,
  maskRows,
  material,
  namesAt,
  paintBox,
  rowsOf,
  sheetTileset,
  tableOf,
  THINGS,
  WALLS,
} from '../testing/editing'
import { takeClip } from './clip'
import { placeClip } from './floating'
import { moveSelection, turnSelection } from './moveSelection'

const AUTO = { target: 'auto' }
const move = (level, destination, rect, x, options) =>
  finishJob(moveSelection(level, destination, maskOf(level, rect), { x, y: 0 }, options))

test('moves every layer under Auto, and what lands is what is seen', () => {
  const { level, selection } = move(levelFromRows(['o#.#o']), AUTO, box(0, 0, 2), 3)
  expect(rowsOf(level)).toEqual(['  .o#'])
  expect(maskRows(selection)).toEqual(['...xx'])
})

test('moves the chosen layer alone unless all are asked for', () => {
  const level = levelFromRows(['o  '])
  expect(rowsOf(move(level, { target: THINGS }, box(0, 0), 2).level)).toEqual(['. o'])
  expect(namesAt(move(level, { target: THINGS, allLayers: true }, box(0, 0), 2).level, 2, 0)).toEqual([
    'Floor',
    'Coin',
  ])
})

test('moves or copies a selection that spans the seam', () => {
  const level = levelFromRows(['o   #'], { wrap: true })
  expect(rowsOf(move(level, AUTO, box(4, 0, 2), 2).level)).toEqual([' #o  '])
  expect(rowsOf(move(level, AUTO, box(4, 0, 2), 2, { copy: true }).level)).toEqual(['o#o #'])
})

test('a wall and a thing that share a cell both arrive', () => {
  const level = paintBox(levelFromRows(['o ']), material('wall'), box(0, 0), { target: WALLS })
  expect(namesAt(move(level, AUTO, box(0, 0), 1).level, 1, 0)).toEqual(['Floor', 'Wall', 'Coin'])
})

test('rotates about the middle, staying in the level', () => {
  const level = levelFromRows(['#o~', '   ', '   '])
  expect(
    rowsOf(finishJob(turnSelection(level, AUTO, maskOf(level, box(0, 0, 3)), 'clockwise')).level),
  ).toEqual([' # ', ' o ', ' ~ '])
})

test('turns that cancel out give the same cells back', () => {
  const tilesets = [sheetTileset(2, 'cave', 8, 8)]
  const side = fc.integer({ min: 1, max: 6 })
  const turns = fc.constantFrom(
    ['flipX', 'flipX'],
    ['clockwise', 'anticlockwise'],
    ['flipX', 'flipY', 'clockwise', 'clockwise'],
  )
  fc.assert(
    fc.property(side, side, turns, (width, height, list) => {
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (__, x) => makeCell(2, y * 8 + x)),
      )
      const area = box(6, 6, width, height)
      const level = paintBox(
        createLevel({ width: 18, height: 18, tilesets }),
        stampFromRows(rows, tilesets),
        area,
      )
      const turned = list.reduce(
        (sofar, turn) => finishJob(turnSelection(sofar.level, AUTO, sofar.selection, turn)),
        { level, selection: maskOf(level, area) },
      )
      expect(tableOf(gridOf(turned.level, FLOOR))).toEqual(tableOf(gridOf(level, FLOOR)))
    }),
  )
})

test('a clip pastes into another level with its tilesets', () => {
  const source = levelFromRows(['#o'])
  const clip = finishJob(takeClip(source, source.layers, maskOf(source, box(0, 0, 2))))
  const { level } = finishJob(
    placeClip(createLevel({ width: 4, height: 1, tilesets: [] }), AUTO, clip, { x: 1, y: 0 }),
  )
  expect(rowsOf(level)).toEqual([' #o '])
  expect(level.tilesets).toEqual(source.tilesets)
})
