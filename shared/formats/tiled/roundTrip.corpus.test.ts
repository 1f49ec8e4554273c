import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { afterAll, describe, expect, test } from 'vitest'
import { writeAs } from '../testing/memoryHost'
import { CORPUS_MAPS, runTiled } from './testing/corpus'
import { diskHost, openFile, saveFile } from './testing/diskHost'
import { writeTilesetFile } from './tilesetFile'

const scratch = mkdtempSync(`${tmpdir()}/belfry-corpus-`)
afterAll(() => rmSync(scratch, { recursive: true }))

/** Not laid out by Tiled, so only its content can be expected back. */
const FOREIGN = ['ldk_tiled_export.tmx']

async function tiledExport(path, name) {
  await runTiled('tiled', ['--export-map', 'json', path, `${scratch}/${name}.json`], scratch)
  return JSON.parse(readFileSync(`${scratch}/${name}.json`, 'utf8'))
}

const withoutKept = (level) =>
  JSON.parse(
    JSON.stringify(level, (key, value) =>
      key === 'kept' ? undefined : ArrayBuffer.isView(value) ? value.join() : value,
    ),
  )

describe.each(CORPUS_MAPS.map((map, i) => ({ ...map, i })))('$name', ({ name, path, format, i }) => {
  const copy = (extension) => `${scratch}/${i}/copies/copy.${extension}`

  test('is saved as the bytes that were read, and so are its tilesets', async () => {
    const { level } = await openFile(path)
    const { text, companions, losses } = await writeAs(level, format, { path }, diskHost)
    const tidy = (xml) => (FOREIGN.some((end) => name.endsWith(end)) ? xml.replaceAll(/\s/g, '') : xml)
    expect(tidy(text)).toBe(tidy(readFileSync(path, 'utf8')))
    expect({ companions, losses }).toEqual({ companions: [], losses: [] })
    for (const tileset of level.tilesets.filter(({ file }) => file)) {
      const written = new TextDecoder().decode(writeTilesetFile(tileset, tileset.file, level))
      expect(written).toBe(readFileSync(tileset.file, 'utf8'))
    }
  })

  // Tiled 1.8.2 drops newer features, so agreeing with it is not enough.
  test.each(['tmx', 'tmj'])('is the same level when read back as %s', async (other) => {
    const { level } = await openFile(path)
    await saveFile(level, other, copy(other))
    expect(withoutKept((await openFile(copy(other))).level)).toEqual({ ...withoutKept(level), name: 'copy' })
  })

  test('exports from Tiled as the original does, saved as TMX, as TMJ and by way of .belfry', async () => {
    const { level } = await openFile(path)
    await saveFile(level, 'tmx', copy('tmx'))
    await saveFile(level, 'tmj', copy('tmj'))
    const [original, ...copies] = await Promise.all(
      [path, copy('tmx'), copy('tmj')].map((each, n) => tiledExport(each, n)),
    )
    for (const exported of copies) expect(exported).toEqual(original)
  })
})
