import { describe, expect, test } from 'vitest'
import { rgba } from '../../draw/pixel'
import { shadeBitmap } from '../../draw/resample'
import { finishJob } from '../../job'
import { makeCell } from '../../level/cell'
import { roleReader } from '../../level/cellRoles'
import { createLevel, createTileLayer } from '../../level/createLevel'
import { layerDefaults } from '../../level/layer'
import { ROLE_BIT } from '../../level/role'
import { thingsOf } from '../../level/things'
import { asGame } from '../../play/session/gameLevels'
import { buildGrid } from '../cells/buildGrid'
import { box, material, paintBox } from '../testing/editing'
import { boxShape } from '../tilesets/collision'
import { sheetOf } from '../tilesets/testing/fixtures'
import { completeGame } from './completeGame'
import { cellsOfParts, partsAt } from './partsOnMap'
import { applyPlan, needsRoles, startingRoles } from './plan'
import { hintOfName, hintOfProperties } from './roleWords'
import { suggestRoles } from './suggestRoles'
import { surveyLevels } from './survey'
import { playableBySuggestion } from './testing/playableBySuggestion'

const NO_IMAGES = new Map()
const text = (name, value) => ({ name, type: 'string', value })

/** As from another editor. A digit is a tile of one sheet. */
function imported(layers, { tiles = {}, objects = [] } = {}) {
  const rows = Object.values(layers)[0]
  const size = { width: rows[0].length, height: rows.length }
  const tileLayers = Object.entries(layers).map(([name, digits], i) => ({
    ...createTileLayer(i + 1, name, size),
    cells: finishJob(
      buildGrid(size, (x, y) => (digits[y][x] === ' ' ? 0 : makeCell(2, Number(digits[y][x])))),
    ),
  }))
  const placed = objects.map(([x, y, fields], i) => ({
    ...boxShape('rectangle', box(x * 16, y * 16, 16, 16)),
    id: i + 1,
    ...fields,
  }))
  const described = Object.entries(tiles).map(([id, tile]) => [id, { properties: [], ...tile }])
  return createLevel({
    ...size,
    tileWidth: 16,
    tileHeight: 16,
    tilesets: [{ ...sheetOf(10, 1), slot: 2, tiles: Object.fromEntries(described) }],
    layers: [
      ...tileLayers,
      { ...layerDefaults(9, 'Entities'), type: 'objects', drawOrder: 'index', objects: placed },
    ],
    nextLayerId: 10,
    nextObjectId: placed.length + 1,
  })
}

const playable = (level) => playableBySuggestion(asGame(level), NO_IMAGES)
const levelOf = (outcome) => outcome.levels.get('')

test.each([
  ['Wall_shadows', 'walk', 'none'],
  ['PlayerSpawn', 'walk', 'start'],
  ['enemy-spawn', 'walk', 'none'],
  ['doorKey2', 'walk', 'key'],
  ['Ground', 'walk', 'floor'],
  ['Ground', 'platform', 'wall'],
  ['OneWayPlatforms', 'platform', 'oneWay'],
  ['Monkey', 'walk', undefined],
  ['Wallpaper', 'walk', undefined],
])('the name %s suggests, in %s mode, %s', (name, mode, role) => {
  expect(hintOfName(name, mode)?.role).toBe(role)
})

test('a property counts only when it is switched on, and being solid says least', () => {
  const flag = (name, value) => ({ name, type: 'bool', value })
  const roleOf = (...properties) => hintOfProperties(properties, 'platform')?.role
  expect(
    [flag('collides', true), flag('collides', false), flag('walkable', false)].map((each) => roleOf(each)),
  ).toEqual(['wall', undefined, 'wall'])
  expect(roleOf(flag('solid', true), flag('oneWay', true))).toBe('oneWay')
})

describe('a map from another editor', () => {
  const ROOM = { Ground: ['00000', '00000', '00000'], Collision: ['  1  ', '  1  ', '     '] }

  test('is offered roles until it has some, whatever things are painted on it first', () => {
    const level = imported(ROOM)
    expect(needsRoles(paintBox(level, material('start'), box(0, 0), { target: 1 }))).toBe(true)
    expect(needsRoles(levelOf(playable(level)))).toBe(false)
    expect(needsRoles(createLevel({ width: 2, height: 2 }))).toBe(false)
  })

  test('gets a start and an exit that stand on its own ground', () => {
    const { goals, findings, levels } = playable(imported(ROOM))
    const roles = roleReader(levels.get(''))
    expect([roles.at(goals.start.x, goals.start.y), roles.at(goals.exit.x, goals.exit.y)]).toEqual([
      ROLE_BIT.floor | ROLE_BIT.start,
      ROLE_BIT.floor | ROLE_BIT.exit,
    ])
    expect(findings.problems).toEqual([])
  })

  test('gets them beside a wall that they are pointed at, or not at all', () => {
    const { goals } = finishJob(
      completeGame(asGame(applied(imported(ROOM))), { start: { level: '', x: 2, y: 0 }, exit: null }),
    )
    expect(goals).toEqual({ start: { level: '', x: 1, y: 0 }, exit: undefined })
  })

  function applied(level) {
    const survey = surveyLevels([level], NO_IMAGES)
    return applyPlan(level, survey, {
      mode: 'walk',
      roles: startingRoles(survey, suggestRoles(survey, 'walk').hints),
    })
  }

  test('is left as it is the second time, even where a suggestion was turned down', () => {
    const level = imported({ ...ROOM, Water: ['2    ', '     ', '     '] })
    const once = applied(level)
    const declined = { ...once, layers: once.layers.with(2, level.layers[2]) }
    expect(applied(declined)).toBe(declined)
  })

  test('keeps the coins and ladders of a layer that is named as ground', () => {
    const tiles = { 1: { className: 'Coin' }, 2: { className: 'Ladder' } }
    const level = levelOf(playable(imported({ Platforms: ['     ', ' 1 2 ', '00000'] }, { tiles })))
    const roles = roleReader(level)
    expect([level.mode, roles.at(1, 1), roles.at(3, 1), roles.at(2, 2)]).toEqual([
      'platform',
      ROLE_BIT.coin,
      ROLE_BIT.ladder,
      ROLE_BIT.wall,
    ])
  })

  test('has as walls just the tiles with collision shapes, where there are any', () => {
    const tiles = { 1: { collision: [boxShape('rectangle', box(0, 0, 16, 16))] } }
    const roles = roleReader(levelOf(playable(imported({ Terrain: ['     ', ' 0   ', '11111'] }, { tiles }))))
    expect([roles.at(1, 1) & ROLE_BIT.wall, roles.at(1, 2)]).toEqual([0, ROLE_BIT.wall])
  })

  test('has its own properties taken as matches and links, and its named objects as types', () => {
    const objects = [
      [0, 0, { name: 'player' }],
      [1, 0, { className: 'Pickup', properties: [text('what', 'brass')] }],
      [2, 2, { className: 'Door', properties: [text('label', 'Hall'), text('needsKey', 'brass')] }],
      [3, 0, { className: 'Lever', properties: [{ name: 'target', type: 'object', value: 3 }] }],
    ]
    expect(thingsOf(levelOf(playable(imported(ROOM, { objects }))))).toMatchObject([
      { role: 'start' },
      { role: 'key', match: 'brass' },
      { role: 'door', match: 'brass' },
      { role: 'switch', links: [{ id: '#3' }] },
    ])
  })

  test('has a button in a wall pressed from beside it, and not walked through', () => {
    const objects = [
      [0, 0, { className: 'Player' }],
      [2, 0, { className: 'Button', properties: [{ name: 'target', type: 'object', value: 3 }] }],
      [2, 2, { className: 'Door' }],
      [4, 0, { className: 'Exit' }],
    ]
    const verdictOn = (placed) =>
      playable(imported(ROOM, { objects: placed })).findings.problems.map(({ kind }) => kind)
    expect(verdictOn(objects)).toEqual([])
    expect(
      verdictOn(objects.with(2, [2, 2, { className: 'Obstacle' }]).with(1, [2, 0, { className: 'Button' }])),
    ).toContain('unreachable-exit')
  })

  test('has bright blue tiles taken for water, but not blue stone in shade', () => {
    const colors = [rgba(90, 160, 70), rgba(40, 130, 230), rgba(40, 80, 90)]
    const pixels = Uint32Array.from({ length: 160 * 16 }, (_, i) => colors[(i % 160) >> 4] ?? 0)
    const images = new Map([['/art/sheet.png', { width: 160, height: 16, pixels }]])
    const level = imported({ Map: ['00012', '00012', '01122'] })
    const roles = roleReader(levelOf(playableBySuggestion(asGame(level), images)))
    expect([roles.at(3, 0), roles.at(4, 0) & ROLE_BIT.water]).toEqual([ROLE_BIT.water, 0])
  })

  test('shows where each part lies, and which parts decide a cell', () => {
    const level = applied(imported(ROOM))
    const [wall, ground] = partsAt(level, { x: 2, y: 0 })
    expect(cellsOfParts(level, new Set([wall])).join('')).toBe('001000010000000')
    expect(cellsOfParts(level, new Set([ground])).join('')).toBe('1'.repeat(15))
  })
})

test('things that were painted among the platforms beforehand don’t become walls with them', () => {
  const map = imported({ platforms: ['     ', '     ', '11111'] })
  const painted = ['start', 'coin', 'exit'].reduce(
    (level, name, i) => paintBox(level, material(name), box(2 * i, 1, 1, 1), { target: 1 }),
    map,
  )
  expect(painted.layers).toHaveLength(map.layers.length)
  const survey = surveyLevels([painted], NO_IMAGES)
  const roles = startingRoles(survey, suggestRoles(survey, 'platform').hints)
  const level = applyPlan(painted, survey, { mode: 'platform', roles })
  const bits = [0, 2, 4].map((x) => roleReader(level).at(x, 1))
  expect([level.layers[0].role, bits]).toEqual(['wall', [ROLE_BIT.start, ROLE_BIT.coin, ROLE_BIT.exit]])
})

test('a patch that is unlike the ground is a wall only where walls have no layer of their own', () => {
  const { path, width, height } = sheetOf(10, 1).sheet.image
  const sheet = shadeBitmap({ x: 0, y: 0, width, height }, 1, (x) =>
    x < width / 10 ? rgba(60, 160, 60) : rgba(230, 200, 130),
  )
  const Ground = ['00000', '01100', '00000']
  function roleOfPatch(layers) {
    const survey = surveyLevels([imported(layers)], new Map([[path, sheet]]))
    return suggestRoles(survey, 'walk').hints.get(survey.tiles.find(({ tileId }) => tileId === 1).key)?.role
  }
  expect(roleOfPatch({ Ground })).toBe('wall')
  expect(roleOfPatch({ Ground, Walls: ['22222', '     ', '     '] })).toBeUndefined()
})
