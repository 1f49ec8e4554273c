import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { withNewPath } from '../edit/objects/motionEdits'
import { mapObjects } from '../level/layerTree'
import { thingsOf } from '../level/things'
import { withMovers } from '../level/withMovers'
import { mergeLevels } from '../merge/mergeLevels'
import { platformer } from '../play/testing/platformer'
import { undrawnObjects } from './assets/pictureLosses'
import { unpackLevel } from './html/pageData'
import { disk } from './ldtk/testing/disk'
import { filesOf, PATH, smallProject } from './ldtk/testing/smallProject'
import { readFrom, writeAs } from './testing/memoryHost'

const level = withMovers(platformer(['      ', '@ U  U', '#%+_{}']), [
  { material: 'lift', x: 0, y: 0, width: 2, speed: 2, solid: true, path: [{ x: 3, y: 0 }] },
  { material: 'slime', x: 4, y: 1, speed: 0.5 },
  { material: 'blink', x: 5, y: 0, onTime: 1 },
])

test.each(['belfry', 'level', 'tmj'])('%s carries them with their paths and settings', async (format) => {
  const { text, losses } = await writeAs(level, format)
  expect(thingsOf((await readFrom(text)).level)).toEqual(thingsOf(level))
  expect(losses).toEqual([])
})

test('LDtk holds a path as a list of points, which can be drawn as a line again', async () => {
  const { open, save } = disk(filesOf(smallProject()))
  const game = await open(PATH)
  const path = [
    { x: 0, y: 1 },
    { x: 1, y: 1 },
  ]
  const edited = withMovers({ ...game.levels[1], mode: 'platform' }, [
    { material: 'lift', x: 0, y: 0, speed: 2, loops: true, path },
  ])
  const { losses } = await save(game, { edited: { b: edited } })
  const read = (await open(PATH)).levels[1]
  const liftIn = (each) => thingsOf(each).find(({ role }) => role === 'lift')
  const { route } = liftIn(edited).motion
  expect(liftIn(read).motion).toMatchObject({ speed: 2, route })
  expect(liftIn(withNewPath(read, liftIn(read).objectId)).motion).toMatchObject({
    route,
    pathId: expect.any(Number),
  })
  expect(losses.join()).not.toContain('outline')
  expect(losses.join()).not.toContain('path')
})

test.each([
  ['exact points', { x: 0, y: 0, path: [{ x: 0.5, y: 1 }] }, {}],
  ['name, type and properties', { x: 0, y: 0, path: [{ x: 0, y: 1 }] }, { name: 'Shaft' }],
  ['outside its level', { x: 0, y: -9, path: [{ x: 0, y: 1 }] }, {}],
])('LDtk names what a path loses: %s', async (loss, lift, ofPath) => {
  const { open, save } = disk(filesOf(smallProject()))
  const game = await open(PATH)
  const placed = withMovers({ ...game.levels[1], mode: 'platform' }, [{ material: 'lift', ...lift }])
  const edited = mapObjects(placed, (each) => (each.shape === 'polyline' ? { ...each, ...ofPath } : each))
  expect((await save(game, { edited: { b: edited } })).losses.join()).toContain(loss)
})

test('in LDtk, a lift with no speed of its own keeps the usual one beside a lift that has one', async () => {
  const { open, save } = disk(filesOf(smallProject()))
  const game = await open(PATH)
  const edited = withMovers({ ...game.levels[1], mode: 'platform' }, [
    { material: 'lift', x: 0, y: 0, speed: 2, pause: 0 },
    { material: 'lift', x: 1, y: 1 },
  ])
  await save(game, { edited: { b: edited } })
  const settingsIn = ({ levels }) =>
    thingsOf(levels[1]).flatMap(({ role, motion }) => (role === 'lift' ? [[motion.speed, motion.pause]] : []))
  const expected = [
    [2, 0],
    [undefined, undefined],
  ]
  const reopened = await open(PATH)
  expect(settingsIn(reopened)).toEqual(expected)
  await save(reopened, {
    edited: { b: mapObjects(reopened.levels[1], (each) => ({ ...each, x: each.x + 1 })) },
  })
  expect(settingsIn(await open(PATH))).toEqual(expected)
})

test('a picture doesn’t count a path as a loss', () => {
  expect(undrawnObjects(level)).toEqual([])
})

test('a page carries them', async () => {
  const { text, losses } = await writeAs(level, 'html')
  const data = JSON.parse(/id="belfry-data">(.*?)<\/script>/s.exec(text)[1])
  const [json, chunks] = [data.level, data.chunks].map((part) => inflateSync(Buffer.from(part, 'base64')))
  const read = unpackLevel(String(json), new Uint32Array(Uint8Array.from(chunks).buffer))
  expect(thingsOf(read)).toEqual(thingsOf(level))
  expect(losses).toEqual([])
})

test('level JSON tells a game all that it needs of each, once', async () => {
  const { things } = JSON.parse((await writeAs(level, 'level')).text)
  expect(things.map(({ role }) => role).join(' ')).toBe(
    'lift blink start tunnel slime tunnel crumble blink slippery conveyLeft conveyRight',
  )
  expect(things[0].motion).toMatchObject({
    speed: 2,
    pause: 1,
    solid: true,
    path: [
      { x: 0, y: 0 },
      { x: 3, y: 0 },
    ],
  })
  expect(things[3].to).toEqual({ x: 5, y: 1 })
  expect(things[7].motion).toEqual({ onTime: 2.5, offTime: 1.5, delay: 2 })
})

test.each(['txt', 'tower'])('a %s file names each as a loss', async (format) => {
  const losses = (await writeAs(level, format)).losses.join()
  for (const word of ['lift', 'crumbling', 'blinking', 'slippery', 'conveyor', 'tunnel', 'object'])
    expect(losses).toContain(word)
  expect(losses).not.toMatch(/tunnels sharing/)
})

test('a merge keeps one side’s speed and the other’s path', () => {
  const change = (id, fields) =>
    mapObjects(level, (object) => (object.id === id ? { ...object, ...fields(object) } : object))
  const faster = change(1, ({ properties }) => ({
    properties: properties.map((each) => (each.name === 'speed' ? { ...each, value: 5 } : each)),
  }))
  const longer = change(2, ({ points }) => ({ points: [points[0], { x: 128, y: 0 }] }))
  const { motion } = thingsOf(mergeLevels(level, faster, longer).level).find(({ role }) => role === 'lift')
  expect([motion.speed, motion.route.points[1].x]).toEqual([5, 4])
})
