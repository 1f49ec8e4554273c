import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { makeCell, tileIdOf } from '../../level/cell'
import { forEachCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { neighbourSteps } from '../../level/neighbours'
import { setCells } from '../../testing/setCells'
import { createView } from '../../views/createView'
import { stampFromRows } from '../paint/paint'
import { paintCells } from '../paint/paintCells'
import { anchorUnder } from '../paint/stampPlaces'
import { turnStamp } from '../paint/turnStamp'
import { takeClip } from '../selection/clip'
import { turnSelection } from '../selection/moveSelection'
import {
  box,
  cellsOf,
  FLOOR,
  gridOf,
  maskOf,
  material,
  paintBox,
  sheetTileset,
  WALLS,
} from '../testing/editing'
import { NO_SYMMETRY } from './symmetry'

const AUTO = { target: 'auto' }
const TURNS = ['flipX', 'flipY', 'clockwise', 'anticlockwise']
const tilesets = [sheetTileset(2, 'cave', 8, 8)]

const SHAPES = [
  ['square', 4, {}],
  ['hex board', 6, { neighbours: 6 }],
  ...['staggered', 'hexagonal'].flatMap((kind) =>
    ['x', 'y'].flatMap((staggerAxis) =>
      ['odd', 'even'].map((staggerIndex) => [
        `${kind} ${staggerAxis} ${staggerIndex}`,
        kind === 'hexagonal' ? 6 : 4,
        { layout: { kind, staggerAxis, staggerIndex, sideLength: 16 } },
      ]),
    ),
  ),
]

function placesById(level) {
  const places = []
  forEachCell(gridOf(level, FLOOR), (cell, x, y) => (places[tileIdOf(cell)] = { x, y }))
  return places
}

/** For each tile, the tiles that touch it. */
function touching(level) {
  const places = placesById(level)
  return places.map(({ x, y }) =>
    places.flatMap((other, id) =>
      neighbourSteps(level, x, y).some((step) => x + step.x === other.x && y + step.y === other.y) ? id : [],
    ),
  )
}

const side = fc.integer({ min: 1, max: 5 })
const start = fc.integer({ min: 16, max: 17 })
const anyArea = fc.record({ x: start, y: start, width: side, height: side })
const numbered = ({ width, height }) =>
  stampFromRows(
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (__, x) => makeCell(2, y * 8 + x)),
    ),
    tilesets,
  )
const SEEDED = { seed: 1, numRuns: 30 }

describe.each(SHAPES)('%s', (_, sides, settings) => {
  const blank = (width = 40, height = 40) => ({ ...createLevel({ width, height, tilesets }), ...settings })
  const turned = (level, area, turns) =>
    turns.reduce((sofar, turn) => finishJob(turnSelection(sofar.level, AUTO, sofar.selection, turn)), {
      level,
      selection: maskOf(level, area),
    }).level

  test('a turned selection or stamp keeps every neighbour', () => {
    fc.assert(
      fc.property(anyArea, fc.array(fc.constantFrom(...TURNS), { maxLength: 4 }), (area, turns) => {
        const level = paintBox(blank(), numbered(area), area)
        expect(touching(turned(level, area, turns))).toEqual(touching(level))
        const picked = finishJob(takeClip(level, level.layers, maskOf(level, area)))
        const stamp = turns.reduce((sofar, turn) => finishJob(turnStamp(level, sofar, turn)), picked)
        const { x, y } = anchorUnder(level.layout, stamp, { x: 21, y: 21 })
        const stamped = paintBox(blank(), stamp, box(x, y, stamp.width, stamp.height))
        expect(touching(stamped)).toEqual(touching(level))
      }),
      SEEDED,
    )
  })

  test('a turn goes clockwise by one side', () => {
    const [middle, level] = [{ x: 20, y: 20 }, blank()]
    const [step] = neighbourSteps(level, middle.x, middle.y)
    const pair = [middle, { x: middle.x + step.x, y: middle.y + step.y }]
    const before = setCells(
      level,
      FLOOR,
      pair.map(({ x, y }, id) => [x, y, makeCell(2, id)]),
    )
    const selection = maskOf(level, ...pair.map(({ x, y }) => box(x, y)))
    const view = createView(sides === 6 ? 'hex' : 'iso', level)
    function heading(drawn) {
      const [from, to] = placesById(drawn).map(({ x, y }) => view.gridToWorld({ x: x + 0.5, y: y + 0.5 }))
      return Math.atan2(to.y - from.y, to.x - from.x)
    }
    const after = finishJob(turnSelection(before, AUTO, selection, 'clockwise')).level
    expect(Math.sin(heading(after) - heading(before))).toBeGreaterThan(0.2)
  })

  test('a mirrored stroke keeps every neighbour', () => {
    const size = fc.integer({ min: 39, max: 40 })
    fc.assert(
      fc.property(anyArea, size, size, fc.boolean(), (area, width, height, mirrorX) => {
        const level = blank(width, height)
        const stroke = { ...area, x: area.x - 8, y: area.y - 6 }
        const symmetry = { ...NO_SYMMETRY, mirrorX, mirrorY: !mirrorX }
        const alone = paintBox(level, numbered(area), stroke)
        const both = paintBox(level, numbered(area), stroke, { symmetry })
        const originals = placesById(alone).flatMap(({ x, y }) => [[x, y, 0]])
        fc.pre(cellsOf(gridOf(both, FLOOR)).length === 2 * originals.length)
        expect(touching(setCells(both, FLOOR, originals))).toEqual(touching(alone))
      }),
      SEEDED,
    )
  })
})

test('mirrored strokes cover a hex board with equal sides', () => {
  const level = createLevel({ width: 4, height: 4, neighbours: 6 })
  const settings = { ...AUTO, symmetry: { ...NO_SYMMETRY, mirrorX: true, mirrorY: true } }
  const quarter = maskOf(level, box(0, 0, 4), box(1, 1, 2))
  const pattern = { anchor: box(0, 0), left: 0 }
  const painted = finishJob(paintCells(level, settings, material('wall'), quarter, pattern))
  expect(cellsOf(gridOf(painted, WALLS))).toHaveLength(16)
})
