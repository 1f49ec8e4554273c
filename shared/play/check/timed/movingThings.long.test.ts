import { describe, expect, it } from 'vitest'
import { TOWER_PHYSICS } from '../../../level/physics'
import { withMovers } from '../../../level/withMovers'
import { checked } from '../../testing/checked'
import { gameOf, platformer, proven } from '../../testing/platformer'
import { randomMovers } from '../../testing/randomMovers'
import { towerFromRows } from '../../testing/towerFromRows'

/** Every witness is replayed through a session, with everything running. */
function kindsIn(rows, movers = [], settings = {}) {
  const { kinds, failed } = proven(withMovers(platformer(rows, settings), movers))
  expect(failed).toEqual([])
  return kinds
}

const gap = (middle) => [' '.repeat(20), `@${' '.repeat(18)}>`, `###${middle}###`, ' '.repeat(20)]
const CHASM = gap(' '.repeat(14))
const ferry = (x, to, more = {}) => ({
  material: 'lift',
  x,
  y: 2,
  width: 2,
  path: [{ x: to, y: 2 }],
  ...more,
})

describe('lifts', () => {
  it('ferry the player over a chasm, if they go far enough', () => {
    expect(kindsIn(CHASM, [ferry(3, 15)])).toEqual([])
    expect(kindsIn(CHASM, [ferry(3, 5)])).toEqual(['unreachable-exit'])
  })

  it.each([{ speed: 0.25 }, { pause: 10, delay: 9 }, { pause: 20, delay: 19 }])(
    'are waited for and ridden however long that takes, with %o',
    (settings) => expect(kindsIn(CHASM, [ferry(3, 15, settings)])).toEqual([]),
  )

  it('hand the player on from one to another with a different period', () => {
    expect(kindsIn(CHASM, [ferry(3, 6, { speed: 2 }), ferry(15, 11, { speed: 3, pause: 0.3 })])).toEqual([])
  })

  it('lead out of what would be a trap', () => {
    const pit = ['@      >', ...Array(7).fill('##   ###'), '########']
    expect(kindsIn(pit)).toEqual(['trap'])
    expect(kindsIn(pit, [{ material: 'lift', x: 2, y: 7, path: [{ x: 2, y: 1 }] }])).toEqual([])
  })

  it('may carry the start', () => {
    const rows = [' '.repeat(20), `   @${' '.repeat(15)}>`, `${' '.repeat(17)}###`]
    expect(kindsIn(rows, [ferry(3, 15)])).toEqual([])
  })

  it('bar a way for good if they are solid and never leave it', () => {
    const corridor = ['#######', '@     >', '#######']
    expect(kindsIn(corridor, [{ material: 'lift', x: 3, y: 1, solid: true }])).toEqual(['unreachable-exit'])
  })

  it('carry the player over the edge into the next level', () => {
    const first = withMovers(platformer([' '.repeat(14), '@', '##']), [ferry(2, 12)])
    const { kinds, failed } = proven(
      gameOf(['first', 0, 0, first], ['second', 14, 0, platformer(['   ', '  >', '###'])]),
    )
    expect({ kinds, failed }).toEqual({ kinds: [], failed: [] })
  })

  it('are judged afresh when only a path has changed', () => {
    const [far, near] = [15, 5].map((to) => withMovers(platformer(CHASM), [ferry(3, to)]))
    const { findings, edit } = checked(far)
    expect(edit(near).problems.map(({ kind }) => kind)).toEqual(['unreachable-exit'])
    expect(edit(far)).toEqual(findings)
  })
})

describe('ledges', () => {
  it.each([
    ['crumble', '%%%%%%%%%%%%%%'],
    ['crumble far apart', '   %    %   % '],
    ['blink in turn', '  **  ++  **  '],
    ['slide', '  ___   ___   '],
    ['convey the other way', '{{{{{{{{{{{{{{'],
  ])('bridge a chasm if they %s', (_, middle) => {
    expect(kindsIn(gap(middle))).toEqual([])
  })

  it('that blink are reached by a jump at the last moment of grace', () => {
    const rows = ['           >', '            ', '@     **  ##', '###         ']
    expect(proven(platformer(rows, { physics: TOWER_PHYSICS }))).toMatchObject({ kinds: [], failed: [] })
  })

  it('that crumble let the player down into a trap', () => {
    expect(kindsIn(['@    >', '##%%##', ...Array(5).fill('##  ##'), '######'])).toEqual(['trap'])
  })

  it('that crumble are a roof from below', () => {
    expect(kindsIn([' > ', '%%%', '   ', ' @ ', '###'])).toEqual(['unreachable-exit'])
  })

  it('that blink are caught in a brief part of a long round', () => {
    const door = { material: 'blink', x: 3, y: 1, onTime: 20, offTime: 1 }
    const bridge = { material: 'blink', x: 6, y: 2, width: 8, onTime: 2, offTime: 30, delay: 3 }
    expect(kindsIn(['#######', '@     >', '#######'], [door])).toEqual([])
    expect(kindsIn(CHASM, [bridge])).toEqual([])
  })

  it('that blink are a door to wait at', () => {
    expect(kindsIn(['#######', '@  *  >', '#######'])).toEqual([])
  })
})

it('takes a tunnel', () => {
  expect(kindsIn(['#########', '@ U # U >', '#########'])).toEqual([])
})

describe('monsters', () => {
  const slime = { material: 'slime', x: 5, y: 3 }

  it('are jumped over', () => {
    expect(kindsIn([...Array(3).fill(' '), '@   o o    >', '############'], [slime])).toEqual([])
  })

  const burrow = (below) => [...Array(3).fill('############'), '@          >', '############', ...below]

  it('bar a way that is too low to pass them in', () => {
    const level = withMovers(platformer(burrow(Array(20).fill(' '))), [slime])
    expect(proven(level).problems).toMatchObject([
      { kind: 'unreachable-exit', reason: expect.stringContaining('monster') },
    ])
  })

  it('are slipped past in the moment after a hit, which is a warning', () => {
    const level = platformer(['#########', '@       >'], { bottomEdge: undefined })
    const { kinds, warnings, failed } = proven(withMovers(level, [{ ...slime, y: 1, speed: 0 }]))
    expect({ kinds, failed }).toEqual({ kinds: [], failed: [] })
    expect(warnings).toMatchObject([{ kind: 'knock-back-exit' }])
  })

  it('are gone round where the short way is barred', () => {
    const rows = [
      '            ',
      '            ',
      'H##########H',
      'H          H',
      '############',
      ...Array(20).fill(' '),
    ]
    const level = rows.with(3, 'H@        >H')
    expect(kindsIn(level, [{ ...slime, path: [{ x: 7, y: 3 }] }])).toEqual([])
  })

  const cellar = (floor) =>
    towerFromRows(['        ', '@   1  >', 'XXXXXXXX', ...Array(5).fill('        '), floor], { wrap: false })

  it('knock the player into a sealed room, which is a trap, and to its coin, which is no loss', () => {
    const { problems, warnings, reachableCoins, failed } = proven(cellar('    o   '))
    expect(problems).toMatchObject([{ kind: 'trap', cause: 'knock-back', y: 8 }])
    expect(warnings).toMatchObject([{ kind: 'knock-back-coin', x: 4, y: 8 }])
    expect({ reachableCoins, failed }).toEqual({ reachableCoins: 1, failed: [] })
  })

  it('leave no trap where the room has an exit too', () => {
    const { kinds, warnings, failed } = proven(cellar('>       '))
    expect({ kinds, failed }).toEqual({ kinds: [], failed: [] })
    expect(warnings).toMatchObject([{ kind: 'knock-back-exit', x: 0, y: 8 }])
  })
})

describe('in random levels of everything that moves', () => {
  it.each([3, 4, 5, 12, 18, 19, 23, 25])('every witness of level %i replays', (seed) => {
    const { prizes, failed } = proven(randomMovers(seed))
    expect(prizes.length).toBeGreaterThan(0)
    expect(failed).toEqual([])
  })

  it('a jump off a lift that only its very keys make is found again for the witness', () => {
    expect(proven(randomMovers(163))).toMatchObject({ kinds: [], failed: [] })
  })

  it('the answer after an edit is that of a fresh check', () => {
    const [level, without] = [randomMovers(12), randomMovers(12, { hasMovers: false })]
    const { findings, edit } = checked(level)
    expect(edit(without)).toEqual(checked(without).findings)
    expect(edit(level)).toEqual(findings)
  })
})
