import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { afterAll, describe, expect, test } from 'vitest'
import { DEFAULT_TOWER_COLORS } from '../../level/createLevel'
import { levelFromRows } from '../../testing/levelFromRows'
import { writeAs } from '../testing/memoryHost'
import { CORPUS_MAPS, runTiled } from './testing/corpus'
import { diskHost, openFile, saveFile } from './testing/diskHost'
import { contentOf } from './testing/project'
import { writeTilesetFile } from './tilesetFile'

const scratch = mkdtempSync(`${tmpdir()}/belfry-corpus-`)
afterAll(() => rmSync(scratch, { recursive: true }))

/** Not laid out by Tiled, so only its content can be expected back. */
const FOREIGN = ['ldk_tiled_export.tmx']

async function expectSavedAsRead(path) {
  const { level, format } = await openFile(path)
  expect((await writeAs(level, format, { path }, diskHost)).text).toBe(readFileSync(path, 'utf8'))
}

async function tiledExport(path, name) {
  await runTiled('tiled', ['--export-map', 'json', path, `${scratch}/${name}.json`], scratch)
  return JSON.parse(readFileSync(`${scratch}/${name}.json`, 'utf8'))
}

/** Tiled 1.8.2 drops something from these in one syntax but not the other, so is no judge between the two. */
const isMisread = (caveat) => /propertytype|tintcolor|list properties|repeatx/.test(caveat)
const READ_BETTER_AS_XML = 'all_layer_types/map.tmx'

describe.each(CORPUS_MAPS.map((map, i) => ({ ...map, i })))('$name', ({ name, path, format, caveat, i }) => {
  const copy = (extension) => `${scratch}/${i}/copies/copy.${extension}`

  test('is saved as the bytes that were read, and so are its tilesets', async () => {
    const { level } = await openFile(path)
    const { text, companions, losses } = await writeAs(level, format, { path }, diskHost)
    const tidy = (xml) => (FOREIGN.some((end) => name.endsWith(end)) ? xml.replaceAll(/\s/g, '') : xml)
    expect(tidy(text)).toBe(tidy(readFileSync(path, 'utf8')))
    expect({ companions, losses }).toEqual({ companions: [], losses: [] })
    for (const tileset of level.tilesets.filter(({ file }) => file)) {
      const { bytes, ...rest } = await writeTilesetFile(tileset, tileset.file, diskHost, level)
      expect(rest).toEqual({ companions: [], losses: [] })
      expect(new TextDecoder().decode(bytes)).toBe(readFileSync(tileset.file, 'utf8'))
    }
  })

  test('differs only in how its cells are compressed after a trip through .belfry', async () => {
    const { level } = await openFile(path)
    await saveFile(level, 'belfry', copy('belfry'))
    const levels = [level, (await openFile(copy('belfry'))).level]
    const [direct, back] = await Promise.all(levels.map((each) => writeAs(each, format, { path }, diskHost)))
    const withoutPacked = (text) => text.replaceAll(/(?<=^ +|"data":")(?:e[AFJN]|H4s|KLUv)[\w+/\\=]+/gm, '')
    expect(withoutPacked(back.text)).toBe(withoutPacked(direct.text))
    expect(back.companions).toEqual([])
  })

  // Tiled 1.8.2 drops newer features, so agreeing with it is not enough.
  test.each(['tmx', 'tmj'])('is the same level when read back as %s', async (other) => {
    const { level } = await openFile(path)
    await saveFile(level, other, copy(other))
    expect(contentOf((await openFile(copy(other))).level)).toEqual({ ...contentOf(level), name: 'copy' })
  })

  test('exports from Tiled as the original does, saved as TMX, as TMJ and by way of .belfry', async () => {
    const { level } = await openFile(path)
    const formats = isMisread(caveat) || name.endsWith(READ_BETTER_AS_XML) ? [format] : ['tmx', 'tmj']
    for (const each of formats) await saveFile(level, each, copy(each))
    const between = `${scratch}/${i}/between.belfry`
    await saveFile(level, 'belfry', between)
    const byWayOf = `${scratch}/${i}/again/copy.${format}`
    await saveFile((await openFile(between)).level, format, byWayOf)
    const paths = [path, byWayOf, ...formats.map(copy)]
    const [original, ...copies] = await Promise.all(paths.map((each, n) => tiledExport(each, n)))
    for (const exported of copies) expect(exported).toEqual(original)
    await expectSavedAsRead(`${scratch}/0.json`)
  })
})

test.each(['json', 'tmx'])(
  "a level of Belfry's own comes back whole after Tiled has saved it as %s",
  async (format) => {
    const level = levelFromRows(['###', '#@~'], {
      name: 'Cellar',
      wrap: true,
      towerColors: DEFAULT_TOWER_COLORS,
    })
    await saveFile(level, 'tmx', `${scratch}/own/ours.tmx`)
    const path = `${scratch}/own/theirs.${format}`
    await runTiled('tiled', ['--export-map', format, `${scratch}/own/ours.tmx`, path], scratch)
    expect(contentOf((await openFile(path)).level)).toEqual(contentOf(level))
    await expectSavedAsRead(path)
  },
)
