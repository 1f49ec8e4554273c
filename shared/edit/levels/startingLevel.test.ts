import { expect, test } from 'vitest'
import { roleReader } from '../../level/cellRoles'
import { ROLE_BIT } from '../../level/role'
import { sketchLevel } from '../../level/sketchLevel'
import { startingLevel } from './startingLevel'

test.each([
  [1, 1],
  [2, 5],
  [32, 32],
  [33, 70],
])('a %i × %i room is what painting it would give', (width, height) => {
  const settings = { name: 'Room', width, height }
  const isEdge = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1
  const inside = (x, y) => (x === 1 && y === height - 2 ? ['floor', 'start'] : ['floor'])
  const painted = sketchLevel(settings, (x, y) => (isEdge(x, y) ? ['floor', 'wall'] : inside(x, y)))
  expect(startingLevel('room', settings)).toEqual(painted)
})

test('a huge room shares its floor’s chunks, and has nothing past its edge', () => {
  const level = startingLevel('room', { name: 'Huge', width: 4096, height: 4090 })
  const roles = roleReader(level)
  expect([roles.at(2000, 2000), roles.at(4095, 4089), roles.at(5, 4090)]).toEqual([
    ROLE_BIT.floor,
    ROLE_BIT.floor | ROLE_BIT.wall,
    0,
  ])
  expect(new Set(level.layers[0].cells.bands.flat()).size).toBeLessThanOrEqual(4)
})

test('a board has six neighbours, and a tower wraps', () => {
  const settings = { name: 'New', width: 8, height: 8 }
  expect(startingLevel('board', settings)).toMatchObject({ neighbours: 6, wrap: false, mode: 'walk' })
  expect(startingLevel('tower', settings)).toMatchObject({ neighbours: 4, wrap: true, mode: 'platform' })
})

test('a tower shows its start, where play would begin without one', () => {
  const tower = startingLevel('tower', { name: 'New', width: 8, height: 12 })
  expect(roleReader(tower).at(0, 11)).toBe(ROLE_BIT.start)
})

test('a size past the limits is refused', () => {
  expect(() => startingLevel('room', { name: 'Vast', width: 16_384, height: 16_384 })).toThrow(
    'over the limit',
  )
})
