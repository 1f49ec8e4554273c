import { describe, expect, test } from 'vitest'
import { withMovers } from '../../level/withMovers'
import { seededDice } from '../check/practice/dice'
import { JUMP, LEFT, RIGHT, UP } from '../keys'
import { gameOf, held, platformer, played } from '../testing/platformer'
import { HOISTING, STANDING } from './Body'
import { footingOf } from './inMotion'
import { CELL } from './tuning'

const feet = ({ game }) => ({ x: game.body.x / CELL, y: game.body.y / CELL })
const air = (rows, width = 12) => Array(rows).fill(' '.repeat(width))
const withLift = (rows, lift, settings) =>
  withMovers(platformer(rows, settings), [{ material: 'lift', pause: 0, speed: 3, ...lift }])

describe('a lift', () => {
  const shaft = [...air(7), ' @', '  ', '  ']

  test.each([
    ['up', { x: 1, y: 2 }, { x: 1.5, y: 8 }],
    ['along', { x: 7, y: 8 }, { x: 7.5, y: 2 }],
  ])('carries a rider %s and back, who stands all the way', (_, to, end) => {
    const level = withLift(shaft, { x: 1, y: 8, path: [to] })
    const stances = new Set()
    expect(feet(played(level, held(0, 120)))).toEqual(end)
    const session = played(level, held(0, 240), ({ game }) => stances.add(game.body.stance))
    expect(feet(session)).toEqual({ x: 1.5, y: 2 })
    expect([...stances]).toEqual([STANDING])
    expect(footingOf(session.game.course, session.game.body)).toBe('lift')
  })

  test('pauses at each end', () => {
    const level = withLift(shaft, { x: 1, y: 8, pause: 1, path: [{ x: 1, y: 5 }] })
    const heights = [60, 90, 120, 180, 240].map((steps) => feet(played(level, held(0, steps))).y)
    expect(heights).toEqual([2, 3.5, 5, 5, 2])
  })

  test('catches a jump made from it, and sets its rider down on a floor that it sinks through', () => {
    const level = withLift([...air(5), ' @', '  ', '  ', ' =', '  '], {
      x: 1,
      y: 6,
      speed: 1,
      path: [{ x: 1, y: 9 }],
    })
    expect(feet(played(level, held(JUMP, 1, 0, 89))).y).toBe(2.5)
    expect(feet(played(level, held(0, 170))).y).toBe(2)
  })

  test('takes its rider round a tower, across the seam', () => {
    const level = withLift(
      [...air(3), ' @', '  '],
      { x: 1, y: 4, speed: 6, path: [{ x: 13, y: 4 }] },
      { wrap: true },
    )
    expect([110, 120, 130].map((steps) => feet(played(level, held(0, steps))).x)).toEqual([0.5, 1.5, 2.5])
  })

  test.each([
    ['ceiling', [' #', ...air(4, 2), ' @', '  ', '##'], { x: 1, y: 0 }],
    ['wall', [...air(4, 6), '   #', ' @ #', '      ', '######'], { x: 5, y: 6 }],
  ])('loses its rider at a %s', (_, rows, to) => {
    const level = withLift(rows, { x: 1, y: 6, pause: 1, path: [to] })
    const session = played(level, held(0, 230), ({ game: { course, body } }) =>
      expect(course.coreFits(body.x, body.y)).toBe(true),
    )
    expect(feet(session).y).toBe(1)
  })

  test('that is solid pushes a body along, and passes through one that is against a wall', () => {
    const rows = [...air(3, 8), '     #', '  @  #', '########']
    const lift = { x: 0, y: 4, pause: 1, path: [{ x: 7, y: 4 }] }
    expect(feet(played(withLift(rows, lift), held(0, 200))).x).toBe(2.5)
    const { x } = feet(played(withLift(rows, { ...lift, solid: true }), held(0, 200)))
    expect(x).toBeGreaterThan(4.4)
    expect(x).toBeLessThan(5)
  })

  test('that is solid stops a jump from below', () => {
    const peak = (solid) => {
      let highest = 0
      const level = withLift([...air(6), ' @', '##'], { x: 1, y: 3, solid })
      played(level, held(JUMP, 1, 0, 40), (session) => (highest = Math.max(highest, feet(session).y)))
      return highest
    }
    expect(peak(true)).toBeLessThan(peak(false) - 0.3)
  })
})

describe('a ledge', () => {
  const over = (ledge) => platformer([...air(4), '     @', `     ${ledge}`, ...air(3), '############'])
  const heightsAt = (level, ...times) => times.map((steps) => feet(played(level, held(0, steps))).y)

  test('that crumbles bears for half a second, and grows back', () => {
    expect(heightsAt(over('%'), 30, 100)).toEqual([5, 1])
    const isBack = (steps) => played(over('%'), held(0, steps)).game.course.blocks(5, 4, 0)
    expect([isBack(200), isBack(215)]).toEqual([false, true])
  })

  test('that blinks goes when its time is up, and a late one two seconds after', () => {
    expect(heightsAt(over('*'), 149, 220)).toEqual([5, 1])
    expect(heightsAt(over('+'), 29, 100)).toEqual([5, 1])
  })

  test('that comes back round a body lets it out', () => {
    const level = platformer([...air(3), ' @ *', '############'])
    let steps = 0
    while (feet(played(level, held(0, 160, RIGHT, steps, 0, 10))).x < 3.4) steps += 2
    expect(feet(played(level, held(0, 160, RIGHT, steps, 0, 90, RIGHT, 30))).x).toBeGreaterThan(5)
  })

  test('that conveys takes a body its own way, as far as a wall', () => {
    const belt = (tile) => platformer([...air(2), '#          #', '#    @     #', tile.repeat(12)])
    expect(feet(played(belt('}'), held(0, 60))).x).toBeCloseTo(7, 2)
    expect(feet(played(belt('{'), held(0, 60))).x).toBeCloseTo(4, 2)
    expect(feet(played(belt('{'), held(0, 400))).x).toBeGreaterThan(1)
  })

  test('of ice is slow to stop on', () => {
    const skid = (tile) => {
      const level = platformer([...air(3), ' @', tile.repeat(30)])
      return feet(played(level, held(RIGHT, 40, 0, 90))).x - feet(played(level, held(RIGHT, 40))).x
    }
    expect(skid('_')).toBeGreaterThan(5 * skid('#'))
  })
})

describe('a tunnel', () => {
  const level = platformer([...air(2), '     #', '@ U  #  U', '############'], { wrap: true })

  test('is walked past, and entered with Up', () => {
    expect(feet(played(level, held(RIGHT, 60))).x).toBeLessThan(5)
    let steps = 0
    while (feet(played(level, held(RIGHT, steps, 0, 10))).x < 2.2) steps++
    const seen = []
    const session = played(level, held(RIGHT, steps, 0, 10, UP, 1, 0, 50), ({ game }) => {
      if (game.isHidden) seen.push(game.feet(null, 0).x)
    })
    expect(feet(session)).toEqual({ x: 8.5, y: 1 })
    expect(seen).toHaveLength(45)
    expect(new Set(seen.map(Math.floor)).size).toBeGreaterThan(5)
  })
})

describe('across levels', () => {
  test.each(['%', '*'])(
    'a body lands on a %s in the top row of the level below, and falls when it goes',
    (ledge) => {
      const below = platformer([ledge.repeat(4), '    ', '    ', '####'])
      const visited = []
      const session = played(
        gameOf(['a', 0, 0, platformer([' @  ', '    '])], ['b', 0, 2, below]),
        held(0, 240),
        ({ stage }) => {
          if (stage.id !== visited.at(-1)) visited.push(stage.id)
        },
      )
      expect([visited, feet(session).y]).toEqual([['a', 'b'], 1])
    },
  )

  test('a lift hands its rider to one that waits over the edge', () => {
    const rows = ['    ', ' @  ', '    ']
    const game = gameOf(
      ['a', 0, 0, withLift(rows, { x: 1, y: 2, path: [{ x: 6, y: 2 }] })],
      ['b', 4, 0, withLift(air(3, 4), { x: 0, y: 2, path: [{ x: 3, y: 2 }] })],
    )
    const session = played(game, held(0, 100))
    expect([session.stage.id, feet(session)]).toEqual(['b', { x: 2.5, y: 1 }])
  })
})

test('whatever is pressed among all of them, the body is never in a wall', () => {
  const rows = [
    '############',
    '     #      ',
    '  *     ++  ',
    '    %%     #',
    ' #      /#  ',
    ' @ **      #',
    '}}}__##{{{##',
  ]
  const level = withMovers(platformer(rows, { wrap: true }), [
    {
      material: 'lift',
      x: 3,
      y: 5,
      speed: 5,
      solid: true,
      path: [
        { x: 9, y: 0 },
        { x: 14, y: 5 },
      ],
    },
    { material: 'lift', x: 7, y: 6, width: 2, speed: 4, pause: 0, path: [{ x: 7, y: 0 }] },
    { material: 'lift', x: 0, y: 5, speed: 7, solid: true, path: [{ x: -12, y: 5 }] },
  ])
  const dice = seededDice(7)
  const keys = Array.from({ length: 600 }, () => {
    const arrow = [0, LEFT, RIGHT][dice(3)]
    return held(arrow | (dice(2) * JUMP), 1, arrow, dice(30))
  })
  let buried = 0
  played(level, keys.flat(), ({ game: { course, body } }) => {
    course.setOut(body)
    if (body.stance !== HOISTING && !course.coreFits(body.x, body.y)) buried++
  })
  expect(buried).toBe(0)
})
