/** Never make these again: a released Belfry wrote the map, and its built-in sheet beside it. */
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { blankPng, contentOf, openMap, SHEET } from './testing/project'

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url))
const MAP = gunzipSync(fixture('version-1.tmx.gz'))

test('the built-in tileset that version 1 wrote is still the built-in one, though it has gained tiles', async () => {
  const { level, warnings } = await openMap(MAP, { '/game/belfry-tiles.png': fixture('version-1-tiles.png') })
  expect([level.tilesets.length, level.tilesets[0] === BUILT_IN_TILESET, warnings]).toEqual([1, true, []])
})

test('so is the one that version 2 wrote', async () => {
  const { level } = await openMap(gunzipSync(fixture('version-2.tmx.gz')), {})
  expect(level.tilesets).toEqual([BUILT_IN_TILESET])
})

test('with its sheet repainted, it is the user’s own', async () => {
  const { level } = await openMap(MAP, { '/game/belfry-tiles.png': blankPng(512, 608) })
  expect(level.tilesets[0].sheet.image.path).toBe('/game/belfry-tiles.png')
})

const LISTINGS = {
  embedded: SHEET.replace('firstgid="1"', 'firstgid="305"'),
  external: '<tileset firstgid="305" source="tiles.tsx"/>',
}

test.each(Object.keys(LISTINGS).flatMap((kind) => ['tmx', 'tmj'].map((format) => [kind, format])))(
  'an %s tileset after it moves up with all its cells and objects, saved as %s',
  async (kind, format) => {
    const map = String(MAP)
      .replace('</tileset>', `</tileset>${LISTINGS[kind]}`)
      .replace(/(<data encoding="csv">\s*)\d+/, '$1306')
      .replace(
        '</map>',
        '<objectgroup id="90"><object id="90" gid="307" width="16" height="16"/></objectgroup></map>',
      )
    const { level, save, open } = await openMap(map, {
      '/game/belfry-tiles.png': fixture('version-1-tiles.png'),
      '/game/tiles.tsx': SHEET.replace('firstgid="1"', ''),
    })
    const { text } = await save(level, `/game/map.${format}`)
    expect(
      text
        .match(/\b(?:first)?gid"?[=:] ?"?\d+/g)
        .map((gid) => Number(/\d+/.exec(gid)))
        .sort((a, b) => a - b),
    ).toEqual([1, 369, 371])
    expect(contentOf((await open(`/game/map.${format}`)).level)).toEqual(contentOf(level))
  },
)
