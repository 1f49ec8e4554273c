import { expect, it } from 'vitest'
import { createLevel } from '../../level/createLevel'
import { createView } from '../../views/createView'
import { DOWN, LEFT, RIGHT, UP } from '../keys'
import { stepsToward } from './stepsToward'

function stepsFor(viewId, neighbours, keys) {
  const level = createLevel({ width: 9, height: 9, neighbours })
  return keys.map((key) => {
    const [{ x, y }] = stepsToward(level, createView(viewId, level), { x: 4, y: 4 }, key)
    return `${x},${y}`
  })
}

it.each(['square', 'iso', 'hex', 'tower'])('gives each arrow a step of its own in the %s view', (viewId) => {
  expect(stepsFor(viewId, 4, [UP, RIGHT, DOWN, LEFT])).toEqual(['0,-1', '1,0', '0,1', '-1,0'])
})

it('reaches all six sides of a hexagon', () => {
  const keys = [RIGHT, RIGHT | DOWN, DOWN, LEFT, LEFT | UP, UP]
  expect(stepsFor('hex', 6, keys)).toEqual(['1,0', '0,1', '-1,1', '-1,0', '0,-1', '1,-1'])
})
