/** Never make these again: a released Belfry wrote the map, and its built-in sheet beside it. */
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { blankPng, openMap } from './testing/project'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))
const MAP = gunzipSync(fixture('version-1.tmx.gz'))

test('the built-in tileset that version 1 wrote is still the built-in one, though it has gained tiles', async () => {
  const { level, warnings } = await openMap(MAP, { '/game/belfry-tiles.png': fixture('version-1-tiles.png') })
  expect([level.tilesets.length, level.tilesets[0] === BUILT_IN_TILESET, warnings]).toEqual([1, true, []])
})

test('with its sheet repainted, it is the user’s own', async () => {
  const { level } = await openMap(MAP, { '/game/belfry-tiles.png': blankPng(512, 608) })
  expect(level.tilesets[0].sheet.image.path).toBe('/game/belfry-tiles.png')
})
