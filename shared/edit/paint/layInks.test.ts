import { expect, test } from 'vitest'
import { roleReader } from '../../level/cellRoles'
import { createLevel } from '../../level/createLevel'
import { ROLE_BIT } from '../../level/role'
import { addLayer } from '../layers/addLayer'
import { changeLayer } from '../layers/changeLayer'
import { placeAtTop } from '../layers/layerPlace'
import { box, FLOOR, material, namesAt, paintBox, THINGS, WALLS } from '../testing/editing'

const floored = (size = 4) =>
  paintBox(createLevel({ width: size, height: size }), material('floor'), box(0, 0, size, size))
const coinOn = (level, target, where = box(1, 1)) => paintBox(level, material('coin'), where, { target })
const COIN_ON_FLOOR = ROLE_BIT.floor | ROLE_BIT.coin

test.each(['wall', 'none', 'exit'])('a thing passes by a layer with the role %s', (role) => {
  const level = coinOn(changeLayer(floored(), WALLS, { role }), WALLS)
  expect(roleReader(level).at(1, 1)).toBe(COIN_ON_FLOOR)
})

test('Auto passes by a layer of things that has been given a role', () => {
  const level = coinOn(changeLayer(floored(), THINGS, { role: 'wall' }), 'auto')
  expect(roleReader(level).at(1, 1)).toBe(COIN_ON_FLOOR)
  expect(level.layers.at(-1).name).toBe('Things 2')
})

test('a thing painted with an object layer chosen still lands', () => {
  const level = addLayer(floored(), 'objects', placeAtTop(floored(), null))
  expect(roleReader(coinOn(level, 4)).at(1, 1)).toBe(COIN_ON_FLOOR)
})

test.each([4, 64])('a thing never replaces the ground, in a level %i cells wide', (size) => {
  const level = coinOn(floored(size), FLOOR, box(0, 0, size, size))
  expect(roleReader(level).at(1, 1)).toBe(COIN_ON_FLOOR)
})

test('a thing stays on the chosen layer where it works there, in place of a wall if need be', () => {
  const walled = paintBox(floored(), material('wall'), box(1, 1))
  const level = coinOn(walled, WALLS)
  expect(level.layers[2]).toBe(walled.layers[2])
  expect(namesAt(level, 1, 1)).not.toEqual(namesAt(walled, 1, 1))
  expect(roleReader(level).at(1, 1)).toBe(COIN_ON_FLOOR)
})
