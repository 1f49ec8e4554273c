import { describe, expect, it } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { withLinkedThings } from '../../level/withLinkedThings'
import { checked } from '../testing/checked'
import { gameOf, platformer, proven } from '../testing/platformer'
import { randomPlatformer } from '../testing/randomPlatformer'

/** The kinds of problem, once every witness has been played. */
function problemsOf(source) {
  const { kinds, failed } = proven(source)
  expect(failed).toEqual([])
  return kinds
}

const problemsIn = (rows, settings = {}) => problemsOf(platformer(rows, settings))
const corridor = (row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)]
const times = (count, row) => Array(count).fill(row)

describe('gates', () => {
  it.each([
    ['@a A >', []],
    ['@ Aa >', ['unreachable-exit', 'unreachable-key']],
    ['@kK K>', ['unreachable-exit']],
    ['oK@kK>', ['soft-lock']],
    ['@1#1 >', []],
  ])('in “%s” give %j', (row, kinds) => expect(problemsIn(corridor(row))).toEqual(kinds))

  it('says why a key can’t be reached', () => {
    const { problems } = checked(platformer(corridor('@ Aa >'))).findings
    expect(problems[1].reason).toBe('The red key is behind the red door.')
  })

  it('counts a shut door as a floor, which its key takes away', () => {
    const rows = ['############', '@a         >', '##AAAAAAAAA#']
    expect(problemsIn(rows)).toContain('unreachable-exit')
    expect(problemsIn(rows.with(1, '@b         >'))).toEqual([])
  })

  it('follows a toggle that makes a bridge', () => {
    const bridge = Array.from(
      { length: 6 },
      (_, i) => ({ material: 'gate', x: 3 + i, y: 2, startsOpen: true }) as const,
    )
    const level = platformer(['##########', ' @       >', '###      #'])
    const toggle = { material: 'toggle', x: 0, y: 1, links: [0, 1, 2, 3, 4, 5] } as const
    expect(problemsOf(withLinkedThings(level, [...bridge, toggle]))).toEqual([])
    expect(problemsOf(withLinkedThings(level, bridge))).toEqual(['unreachable-exit'])
  })

  it('finds a drop that is taken too early', () => {
    expect(problemsIn(['a@  ##', '### ##', ...times(4, '### ##'), '### A>', '######'])).toEqual(['soft-lock'])
  })
})

describe('dying', () => {
  const hole = (floor) => ['@    >', ...times(5, '##  ##'), floor]

  it('in a pit or on spikes makes a hole no trap', () => {
    expect(problemsIn(hole('######'))).toEqual(['trap'])
    expect(problemsIn(hole('##  ##'))).toEqual([])
    expect(problemsIn([...hole('## ^##'), '######'])).toEqual([])
  })

  it('is no way out past a checkpoint', () => {
    expect(problemsIn(['@    >', ...times(5, '## ###'), '##!^##', '######'])).toEqual(['trap'])
  })

  it('doesn’t bring a key back', () => {
    expect(problemsIn(['  ####', ' @ A >', ...times(5, ' #####'), 'a#####'])).toContain('unreachable-exit')
  })

  it('bars a low corridor', () => {
    expect(problemsIn(corridor('@ ^ >'))).toEqual(['unreachable-exit'])
    expect(problemsIn(['@ ^ >', '#####'])).toEqual([])
  })
})

describe('platformer parts', () => {
  const cliff = (height, foot) => ['   >', ...times(height - 1, '   #'), `${foot}#`, '####']

  it.each([
    ['nothing', cliff(5, '@  '), false],
    ['a spring', cliff(5, '@S '), true],
    ['a one-way platform', cliff(5, '@  ').with(3, '===#'), true],
    ['a double jump', cliff(6, '@J '), true],
    ['a double jump, if it is too high', cliff(7, '@J '), false],
    ['a wall jump', cliff(9, '@W '), true],
  ])('lead up a cliff with %s: %s', (_, rows, isOpen) => {
    expect(problemsIn(rows)).toEqual(isOpen ? [] : ['unreachable-exit'])
  })

  it('lead up a slope under a low roof', () => {
    expect(problemsIn(['####   ', '###   >', '##  /##', '#  /###', '@ /####', '#######'])).toEqual([])
  })

  it('cross a gap with a dash', () => {
    const gap = (row) => [row, '##        #']
    expect(problemsIn(gap('@Z        >'))).toEqual([])
    expect(problemsIn(gap('@         >'))).toEqual(['unreachable-exit'])
  })

  it('hop under spikes only with a variable jump', () => {
    const rows = ['^^^^^^^', '       ', '       ', '@  ^  >', '#######']
    expect(problemsIn(rows)).toEqual(['unreachable-exit'])
    expect(problemsIn(rows, { hero: { variableJump: true } })).toEqual([])
  })

  it('say which ability is missing', () => {
    const { problems } = checked(platformer(['  J>', ...times(4, '  ##'), '@ ##', '####'])).findings
    expect(problems.map(({ reason }) => reason)).toContain(
      'The exit needs the double jump, which can’t be reached.',
    )
  })

  it('make a hole a soft-lock, and no trap, if an ability leads out of it', () => {
    expect(problemsIn(['J@   >', ...times(5, '### ##'), '######'])).toEqual(['soft-lock'])
  })
})

describe('across levels', () => {
  it('runs and jumps into a neighbour, and keeps a key', () => {
    const [west, east] = [platformer(['    ', '@a  ', '##  ']), platformer(['  ##', '  A>', ' ###'])]
    expect(problemsOf(gameOf(['west', 0, 0, west], ['east', 4, 0, east]))).toEqual([])
  })

  it('is stopped by a wall or a shut door across the edge', () => {
    for (const row of ['# >', 'A >']) {
      const game = gameOf(
        ['west', 0, 0, platformer(corridor('@  '))],
        ['east', 3, 0, platformer(corridor(row))],
      )
      expect(problemsOf(game)).toEqual(['unreachable-exit'])
    }
  })

  it('falls into the level below, where there would be a pit, and climbs back', () => {
    const upper = platformer(['>A @   ', '#####H '].toSpliced(0, 0, '###    '))
    const lower = (ladder) => platformer([...times(5, `     ${ladder} `), `a    ${ladder} `, '#######'])
    expect(problemsOf(gameOf(['upper', 0, 0, upper], ['lower', 0, 3, lower('H')]))).toEqual([])
    expect(problemsOf(gameOf(['upper', 0, 0, upper], ['lower', 0, 3, lower(' ')]))).toContain('trap')
  })

  it('jumps up into the level above', () => {
    const game = gameOf(
      ['lower', 0, 2, platformer(['    ', '@   ', '####'])],
      ['upper', 0, 0, platformer(['   >', '  ##'])],
    )
    expect(problemsOf(game)).toEqual([])
  })

  it('finds nothing to climb beyond a neighbour’s corner', () => {
    const hero = { wallJump: true }
    const beside = platformer(['=>', '##'], { hero })
    const above = platformer(['#'], { hero })
    const game = gameOf(
      ['first', 0, 0, platformer(['    ', ' @  ', '####'], { hero })],
      ['beside', 4, 0, beside],
      ['above', 0, -1, above],
    )
    expect(problemsOf(game)).not.toContain('unfinished')
  })

  it('goes into and out of a walk level', () => {
    const game = gameOf(
      ['west', 0, 0, platformer(['   ', '@  ', '###'])],
      ['hall', 3, 0, levelFromText(['###', '.a.', '###'])],
      ['east', 6, 0, platformer(corridor(' A>'))],
    )
    expect(problemsOf(game)).toEqual([])
  })
})

it.each([15, 16, 17, 18, 19, 20, 21, 25])('has witnesses that replay in random game %i', (seed) => {
  const { prizes, failed } = proven(randomPlatformer(seed))
  expect(prizes.length).toBeGreaterThan(0)
  expect(failed).toEqual([])
})

it('answers after an edit as a fresh check does', () => {
  const rows = ['   ###', 'a  A o', '=  ###', '      ', '@/#^! ', '######']
  const { edit } = checked(platformer(rows))
  for (const [y, row] of [
    [1, 'b  A o'],
    [1, 'b  B o'],
    [4, '@ #^S '],
    [2, '   ###'],
  ] as const) {
    rows[y] = row
    expect(edit(platformer(rows))).toEqual(checked(platformer(rows)).findings)
  }
})
