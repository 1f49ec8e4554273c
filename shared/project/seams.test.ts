import { describe, expect, test } from 'vitest'
import { createLevel } from '../level/createLevel'
import { createProject, entryFor, MAIN_WORLD } from './createProject'
import { laidOut } from './laidOut'
import { cellsAcross, seamsOf } from './seams'

const room = createLevel({ width: 4, height: 3, tileWidth: 16, tileHeight: 16 })
const projectOf = (...levels) => createProject({ template: room, levels })
const home = entryFor(room, { id: 'home', x: 0, y: 0 })
const sides = (project) => seamsOf(project, 'home').map(({ side, start, end }) => [side, start, end])
const pairs = (other, place, own = room) => {
  const [seam] = seamsOf(projectOf(home, entryFor(other, { id: 'other', ...place })), 'home')
  return cellsAcross(seam, own, other).map(({ from, to }) => `${from.x},${from.y} ${to.x},${to.y}`)
}

describe('levels that touch', () => {
  test.each([
    ['along a side', { x: 64, y: 16 }, [['east', 16, 48]]],
    ['above', { x: -32, y: -48 }, [['north', 0, 32]]],
    ['at a corner only', { x: 64, y: 48 }, []],
    ['a pixel apart', { x: 65, y: 0 }, []],
    ['on another floor', { x: 64, y: 0, depth: 1 }, []],
    ['in another world', { x: 64, y: 0, world: 'dream' }, []],
  ])('%s', (_, place, expected) => {
    expect(sides(projectOf(home, entryFor(room, { id: 'other', ...place })))).toEqual(expected)
  })

  test('a linear world joins each level to the next', () => {
    const project = projectOf(home, entryFor(room, { id: 'other', x: -1, y: -1 }))
    const worlds = [{ ...MAIN_WORLD, layout: 'vertical' }]
    expect(sides(laidOut({ ...project, worlds }))).toEqual([['south', 0, 64]])
  })
})

describe('cells that meet', () => {
  test('one to one on the same grid', () => {
    expect(pairs(room, { x: -64, y: 16 })).toEqual(['0,1 3,0', '0,2 3,1'])
  })

  test('several to one where the cells differ in size', () => {
    const coarse = createLevel({ width: 1, height: 1, tileWidth: 32, tileHeight: 32 })
    expect(pairs(coarse, { x: 8, y: 48 })).toEqual(['0,2 0,0', '1,2 0,0', '2,2 0,0'])
  })

  test('none at the sides of a tower', () => {
    expect(pairs(room, { x: 64, y: 0 }, { ...room, wrap: true })).toEqual([])
  })
})
