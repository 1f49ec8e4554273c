import { expect, test } from 'vitest'
import { createLevel } from '../level/createLevel'
import { dragged, entryToward, freePlaceNear, nudged, resizedBox, roomBeside } from './arrange'
import { createProject, MAIN_WORLD } from './createProject'
import { laidOut } from './laidOut'

const template = createLevel({ width: 10, height: 10, tileWidth: 10, tileHeight: 10 })
const [RIGHT, LEFT, DOWN] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
]

/** Levels of 100 × 100 px, named a, b, c and so on. */
function projectOf(layout, ...places) {
  const levels = places.map(([x, y], i) => {
    const id = 'abcd'[i]
    return { id, name: id, world: MAIN_WORLD.id, depth: 0, x, y, width: 100, height: 100 }
  })
  const worlds = [{ ...MAIN_WORLD, layout, grid: { width: 50, height: 25 } }]
  return laidOut(createProject({ template, levels, worlds }))
}

const placesOf = ({ levels }) => levels.map(({ id, x, y }) => `${id} ${x},${y}`)

test.each([
  ['to a cell in the open', { x: 33, y: 408 }, 12, 'b 330,410'],
  ['to a near edge, with its cells in line', { x: -188, y: 37 }, 12, 'b 103,41'],
  ['to a near corner', { x: -188, y: 8 }, 12, 'b 103,1'],
  ['anywhere with no reach', { x: -188.2, y: 8 }, null, 'b 112,8'],
])('in a free world a level is dragged %s', (_, by, reach, place) => {
  expect(placesOf(dragged(projectOf('free', [3, 1], [300, 0]), ['b'], by, reach))[1]).toBe(place)
})

test('levels that are dragged together keep their distance, on the grid of a grid world', () => {
  const project = projectOf('grid', [0, 0], [100, 25], [500, 0])
  expect(placesOf(dragged(project, ['a', 'b'], { x: -60, y: 15 }, null))).toEqual([
    'a -50,25',
    'b 50,50',
    'c 500,0',
  ])
  expect(dragged(project, ['a'], { x: 4, y: 4 }, 12)).toBe(project)
})

test('in a linear world a drag or a nudge changes the order', () => {
  const row = projectOf('horizontal', [], [], [])
  expect(dragged(row, ['a'], { x: 40, y: 300 }, 12)).toBe(row)
  expect(placesOf(dragged(row, ['a'], { x: 60, y: 0 }, 12))).toEqual(['b 0,0', 'a 100,0', 'c 200,0'])
  expect(placesOf(nudged(row, ['c'], LEFT, false))).toEqual(['a 0,0', 'c 100,0', 'b 200,0'])
  expect(placesOf(nudged(row, ['a'], RIGHT, true))).toEqual(['b 0,0', 'c 100,0', 'a 200,0'])
  for (const way of [LEFT, DOWN]) expect(nudged(row, ['a'], way, false)).toBe(row)
})

test('a nudge goes one cell, or on to the next edge', () => {
  const project = projectOf('free', [0, 0], [333, 0])
  expect(placesOf(nudged(project, ['a'], RIGHT, false))[0]).toBe('a 10,0')
  expect(placesOf(nudged(project, ['a'], RIGHT, true))[0]).toBe('a 233,0')
  expect(nudged(project, ['a'], LEFT, true)).toBe(project)
})

test('an arrow leads to the level straight ahead, before a nearer one at a corner', () => {
  const project = projectOf('free', [0, 0], [100, 100], [150, 0])
  expect(entryToward(project, 'a', RIGHT).id).toBe('c')
  expect(entryToward(project, 'a', DOWN).id).toBe('b')
  expect(entryToward(project, 'a', LEFT)).toBeUndefined()
})

test('there is room beside a level only where no other lies', () => {
  const project = projectOf('free', [0, 0], [120, 0])
  const room = roomBeside(project, project.levels[0], { width: 40, height: 30 })
  expect(room.map(({ x, y }) => `${x},${y}`)).toEqual(['0,100', '-40,0', '0,-30'])
})

test.each([
  ['by whole cells', 'free', { x: 1, y: 1 }, { x: 24, y: -26 }, [0, 0, 120, 70]],
  ['from its top left', 'free', { x: -1, y: -1 }, { x: -10, y: 20 }, [-10, 20, 110, 80]],
  ["to a near level's edge", 'free', { x: 1, y: 0 }, { x: 192, y: 50 }, [0, 0, 300, 100]],
  ['to one cell at least', 'free', { x: -1, y: 0 }, { x: 900, y: 0 }, [90, 0, 10, 100]],
  ['to the grid', 'grid', { x: 1, y: 0 }, { x: 30, y: 0 }, [0, 0, 150, 100]],
])('a level is resized %s', (_, layout, grip, by, [x, y, width, height]) => {
  const project = projectOf(layout, [0, 0], [300, 0])
  const box = resizedBox(project, project.levels[0], { width: 10, height: 10 }, { grip, by, reach: 12 })
  expect(box).toEqual({ x, y, width, height })
})

test('a new level never lands on another', () => {
  const project = projectOf('free', [0, 0], [100, 0])
  const place = (x, y, depth = 0) =>
    freePlaceNear(project, MAIN_WORLD, depth, { x, y, width: 100, height: 100 })
  expect(place(90, 40)).toEqual({ x: 100, y: 100 })
  expect(place(404, 0)).toEqual({ x: 400, y: 0 })
  expect(place(0, 0, 1)).toEqual({ x: 0, y: 0 })
})
