import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { jumpOf, SQUARE_PHYSICS, withJump } from '../../edit/levels/platformPhysics'
import { withLinkedThings } from '../../level/withLinkedThings'
import { DASH, DOWN, JUMP, LEFT, RELEASE, RIGHT, UP } from '../keys'
import { AIRBORNE, HOISTING, STANDING } from '../platform/Body'
import { CELL } from '../platform/tuning'
import { held, played, platformer } from '../testing/platformer'
import { Controls } from './Controls'

const feet = ({ game }) => ({ x: game.body.x / CELL, y: game.body.y / CELL })
const play = (rows, replay, settings = {}) => played(platformer(rows, settings), replay)
const FLAT = ['@' + ' '.repeat(29), '#'.repeat(30)]

function peak(rows, replay, settings = {}) {
  let highest = 0
  played(platformer(rows, settings), replay, (session) => (highest = Math.max(highest, feet(session).y)))
  return highest - 1
}

describe('the hero’s jump', () => {
  it.each([
    { height: 2, distance: 3 },
    { height: 9, distance: 8 },
  ])('is as high and as long as it was set: %o', (jump) => {
    const hero = withJump(SQUARE_PHYSICS, jump)
    const flight = []
    played(platformer(FLAT, { hero }), held(RIGHT, 20, RIGHT | JUMP, 1, RIGHT, 120), (session) => {
      if (session.game.body.stance === AIRBORNE) flight.push(feet(session))
    })
    expect(Math.max(...flight.map(({ y }) => y - 1))).toBeCloseTo(jump.height, 1)
    expect(Math.abs(flight.at(-1).x - flight[0].x - jump.distance)).toBeLessThan(0.15)
  })

  it('is cut short by letting go, only if its height is variable', () => {
    const tap = held(JUMP, 1, 0, 3, RELEASE, 1, 0, 60)
    expect(peak(FLAT, tap)).toBeCloseTo(jumpOf(SQUARE_PHYSICS).height, 1)
    expect(peak(FLAT, tap, { hero: { variableJump: true } })).toBeLessThan(1.4)
  })

  it('is let go of once, in the step after its key is', () => {
    const controls = new Controls()
    controls.press('Space', JUMP)
    const whileHeld = [controls.take(true), controls.take(false)]
    controls.release('Space')
    expect([...whileHeld, controls.take(false), controls.take(false)]).toEqual([JUMP, 0, RELEASE, 0])
  })

  it.each([
    [0, 1, false],
    [0.1, 4, true],
    [0.1, 7, false],
    [0.5, 25, true],
  ])('with %d s of grace, %i steps off an edge: %s', (graceTime, late, allowed) => {
    const rows = ['@   ', '#   ', ...Array(12).fill('    ')]
    const hero = { graceTime }
    let run = 1
    while (play(rows, held(RIGHT, run), { hero }).game.body.stance === STANDING) run++
    expect(play(rows, held(RIGHT, run, 0, late - 1, JUMP, 1), { hero }).game.body.vy > 0).toBe(allowed)
  })
})

describe('abilities', () => {
  const twice = held(RIGHT, 20, JUMP, 1, 0, 22, JUMP, 1, 0, 22, JUMP, 1, 0, 90)

  it('give one more jump in the air, from the start or from a pickup', () => {
    expect(peak(FLAT, twice)).toBeLessThan(3.1)
    expect(peak(FLAT, twice, { hero: { doubleJump: true } })).toBeCloseTo(6, 0)
    expect(peak(['@J     ', '#######'], twice)).toBeCloseTo(6, 0)
  })

  it('climb a shaft from wall to wall, but not the level’s own sides', () => {
    const climb = held(RIGHT | JUMP, 1, ...Array(4).fill([RIGHT, 24, JUMP, 1, LEFT, 24, JUMP, 1]).flat())
    const hero = { wallJump: true }
    expect(peak([...Array(30).fill('#   #'), '#  @#', '#####'], climb, { hero })).toBeGreaterThan(15)
    expect(peak([...Array(30).fill('   '), '  @', '###'], climb, { hero })).toBeLessThan(3.1)
  })

  it('dash three tiles the way that the hero faces, once in the air', () => {
    const hero = { dash: true }
    expect(feet(play(FLAT, held(DASH, 1, 0, 10), { hero })).x).toBeCloseTo(3.5, 1)
    expect(feet(play(FLAT, held(DASH, 1, 0, 10))).x).toBe(0.5)
    const after = (last) => feet(play(FLAT, held(JUMP, 1, 0, 20, DASH, 1, 0, 12, last, 1, 0, 10), { hero }))
    expect(after(DASH)).toEqual(after(0))
  })
})

it('jumps up through a one-way platform, and stays on it', () => {
  const session = play(['   ', '===', '   ', ' @ ', '###'], held(JUMP, 1, 0, 60, DOWN, 20))
  expect(feet(session).y).toBe(4)
})

it('climbs down through a one-way platform only where a ladder does', () => {
  const rows = [' @ ', ' H ', '===', '   ', '###']
  expect(feet(play(rows, held(DOWN, 60))).y).toBe(3)
})

it('runs over a hill at full speed without leaving the ground', () => {
  const rows = ['      /#\\      ', '@    /###\\     ', '###############']
  for (const replay of [held(RIGHT, 125), held(RIGHT, 160, LEFT, 125)]) {
    const steps = []
    played(platformer(rows), replay, (session) =>
      steps.push({ ...feet(session), stance: session.game.body.stance }),
    )
    const last = steps.slice(-100)
    expect(last.every(({ stance }) => stance === STANDING)).toBe(true)
    expect(Math.max(...last.map(({ y }) => y))).toBe(3)
    for (let i = 1; i < last.length; i++) {
      expect(Math.abs(last[i].x - last[i - 1].x)).toBeCloseTo(0.1, 3)
      expect(Math.abs(last[i].y - last[i - 1].y)).toBeLessThan(0.101)
    }
  }
})

it('comes to rest on a slope', () => {
  const { game } = play(['  /', '@/#', '###'], held(RIGHT, 20, 0, 20))
  expect(game.body.atRest).toBe(true)
  expect(game.body.y % CELL).not.toBe(0)
})

it('is thrown twice as high as a jump by a spring, whatever the keys', () => {
  const rows = ['@S#', '###']
  expect(peak(rows, held(RIGHT, 12, RELEASE, 60), { hero: { variableJump: true } })).toBeCloseTo(6.4, 0)
})

describe('dying', () => {
  it('in a pit leads back to the start, but ground holds', () => {
    const [rows, walk] = [['@  ', '#  '], held(RIGHT, 20, 0, 60)]
    expect(play(rows, walk)).toMatchObject({ deaths: 1, game: { cell: { x: 0, y: 0 } } })
    expect(play(rows, walk, { bottomEdge: undefined })).toMatchObject({ deaths: 0, game: { cell: { y: 1 } } })
  })

  it('isn’t the fate of a level that has no start', () => {
    expect(play(['    ', ' ^  ', ' ###'], held(0, 60))).toMatchObject({
      deaths: 0,
      game: { cell: { x: 2, y: 1 } },
    })
  })

  it('on a hazard leads back to the last checkpoint, with what was held', () => {
    const session = play(['@ a ! ^ ', '########'], held(RIGHT, 65, 0, 20))
    expect(session).toMatchObject({ deaths: 1, game: { cell: { x: 4 } }, progress: { keys: ['red'] } })
  })
})

describe('gates', () => {
  const corridor = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)]
  const reaches = (level) => played(level, held(RIGHT, 150)).game.cell.x

  it.each([
    ['@ b A  ', 3],
    ['@ a A  ', 6],
    ['@k K K ', 4],
  ])('in “%s” stop a runner in column %i', (row, column) => {
    expect(reaches(platformer(corridor(row)))).toBe(column)
  })

  it('open for a switch', () => {
    const things = [
      { material: 'switch', x: 2, y: 1, links: [1] },
      { material: 'gate', x: 4, y: 1 },
      { material: 'redDoor', x: 6, y: 1 },
    ] as const
    expect(reaches(withLinkedThings(platformer(corridor('@       ')), things))).toBe(5)
  })

  it('are a floor until they open', () => {
    expect(play(['@ a', 'A##'], held(0, 30)).deaths).toBe(0)
    expect(play([' @a', 'A##'], held(RIGHT, 20, LEFT, 65)).deaths).toBe(1)
  })
})

it('teleports once for each time that it comes onto a teleport', () => {
  const rows = ['@1#  1 ', '#######']
  expect(play(rows, held(RIGHT, 8, 0, 60)).game.cell.x).toBe(5)
  expect(play(rows, held(RIGHT, 30, LEFT, 18, 0, 40)).game.cell.x).toBe(1)
})

it('never leaves the body inside a wall or a slope', () => {
  const row = fc.string({ unit: fc.constantFrom(...'       ##/\\=HS'.split('')), minLength: 8, maxLength: 8 })
  const presses = fc.array(fc.tuple(fc.nat(127), fc.integer({ min: 1, max: 15 })), {
    minLength: 50,
    maxLength: 50,
  })
  const hero = { doubleJump: true, wallJump: true, dash: true, variableJump: true }
  fc.assert(
    fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), presses, (rows, keys) => {
      let fits = true
      played(
        platformer(['   @', ...rows], { hero }),
        held(UP, 1, ...keys.flat()),
        ({ game: { course, body } }) => {
          fits &&= body.stance === HOISTING || course.coreFits(body.x, body.y)
        },
      )
      return fits
    }),
    { numRuns: 100 },
  )
})
