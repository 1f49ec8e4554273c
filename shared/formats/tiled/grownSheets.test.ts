import { expect, test } from 'vitest'
import { tileIdOf } from '../../level/cell'
import { placeOfTile } from '../../level/sheetIds'
import { mergeLevels } from '../../merge/mergeLevels'
import { countedAlike } from './countedAlike'
import { countTilesByImage, keepTilesOnArt, onStatedArt } from './grownSheets'
import { blankPng, csvLayer, openMap, rowOf, tmx } from './testing/project'
import { writeTilesetFile } from './tilesetFile'

const TSX = '/game/cave.tsx'
const sheet = (
  first = '',
  columns = 4,
) => `<tileset ${first} name="cave" tilewidth="16" tileheight="16" tilecount="16" columns="${columns}">
 <image source="tiles.png" width="64" height="64"/>
 <tile id="5"><properties><property name="belfry:role" value="wall"/></properties></tile>
 <wangsets><wangset name="w" type="edge" tile="-1"><wangcolor name="c" color="#ff0000" tile="-1" probability="1"/>
 <wangtile tileid="9" wangid="1,0,1,0,1,0,1,0"/></wangset></wangsets></tileset>`
const SHARED = tmx(`<tileset firstgid="1" source="cave.tsx"/>${csvLayer('6,1')}`)
const EMBEDDED = tmx(sheet('firstgid="1"') + csvLayer('6,1'))
const WIDER = { '/game/tiles.png': blankPng(96, 64) }

function placesIn(level) {
  const { sheet, tiles, wangSets } = level.tilesets[0]
  const placeOf = (id) => Object.values(placeOfTile(sheet, Number(id))).join()
  const wall = Object.keys(tiles).find((id) => tiles[id].role === 'wall')
  return {
    cell: placeOf(tileIdOf(rowOf(level)[0])),
    wall: placeOf(wall),
    terrain: Object.keys(wangSets[0].wangIds).map(placeOf),
  }
}
const ON_ART = { cell: '1,1', wall: '1,1', terrain: ['1,2'] }

test('a .belfry level keeps roles and terrains on their art when its shared sheet widens while it is closed', async () => {
  const { level, save, open, files } = await openMap(SHARED, { [TSX]: sheet() })
  await save(level, '/game/a.belfry')
  Object.assign(files, WIDER)
  const again = await open('/game/a.belfry')
  expect([placesIn(again.level), again.level.tilesets[0].sheet.columns]).toEqual([ON_ART, 6])
})

test.each([SHARED, EMBEDDED])(
  'a Tiled map is counted by the image, and can be put back on its art',
  async (map) => {
    const opened = await openMap(map, { [TSX]: sheet(), ...WIDER })
    expect(placesIn(opened.level).cell).toBe('5,0')
    expect(placesIn(keepTilesOnArt(opened))).toEqual(ON_ART)
  },
)

test.each([
  [keepTilesOnArt, '1,1'],
  [countTilesByImage, '5,0'],
])('once either answer is saved, the question is settled', async (answer, cell) => {
  const opened = await openMap(EMBEDDED, WIDER)
  expect((await opened.save(answer(opened))).text).toMatch(/tilecount="24" columns="6".*width="96"/s)
  const again = await opened.open()
  expect([again.formerSheets, placesIn(again.level).cell]).toEqual([{}, cell])
})

test('a map that was closed while its shared tileset was saved with more columns can still be repaired', async () => {
  const game = await openMap(SHARED, { [TSX]: sheet(), '/game/closed.tmx': SHARED, ...WIDER })
  game.files[TSX] = (await writeTilesetFile(onStatedArt(game.level.tilesets[0]), TSX, game.host)).bytes
  await game.save(keepTilesOnArt(game))
  const [saved, closed] = [await game.open(), await game.open('/game/closed.tmx')]
  expect([saved.formerSheets, saved.level.properties, placesIn(saved.level)]).toEqual([{}, [], ON_ART])
  expect(placesIn(keepTilesOnArt(closed))).toEqual(ON_ART)
})

test('a map still counts by its noted columns after Tiled has moved the firstgid', async () => {
  const game = await openMap(SHARED, { [TSX]: sheet(), ...WIDER })
  game.files[TSX] = (await writeTilesetFile(onStatedArt(game.level.tilesets[0]), TSX, game.host)).bytes
  const { text } = await game.save(keepTilesOnArt(game))
  game.files['/game/map.tmx'] = text.replace('firstgid="1"', 'firstgid="11"').replace('8,1', '18,11')
  const moved = await game.open()
  expect([moved.formerSheets, moved.level.properties, placesIn(moved.level)]).toEqual([{}, [], ON_ART])
  await game.save(moved.level)
  expect((await game.open()).formerSheets).toEqual({})
})

test('a wrong count for an image that has not changed is only a slip', async () => {
  const opened = await openMap(SHARED, { [TSX]: sheet('', 3) })
  expect([opened.formerSheets, opened.warnings]).toEqual([{}, [expect.stringContaining('says 3 columns')]])
})

const NOTE = '<properties><property name="belfry:columns.1" type="int" value="6"/></properties>'
const IN_FILE = '<tileset firstgid="1" source="cave.tsx"/>'
const INSIDE = sheet('firstgid="1"')
const WIDENED_INSIDE = sheet('firstgid="1"', 6)
  .replace('width="64"', 'width="96"')
  .replace('count="16"', 'count="24"')
  .replace('id="5"', 'id="7"')
  .replace('tileid="9"', 'tileid="13"')

test.each([
  ['embedded', 'new', INSIDE, WIDENED_INSIDE, WIDER],
  ['embedded', 'old', INSIDE, WIDENED_INSIDE, {}],
  ['shared', 'new', IN_FILE, NOTE + IN_FILE, WIDER],
  ['shared', 'old', IN_FILE, NOTE + IN_FILE, {}],
])(
  'a merge keeps tiles on their art when one side widened its %s sheet, with the %s image on disk',
  async (_, __, narrow, wide, image) => {
    const open = (text, art = image) => openMap(text, { [TSX]: sheet(), ...art })
    const base = await open(tmx(narrow + csvLayer('6,0,10'), { width: 3 }))
    const painted = await open(tmx(narrow + csvLayer('6,7,10'), { width: 3 }))
    const widened = await open(tmx(wide + csvLayer('12,0,14'), { width: 3 }))
    for (const sides of [
      [painted, widened],
      [widened, painted],
    ]) {
      const { level, conflicts } = mergeLevels(...[base, ...sides].map(countedAlike(base, sides)))
      const { text } = await base.save(level)
      expect([conflicts, text]).toEqual([[], expect.stringContaining('12,9,14')])
      expect((await open(text, WIDER)).formerSheets).toEqual({})
    }
  },
)

test('a merge moves no tile when one side only put the stated columns right', async () => {
  const texts = [INSIDE + csvLayer('6,0'), INSIDE + csvLayer('6,7'), WIDENED_INSIDE + csvLayer('6,0')]
  const [base, ...sides] = await Promise.all(texts.map((text) => openMap(tmx(text), WIDER)))
  const { level, conflicts } = mergeLevels(...[base, ...sides].map(countedAlike(base, sides)))
  expect([conflicts, (await base.save(level)).text]).toEqual([[], expect.stringContaining('6,7')])
})
