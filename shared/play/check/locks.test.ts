import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { RoleMap } from '../RoleMap'
import { bigDungeon } from '../testing/bigDungeon'
import { levelOfDungeon, playedOut } from '../testing/dungeons'
import { platformer } from '../testing/platformer'
import { towerFromRows } from '../testing/towerFromRows'
import { checkLevel, createCheck } from './checkLevel'
import { adviceOf, summaryOf, titleOf } from './problem'
import { reachShades, shadeAt } from './reachShades'

const levelOf = (rows, more = {}) => levelOfDungeon({ rows: [rows].flat(), ...more })
const said = ({ problems }) => problems.map((each) => `${titleOf(each)} ${each.x}: ${adviceOf(each)}`)
const saidOf = (rows, more) => said(checkLevel(levelOf(rows, more)))
const DROP = { steps: { up: 1, down: 3 } }

describe('says why something can’t be reached', () => {
  test.each([
    ['>@Aa', 'Unreachable red key 3: The red key is behind the red door.'],
    ['>@BAa', 'Unreachable red key 4: The red key is behind the red door.'],
    ['@B>', 'Unreachable exit 2: The exit is behind the blue door, which has no key.'],
    ['>@kKKo', 'Unreachable coin 5: The coin is behind the lock, and no small key is left for it.'],
    ['>@^k', 'Unreachable small key 3: No way leads here from the start.'],
  ])('%s', (row, line) => expect(saidOf(row)).toEqual([line]))

  test('behind a gate whose switch lies beyond it', () => {
    const wires = [
      { kind: 'gate', x: 1, y: 0 },
      { kind: 'switch', x: 2, y: 0, links: [0] },
    ]
    expect(saidOf('@..>', { wires })).toEqual([
      'Unreachable exit 3: The exit is behind the gate, and the switch can’t be reached.',
    ])
  })

  test('past two gates that a toggle swaps', () => {
    const wires = [
      { kind: 'gate', x: 2, y: 0 },
      { kind: 'gate', x: 3, y: 0, startsOpen: true },
      { kind: 'toggle', x: 0, y: 0, links: [0, 1] },
    ]
    expect(saidOf('.@..>', { wires })).toEqual([
      'Unreachable exit 4: No one play opens the whole way to the exit.',
    ])
  })
})

describe('tells a trap from a soft-lock', () => {
  test('a small key that can be wasted', () => {
    expect(saidOf('>K@kK.')).toEqual([
      'Soft-lock 4: Opening the lock can use up a small key that the way to the exit needs.',
    ])
    expect(saidOf('>K@kKk')).toEqual([])
  })

  test('a drop that needs a key from above', () => {
    expect(saidOf('a@.A>', { heights: ['33000'], ...DROP })).toEqual([
      'Soft-lock 2: A player who comes here without the red key can neither go back nor finish.',
    ])
  })

  test('a pit is no trap if dying leaves it, unless its checkpoint can’t be missed', () => {
    const kinds = (row) =>
      checkLevel(levelOf(row, { heights: ['33000'], ...DROP })).problems.map(({ kind }) => kind)
    expect(['>@...', '>@..^', '>@!.^', '>@.!^'].map(kinds)).toEqual([['trap'], [], ['trap'], ['trap']])
    expect(kinds('>@.^!')).toEqual([])
  })

  test('nothing is reached by dying', () => {
    expect(saidOf('>A@a^', { heights: ['33300'], ...DROP })[0]).toMatch(/^Unreachable exit/)
  })

  test('dying behind a gate that has been shut again', () => {
    const wires = [
      { kind: 'gate', x: 2, y: 0 },
      { kind: 'toggle', x: 3, y: 1, links: [0] },
    ]
    const rows = ['.!.@^', '###.>']
    expect(saidOf(rows, { wires })).toEqual([
      'Soft-lock 1: Dying can bring the player back here, with no way on to the exit.',
    ])
  })
})

test('names each kind of broken link', () => {
  const reasons = (wires) => checkLevel(levelOf(['@>', '..'], { wires })).problems.map(({ reason }) => reason)
  const at = (x, kind, links) => ({ kind, x, y: 1, links })
  expect(reasons([at(0, 'switch')])).toEqual(['The switch links to nothing.'])
  expect(reasons([at(0, 'teleport', [7])])).toEqual([
    'The teleport links to an object that is no longer there.',
  ])
  expect(reasons([at(0, 'toggle', [1]), at(1, 'coin')])).toEqual([
    'The toggle links to the coin, which is neither a door nor a wall.',
  ])
  expect(reasons([at(0, 'teleport', [1]), at(1, 'teleport')])).toEqual([])
})

test('calls a thing by its type’s name, and counts a large one once', () => {
  const level = levelOf(['@>#..', '..#..'], {
    wires: [
      { kind: 'coin', x: 3, y: 0 },
      { kind: 'redKey', x: 3, y: 1, match: 'Wood' },
    ],
  })
  const names = ['Gem', 'Item']
  const layer = level.layers.at(-1)
  const objects = layer.objects.map((object, i) => ({
    ...object,
    className: names[i],
    width: 2 * object.width,
  }))
  const renamed = {
    ...level,
    layers: level.layers.with(-1, { ...layer, objects }),
    objectTypes: level.objectTypes.map((type, i) => ({ ...type, name: names[i] })),
  }
  const { problems, coins } = checkLevel(renamed)
  expect([problems.map(titleOf), coins]).toEqual([['Unreachable Gem'], 1])
})

test('points out no goal, a second start and nothing solid, though they spoil no play', () => {
  const summary = (level) => {
    const findings = checkLevel(level)
    return [
      summaryOf(findings.problems.length, findings),
      ...findings.warnings.map(({ kind, x }) => `${kind} ${x}`),
    ]
  }
  expect(summary(levelOf('@..'))).toEqual(['Nothing to judge', 'no-goal 0'])
  expect(summary(levelOf('@>@'))).toEqual(['1 warning', 'second-start 2'])
  expect(summary(towerFromRows(['@ >']))).toEqual(['1 warning', 'nothing-solid 0'])
})

test('maps the order in which areas open, without short cuts', () => {
  const level = levelOf(['>Cb.A@aB.o', '###.A.####'])
  const { flow } = finishJob(createCheck(level).run({ withFlow: true }))
  const told = flow.map(({ parent, opener, round, isShut, finds, coins, exit }) => [
    opener?.name,
    parent,
    round,
    isShut,
    finds.map(({ name }) => name),
    coins,
    exit !== null,
  ])
  expect(told).toEqual([
    [undefined, -1, 0, false, ['red key'], 0, false],
    ['red door', 0, 1, false, ['blue key'], 0, false],
    ['blue door', 0, 2, false, [], 1, false],
    ['green door', 1, 3, true, [], 0, true],
  ])
  expect(finishJob(createCheck(levelOf('@o>')).run({ withFlow: true })).flow).toEqual([])
})

test('the way to the exit leaves out needless errands', () => {
  const check = createCheck(levelOf('B.b.@aA>'))
  finishJob(check.run())
  expect(check.witness({ level: '', x: 7, y: 0 }).map(({ x }) => x)).toEqual([5, 6, 7])
})

test('the overlay marks footholds and dims what no jump gets to, but never a wall', () => {
  const level = towerFromRows(['   ', 'XXX', 'XXX', '   ', '   ', '@  ', 'XXX'])
  const shades = reachShades(RoleMap.of(level), checkLevel(level).reachable)
  expect([0, 1, 2, 3, 4, 5, 6].map((y) => shadeAt(shades, 1, y))).toEqual([
    'dimmed',
    null,
    null,
    null,
    null,
    'lit',
    null,
  ])
})

test('the overlay doesn’t mark spikes as a foothold, though a jump brushes their cell', () => {
  const level = platformer(['   ', '   ', '@^ ', '###'])
  const shades = reachShades(RoleMap.of(level), new Uint8Array(12).fill(1))
  expect([0, 1, 2].map((x) => shadeAt(shades, x, 2))).toEqual(['lit', null, 'lit'])
})

describe('in a dungeon of a hundred rooms', () => {
  test('a few hundred states of play are enough, and the solution plays out', () => {
    const { locked } = bigDungeon(2)
    const check = createCheck(locked, { holdings: 300, listed: 300, visits: 50_000 })
    const { problems, prizes } = finishJob(check.run()).levels.get('')
    expect(problems).toEqual([])
    expect(playedOut(locked, check.witness({ ...prizes[0], level: '' })).finishedAt).toBeGreaterThan(0)
  })

  test('spikes and checkpoints among its toggles don’t stop it from finding a soft-lock', () => {
    const kinds = checkLevel(bigDungeon(1, { hazards: 4 }).locked).problems.map(({ kind }) => kind)
    expect(new Set(kinds)).toEqual(new Set(['soft-lock']))
  })

  test('past its limit it says that it couldn’t finish, and blames nothing', () => {
    const check = createCheck(bigDungeon(2).locked, { holdings: 5, listed: 5, visits: 50_000 })
    expect(finishJob(check.run()).levels.get('').problems).toEqual([{ kind: 'unfinished', x: 0, y: 0 }])
  })
})
