import fc from 'fast-check'
import { expect, it } from 'vitest'
import { finishJob } from '../../job'
import { cellInLevel, neighbourSteps } from '../../level/neighbours'
import { levelFromRows } from '../../testing/levelFromRows'
import { RoleMap } from '../RoleMap'
import { findPath } from './findPath'
import { floodWalk } from './floodWalk'

const row = fc
  .array(fc.constantFrom(...'...#'.split('')), { minLength: 8, maxLength: 8 })
  .map((cells) => cells.join(''))
const settings = fc.record({
  wrap: fc.boolean(),
  neighbours: fc.constantFrom(4, 6),
  layout: fc.constantFrom(
    { kind: 'orthogonal' },
    { kind: 'orthogonal' },
    { kind: 'staggered', staggerAxis: 'y', staggerIndex: 'odd' },
    { kind: 'hexagonal', staggerAxis: 'x', staggerIndex: 'even', sideLength: 16 },
  ),
})

const neighboursOf = (level, { x, y }) =>
  neighbourSteps(level, x, y).flatMap((step) => cellInLevel(level, { x: x + step.x, y: y + step.y }) ?? [])

it('finds a shortest walk to just the cells that the flood reaches', () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: 7, maxLength: 7 }), settings, (rows, settings) => {
      const level = levelFromRows(rows, settings)
      const roles = RoleMap.of(level)
      const from = { x: 2, y: 3 }
      const distances = new Map([[roles.indexOf(from), 0]])
      for (const [index, distance] of distances) {
        for (const cell of neighboursOf(level, roles.cellOf(index))) {
          const next = roles.indexOf(cell)
          if (rows[cell.y][cell.x] === '.' && !distances.has(next)) distances.set(next, distance + 1)
        }
      }
      finishJob(floodWalk(roles, from)).forEach((reached, index) => {
        const path = findPath(roles, from, roles.cellOf(index))
        expect(reached === 1).toBe(distances.has(index))
        expect(path?.length).toBe(distances.get(index))
        path?.forEach((cell, i) => expect(neighboursOf(level, path[i - 1] ?? from)).toContainEqual(cell))
      })
    }),
    { numRuns: 40 },
  )
})
