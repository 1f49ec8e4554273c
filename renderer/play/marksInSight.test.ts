import { expect, it } from 'vitest'
import { createLevel } from '../../shared/level/createLevel'
import { createView } from '../../shared/views/createView'
import { marksInSight, MAX_MARKS } from './marksInSight'

const SIDE = 64
const view = createView('square', createLevel({ width: SIDE, height: SIDE }))
const everyCell = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: i % SIDE, y: Math.floor(i / SIDE) }))

/** Looks at the level's top left corner through a square pane. */
function marksAt(zoom, size) {
  const middle = size / 2 / zoom
  return marksInSight({ view, camera: { x: middle, y: middle, zoom, width: size, height: size } }, everyCell)
}

it('marks each cell in sight, and no other', () => {
  expect(marksAt(1, 96).map(({ cell }) => cell)).toEqual(everyCell.filter(({ x, y }) => x < 3 && y < 3))
})

it('thins out marks that would overlap', () => {
  expect(marksAt(1 / 32, 60)).toHaveLength(25)
})

it('never gives more than a frame can draw', () => {
  expect(marksAt(1, 2000)).toHaveLength(MAX_MARKS)
})
