import { describe, expect, it } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { BUILT_IN_TILESET, builtInCell, MATERIALS } from '../../level/builtInTiles'
import { FLIP_HORIZONTAL, makeCell, tileIdOf } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { allObjects, mapObjects } from '../../level/layerTree'
import { withLinkedThings } from '../../level/withLinkedThings'
import { createView } from '../../views/createView'
import { DOWN, LEFT, RIGHT, UP } from '../keys'
import { gameOfRows } from '../testing/gameOfRows'
import { actorsOf } from './actorsOf'
import { heldItems, labelOfHeld } from './heldItems'
import { PlaySession } from './PlaySession'
import { whyBarred } from './whyBarred'

const ARROWS = { '>': RIGHT, '<': LEFT, '^': UP, v: DOWN }

function play(source, options) {
  const session = new PlaySession(source, options)
  function wait(seconds) {
    for (let i = 0; i < seconds * 60; i++)
      session.advance(1000 / 60 + 1e-9, createView('square', session.level))
  }
  function walk(arrows) {
    for (const arrow of arrows) {
      session.controls.press('key', ARROWS[arrow])
      session.controls.release('key')
      wait(0.6)
    }
    return session.game.cell
  }
  function click(x, y) {
    const hasWay = session.game.walkTo({ x, y })
    wait(4)
    return hasWay
  }
  const tileAt = (x, y = 0) => tileIdOf(getCell(session.shown.layers[2].cells, x, y))
  return { session, wait, walk, click, tileAt, held: () => heldItems(session).map(labelOfHeld) }
}

const linked = (rows, things, settings) =>
  withLinkedThings(
    levelFromText(rows, settings),
    things.map((thing) => ({ y: 0, ...thing })),
  )

it('a door stops the player, says why, and opens once its key is held', () => {
  const { session, walk, tileAt, held } = play(levelFromText(['ab@A>']))
  expect(walk('><>>').x).toBe(2)
  expect(whyBarred(session.barrier)).toBe('Red door: needs the red key')
  expect(walk('<<>>>>').x).toBe(4)
  expect(session.barrier).toBeNull()
  expect(held()).toEqual(['Blue key', 'Red key'])
  expect([tileAt(0), tileAt(3)]).toEqual([0, MATERIALS.redDoor.activeTileId])
  expect(session.finishedAt).not.toBeNull()
})

it('a lock uses up a small key and stays open', () => {
  const { walk, held } = play(levelFromText(['@kkKKK.']))
  walk('>>')
  expect(held()).toEqual(['Small key × 2'])
  expect(walk('>>>').x).toBe(4)
  expect(held()).toEqual([])
  expect(walk('<<<>>>').x).toBe(4)
})

it("a teleport's partner fires only when it is stepped onto again", () => {
  const { session, walk, wait } = play(levelFromText(['@1#1.']))
  walk('>')
  wait(1)
  expect(session.game.cell.x).toBe(3)
  expect(walk('><').x).toBe(1)
  expect(session.trails).toHaveLength(3)
})

it('a hazard returns the player to the start, or the checkpoint that is lit, with all that they had', () => {
  const { session, walk, tileAt, held } = play(levelFromText(['^a@!!o^']))
  expect(walk('<<').x).toBe(2)
  expect(walk('>>>>').x).toBe(4)
  expect(session).toMatchObject({ deaths: 2, collected: 1 })
  expect(held()).toEqual(['Red key'])
  expect([tileAt(3), tileAt(4)]).toEqual([MATERIALS.checkpoint.tileId, MATERIALS.checkpoint.activeTileId])
})

it('a toggle swaps two gates each time it is touched, and they look it', () => {
  const things = [
    { material: 'gate', x: 0, startsOpen: true },
    { material: 'gate', x: 4 },
    { material: 'toggle', x: 2, links: [0, 1] },
  ]
  const { session, walk } = play(linked(['.@....'], things))
  const open = () => allObjects(session.shown).map(({ cell }) => cell === builtInCell('gate') + 1)
  expect(open()).toEqual([true, false, false])
  expect(walk('>>>').x).toBe(4)
  expect(open()).toEqual([false, true, false])
  expect(walk('<<<<').x).toBe(0)
  expect(open()).toEqual([true, false, false])
})

it("a designer's own switch is mirrored and marked, and the wall that it opens goes", () => {
  const tilesets = [BUILT_IN_TILESET, { ...BUILT_IN_TILESET, slot: 2, tiles: {} }]
  const plain = linked(
    ['@...'],
    [
      { material: 'switch', x: 1, links: [1] },
      { material: 'crate', x: 2 },
    ],
    { tilesets },
  )
  const level = {
    ...plain,
    objectTypes: plain.objectTypes.map((type, i) => ({ ...type, cell: makeCell(2, i) })),
  }
  const { session, walk } = play(level)
  expect(walk('>>>').x).toBe(3)
  expect(allObjects(session.shown)).toMatchObject([
    { cell: makeCell(2, 0, FLIP_HORIZONTAL), x: 32, y: 32 },
    { visible: false },
  ])
  expect(actorsOf(session, createView('square', level))).toHaveLength(2)
})

it('a key that is a plain shape gets a picture', () => {
  const plain = linked(['@.'], [{ material: 'blueKey', x: 1 }])
  const properties = [{ name: 'match', type: 'string', value: 'blue' }]
  const level = { ...plain, objectTypes: [{ ...plain.objectTypes[0], cell: 0, properties }] }
  expect(allObjects(play(level).session.shown)).toMatchObject([
    { shape: 'tile', cell: builtInCell('blueKey') },
  ])
})

it('a coin over four cells is one coin, and a lock over two takes one key', () => {
  const level = mapObjects(
    linked(
      ['@..kk...', '........'],
      [
        { material: 'coin', x: 1 },
        { material: 'lock', x: 5 },
      ],
    ),
    (object) => ({ ...object, width: 64, height: 64 }),
  )
  const { session, walk, held } = play(level)
  expect(walk('>v>^>>>>>').x).toBe(7)
  expect(session).toMatchObject({ coins: 1, collected: 1 })
  expect(held()).toEqual(['Small key'])
})

it('what is held and opened outlasts painting, and a new door counts at once', () => {
  const { session, walk, tileAt } = play(levelFromText(['@aoA...']))
  walk('>>>>')
  session.setLevel(levelFromText(['@aoA.Bo']))
  expect(walk('>').x).toBe(4)
  expect(session).toMatchObject({ coins: 2, collected: 1 })
  expect([tileAt(1), tileAt(2), tileAt(3)]).toEqual([0, 0, MATERIALS.redDoor.activeTileId])
})

describe('a click', () => {
  it('goes round hazards, locks and teleports where it can', () => {
    const { session, click, held } = play(levelFromText(['@k^K1.', '......', '1#####']))
    expect(click(1, 0) && click(5, 0)).toBe(true)
    expect(session).toMatchObject({ deaths: 0, game: { cell: { x: 5, y: 0 } } })
    expect(held()).toEqual(['Small key'])
  })

  it('takes a teleport and spends a key where it must', () => {
    const { session, click } = play(levelFromText(['@k1#1K>']))
    expect(click(6, 0)).toBe(false)
    expect(click(1, 0) && click(6, 0)).toBe(true)
    expect(session.game.cell.x).toBe(6)
  })
})

it('a replay goes on through a teleport and a death', () => {
  const replay = [1, 4, 5, 1].map((x) => ({ x, y: 0 }))
  const { session, wait, held } = play(levelFromText(['@1#1a^']), { replay })
  wait(3)
  expect(session).toMatchObject({ isReplaying: false, deaths: 1, game: { cell: { x: 3, y: 0 } } })
  expect(held()).toEqual(['Red key'])
})

describe('a game of several levels', () => {
  const at = ({ stage, game }) => `${stage.id} ${game.cell.x},${game.cell.y}`

  it('starts in the first level that has a start, and carries keys and coins over the edges', () => {
    const { session, walk } = play(gameOfRows({ east: [['Ao>'], 2, 1], west: [['a@', 'o.'], 0, 0] }))
    walk('v>')
    expect(at(session)).toBe('west 1,1')
    walk('^<v>>>')
    expect(at(session)).toBe('east 1,0')
    expect(session).toMatchObject({ coins: 2, collected: 2, finishedAt: null })
    walk('<<<')
    expect(at(session)).toBe('west 0,1')
    expect(session.collected).toBe(2)
  })

  it('returns to a checkpoint in another level', () => {
    const { session, walk } = play(gameOfRows({ top: [['@', '!'], 0, 0], below: [['.', '^'], 0, 2] }))
    walk('vvv')
    expect(at(session)).toBe('top 0,1')
  })

  it('takes stairs, and works a wall in another level', () => {
    const far = (object) => ({
      ...object,
      properties: [{ name: 'link', type: 'object', value: object.id, level: 'cellar' }],
    })
    const hall = mapObjects(
      linked(
        ['@..'],
        [
          { material: 'switch', x: 1 },
          { material: 'teleport', x: 2 },
        ],
      ),
      far,
    )
    const cellar = linked(
      ['..>'],
      [
        { material: 'crate', x: 1 },
        { material: 'teleport', x: 0 },
      ],
    )
    const { session, walk } = play(gameOfRows({ hall: [hall, 0, 0], cellar: [cellar, 0, 9] }))
    walk('>>>>')
    expect(at(session)).toBe('cellar 2,0')
    expect(session.finishedAt).not.toBeNull()
  })

  it('has no way into a level that is missing', () => {
    const game = gameOfRows({ here: [['@'], 0, 0], lost: [['.'], 1, 0] })
    game.levels.delete('lost')
    const { session, walk } = play(game)
    walk('>')
    expect(at(session)).toBe('here 0,0')
  })
})

it('a platformer says what a door needs, and shows it open', () => {
  const { session, wait, tileAt } = play(
    levelFromText(['   # ', '   A ', 'a@ A ', '#####'], { mode: 'platform' }),
  )
  session.controls.press('key', RIGHT)
  wait(1)
  expect(whyBarred(session.barrier)).toBe('Red door: needs the red key')
  session.controls.press('key', LEFT)
  wait(1.5)
  session.controls.press('key', RIGHT)
  wait(2)
  expect([tileAt(0, 2), tileAt(3, 2)]).toEqual([0, MATERIALS.redDoor.activeTileId])
})

it.each([
  ['start', 0],
  ['slime', MATERIALS.start.tileId],
])('with the %s as the hero, the start shows tile %i', (hero, tileId) => {
  const { tileAt } = play(levelFromText(['@.'], { heroTiles: { stand: builtInCell(hero) } }))
  expect(tileAt(0)).toBe(tileId)
})
