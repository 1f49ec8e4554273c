import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { afterAll, describe, expect, test } from 'vitest'
import { buildGrid } from '../../edit/cells/buildGrid'
import { finishJob } from '../../job'
import { forEachCell, getCell } from '../../level/cellGrid'
import { CORPUS_MAPS, runTiled } from './testing/corpus'
import { openFile, saveFile } from './testing/diskHost'

const scratch = mkdtempSync(`${tmpdir()}/belfry-heights-`)
afterAll(() => rmSync(scratch, { recursive: true }))

const SETTINGS = { steps: { up: 2, down: 0 }, light: 'north-west' }
const SYNTAXES = { tmx: 'tmx', tmj: 'json' }

/** By the file's own coordinates, since an infinite map's grid may come back with another origin. */
function heightsIn({ heights, origin }) {
  const found = {}
  forEachCell(heights, (height, x, y) => (found[`${origin.x + x},${origin.y + y}`] = height))
  return found
}

describe.each([
  ['isometric_grass_and_water.tmx', false],
  ['hexagonal-mini.tmx', false],
  ['isometric_staggered_grass_and_water.tmx', true],
])('%s with hills', (name, isInfinite) => {
  const { path } = CORPUS_MAPS.find((map) => map.name.endsWith(`/${name}`))

  async function opened() {
    const { level } = await openFile(path)
    expect(!!level.kept.tiled.infinite).toBe(isInfinite)
    const heightAt = (x, y) => getCell(level.layers[0].cells, x, y) && (x * 31 + y * 7) % 256
    return { level, hills: { ...level, ...SETTINGS, heights: finishJob(buildGrid(level, heightAt)) } }
  }

  test.each(['tmx', 'tmj'])('keeps them when Tiled saves it as %s', async (format) => {
    const { level, hills } = await opened()
    const [ours, theirs] = ['ours', 'theirs'].map((stem) => `${scratch}/${stem}.${format}`)
    await saveFile(hills, format, ours)
    await runTiled('tiled', ['--export-map', SYNTAXES[format], ours, theirs], scratch)
    const back = await openFile(theirs)
    expect(heightsIn(back.level)).toEqual(heightsIn(hills))
    expect(back).toMatchObject({ level: SETTINGS, warnings: [] })
    expect([back.level.layers.length, back.level.tilesets.length]).toEqual([
      level.layers.length,
      level.tilesets.length,
    ])
  })

  test('is drawn by Tiled as it is without them', async () => {
    const pictures = []
    for (const level of Object.values(await opened())) {
      await saveFile(level, 'tmx', `${scratch}/drawn.tmx`)
      await runTiled('tmxrasterizer', [`${scratch}/drawn.tmx`, `${scratch}/drawn.png`], scratch)
      pictures.push(readFileSync(`${scratch}/drawn.png`))
    }
    expect(pictures[0].equals(pictures[1])).toBe(true)
  })
})
