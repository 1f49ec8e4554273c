import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { roleReader } from '../../level/cellRoles'
import { heightAt } from '../../level/heights'
import { cellInLevel, neighbourSteps } from '../../level/neighbours'
import { rampAt } from '../../level/ramps'
import { isWalkable, ROLE_BIT } from '../../level/role'
import { hillsFromRows } from '../../testing/hills'
import { createView } from '../../views/createView'
import { changedRoleChunks } from '../changedRoleChunks'
import { RoleMap } from '../RoleMap'
import { actorsOf } from '../session/actorsOf'
import { PlaySession } from '../session/PlaySession'
import { findPath } from '../walk/findPath'
import { CheckFeed } from './CheckFeed'
import { checkLevel, createCheck } from './checkLevel'
import { LiveCheck } from './LiveCheck'
import { adviceOf, titleOf } from './problem'

const JUMPS_DOWN = { steps: { up: 1, down: 3 } }
const problemsIn = (row, heights, settings) => checkLevel(hillsFromRows([row], [heights], settings)).problems

test('a coin on a ledge is out of reach, and says so, until a ramp leads to it', () => {
  const [problem] = problemsIn('@.o', '002')
  expect(problem).toEqual({ kind: 'unreachable-coin', x: 2, y: 0, cause: 'ledge' })
  expect(adviceOf(problem)).toContain('on a ledge that can’t be climbed')
  expect(problemsIn('@/o', '002')).toEqual([])
  expect(problemsIn('@.o', '012')).toEqual([])
})

test('a deep drop is told from a ledge, and heights aren’t blamed for a wall', () => {
  expect(problemsIn('o#@.>', '55220')).toEqual([
    { kind: 'unreachable-exit', x: 4, y: 0, cause: 'drop' },
    { kind: 'unreachable-coin', x: 0, y: 0 },
  ])
})

test('a drop that can’t be climbed back is a trap, unless it leads on or lies past the exit', () => {
  const cells = [2, 3].map((x) => ({ x, y: 0 }))
  expect(problemsIn('>@..', '3300', JUMPS_DOWN)).toEqual([{ kind: 'trap', x: 2, y: 0, cells }])
  expect(problemsIn('.@..', '3300', JUMPS_DOWN)).toEqual([{ kind: 'trap', x: 2, y: 0, cells }])
  expect(problemsIn('>@/.', '3300', JUMPS_DOWN)).toEqual([])
  expect(problemsIn('.@.>', '3300', JUMPS_DOWN)).toEqual([])
  expect(problemsIn('@>..', '3300', JUMPS_DOWN)).toEqual([])
})

test('platform mode ignores heights', () => {
  const [flat, hilly] = ['0000', '0909'].map((heights) =>
    checkLevel(hillsFromRows(['    ', '@ o>'], [heights, heights], { mode: 'platform' })),
  )
  expect([hilly, hilly.reachableCoins]).toEqual([flat, 1])
})

test('the editor gets a sample of a huge trap, and its true size', async () => {
  const rows = (first, rest) => Array.from({ length: 60 }, (_, y) => (y ? rest : first) + rest.repeat(59))
  const level = hillsFromRows(rows('@', '.'), rows('3', '0'), JUMPS_DOWN)
  const check = new LiveCheck()
  await new CheckFeed(check).send('', level)
  const [trap] = (await check.run()).problems
  expect([titleOf(trap), trap.cells.length]).toEqual(['Trap of 3,599 cells', 1800])
})

describe('on random hills', () => {
  const [WIDTH, HEIGHT] = [6, 5]
  const rowsOf = (characters) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...characters.split('')), minLength: WIDTH, maxLength: WIDTH }),
      {
        minLength: HEIGHT,
        maxLength: HEIGHT,
      },
    )
  const staggers = ['staggered', 'hexagonal'].flatMap((kind) =>
    ['x', 'y'].map((staggerAxis) => ({ kind, staggerAxis, staggerIndex: 'odd', sideLength: 16 })),
  )
  const settings = fc.record({
    wrap: fc.boolean(),
    neighbours: fc.constantFrom(4, 6),
    layout: fc.oneof(fc.constant({ kind: 'orthogonal' }), fc.constantFrom(...staggers)),
    steps: fc.record({ up: fc.nat(2), down: fc.nat(4) }),
  })
  const ground = fc.tuple(rowsOf(`${'.'.repeat(24)}////###oo>`), rowsOf('001234'))
  const levelOf = ([rows, heights], rules) =>
    hillsFromRows(rows.with(2, `..@${rows[2].slice(3)}`), heights, {
      ...rules,
      wrap: rules.wrap && rules.layout.staggerAxis !== 'x',
    })
  const START = 2 * WIDTH + 2
  const cellOf = (index) => ({ x: index % WIDTH, y: Math.floor(index / WIDTH) })
  const indexOf = ({ x, y }) => y * WIDTH + x

  /** The rule, straight from the level. */
  function movesOf(level) {
    const roles = roleReader(level)
    const joins = (a, b) => indexOf(rampAt(level, a.x, a.y)?.to ?? { x: -1, y: 0 }) === indexOf(b)
    return Array.from({ length: WIDTH * HEIGHT }, (_, index) => {
      const from = cellOf(index)
      return neighbourSteps(level, from.x, from.y)
        .map(({ x, y }) => cellInLevel(level, { x: from.x + x, y: from.y + y }))
        .filter((to) => {
          if (!to || !isWalkable(roles.at(to.x, to.y))) return false
          const rise = heightAt(level, to.x, to.y) - heightAt(level, from.x, from.y)
          return (rise <= level.steps.up && -rise <= level.steps.down) || joins(from, to) || joins(to, from)
        })
        .map(indexOf)
    })
  }

  function distancesFrom(moves, start, stops = []) {
    const distances = new Map([[start, 0]])
    for (const [at, distance] of distances)
      for (const next of stops.includes(at) ? [] : moves[at])
        if (!distances.has(next)) distances.set(next, distance + 1)
    return distances
  }

  test('what is reachable, the paths and the traps are those found by trying every cell', () => {
    let trapped = 0
    fc.assert(
      fc.property(ground, settings, (cells, rules) => {
        const level = levelOf(cells, rules)
        const [moves, roles] = [movesOf(level), RoleMap.of(level)]
        const distances = distancesFrom(moves, START)
        const { reachable, problems } = checkLevel(level)
        expect([...reachable]).toEqual(moves.map((_, i) => Number(distances.has(i))))
        expect(moves.map((_, i) => findPath(roles, cellOf(START), cellOf(i))?.length)).toEqual(
          moves.map((_, i) => distances.get(i)),
        )
        const exits = roles.indicesWith(ROLE_BIT.exit).filter((i) => distances.has(i))
        const goals = exits.length > 0 ? exits : [START]
        const stuck = [...distancesFrom(moves, START, exits).keys()].filter(
          (i) => !goals.some((goal) => distancesFrom(moves, i).has(goal)),
        )
        const found = problems.flatMap((problem) => problem.cells ?? []).map(indexOf)
        expect(found.toSorted((a, b) => a - b)).toEqual(stuck.toSorted((a, b) => a - b))
        if (stuck.length > 0) trapped++
      }),
      { numRuns: 300 },
    )
    expect(trapped).toBeGreaterThan(30)
  })

  test('a check that is told of an edit agrees with a fresh one', () => {
    fc.assert(
      fc.property(ground, ground, settings, fc.boolean(), (was, now, rules, flattens) => {
        const before = levelOf(was, rules)
        const { heights } = levelOf([now[0], flattens ? now[1].map(() => '000000') : now[1]], rules)
        const after = { ...before, heights }
        const check = createCheck(before)
        finishJob(check.run())
        check.patch('', changedRoleChunks(before, after))
        expect(finishJob(check.run()).levels.get('')).toEqual(checkLevel(after))
      }),
      { numRuns: 50 },
    )
  })
})

describe('in play', () => {
  function elevationsOver(session, steps) {
    const view = createView('square', session.level)
    return Array.from({ length: steps }, () => {
      session.advance(1000 / 60, view)
      return actorsOf(session, view).at(-1).elevation
    })
  }

  test('the avatar rises smoothly over a step and a ramp', () => {
    const session = new PlaySession(hillsFromRows(['@./.'], ['0113']))
    expect(session.game.walkTo({ x: 3, y: 0 })).toBe(true)
    const elevations = elevationsOver(session, 40)
    const rises = elevations.slice(1).map((elevation, i) => elevation - elevations[i])
    expect([elevations[0], elevations.at(-1)]).toEqual([0, 3])
    expect(Math.min(...rises)).toBeGreaterThan(-1e-9)
    expect(Math.max(...rises)).toBeLessThan(0.4)
  })

  test('a cliff that is raised across the way stops the walk', () => {
    const level = hillsFromRows(['@...'], ['0000'])
    const session = new PlaySession(level)
    session.game.walkTo({ x: 3, y: 0 })
    session.setLevel({ ...level, heights: hillsFromRows(['....'], ['0022']).heights })
    elevationsOver(session, 40)
    expect(session.game.cell).toEqual({ x: 0, y: 0 })
  })
})
