import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { finishJob } from '../../job'
import { TOWER_PHYSICS } from '../../level/physics'
import { JUMP, RIGHT } from '../keys'
import { CELL } from '../platform/tuning'
import { LONE_LEVEL } from '../progress/devices'
import { NO_PROGRESS } from '../progress/progress'
import { RoleMap } from '../RoleMap'
import { checked } from '../testing/checked'
import { TOWER_HEIGHT, TOWER_WIDTH, towerRows, withCell } from '../testing/randomTower'
import { playground, replay } from '../testing/replay'
import { towerFromRows } from '../testing/towerFromRows'
import { checkLevel } from './checkLevel'
import { PlatformStorey } from './PlatformStorey'

const problemsIn = (rows, settings = {}) =>
  checkLevel(towerFromRows(rows, { wrap: false, ...settings })).problems
const kindsIn = (rows, settings = {}) => problemsIn(rows, settings).map(({ kind }) => kind)
const SMALL_CELLS = { ...TOWER_PHYSICS, cellWidth: 1, bodyWidth: 0.8, bodyHeight: 0.9, runSpeed: 6 }

describe('the figures measured in the tower game', () => {
  /** Two tall cliffs, with a coin well in from the far one's edge. */
  function cliffs(gap, rise) {
    return Array.from({ length: 24 }, (_, y) => {
      const near = y > 10 ? 'XXX' : y === 10 ? '@  ' : '   '
      const far = y > 10 - rise ? 'XXXX' : y === 10 - rise ? '   o' : '    '
      return near + ' '.repeat(gap) + far
    })
  }
  const crosses = (gap, rise) => !kindsIn(cliffs(gap, rise)).includes('unreachable-coin')

  it('mounts a block 3 rows high, not 4', () => {
    expect([crosses(0, 3), crosses(0, 4)]).toEqual([true, false])
  })

  it.each([
    [-6, 4],
    [0, 3],
    [1, 3],
    [2, 2],
    [3, 2],
  ])('landing %i rows higher, the widest gap is %i columns', (rise, gap) => {
    expect([crosses(gap, rise), crosses(gap + 1, rise)]).toEqual([true, false])
  })

  it('landing 3 rows lower, the gap is 3 columns, or 4 with a jump at one exact step', () => {
    const stepsToJumpAt = (gap) =>
      Array.from({ length: 80 }, (_, runUp) => runUp).filter((runUp) => {
        const { body, hold } = playground(towerFromRows(cliffs(gap, -3), { wrap: false }))
        hold(RIGHT, runUp)
        hold(RIGHT | JUMP)
        hold(RIGHT, 120)
        return body.x > (3 + gap) * CELL
      })
    expect(stepsToJumpAt(3).length).toBeGreaterThan(12)
    expect(stepsToJumpAt(4)).toHaveLength(1)
    expect([crosses(3, -3), crosses(4, -3), crosses(5, -3)]).toEqual([true, true, false])
  })
})

describe('traps', () => {
  const pit = (depth, top) => [top, ...Array(depth).fill('XX  XX  ')]

  it('reports a pit once, with all its cells', () => {
    expect(problemsIn(pit(4, '@    >  ').map((row) => row.slice(0, 6)))).toEqual([
      {
        kind: 'trap',
        x: expect.any(Number),
        y: 4,
        cells: [
          { x: 2, y: 4 },
          { x: 3, y: 4 },
        ],
      },
    ])
  })

  it('without an exit, reports each place that has no way back to the start', () => {
    expect(kindsIn(pit(4, '@       '))).toEqual(['trap', 'trap'])
  })

  it.each([
    ['a pit that can be jumped out of', pit(3, '@       ')],
    ['a pit with a ladder', ['@    >', ...Array(6).fill('XXH XX')]],
    ['a one-way drop to the exit', ['@    ', ...Array(6).fill('X    '), 'X   >']],
    ['a start in mid-air', ['  @  ', ...Array(9).fill('     ')]],
    ['a pit beyond the exit', ['XXXXXX', '      ', '@ >   ', ...Array(6).fill('XXXX  ')]],
  ])('is silent about %s', (_, rows) => {
    expect(problemsIn(rows)).toEqual([])
  })

  it('doesn’t call the whole level a trap when the exit is out of reach', () => {
    expect(problemsIn(['  >', ...Array(8).fill('   ')])).toEqual([{ kind: 'unreachable-exit', x: 2, y: 0 }])
  })

  it('has a witness that ends at rest in the trap', () => {
    const level = towerFromRows(pit(4, '@       '), { wrap: false })
    const { witness, findings } = checked(level)
    for (const trap of findings.problems) {
      const { course, body } = replay(level, witness(trap, 'trap'))
      expect(body.atRest).toBe(true)
      expect(course.gridPoint(body).y).toBe(trap.y + 1)
      expect(Math.floor(course.gridPoint(body).x)).toBe(trap.x)
    }
    expect.assertions(6)
  })
})

describe('moves that must be exact to the step', () => {
  const NARROW = {
    physics: { ...TOWER_PHYSICS, cellWidth: 1, bodyWidth: 0.63, bodyHeight: 1.8, runSpeed: 5.77 },
  }
  const ledge = (top, bottom) => [top, '    ', ' XXX', '    ', '    ', '  X ', '    ', bottom]
  const ladder = (...rows) => [
    '  X ',
    '  H ',
    '  H ',
    '  H ',
    ...rows,
    '    ',
    '    ',
    '    ',
    '   X',
    '@   ',
  ]

  it.each([
    ['a jump while climbing off a ladder’s top', ['o', ' ', ' ', ' ', ' ', ' ', 'H', 'H'], {}],
    [
      'a late jump from an edge’s very end',
      [' XX X   ', '        ', '  o     ', '      @ ', '       X', '        ', '        ', '      H '],
      { wrap: true },
    ],
    ['a run off a ladder between two rows', ladder('o H ', '  H ', '  H ', '  H ', '  H '), {}],
    [
      'a swerve back under an overhang',
      ['@ ', '  ', '  ', ' X', ' X', '  ', ' o', '  ', '  ', '  ', '  ', '  '],
      {},
    ],
    [
      'a step from a ledge on to a ladder, which then leads through its cap',
      [' o ', '   ', 'XXX', ...Array(4).fill(' H '), ' H@', ' HX', ...Array(5).fill('   ')],
      NARROW,
    ],
    ['a jump out and round the ledge overhead', ledge(' o  ', '   @'), NARROW],
  ])('finds %s, with a witness', (_, rows, settings) => {
    const level = towerFromRows(rows, { wrap: false, ...settings })
    const { witness, findings } = checked(level)
    expect(findings.reachableCoins).toBe(1)
    const coin = findings.prizes[0]
    expect(replay(level, witness(coin)).hasTouched(coin)).toBe(true)
  })

  it('finds no trap where one of them is the way back', () => {
    expect(problemsIn(ledge('   @', '    '), NARROW)).toEqual([])
  })

  it('forgets one that an edit has spoilt, and finds it again', () => {
    const open = ledge(' o  ', '   @')
    const [level, shut] = [open, withCell(open, 0, 2, 'X')].map((rows) =>
      towerFromRows(rows, { wrap: false, ...NARROW }),
    )
    const { edit, findings } = checked(level)
    expect(findings.reachableCoins).toBe(1)
    expect(edit(shut).reachableCoins).toBe(0)
    expect(edit(level)).toEqual(findings)
  })
})

it('says so when the player doesn’t fit at the start', () => {
  expect(problemsIn(['XXX', ' @ '])).toEqual([{ kind: 'blocked-start', x: 1, y: 1 }])
})

it('steers a long fall to a far coin', () => {
  const air = ' '.repeat(16)
  const rows = (x) =>
    ['@' + air.slice(1), 'X' + air.slice(1), ...Array(62).fill(air)].with(
      50,
      air.slice(0, x) + 'o' + air.slice(x + 1),
    )
  expect(kindsIn(rows(13))).not.toContain('unreachable-coin')
  expect(kindsIn(rows(15))).toContain('unreachable-coin')
})

it('ends where a wall keeps pushing a wide body off a ladder’s top', () => {
  const physics = { ...TOWER_PHYSICS, cellWidth: 0.5 }
  expect(problemsIn(['     X', '  @   ', '    H ', '  X   '], { physics })).toEqual([])
})

it('gives no verdicts when it runs out of room', () => {
  const roles = RoleMap.of(towerFromRows([' '.repeat(99) + 'o'], { wrap: false }))
  const stage = { id: LONE_LEVEL, roles, devices: [], crossings: [], abilities: [], rolesOf: () => roles }
  const storey = new PlatformStorey(stage, 50)
  const { to } = storey.enter({ level: LONE_LEVEL, x: 0, y: 0, by: 'start' }, NO_PROGRESS)
  expect(finishJob(storey.movesFrom(to as number, NO_PROGRESS))).toBeNull()
})

it('explores in proportion to a tower’s height, even where falls never end', () => {
  const explored = (height) => checked(towerFromRows(Array(height).fill('H     '))).explored()
  expect(explored(120) / explored(40)).toBeLessThan(3.4)
})

it('has a witness for every coin that it calls reachable, and for no other', () => {
  fc.assert(
    fc.property(
      towerRows,
      fc.boolean(),
      fc.constantFrom(TOWER_PHYSICS, SMALL_CELLS),
      (rows, wrap, physics) => {
        const level = towerFromRows(rows, { wrap, physics })
        const { witness, findings } = checked(level)
        for (const coin of findings.prizes) expect(replay(level, witness(coin)).hasTouched(coin)).toBe(true)
        for (const lost of findings.problems.filter(({ kind }) => kind === 'unreachable-coin')) {
          expect(witness(lost)).toBeNull()
        }
      },
    ),
    { numRuns: 5, endOnFailure: true },
  )
})

describe('after an edit', () => {
  it('answers as a fresh check does, even if a run was abandoned', () => {
    const change = fc.tuple(
      fc.nat(TOWER_WIDTH - 1),
      fc.nat(TOWER_HEIGHT - 1),
      fc.constantFrom(...'  XXHo>@'.split('')),
    )
    const changes = fc.array(change, { minLength: 2, maxLength: 2 })
    fc.assert(
      fc.property(towerRows, fc.boolean(), changes, (first, wrap, changes) => {
        let rows = first
        const { check, edit, witness } = checked(towerFromRows(rows, { wrap }))
        for (const [x, y, character] of changes) {
          check.patch(LONE_LEVEL, [])
          const abandoned = check.run()
          for (let i = 0; i < 3; i++) abandoned.next()
          rows = withCell(rows, x, y, character)
          const after = towerFromRows(rows, { wrap })
          const fresh = checked(after)
          expect(edit(after)).toEqual(fresh.findings)
          const last = fresh.findings.prizes[0] ?? { x, y }
          expect(witness(last)).toEqual(fresh.witness(last))
        }
      }),
      { numRuns: 5, endOnFailure: true },
    )
  })

  it('redoes only the moves nearby, and none for a coin', () => {
    const rows = Array.from({ length: 150 }, (_, y) => (y % 6 ? 'H         ' : 'HXXXXXXXXX'))
    const [level, walled] = [rows, withCell(rows, 5, 77, 'X')].map((map) => towerFromRows(map))
    const { edit, explored } = checked(level)
    const whole = explored()
    edit(walled)
    const redone = explored() - whole
    expect(redone).toBeGreaterThan(0)
    expect(redone).toBeLessThan(whole / 10)
    const findings = edit(towerFromRows(withCell(withCell(rows, 5, 77, 'X'), 3, 77, 'o')))
    expect(findings.reachableCoins).toBe(1)
    expect(explored()).toBe(whole + redone)
  })
})
