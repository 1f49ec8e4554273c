import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { TOWER_PHYSICS } from '../../level/physics'
import { DOWN, JUMP, LEFT, RIGHT, UP } from '../keys'
import { towerRows } from '../testing/randomTower'
import { playground } from '../testing/replay'
import { towerFromRows } from '../testing/towerFromRows'
import { AIRBORNE, CLIMBING, HOISTING, HURT, STANDING } from './Body'
import { knockBack } from './stepBody'
import { CELL } from './tuning'

const play = (rows, settings = {}) => playground(towerFromRows(rows, settings))
const FLAT = ['                    ']
const metresPerSecond = (vx) => (vx / CELL) * 3 * 60

function peakOfJump({ body, hold }) {
  hold(JUMP)
  let peak = 0
  while (body.stance === AIRBORNE) {
    hold(0)
    peak = Math.max(peak, body.y)
  }
  return peak / CELL
}

describe('running', () => {
  it('starts on the ground in the middle of column 0', () => {
    expect(play(FLAT).body).toMatchObject({ x: CELL / 2, y: 0, stance: STANDING })
  })

  it('reaches 10 m/s in a quarter of a second and loses it in an eighth', () => {
    const { body, hold } = play(FLAT)
    hold(RIGHT, 14)
    expect(metresPerSecond(body.vx)).toBeLessThan(9.5)
    hold(RIGHT)
    expect(metresPerSecond(body.vx)).toBeCloseTo(10, 2)
    hold(0, 7)
    expect(body.vx).toBeGreaterThan(0)
    hold(0)
    expect(body.atRest).toBe(true)
  })

  it('gains speed half as fast in the air', () => {
    const { body, hold } = play(FLAT)
    hold(JUMP)
    hold(RIGHT, 15)
    expect(metresPerSecond(body.vx)).toBeCloseTo(5, 1)
  })

  it('crosses the seam of a wrapped level, and stops at the side of any other', () => {
    const [wrapped, walled] = [play(FLAT), play(FLAT, { wrap: false })]
    wrapped.hold(LEFT, 30)
    walled.hold(LEFT, 30)
    expect(Math.floor(wrapped.body.x / CELL)).toBe(19)
    expect(walled.body.x).toBe(CELL / 4)
  })

  it('climbs a one-row step in 8 steps and ends at rest', () => {
    const { body, hold } = play([' X  '])
    while (body.stance !== HOISTING) hold(RIGHT)
    const { x } = body
    hold(RIGHT, 8)
    expect(body).toMatchObject({ y: CELL, vx: 0, stance: STANDING })
    expect(Math.abs(((body.x - x) / CELL) * 3 - 0.3)).toBeLessThan(0.1)
  })

  it('is stopped by two rows', () => {
    const { body, hold } = play([' X  ', ' X  '])
    hold(RIGHT, 60)
    expect(body).toMatchObject({ x: 0.75 * CELL, y: 0 })
  })
})

describe('jumping', () => {
  it('peaks at about 3 rows', () => {
    expect(peakOfJump(play(FLAT))).toBeCloseTo(3, 1)
  })

  it('follows the level’s physics', () => {
    const physics = { ...TOWER_PHYSICS, gravity: 20, jumpSpeed: 10, cellHeight: 0.5 }
    expect(peakOfJump(play(FLAT, { physics }))).toBeCloseTo(5.17, 1)
  })

  it('is stopped by a platform overhead', () => {
    expect(peakOfJump(play(['X   ', '    ', '    ', '    ']))).toBeCloseTo(1.07, 1)
  })

  it.each([
    [12, true],
    [13, false],
  ])('in step %i of walking off an edge: %s', (step, allowed) => {
    const { body, hold } = play(['@   ', 'X   ', '    ', '    ', '    '])
    while (body.stance === STANDING) hold(RIGHT)
    hold(0, step - 2)
    hold(JUMP)
    expect(body.vy > 0).toBe(allowed)
  })

  it('never falls faster than 18 m/s', () => {
    const { body, hold } = play(['@ ', ...Array(40).fill('  ')])
    hold(0, 60)
    expect((body.vy / CELL) * 60).toBeCloseTo(-18, 2)
  })
})

describe('ladders', () => {
  const LADDER = Array(10).fill('H   ')

  it('are climbed at 8 m/s, stood on and climbed down', () => {
    const { body, hold } = play(LADDER)
    hold(UP, 61)
    expect(body.y / CELL).toBeCloseTo(8, 2)
    hold(UP, 60)
    expect(body).toMatchObject({ y: 10 * CELL, stance: STANDING })
    hold(DOWN, 100)
    expect(body).toMatchObject({ y: 0, stance: STANDING })
  })

  it.each([
    ['from the ground', 0, AIRBORNE],
    ['in mid-air', JUMP, CLIMBING],
  ])('can be jumped off only if not grabbed in mid-air: %s', (_, first, stance) => {
    const { body, hold } = play(LADDER)
    hold(first)
    hold(UP, 10)
    hold(JUMP)
    expect(body.stance).toBe(stance)
  })

  it('don’t lead through a platform when grabbed in mid-air, even on sliding off', () => {
    for (let wait = 0; wait < 20; wait++) {
      const { body, hold } = play(['X   ', ...LADDER.slice(4)])
      hold(JUMP)
      hold(UP, 20 + wait)
      hold(UP | RIGHT, 40)
      expect(body.y / CELL).toBeLessThan(4.1)
    }
  })

  it.each([
    [['X   '], 5],
    [['X   ', 'X   '], 2],
  ])('lead through one row of platform at their top, but not two', (cap, row) => {
    const { body, hold } = play([...cap, ...LADDER.slice(6)])
    hold(UP, 120)
    expect(Math.floor(body.y / CELL)).toBe(row)
  })
})

it('throws a hurt player back and down through platforms for a second', () => {
  const { course, body, hold } = play(['@   ', 'XXXX', ...Array(30).fill('    ')])
  hold(RIGHT, 15)
  knockBack(course, body)
  expect(metresPerSecond(body.vx)).toBeCloseTo(-5, 1)
  hold(RIGHT | JUMP, 59)
  expect(body.stance).toBe(HURT)
  expect(body.y / CELL).toBeLessThan(25)
  hold(0)
  expect(body.stance).toBe(AIRBORNE)
})

it('never leaves the body inside a wall, whatever the keys and physics', () => {
  const physics = fc.constantFrom(
    TOWER_PHYSICS,
    { ...TOWER_PHYSICS, cellWidth: 1, bodyWidth: 0.8, bodyHeight: 0.9 },
    { ...TOWER_PHYSICS, cellWidth: 0.5, runSpeed: 60, jumpSpeed: 70, maxFallSpeed: 90, gravity: 300 },
  )
  const presses = fc.array(fc.tuple(fc.nat(31), fc.integer({ min: 1, max: 20 })), {
    minLength: 40,
    maxLength: 60,
  })
  fc.assert(
    fc.property(towerRows, physics, fc.boolean(), presses, (rows, physics, wrap, presses) => {
      const { course, body, hold } = play(rows, { physics, wrap })
      fc.pre(course.coreFits(body.x, body.y))
      for (const [keys, steps] of presses) {
        for (let i = 0; i < steps; i++) {
          hold(keys)
          if (body.stance !== HOISTING && !course.coreFits(body.x, body.y)) return false
        }
      }
      return true
    }),
    { numRuns: 300 },
  )
})
