import { describe, expect, test } from 'vitest'
import { MAX_SLACK } from '../../../level/slack'
import { withMovers } from '../../../level/withMovers'
import { createView } from '../../../views/createView'
import { JUMP, RIGHT } from '../../keys'
import { PlaySession } from '../../session/PlaySession'
import { gameOf, held, platformer } from '../../testing/platformer'
import { hardestOf, worstMissOf } from './difficulty'
import { rated } from './testing/rated'

const SKY = ['', '', '', '']
const gap = (width, graceTime, settings) =>
  platformer([...SKY, `@${' '.repeat(width + 7)}>`, `#####${' '.repeat(width)}####`], {
    hero: { graceTime },
    ...settings,
  })
const slackOf = ({ route }) => hardestOf(route.jumps)?.slack ?? MAX_SLACK

/** With everything running. `null` after a death or a monster's hit. */
function finishingStep(game, replay) {
  const session = new PlaySession(game, { replay })
  const view = createView('square', session.level)
  while (session.isReplaying && session.finishedAt === null) {
    session.step(view)
    if (session.deaths > 0 || session.game.pose === 'hurt') return null
  }
  return session.finishedAt
}

function ratedAndPlayed(game) {
  const difficulty = rated(game)
  expect(finishingStep(game, difficulty.route.replay)).toBe(Math.round(60 * difficulty.route.seconds))
  return difficulty
}

test.each([
  [4, 0, 12],
  [5, 0, 2],
  [5, 0.1, 7],
  [6, 0.2, 1],
])('a gap of %i with %f s of grace has the slack that trying every take-off finds', (width, grace, slack) => {
  const level = gap(width, grace)
  const takeOffs = held(0, 70).filter(
    (_, step) => finishingStep(level, held(RIGHT, step, RIGHT | JUMP, 1, RIGHT, 110)) !== null,
  )
  const { route } = ratedAndPlayed(level)
  expect(takeOffs.length - 1).toBe(slack)
  expect(route.jumps).toMatchObject([{ kind: 'jump', y: 4, slack, miss: { isFatal: true } }])
  expect(route.jumps[0].early + route.jumps[0].late).toBe(slack)
})

describe('the easiest route', () => {
  const STRICT = { hero: { graceTime: 0 } }

  test('goes the long way round a hard jump', () => {
    const rows = [
      '',
      '',
      ' H############',
      ' H',
      ' H',
      ' H',
      ' H',
      ' H',
      '@H              >',
      '#####     #######',
    ]
    const { route, check } = ratedAndPlayed(platformer(rows, STRICT))
    expect(slackOf({ route })).toBe(MAX_SLACK)
    expect(route.paths[0].points.some(({ y }) => y <= 2)).toBe(true)
    expect(check.witness(route.goal)).not.toBeNull()
  })

  test('fetches a key for the door to an easy way', () => {
    const rows = (key) => [
      '    ##########',
      '    A',
      '   H##########',
      '   H',
      '   H',
      '   H',
      '   H',
      '   H',
      `${key}  H@           >`,
      '######     ######',
    ]
    const tall = (key) =>
      platformer(['    #', '    #', '    #', '    #', '    #', ...rows(key)].with(5, '    #'), STRICT)
    expect(slackOf(ratedAndPlayed(tall('a')))).toBe(MAX_SLACK)
    expect(slackOf(ratedAndPlayed(tall(' ')))).toBe(2)
  })

  test.each([
    ['J', 'jump'],
    ['Z', 'dash'],
  ])('picks up an ability (%s) that makes a jump easy', (pickup, kind) => {
    const { route } = ratedAndPlayed(platformer([...SKY, `${pickup} @         >`, '#####     ###'], STRICT))
    expect(slackOf({ route })).toBeGreaterThan(10)
    expect(route.jumps.at(-1).kind).toBe(kind)
  })

  test('climbs a chimney by its walls, and takes a spring', () => {
    const chimney = ['', '     >', '#  ###', ...Array(7).fill('#  #'), '#@ #', '####']
    expect(
      ratedAndPlayed(platformer(chimney, { hero: { wallJump: true } })).route.jumps.length,
    ).toBeGreaterThan(2)
    expect(
      slackOf(ratedAndPlayed(platformer([...SKY, '      >', '     ##', '', '', '', '@ S', '####']))),
    ).toBeGreaterThan(3)
  })

  test('leads from level to level', () => {
    const first = platformer([...SKY, '@', '######'], STRICT)
    const second = platformer([...SKY, '         >', '##     ###'], STRICT)
    const { route } = ratedAndPlayed(gameOf(['west', 0, 0, first], ['east', 6, 0, second]))
    expect(route.paths.map(({ level }) => level)).toEqual(['west', 'east'])
    expect(route.jumps).toMatchObject([{ level: 'east', slack: 2 }])
  })

  test('ends at the furthest coin where there is no exit', () => {
    expect(rated(platformer([...SKY, '@ o    o', '########'])).route.goal).toMatchObject({
      role: 'coin',
      x: 7,
    })
  })

  test('of a walker is the shortest way, key and all', () => {
    const { route } = rated(platformer(['a.@.A.>'], { mode: 'walk' }))
    expect(route.jumps).toEqual([])
    expect(route.paths[0].points.map(({ x }) => x - 0.5)).toEqual([2, 1, 0, 1, 2, 3, 4, 5, 6])
    expect(route.seconds).toBeCloseTo(8 / 6, 0.7)
  })
})

describe('among things that move', () => {
  test('it waits for a lift, and rides it', () => {
    const level = platformer([...SKY, `@${' '.repeat(18)}>`, `###${' '.repeat(14)}###`])
    const lift = { material: 'lift', x: 15, y: 5, width: 2, path: [{ x: 3, y: 5 }], speed: 4 }
    const difficulty = ratedAndPlayed(withMovers(level, [lift]))
    expect(slackOf(difficulty)).toBe(MAX_SLACK)
    expect(difficulty.route.seconds).toBeGreaterThan(5)
  })

  test('a ledge that is there only briefly leaves little time to set off', () => {
    const level = platformer([...SKY, '@            >', '###        ###'], { hero: { graceTime: 0 } })
    const blinking = (onTime) =>
      withMovers(level, [{ material: 'blink', x: 6, y: 5, width: 2, onTime, offTime: 1 }])
    expect(slackOf(ratedAndPlayed(blinking(2)))).toBe(MAX_SLACK)
    expect(slackOf(ratedAndPlayed(blinking(0.35)))).toBeLessThan(MAX_SLACK)
  })

  test('it gets past a monster unhurt', () => {
    const level = platformer([...SKY, '@          >', '############'])
    const slime = { material: 'slime', x: 3, y: 4, path: [{ x: 9, y: 4 }], speed: 2 }
    expect(ratedAndPlayed(withMovers(level, [slime])).route.jumps.length).toBeGreaterThan(0)
  })
})

test('a miss falls as far as the ground below', () => {
  const rows = [...SKY, '@          >', '#####    ###', ...Array(6).fill(''), '############']
  const { route } = rated(platformer(rows, { hero: { graceTime: 0 } }))
  expect(worstMissOf(route.jumps).miss).toEqual({ rows: 7, isFatal: false })
})

describe('a hard goal', () => {
  const kindsOf = (findings) => findings.map(({ kind }) => kind)

  test('is only a remark, and only if it is frame-perfect, where no slack is owed', () => {
    const perfect = rated(gap(6, 11 / 60))
    expect([perfect.problems, kindsOf(perfect.remarks)]).toEqual([[], ['frame-perfect']])
    expect(rated(gap(5, 0))).toMatchObject({ problems: [], remarks: [] })
  })

  test('is a problem just where it leaves less than is owed, and is still reachable', () => {
    expect(rated(gap(5, 0, { slack: 2 })).problems).toEqual([])
    const { problems, verdict } = rated(gap(5, 0, { slack: 3 }))
    expect(problems).toMatchObject([
      { kind: 'too-hard', x: 13, y: 4, reason: expect.stringMatching(/2 frames of slack.*owed 3/) },
    ])
    expect(verdict.problems).toEqual([])
  })

  test('is judged by the level that its jump is in', () => {
    const rows = [...SKY, '@', '#####     ##']
    const end = platformer([...SKY, '  >', '###'], { slack: 10 })
    const game = (slack) =>
      gameOf(['west', 0, 0, platformer(rows, { hero: { graceTime: 0 }, slack })], ['east', 12, 0, end])
    expect(rated(game(undefined)).problems).toEqual([])
    expect(rated(game(4)).problems).toMatchObject([
      { level: 'east', reason: expect.stringContaining('in west') },
    ])
  })

  test('isn’t blamed if the search was cut short, which still gives a route', () => {
    const level = gap(5, 0, { slack: 3 })
    const { problems, route, isComplete } = rated(level, 100)
    expect([kindsOf(problems), isComplete]).toEqual([['unrated'], false])
    expect(finishingStep(level, route.replay)).not.toBeNull()
  })
})
