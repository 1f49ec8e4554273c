import { expect, test } from 'vitest'
import { artInSight } from '../draw/artInSight'
import { levelOfSwatches, swatch } from '../draw/testing/pictures'
import { buildGrid } from '../edit/cells/buildGrid'
import { removeTileset } from '../edit/tilesets/removeTiles'
import { renumberTiles } from '../edit/tilesets/renumberTiles'
import { withoutUnusedArt } from '../formats/html/pageArt'
import { writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { BUILT_IN_TILESET, builtInCell } from '../level/builtInTiles'
import { makeCell } from '../level/cell'
import { sideTileOf } from '../level/sideTiles'
import { levelFromRows } from '../testing/levelFromRows'
import { setCells } from '../testing/setCells'
import { mergeLevels } from './mergeLevels'

const tiles = { 0: { side: 2, properties: [] } }
const [tileset] = levelOfSwatches(
  [{ color: 1 }, { color: 2 }, { color: 3 }],
  { width: 2, height: 1 },
  { tiles },
).level.tilesets
const heights = finishJob(buildGrid({ width: 2, height: 1 }, (x) => x))
const base = levelFromRows(['..'], { heights })
const level = { ...base, tilesets: [BUILT_IN_TILESET, tileset], cliffTile: swatch(1) }

test("a tile's own side comes before the level's", () => {
  expect([swatch(0), builtInCell('grass')].map((cell) => sideTileOf(level, cell))).toEqual([
    swatch(2),
    swatch(1),
  ])
})

test('a side follows its tile to a new id, and goes with it', () => {
  expect(renumberTiles(tileset, (id) => id * 3).tiles[0].side).toBe(6)
  expect(renumberTiles(tileset, (id) => (id === 2 ? -1 : id)).tiles[0]).not.toHaveProperty('side')
  expect(removeTileset(level, tileset.slot).cliffTile).toBeUndefined()
})

test('a merge follows the cliff tile when its tileset takes another slot', () => {
  const other = {
    ...tileset,
    name: 'other',
    sheet: { ...tileset.sheet, image: { ...tileset.sheet.image, path: '/b.png' } },
  }
  const merged = mergeLevels(base, { ...base, tilesets: [BUILT_IN_TILESET, other] }, level).level
  const { slot } = merged.tilesets.find(({ name }) => name === tileset.name)
  expect([slot === tileset.slot, merged.cliffTile]).toEqual([false, makeCell(slot, 1)])
})

test('a playable page takes the art that shows only on cliffs', () => {
  expect(withoutUnusedArt(level).tilesets).toContain(tileset)
  const [floor] = artInSight(setCells(level, 1, [[0, 0, swatch(0)]]))
  const crops = floor.parts.filter(({ image }) => image === tileset.sheet.image).map(({ crop }) => crop.x)
  expect(crops.toSorted((a, b) => a - b)).toEqual([0, 16, 32])
})

test('a text map names the cliff tile that it loses', async () => {
  const { losses } = await writeAs({ ...base, cliffTile: builtInCell('brickWall') }, 'txt')
  expect(losses.join()).toContain('the tile on the cliffs')
})
