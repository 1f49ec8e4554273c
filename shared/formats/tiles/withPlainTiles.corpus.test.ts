import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { rgba } from '../../draw/pixel'
import { levelOfSwatches, NO_SHADOWS } from '../../draw/testing/pictures'
import { anyRules, dress, is, rule, WALL } from '../../edit/rules/testing/dressed'
import { relocateImages } from '../../edit/tilesets/relocateImages'
import { collectBytes } from '../../joinBytes'
import { allLayers } from '../../level/layerTree'
import { corpusDisk, sample } from '../ldtk/testing/corpus'
import { encodePng } from '../png/encodePng'
import { writeAs } from '../testing/memoryHost'
import { runTiled } from '../tiled/testing/corpus'
import { diskHost, openFile } from '../tiled/testing/diskHost'

const scratch = mkdtempSync(`${tmpdir()}/belfry-rules-`)
afterAll(() => rmSync(scratch, { recursive: true }))

/** The most that a channel may differ by, out of 255, under several translucent tiles. */
const ROUNDING = 4
const ROWS = ['##..o.##', '.#.#. ##', '  ###...', '#.#. .o.', '####..#.']

const swatches = [0, 1, 2, 3].map((id) => ({
  shader: (x, y) => ((x + 2 * y + id) % 5 ? rgba(60 * id, 15 * x, 15 * y) : 0),
}))
const { level: blank, images: art } = levelOfSwatches(swatches, { width: 8, height: 5, shadows: NO_SHADOWS })
const [sheet] = art.values()
const image = { ...blank.tilesets[0].sheet.image, path: `${scratch}/art.png` }
const base = relocateImages(blank, new Map([['/swatches.png', image]]))
writeFileSync(
  image.path,
  await collectBytes(encodePng(sheet, [{ ...sheet, pixels: sheet.pixels.slice() }], diskHost)),
)

/** Gives the layers that Tiled was handed. */
async function expectSamePicture(level, format) {
  const path = `${scratch}/map.${format}`
  const { bytes, companions } = await writeAs(level, format, { path }, corpusDisk().host)
  for (const file of [{ path, bytes }, ...companions]) writeFileSync(file.path, file.bytes)
  await runTiled('tmxrasterizer', ['--no-smoothing', path, `${scratch}/theirs.png`], scratch)
  const theirs = await diskHost.decodeImage(readFileSync(`${scratch}/theirs.png`))
  const layers = allLayers((await openFile(path)).level)
  // Tiled widens its picture for layers that are offset.
  const [left, top] = ['x', 'y'].map((axis) => Math.max(...layers.map(({ offset }) => -offset[axis])))
  const picture = createPicture(level, (await loadImages(level, corpusDisk().host)).images, {})
  const ours = picture.drawStrip(0, picture.height)
  const stray = ours.pixels.findIndex((a, i) => {
    const b = theirs.pixels[(top + Math.floor(i / ours.width)) * theirs.width + left + (i % ours.width)]
    return [0, 8, 16, 24].some((shift) => Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)) > ROUNDING)
  })
  expect(stray).toBe(-1)
  return layers.map(({ layer }) => layer)
}

test('Tiled draws the export of any rules as Belfry draws the level', () =>
  fc.assert(
    fc.asyncProperty(anyRules, async (rules) => {
      await expectSamePicture(dress(base, ROWS, rules), 'tmx')
    }),
    { numRuns: 15, endOnFailure: true },
  ))

test('widely scattered tiles become one layer of objects', async () => {
  const scatter = { stops: false, flipX: true, scatterMin: { x: -7, y: -7 }, scatterMax: { x: 7, y: 7 } }
  const layers = await expectSamePicture(
    dress(base, ROWS, [rule(1, [is(WALL)], scatter), rule(2, [])]),
    'tmj',
  )
  expect(layers.filter(({ type }) => type === 'objects')).toHaveLength(1)
})

test.each(['Typical_2D', 'Typical_TopDown', 'AutoLayers_3', 'AutoLayers_6', 'WorldMap_Free'])(
  'Tiled draws the tiles of %s as Belfry does',
  async (name) => {
    const [level] = (await corpusDisk().open(sample(name).path)).levels
    const layers = level.layers.filter(({ type }) => type === 'tiles')
    await expectSamePicture({ ...level, layers, backgroundColor: undefined }, 'tmx')
  },
)
