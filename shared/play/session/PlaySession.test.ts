import { describe, expect, it } from 'vitest'
import { roleGrid } from '../../level/cellRoles'
import { ROLE_BIT } from '../../level/role'
import { levelFromRows } from '../../testing/levelFromRows'
import { createView } from '../../views/createView'
import { JUMP, RIGHT } from '../keys'
import { towerFromRows } from '../testing/towerFromRows'
import { withObject } from '../testing/withObject'
import { actorsOf } from './actorsOf'
import { followCamera } from './followCamera'
import { PlaySession } from './PlaySession'

function start(level, options = {}) {
  const session = new PlaySession(level, options)
  const view = createView('square', level)
  function wait(seconds, framesPerSecond = 60) {
    for (let i = 0; i < seconds * framesPerSecond; i++) session.advance(1000 / framesPerSecond + 1e-9, view)
  }
  return { session, view, wait }
}

const holds = (level, role) => roleGrid(level).some((bits) => bits & ROLE_BIT[role])

describe('platform mode', () => {
  it('scores coins, whether tiles or objects, takes them off the screen and finishes at the exit', () => {
    const level = withObject(towerFromRows([' o  > ']), 'coin', { x: 2, y: 0 })
    const { session, wait } = start(level)
    session.controls.press('key', RIGHT)
    wait(1)
    expect(session).toMatchObject({ score: 100, coins: 2, finishedAt: null, level })
    expect(holds(session.shown, 'coin')).toBe(false)
    wait(0.5)
    expect(session.seconds).toBeCloseTo(1.25, 2)
  })

  it('is no longer finished when a new size starts it afresh', () => {
    const { session, wait } = start(towerFromRows(['o   ']))
    wait(0.1)
    expect(session.finishedAt).toBe(1)
    session.setLevel(towerFromRows(['   o ']))
    expect(session).toMatchObject({ collected: 0, finishedAt: null })
  })

  it('runs the same at any frame rate', () => {
    const [slow, fast] = [20, 144].map((rate) => {
      const { session, wait } = start(towerFromRows(['    X   ']))
      session.controls.press('key', RIGHT)
      wait(2, rate)
      return session.trails
    })
    expect(slow).toEqual(fast)
  })

  it('jumps once for each press', () => {
    const { session, wait } = start(towerFromRows(['    ']))
    session.controls.press('key', JUMP)
    wait(0.3)
    expect(session.game.pose).toBe('jump')
    session.controls.press('key', JUMP)
    wait(0.7)
    expect(session.game.pose).toBe('idle')
  })

  it('draws monsters as actors, is hurt by them, and keeps them in a replay', () => {
    const level = towerFromRows(['  1     '])
    const { session, view, wait } = start(level)
    expect(holds(session.shown, 'fly')).toBe(false)
    expect(actorsOf(session, view)).toHaveLength(2)
    wait(0.7)
    expect(session.game.pose).toBe('hurt')
    expect(actorsOf(new PlaySession(level, { replay: [0] }), view)).toHaveLength(2)
  })

  it('meets paint at once, and is lifted out of a wall painted over it', () => {
    const { session, wait } = start(towerFromRows(['    ', '    ', '    ']), { from: { x: 1, y: 2 } })
    session.setLevel(towerFromRows(['    ', '  X ', 'oXX ']))
    session.controls.press('key', RIGHT)
    wait(1 / 60)
    expect(session.game.cell).toEqual({ x: 1, y: 1 })
    expect(session.coins).toBe(1)
  })
})

describe('walk mode', () => {
  it('walks round a wall at six cells a second, and collects on the way', () => {
    const { session, wait } = start(levelFromRows(['@#>', '.o.']))
    expect(session.game.walkTo({ x: 1, y: 0 })).toBe(false)
    expect(session.game.walkTo({ x: 2, y: 0 })).toBe(true)
    wait(0.55)
    expect(session.game.cell).toEqual({ x: 2, y: 1 })
    wait(0.2)
    expect(session).toMatchObject({ score: 50, finishedAt: expect.any(Number) })
  })

  it('finds a new way when its path is painted over', () => {
    const { session, wait } = start(levelFromRows(['@...', '....']))
    session.game.walkTo({ x: 3, y: 0 })
    session.setLevel(levelFromRows(['@.#.', '....']))
    wait(1)
    expect(session.game.cell).toEqual({ x: 3, y: 0 })
    expect(session.trails[0]).toContainEqual({ x: 2.5, y: 1.5 })
  })

  it('takes one step for a tap, however short', () => {
    const { session, wait } = start(levelFromRows(['@...']))
    session.controls.press('key', RIGHT)
    session.controls.release('key')
    wait(1)
    expect(session.game.cell).toEqual({ x: 1, y: 0 })
  })

  it('explains why a level with no floor can’t be played', () => {
    expect(() => new PlaySession(levelFromRows(['##']))).toThrow(/Paint some floor/)
  })
})

it('turns the tower the short way round, as far in one frame as in ten short ones', () => {
  const view = createView('tower', towerFromRows(Array(99).fill(' '.repeat(20))))
  const camera = { x: 0, y: 900, zoom: 1, width: 800, height: 600 }
  const follow = (from, milliseconds) => followCamera(view, from, { x: 19, y: 50 }, milliseconds)
  const once = follow(camera, 100)
  const often = Array(10).fill(10).reduce(follow, camera)
  expect(once.x).toBeLessThan(0)
  expect(often.x).toBeCloseTo(once.x)
  expect(often.y).toBeCloseTo(once.y)
})
