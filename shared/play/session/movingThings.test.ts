import { expect, test } from 'vitest'
import { levelFromText } from '../../formats/text/levelFromText'
import { MATERIALS } from '../../level/builtInTiles'
import { tileIdOf } from '../../level/cell'
import { getCell } from '../../level/cellGrid'
import { allObjects, layersOfType } from '../../level/layerTree'
import { withMovers } from '../../level/withMovers'
import { createView } from '../../views/createView'
import { RIGHT, UP } from '../keys'
import { held, platformer, played } from '../testing/platformer'
import { actorsOf } from './actorsOf'
import { PlaySession } from './PlaySession'

const tileAt = ({ shown }, x, y) =>
  tileIdOf(Math.max(...layersOfType(shown, 'tiles').map(({ layer }) => getCell(layer.cells, x, y))))

test('ledges are shown cracking, gone and back, as the clock has them', () => {
  const level = platformer(['   ', '@  ', '% *', '   ', '   ', '###'])
  const [crumble, blink] = [MATERIALS.crumble.tileId, MATERIALS.blink.tileId]
  const sessions = [5, 20, 160, 245].map((steps) => played(level, held(0, steps)))
  expect(sessions.map((session) => tileAt(session, 0, 2))).toEqual([crumble + 1, crumble + 2, 0, crumble])
  expect(sessions.map((session) => tileAt(session, 2, 2))).toEqual([blink, blink, blink + 1, blink])
})

test('a lift and its path leave the picture, and it is drawn where it has got to', () => {
  const lift = { material: 'lift', x: 1, y: 0, width: 2, pause: 0, path: [{ x: 4, y: 0 }] }
  const session = played(withMovers(platformer(['      ', '@', '######']), [lift]), held(0, 61))
  const blocksIn = (id) => actorsOf(session, createView(id, session.level)).filter(({ width }) => width)
  expect(allObjects(session.shown)).toEqual([])
  expect(blocksIn('square').map(({ feet, width }) => [Math.round(feet.x * 10), width])).toEqual([[50, 2]])
  expect(blocksIn('iso')).toHaveLength(2)
})

test('Up that is held leads through a tunnel once', () => {
  const session = new PlaySession(platformer(['     ', 'U # U', '#####']), { from: { x: 0, y: 1 } })
  session.controls.press('key', UP)
  for (let i = 0; i < 110; i++) session.step(createView('square', session.level))
  expect([session.game.cell.x, session.game.isHidden]).toEqual([4, false])
})

test('in walk mode a monster paces between walls, and its touch costs a second', () => {
  const corridor = levelFromText(['###########', '#@.......>#', '###########'])
  const finish = (level) => {
    const session = new PlaySession(level)
    const view = createView('square', level)
    session.controls.press('key', RIGHT)
    while (session.finishedAt === null) session.advance(1000 / 60, view)
    return session
  }
  const session = finish(withMovers(corridor, [{ material: 'snail', x: 6, y: 1 }]))
  const { left, right } = session.game.motion.monsters[0].track.bounds
  expect([left, right].map((x) => Math.round(x / 6553.6))).toEqual([15, 95])
  expect(session.finishedAt - finish(corridor).finishedAt).toBeGreaterThan(49)
})

test('a replay ends when a speed changes under it, and not for an edit that leaves all as it was', () => {
  const bare = platformer(['      ', '@', '######'])
  const at = (speed) => withMovers(bare, [{ material: 'lift', x: 1, y: 0, speed, path: [{ x: 4, y: 0 }] }])
  const session = new PlaySession(at(2), { replay: held(RIGHT, 60) })
  session.setLevel(at(2))
  expect(session.isReplaying).toBe(true)
  session.setLevel(at(5))
  expect(session.isReplaying).toBe(false)
})

test('a lift that moves at all does a tenth of a tile a second, so that its round has an end', () => {
  const lift = { material: 'lift', x: 1, y: 0, speed: 1e-9, pause: 0, path: [{ x: 2, y: 0 }] }
  const { game } = new PlaySession(withMovers(platformer(['   ', '@', '###']), [lift]))
  expect(game.motion.lifts[0].track.period).toBe(20 * 60)
})
