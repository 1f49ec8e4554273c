import fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { makeCell, tileIdOf } from '../../level/cell'
import { createLevel } from '../../level/createLevel'
import { cellInLevel, neighbourSteps } from '../../level/neighbours'
import { levelFromRows } from '../../testing/levelFromRows'
import { fillRegion } from '../paint/fillRegion'
import { stampFromRows } from '../paint/paint'
import {
  anyBox,
  anyLayout,
  box,
  cellsOf,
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
} from '../testing/editing'
import { alikeCells } from './alikeCells'
import { floodRegion } from './floodRegion'
import { NO_SYMMETRY } from './symmetry'

const fill = (level, paint, x, y, settings = {}) =>
  finishJob(fillRegion(level, { target: 'auto', ...settings }, paint, { x, y }))

test('fill follows hex neighbours', () => {
  const tilesets = [sheetTileset(2, 'hexes', 4, 1)]
  const stampOf = (rows) =>
    stampFromRows(
      rows.map((row) => row.map((id) => makeCell(2, id))),
      tilesets,
    )
  const layout = { kind: 'hexagonal', staggerAxis: 'y', staggerIndex: 'odd', sideLength: 16 }
  const level = paintBox(
    createLevel({ width: 3, height: 3, layout, tilesets }),
    stampOf([
      [1, 2, 2],
      [2, 1, 2],
      [2, 2, 1],
    ]),
    box(0, 0, 3, 3),
  )
  expect(tableOf(gridOf(fill(level, stampOf([[3]]), 1, 1), FLOOR), tileIdOf)).toEqual([
    [1, 2, 2],
    [2, 3, 2],
    [2, 2, 3],
  ])
})

test('fill compares whole cells and crosses the seam', () => {
  expect(rowsOf(fill(levelFromRows(['..o.#..'], { wrap: true }), material('water'), 0, 0))).toEqual([
    '~~o.#~~',
  ])
})

test('walls are alike whatever floor they hide', () => {
  const level = paintBox(levelFromRows(['. ~.']), material('wall'), box(0, 0, 3))
  expect(rowsOf(fill(level, material('brickWall'), 0, 0))).toEqual(['BBB.'])
})

test("fill doesn't leave the selection and come back", () => {
  const level = levelFromRows(['.....'])
  expect(
    rowsOf(fill(level, material('water'), 0, 0, { selection: maskOf(level, box(0, 0, 2), box(3, 0, 2)) })),
  ).toEqual(['~~...'])
})

test('a mirrored fill stops at its own walls', () => {
  const symmetry = { ...NO_SYMMETRY, mirrorX: true }
  expect(rowsOf(fill(levelFromRows(['.#.#...']), material('water'), 0, 0, { symmetry }))).toEqual(['~#.#~~~'])
})

test('same tile takes every shape of a material', () => {
  expect(maskRows(finishJob(alikeCells(levelFromRows(['##.#', '#..o']), 'auto', { x: 0, y: 0 })))).toEqual([
    'xx.x',
    'x...',
  ])
})

test('the region equals a plain search on every layout', () => {
  const topology = fc.record({ wrap: fc.boolean(), neighbours: fc.constantFrom(4, 6), layout: anyLayout })
  const start = fc.record({ x: fc.nat(65), y: fc.nat(64) })
  fc.assert(
    fc.property(topology, fc.array(anyBox, { maxLength: 6 }), start, (settings, walls, seed) => {
      const level = walls.reduce(
        (sofar, rect) => paintBox(sofar, material('wall'), rect),
        createLevel({ width: 66, height: 65, ...settings }),
      )
      const look = ({ x, y }) => namesAt(level, x, y).join()
      const found = new Map([[`${seed.x},${seed.y}`, seed]])
      for (const { x, y } of found.values()) {
        for (const step of neighbourSteps(level, x, y)) {
          const next = cellInLevel(level, { x: x + step.x, y: y + step.y })
          if (next && !found.has(`${next.x},${next.y}`) && look(next) === look(seed))
            found.set(`${next.x},${next.y}`, next)
        }
      }
      const cells = cellsOf(finishJob(floodRegion(level, 'auto', seed)))
      expect(cells.length).toBe(found.size)
      expect(cells.filter((cell) => !found.has(cell))).toEqual([])
    }),
    { numRuns: 30 },
  )
})
