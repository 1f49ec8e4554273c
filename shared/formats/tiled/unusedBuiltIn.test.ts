import { expect, test } from 'vitest'
import { BUILT_IN_TILESET, builtInCell } from '../../level/builtInTiles'
import { setCells } from '../../testing/setCells'
import { writeAs } from '../testing/memoryHost'
import { csvLayer, openMap, SHEET, tmx } from './testing/project'

async function withSpareBuiltIn() {
  const game = await openMap(tmx(SHEET + csvLayer('1,2')))
  return { ...game, level: { ...game.level, tilesets: [BUILT_IN_TILESET, ...game.level.tilesets] } }
}

test.each(['tmx', 'tmj', 'lua', 'godot', 'level'])(
  '%s has the built-in sheet only when it is used',
  async (format) => {
    const { level, host } = await withSpareBuiltIn()
    const names = async (each) => (await writeAs(each, format, {}, host)).companions.length
    expect(await names(level)).toBe(0)
    expect(await names(setCells(level, level.layers[0].id, [[0, 0, builtInCell('coin')]]))).toBe(1)
  },
)

test('a map keeps the built-in tiles that it hasn’t used yet', async () => {
  const { level, save, open } = await withSpareBuiltIn()
  const { text } = await save(level)
  const reopened = (await open()).level
  expect(reopened.tilesets.map(({ name }) => name)).toEqual(['belfry', 'tiles'])
  expect(reopened.properties).toEqual([])
  expect((await save(reopened)).text).toBe(text)
})
