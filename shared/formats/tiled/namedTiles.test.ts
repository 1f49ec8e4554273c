import { expect, test } from 'vitest'
import { FLIP_HORIZONTAL, makeCell } from '../../level/cell'
import { openMap, SHEET, tmx } from './testing/project'

const sheet = (name, firstGid) =>
  SHEET.replace(/firstgid="\d+"/, `firstgid="${firstGid}"`).replace(/name="[^"]*"/, `name="${name}"`)
const tilesOf = ({ cliffTile, objectTypes }) => [cliffTile, objectTypes[0].cell]
const tilesIn = (slot) => [makeCell(slot, 1), makeCell(slot, 2, FLIP_HORIZONTAL)]

/** The properties of a map whose cliffs and one type show tiles of its second tileset. */
async function savedProperties(first, second) {
  const { level, save } = await openMap(tmx(sheet(first, 1) + sheet(second, 101)))
  const [cliffTile, cell] = tilesIn(3)
  const objectTypes = [{ name: 'Gem', color: '#00ffff', cell, role: 'none', properties: [] }]
  const { text } = await save({ ...level, cliffTile, objectTypes })
  return /<properties>.*?<\/properties>/s.exec(text)[0]
}

test.each([
  ['the first tileset grows', 'grass', sheet('grass', 1) + sheet('rock', 201), 3],
  ['the first tileset goes', 'grass', sheet('rock', 1), 2],
  ['they change places', 'grass', sheet('rock', 1) + sheet('grass', 101), 2],
  ['they share a name', 'rock', sheet('rock', 1) + sheet('rock', 51), 3],
])('the cliff tile and a look stay on their art when Tiled renumbers: %s', async (_, first, sheets, slot) => {
  const { level, warnings, save, open } = await openMap(tmx((await savedProperties(first, 'rock')) + sheets))
  expect([tilesOf(level), warnings]).toEqual([tilesIn(slot), []])
  await save(level)
  expect(tilesOf((await open()).level)).toEqual(tilesIn(slot))
})

test.each([
  ['gone', sheet('grass', 1), 0],
  ['renamed', sheet('grass', 1) + sheet('stone', 101), tilesIn(3)[1]],
])('a tileset that is %s is named in a warning', async (_, sheets, look) => {
  const { level, warnings } = await openMap(tmx((await savedProperties('grass', 'rock')) + sheets))
  expect(tilesOf(level)).toEqual([undefined, look])
  expect(warnings).toEqual([expect.stringContaining('1 of rock'), expect.stringContaining('2 of rock')])
})

test('a look that has only a gid still opens, and is saved as it was', async () => {
  const properties = (await savedProperties('grass', 'rock')).replace(
    /,\s*&quot;tile&quot;:\s*&quot;2 of rock&quot;/,
    '',
  )
  expect(properties).not.toContain('2 of rock')
  const { level, save } = await openMap(tmx(properties + sheet('grass', 1) + sheet('rock', 101)))
  expect(tilesOf(level)).toEqual(tilesIn(3))
  expect((await save(level)).text).not.toContain('2 of rock')
})
