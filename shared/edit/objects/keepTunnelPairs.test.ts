import { expect, test } from 'vitest'
import { finishJob } from '../../job'
import { allLayers, allObjects, mapLayers } from '../../level/layerTree'
import { thingsOf } from '../../level/things'
import { withMovers } from '../../level/withMovers'
import { mergeLevels } from '../../merge/mergeLevels'
import { devicesOf } from '../../play/progress/devices'
import { platformer } from '../../play/testing/platformer'
import { cropLevel, shiftLevel } from '../levels/reshape'
import { box, material, namesAt, paintBox } from '../testing/editing'

const tower = (row) => ({ ...platformer([row, '########']), wrap: true })
const shifted = (level, x) => finishJob(shiftLevel(level, { x, y: 0 }))

/** Each tunnel's column and where it leads, as they were before a shift. */
const ways = (level, by = 0) =>
  devicesOf(new Map([['', thingsOf(level)]]))
    .get('')
    .map(({ thing, destination }) => [thing, destination].map((at) => at && (at.x - by + 8) % 8))
    .sort(([a], [b]) => a - b)

test.each([
  ['four', tower('U U U U ')],
  ['three', tower('U  U  U ')],
  ['tiles and objects', withMovers(tower('U   U U '), [{ material: 'tunnel', x: 2, y: 0 }])],
])('tunnels lead where they did after any shift: %s', (_, level) => {
  for (let by = -7; by < 8; by++) expect(ways(shifted(level, by), by)).toEqual(ways(level))
})

test('a crop across the seam keeps the pairs too', () => {
  const level = tower('U U U U ')
  expect(ways(finishJob(cropLevel(level, box(6, 0, 7, 2))), 2)).toEqual(ways(level))
})

test('tunnels that keep their partners anyway stay tiles', () => {
  expect(allObjects(shifted(tower('U   U   '), 5))).toEqual([])
  expect(allObjects(shifted(tower('U U U U '), 4))).toEqual([])
})

test('a locked layer is shifted like the rest, and stays locked', () => {
  const open = tower('U U U U ')
  const level = { ...open, layers: mapLayers(open.layers, (layer) => ({ ...layer, locked: true })) }
  const after = shifted(level, 2)
  expect(ways(after, 2)).toEqual(ways(level))
  expect(allLayers(after).filter(({ locked }) => locked)).toHaveLength(allLayers(level).length)
})

test('a merge with such a shift has each tunnel once', () => {
  const base = { ...platformer(['U U U U ', '   #    ', ' ##  H  ', '# ##### ']), wrap: true }
  const { level } = mergeLevels(base, shifted(base, 2), paintBox(base, material('coin'), box(0, 1)))
  expect(ways(level, 2)).toEqual(ways(base))
  expect(namesAt(level, 2, 1)).toEqual(['Coin'])
})
