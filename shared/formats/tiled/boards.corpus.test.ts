import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { boardForArt } from '../../edit/levels/boardForArt'
import { BOARD_KINDS, boardOfKind } from '../../edit/levels/boards'
import { startingLevel } from '../../edit/levels/startingLevel'
import { hexTileset } from '../../edit/testing/hexTileset'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { HEX_WANG_TYPES } from '../../level/tileset'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { CORPUS_MAPS, runTiled } from './testing/corpus'
import { diskHost, openFile, saveFile } from './testing/diskHost'
import { blankPng } from './testing/project'
import { readTilesetFile, writeTilesetFile } from './tilesetFile'

const scratch = mkdtempSync(`${tmpdir()}/belfry-boards-`)
afterAll(() => rmSync(scratch, { recursive: true }))

test.each(['hexagonal-mini.tmx', 'test_hexagonal_tile_60x60x30.tmx'])(
  'the cells of %s are read from its art',
  async (name) => {
    const { path } = CORPUS_MAPS.find((map) => basename(map.path) === name)
    const { level } = await openFile(path)
    const { images } = await loadImages(level, diskHost)
    const { layout, tileWidth, tileHeight } = level
    expect(boardForArt(boardOfKind('pointy'), level.tilesets[0], images)).toEqual({
      layout,
      tileWidth,
      tileHeight,
    })
  },
)

test.each(BOARD_KINDS)(
  'Tiled draws the cells of a %s board where Belfry has them, and nothing between',
  async (kind) => {
    const level = startingLevel('board', { name: kind, width: 4, height: 4 }, boardOfKind(kind))
    const [map, picture, again] = ['tmx', 'png', 'again.tmx'].map((ending) => `${scratch}/${kind}.${ending}`)
    await saveFile(level, 'tmx', map)
    await runTiled('tmxrasterizer', ['--hide-layer', 'Things', map, picture], scratch)
    const { width, height, pixels } = await diskHost.decodeImage(readFileSync(picture))
    const { tiling } = createView(ownViewOf(level), level)
    expect({ width, height }).toEqual({ width: tiling.ground.width, height: tiling.ground.height })
    const misplaced = pixels.filter((pixel, i) => {
      const { x, y } = tiling.cellAtWorld({
        x: tiling.ground.x + (i % width) + 0.5,
        y: Math.floor(i / width) + 0.5,
      })
      return (Math.min(x, y) >= 0 && Math.max(x, y) < 4) !== pixel >>> 24 > 0
    })
    expect(misplaced.length / pixels.length).toBeLessThan(0.002)
    await runTiled('tiled', ['--export-map', 'tmx', map, again], scratch)
    expect((await openFile(again)).level.tilesets).toEqual([BUILT_IN_TILESET])
  },
)

test.each(HEX_WANG_TYPES)('Tiled opens and saves a %s set unharmed', async (type) => {
  const made = hexTileset(type)
  const image = { ...made.sheet.image, path: `${scratch}/roads.png` }
  writeFileSync(image.path, blankPng(image.width, image.height))
  const tileset = { ...made, sheet: { ...made.sheet, image } }
  for (const [ours, format, theirs] of [
    ['a.tsx', 'json', 'b.tsj'],
    ['a.tsj', 'tsx', 'b.tsx'],
  ]) {
    const [from, path] = [`${scratch}/${ours}`, `${scratch}/${theirs}`]
    writeFileSync(from, (await writeTilesetFile(tileset, from, diskHost)).bytes)
    await runTiled('tiled', ['--export-tileset', format, from, path], scratch)
    const read = await readTilesetFile({ path, bytes: readFileSync(path) }, diskHost, 2)
    expect(read.tileset.wangSets).toMatchObject(tileset.wangSets)
  }
})
