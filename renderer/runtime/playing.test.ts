import { expect, test } from 'vitest'
import { stampFromRows } from '../../shared/edit/paint/paint'
import { dressedLevel, FLOOR, is, rule, ruleRows, WALL } from '../../shared/edit/rules/testing/dressed'
import { box, paintBox } from '../../shared/edit/testing/editing'
import { readFrom, writeAs } from '../../shared/formats/testing/memoryHost'
import { builtInCell, materialOf, MATERIALS } from '../../shared/level/builtInTiles'
import { FLIP_HORIZONTAL } from '../../shared/level/cell'
import { getCell } from '../../shared/level/cellGrid'
import { layersOfType, mapLayers } from '../../shared/level/layerTree'
import { platformer } from '../../shared/play/testing/platformer'
import { vault } from '../../shared/samples/vault'
import { levelFromRows } from '../../shared/testing/levelFromRows'
import { createGame } from './index'
import { followWay, wayToExit } from './testing/followWitness'

const gameOf = async (level, options = {}) => createGame((await writeAs(level, 'belfry')).bytes, options)
const gameOfMap = async (...rows) => gameOf((await readFrom(rows.join('\n'))).level)

function hear(game, ...names) {
  const heard = []
  for (const name of names) game.on(name, (event) => heard.push([name, event]))
  return heard
}

function hold(game, button, steps) {
  game.press(button)
  game.step(steps)
  game.release(button)
}

test('each thing on the way is heard once, in order, with its place', async () => {
  const game = await gameOfMap('@oaA!1#1>^')
  const heard = hear(game, 'coin', 'pickup', 'door', 'checkpoint', 'teleport', 'exit', 'finish', 'death')
  hold(game, 'right', 100)
  expect(heard).toMatchObject([
    ['coin', { x: 1, y: 0 }],
    ['pickup', { x: 2, role: 'key', name: 'Red key' }],
    ['door', { x: 3, open: true }],
    ['checkpoint', { x: 4 }],
    ['teleport', { from: { x: 5 }, to: { x: 7 } }],
    ['exit', { x: 8 }],
    ['finish', { seconds: game.seconds }],
    ['death', { x: 9 }],
  ])
  expect(game).toMatchObject({
    coins: { collected: 1, total: 1 },
    held: [{ name: 'Red key', count: 1 }],
    deaths: 1,
    finished: true,
    player: { x: 4.5, y: 0.5, cell: { x: 4, y: 0 } },
  })
  expect([1, 2, 3].map((x) => game.rolesAt({ x, y: 0 }))).toEqual([['floor'], ['floor'], ['floor']])
})

test('an exit is heard each time, and the finish once', async () => {
  const game = await gameOfMap('@>')
  const heard = hear(game, 'exit', 'finish')
  for (const button of ['right', 'left', 'right']) hold(game, button, 30)
  expect(heard.map(([name]) => name)).toEqual(['exit', 'finish', 'exit'])
})

test('a shut door says what it needs', async () => {
  const game = await gameOfMap('a@A')
  const heard = hear(game, 'barred', 'door')
  hold(game, 'right', 200)
  expect(heard).toMatchObject([['barred', { x: 2, reason: 'Red door: needs the red key' }]])
  expect(game.rolesAt({ x: 2.5, y: 0.5 })).toEqual(['floor', 'door'])
})

test('a switch is heard before the door that it opens', async () => {
  const game = await gameOf(vault())
  const heard = hear(game, 'switch', 'door')
  followWay(game, wayToExit(vault()))
  const at = heard.findIndex(([name]) => name === 'switch')
  expect(heard.slice(at, at + 2)).toMatchObject([
    ['switch', { on: true }],
    ['door', { open: true }],
  ])
  const { object, x, y } = heard[at][1]
  expect(game.objects.find(({ id }) => id === object)).toMatchObject({ type: 'Switch', cells: [{ x, y }] })
})

test('a jump, its landing, a coin and the finish are each heard once', async () => {
  const game = await gameOf(levelFromRows([...Array(6).fill('    '), '@ o '], { mode: 'platform' }))
  const heard = hear(game, 'jump', 'land', 'coin', 'finish', 'hurt', 'death')
  for (const button of ['jump', 'right']) hold(game, button, 90)
  expect(heard.map(([name]) => name)).toEqual(['jump', 'land', 'coin', 'finish'])
})

test('the buttons follow the view', async () => {
  const game = await gameOfMap('...', '.@.', '...')
  const afterUp = (settings) => {
    game.restart()
    game.setView(settings)
    hold(game, 'up', 1)
    game.step(20)
    return game.player.cell
  }
  expect(afterUp({})).toEqual({ x: 1, y: 0 })
  const [plain, turned] = [afterUp({ view: 'iso' }), afterUp({ view: 'iso', turn: 180 })]
  expect(turned).toEqual({ x: 2 - plain.x, y: 2 - plain.y })
})

test('a painted wall joins up and blocks the way, until it is erased or the game restarts', async () => {
  const game = await gameOfMap('###', '@.>', '###')
  const wallsOf = ({ session }) =>
    layersOfType(session.shown, 'tiles').find(({ layer }) => layer.auto === 'walls')
  const above = () => getCell(wallsOf(game).layer.cells, 1, 0)
  const before = above()
  game.paint({ x: 1, y: 1 }, 'wall')
  expect([above() === before, materialOf(above()).name]).toEqual([false, 'Wall'])
  expect(game.walkTo({ x: 2, y: 1 })).toBe(false)
  game.paint({ x: 1, y: 1 }, 'floor')
  expect([above(), game.walkTo({ x: 2, y: 1 })]).toEqual([before, true])
  game.erase({ x: 1, y: 0 })
  expect(game.rolesAt({ x: 1, y: 0 })).not.toContain('wall')
  game.restart()
  expect(game.rolesAt({ x: 1, y: 0 })).toContain('wall')
})

test('roles that the simulation counts as one are told apart', async () => {
  const game = await gameOf(levelFromRows(['@   ', '####'], { mode: 'platform' }))
  for (const [x, tile] of ['conveyLeft', 'conveyRight', 'toggle', 'dash'].entries()) {
    game.paint({ x, y: 1 }, tile)
    expect(game.rolesAt({ x, y: 1 }).filter((role) => role !== 'wall')).toEqual([tile])
  }
})

test('rule layers follow a painted value, and its erasing', async () => {
  const game = await gameOf(dressedLevel(['...'], [rule(1, [is(WALL)]), rule(2, [is(FLOOR)])]))
  const tileset = game.session.level.tilesets.at(-1).name
  game.paint({ x: 1, y: 0 }, { tileset, id: WALL })
  expect([ruleRows(game.session.level), game.walkTo({ x: 2, y: 0 })]).toEqual([['212'], false])
  game.erase({ x: 1, y: 0 })
  expect(ruleRows(game.session.level)).toEqual(['2 2'])
})

test('a locked and hidden layer takes paint, and stays hidden', async () => {
  const level = levelFromRows(['@..'])
  const layers = mapLayers(level.layers, (layer) => ({
    ...layer,
    locked: true,
    visible: layer.auto !== 'walls',
  }))
  const game = await gameOf({ ...level, layers })
  game.paint({ x: 1, y: 0 }, { tileset: 'belfry', id: 17 }, { layer: 'Walls' })
  expect(game.rolesAt({ x: 1, y: 0 })).toContain('wall')
  expect(game.session.level.layers.map(({ visible }) => visible)).toEqual(
    layers.map(({ visible }) => visible),
  )
  game.erase({ x: 1, y: 0 }, { layer: 'Walls' })
  expect(game.walkTo({ x: 2, y: 0 })).toBe(true)
})

test('a coin that is painted where one was taken can be taken too', async () => {
  const game = await gameOfMap('@o.>')
  const heard = hear(game, 'coin')
  hold(game, 'right', 20)
  game.step(20)
  game.paint({ x: 1, y: 0 }, 'coin')
  expect(game.rolesAt({ x: 1, y: 0 })).toContain('coin')
  hold(game, 'left', 40)
  expect(heard).toHaveLength(2)
})

test('keys and locks that are painted where others were used are new, and what is held stays', async () => {
  const game = await gameOfMap('@.....')
  const paintAll = (...tiles) => tiles.forEach((tile, i) => game.paint({ x: i + 1, y: 0 }, tile))
  const walk = () => (game.moveTo({ x: 0, y: 0 }), hold(game, 'right', 100))
  const held = () => game.held.map(({ name }) => name).sort()
  paintAll('redKey', 'smallKey', 'lock')
  walk()
  paintAll('blueKey', 'smallKey', 'lock')
  expect([1, 2, 3].map((x) => game.rolesAt({ x, y: 0 }).at(-1))).toEqual(['key', 'smallKey', 'lock'])
  expect(held()).toEqual(['Red key'])
  walk()
  expect(game.player.cell.x).toBe(5)
  game.erase({ x: 1, y: 0 })
  expect(held()).toEqual(['Blue key', 'Red key'])
})

test('so is a coin that is painted by its tileset and id', async () => {
  const game = await gameOfMap('@o.>')
  hold(game, 'right', 40)
  game.paint({ x: 1, y: 0 }, { tileset: 'belfry', id: MATERIALS.coin.tileId })
  expect(game.rolesAt({ x: 1, y: 0 })).toContain('coin')
})

test('a listener may stop listening, restart the game or dispose of it', async () => {
  const game = await gameOfMap('@oo>')
  const heard = hear(game, 'finish')
  const stop = game.on('exit', () => game.restart())
  hold(game, 'right', 60)
  expect([heard, game.coins.collected, game.finished]).toEqual([[], 0, false])
  stop()
  game.on('coin', () => game.dispose())
  hold(game, 'right', 60)
  expect([heard, game.coins.collected]).toEqual([[], 1])
})

test('two games of one level share nothing', async () => {
  const data = JSON.parse((await writeAs(levelFromRows(['@o.>']), 'level')).text)
  const [one, other] = [await createGame(data), await createGame(data)]
  const heard = hear(other, 'coin', 'step')
  one.paint({ x: 2, y: 0 }, 'wall')
  hold(one, 'right', 60)
  expect([heard, other.coins.collected, other.rolesAt({ x: 2, y: 0 })]).toEqual([[], 0, ['floor']])
})

test.each([
  [(game) => game.on('coins', () => {}), 'There is no event "coins": use coin, '],
  [(game) => game.press('fire'), 'There is no button "fire": use "left", '],
  [(game) => game.paint({ x: 9, y: 0 }, 'wall'), /There is no cell 9, 0 in ".*", which is 2 × 1/],
  [(game) => game.moveTo({ x: NaN, y: 0 }), 'There is no cell NaN, 0'],
  [(game) => game.paint({ x: 0, y: 0 }, 'lava'), 'There is no built-in tile "lava": use "wall", '],
  [(game) => game.paint({ x: 0, y: 0 }, { tileset: 'belfry', id: 9999 }), 'has no tile 9999'],
  [(game) => game.erase({ x: 0, y: 0 }, { layer: 'Sky' }), 'There is no tile layer "Sky": use "Floor", '],
  [(game) => game.setView({ view: 'top' }), 'There is no view "top"'],
  [(game) => game.setView({ view: 'iso', turn: 45 }), 'turns in steps of 90°'],
  [(game) => game.setView({ zoom: 0 }), 'The zoom should be a number above 0'],
  [(game) => game.cellAt({ x: 0, y: 0 }), 'This game has no canvas'],
])('%s is refused, with the cause', async (call, message) => {
  const game = await gameOfMap('@.')
  expect(() => call(game)).toThrow(message)
})

test('a mirrored conveyor is named for the way that it runs, to a game and in level JSON', async () => {
  const mirrored = stampFromRows([[builtInCell('conveyRight') + FLIP_HORIZONTAL]], [])
  const level = paintBox(platformer(['  @  ', '## ##']), mirrored, box(2, 1))
  const game = await gameOf(level)
  game.step(10)
  expect(game.player.x).toBeLessThan(2.5)
  expect(game.rolesAt({ x: 2, y: 1 })).toEqual(['wall', 'conveyLeft'])
  const { things } = JSON.parse((await writeAs(level, 'level')).text)
  expect(things.map(({ role }) => role)).toEqual(['start', 'conveyLeft'])
})
