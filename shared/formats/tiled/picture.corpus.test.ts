import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { createCanvas } from '@napi-rs/canvas'
import { afterAll, expect, test } from 'vitest'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { layersOfType, mapLayers } from '../../level/layerTree'
import { RENDER_ORDERS } from '../../level/level'
import { pictureCells, shiftsOf } from './infinite'
import { CORPUS_MAPS, runTiled } from './testing/corpus'
import { diskHost, openFile } from './testing/diskHost'
import { tmx } from './testing/project'

const scratch = mkdtempSync(`${tmpdir()}/belfry-pictures-`)
afterAll(() => rmSync(scratch, { recursive: true }))

/** The most that a channel may differ by, out of 255. */
const ROUNDING = 3

async function expectSamePicture(path, strayPixels = 0) {
  const { level: whole } = await openFile(path)
  const hidden = layersOfType(whole, 'objects').flatMap(({ layer }) => ['--hide-layer', layer.name])
  await runTiled('tmxrasterizer', ['--no-smoothing', ...hidden, path, `${scratch}/theirs.png`], scratch)
  const theirs = await diskHost.decodeImage(readFileSync(`${scratch}/theirs.png`))
  const layers = mapLayers(whole.layers, (layer) =>
    layer.type === 'objects' ? { ...layer, visible: false } : layer,
  )
  const level = { ...whole, layers }
  const picture = createPicture(level, (await loadImages(level, diskHost)).images, {
    shadows: false,
    cells: pictureCells(level),
    imageShift: shiftsOf(level).images,
  })
  expect([picture.width, picture.height]).toEqual([theirs.width, theirs.height])
  const ours = picture.drawStrip(0, picture.height)
  let [count, first] = [0, undefined]
  for (let i = 0; i < ours.pixels.length; i++) {
    const [a, b] = [ours.pixels[i], theirs.pixels[i]]
    if (
      a === b ||
      [0, 8, 16, 24].every((shift) => Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)) <= ROUNDING)
    )
      continue
    count++
    first ??= `${i % ours.width}, ${Math.floor(i / ours.width)} is ${a.toString(16)}, not ${b.toString(16)}`
  }
  expect(count, first).toBeLessThanOrEqual(strayPixels)
}

/** Tiled 1.8.2 draws these wrongly, as the index says. */
const isMisdrawn = ({ caveat }) => /its render is wrong|QPainter errors|loses repeatx/.test(caveat)

test.each(CORPUS_MAPS.filter((map) => !isMisdrawn(map)))('$name looks as it does in Tiled', ({ path }) =>
  // Qt rounds the slanted edge of a tile that is turned by 60° in its own way.
  expectSamePicture(path, path.endsWith('tile_60x60x30.tmx') ? 4 : 0),
)

/** No two pixels are alike, so any slip in place, order or direction shows. */
function writeSheet(name, width, height) {
  const context = createCanvas(width, height).getContext('2d')
  const image = context.createImageData(width, height)
  for (let i = 0; i < width * height; i++)
    image.data.set([(i * 37) % 256, (i * 11) % 251, i % 241, i % 7 ? 255 : 0], i * 4)
  context.putImageData(image, 0, 0)
  writeFileSync(`${scratch}/${name}`, context.canvas.encodeSync('png'))
}

const staggers = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
)
const LAYOUTS = [
  ...RENDER_ORDERS.map((renderorder) => ({ orientation: 'orthogonal', renderorder })),
  { orientation: 'isometric' },
  ...staggers.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...staggers.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 4, ...stagger })),
]

// tmxrasterizer 1.8.2 puts most of an infinite isometric map outside its picture.
const INFINITE = LAYOUTS.filter(({ orientation }) => orientation !== 'isometric').map((layout) => ({
  ...layout,
  infinite: 1,
}))

test.each([...LAYOUTS, ...INFINITE])(
  'oversized, flipped and offset tiles and an image layer look as they do in Tiled: %j',
  async (layout) => {
    writeSheet('sheet.png', 48, 40)
    const flips = layout.orientation === 'hexagonal' ? [0, 4, 8, 12] : [0, 2, 4, 6, 8, 10, 12, 14]
    const gids = Array.from({ length: 20 }, (_, i) =>
      i % 9 === 8 ? 0 : 1 + (i % 4) + flips[i % flips.length] * 2 ** 28,
    )
    const cells = layout.infinite
      ? `<chunk x="-3" y="-19" width="5" height="4">${gids.join()}</chunk>`
      : gids.join()
    const body = `
      <tileset firstgid="1" tilewidth="24" tileheight="20"><tileoffset x="-2" y="3"/><image source="sheet.png"/></tileset>
      <imagelayer offsetx="-30" offsety="-40"><image source="sheet.png"/></imagelayer>
      <imagelayer offsetx="9" offsety="2"><image source="sheet.png"/></imagelayer>
      <layer width="5" height="4"><data encoding="csv">${cells}</data></layer>
      <group offsetx="7" opacity="0.5" tintcolor="#ff8040">
        <layer width="5" height="4" offsety="-5"><data encoding="csv">${cells}</data></layer>
      </group>`
    writeFileSync(`${scratch}/map.tmx`, tmx(body, { width: 5, height: 4, tileheight: 8, ...layout }))
    await expectSamePicture(`${scratch}/map.tmx`)
  },
)

const numbers = (count) => Array.from({ length: count }, (_, i) => 1 + (i % 4)).join()

test.each([
  [33, 32, 33, 32],
  [33, 32, 32, 32],
  [33, 32, 33, 48],
  [33, 32, 64, 64],
  [35, 17, 35, 17],
])(
  'isometric cells of %i × %i with tiles of %i × %i look as they do in Tiled',
  async (tilewidth, tileheight, artWidth, artHeight) => {
    writeSheet('sheet.png', 2 * artWidth, 2 * artHeight)
    for (const height of [2, 3]) {
      const body = `
      <tileset firstgid="1" tilewidth="${artWidth}" tileheight="${artHeight}"><image source="sheet.png"/></tileset>
      <layer width="3" height="${height}"><data encoding="csv">${numbers(3 * height)}</data></layer>`
      writeFileSync(
        `${scratch}/map.tmx`,
        tmx(body, { orientation: 'isometric', width: 3, height, tilewidth, tileheight }),
      )
      await expectSamePicture(`${scratch}/map.tmx`)
    }
  },
)

test('a tileset whose image is a map looks as it does in Tiled', async () => {
  writeSheet('sheet.png', 32, 32)
  const map = (image, side, width) =>
    tmx(
      `<tileset firstgid="1" tilewidth="${side}" tileheight="${side}"><image source="${image}"/></tileset>
       <layer width="${width}" height="${width}"><data encoding="csv">${numbers(width * width)}</data></layer>`,
      { width, height: width, tilewidth: side, tileheight: side },
    )
  writeFileSync(`${scratch}/blocks.tmx`, map('sheet.png', 16, 5))
  writeFileSync(`${scratch}/map.tmx`, map('blocks.tmx', 32, 3))
  await expectSamePicture(`${scratch}/map.tmx`)
})
