import { readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { dirname, join } from 'pathe'
import { describe, expect, test } from 'vitest'
import { bareImage } from '../../draw/bareImage'
import { bitmapFromRgba } from '../../draw/bitmap'
import { loadImages } from '../../draw/loadImages'
import { createPicture } from '../../draw/picture'
import { rerunRules } from '../../edit/rules/followRules'
import { finishJob } from '../../job'
import { allObjects, mapLayers } from '../../level/layerTree'
import { readLevel } from '../readLevel'
import { corpusDisk, CURRENT_PROJECTS, PROJECTS, sample } from './testing/corpus'
import { levelsIn } from './testing/disk'

/** The most that a channel may differ by, out of 255. */
const ROUNDING = 3

async function pictureOf(level, host) {
  const { images, faults } = await loadImages(level, host)
  expect([...faults]).toEqual([])
  const picture = createPicture(level, images)
  return picture.drawStrip(0, picture.height)
}

function strayPixels(a, b) {
  expect([a.width, a.height]).toEqual([b.width, b.height])
  const [ours, theirs] = [a, b].map(
    ({ pixels }) => new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength),
  )
  let count = 0
  for (let i = 0; i < ours.length; i++) if (Math.abs(ours[i] - theirs[i]) > ROUNDING) count++
  return count
}

/** As a game would draw it, from the derived keys alone. Layers of LDtk's own icons are left out. */
async function drawStored(level, { defs }, folder, host) {
  const context = createCanvas(level.pxWid, level.pxHei).getContext('2d')
  context.imageSmoothingEnabled = false
  for (const layer of level.layerInstances.toReversed().filter(({ visible }) => visible)) {
    const { __gridSize: side, __pxTotalOffsetX: left, __pxTotalOffsetY: top, __tilesetRelPath: file } = layer
    context.resetTransform()
    context.globalAlpha = layer.__opacity
    for (const [i, value] of layer.__tilesetDefUid === null ? layer.intGridCsv.entries() : []) {
      const { intGridValues } = defs.layers.find(({ uid }) => uid === layer.layerDefUid)
      context.fillStyle = intGridValues.find((each) => each.value === value)?.color ?? '#00000000'
      context.fillRect(
        left + (i % layer.__cWid) * side,
        top + Math.floor(i / layer.__cWid) * side,
        side,
        side,
      )
    }
    const sheet = file && (await loadImage(bareImage(await host.readAsset(join(folder, file)))))
    for (const { px, src, f, a = 1 } of sheet ? [...layer.autoLayerTiles, ...layer.gridTiles] : []) {
      context.globalAlpha = layer.__opacity * a
      context.setTransform(
        f & 1 ? -1 : 1,
        0,
        0,
        f & 2 ? -1 : 1,
        left + px[0] + side / 2,
        top + px[1] + side / 2,
      )
      context.drawImage(sheet, ...src, side, side, -side / 2, -side / 2, side, side)
    }
  }
  return bitmapFromRgba(context.getImageData(0, 0, level.pxWid, level.pxHei))
}

describe.each(PROJECTS)('$name', ({ path, json }) => {
  const storedLevels = levelsIn(json).map((level) =>
    level.externalRelPath
      ? JSON.parse(readFileSync(join(dirname(path), level.externalRelPath), 'utf8'))
      : level,
  )

  test('opens with no warning, with each entity, and looks as its stored tiles do', async () => {
    const { open, host } = corpusDisk()
    const { warnings, levels } = await open(path)
    expect(warnings).toEqual([])
    for (const [i, level] of levels.entries()) {
      const stored = storedLevels[i]
      expect(allObjects(level).map(({ className, width }) => [className, width])).toEqual(
        stored.layerInstances
          .toReversed()
          .flatMap(({ entityInstances }) => entityInstances.map((each) => [each.__identifier, each.width])),
      )
      const hasIcons = ({ name }) =>
        stored.layerInstances.some(
          (layer) =>
            [layer.__identifier, `${layer.__identifier} tiles`].includes(name) &&
            layer.__tilesetDefUid !== null &&
            !layer.__tilesetRelPath,
        )
      const layers = mapLayers(level.layers, (layer) =>
        layer.type !== 'tiles' || hasIcons(layer) ? { ...layer, visible: false } : layer,
      )
      expect(
        strayPixels(
          await pictureOf({ ...level, layers }, host),
          await drawStored(stored, json, dirname(path), host),
        ),
      ).toBe(0)
    }
  })

  test.each([
    ['project', 'belfry-project'],
    ['tmx', 'tmx'],
    ['tmj', 'tmj'],
    ['level', 'json'],
    ['ldtk', 'ldtk'],
  ])('converts to %s with the same picture', async (format, extension) => {
    const { open, save, host } = corpusDisk()
    const game = await open(path)
    const project = { ...game.project, levels: game.project.levels.slice(0, 1) }
    const written = await save(
      { project, readLevel: game.readLevel },
      { path: `/out/game.${extension}`, format },
    )
    const copies =
      format === 'ldtk'
        ? (await open(written.path)).levels
        : await Promise.all(
            written.parts
              .filter((part) => part.path.startsWith('/out/game') && !part.path.endsWith('tiled-project'))
              .map(async (part) => (await readLevel(part, host)).level),
          )
    expect(copies).toHaveLength(project.levels.length)
    // A new LDtk project can't name the icons that the placeholders stand for.
    const shown = (level) =>
      format === 'ldtk' ? { ...level, layers: level.layers.filter(({ type }) => type !== 'objects') } : level
    for (const [i, copy] of copies.entries())
      expect(
        strayPixels(await pictureOf(shown(copy), host), await pictureOf(shown(game.levels[i]), host)),
      ).toBe(0)
  })
})

test.each(CURRENT_PROJECTS.filter(({ json }) => !json.externalLevels))(
  'with its stored tiles removed, the rules of $name give back every one',
  async ({ path, json }) => {
    const bare = JSON.stringify(json, (key, value) => (key === 'autoLayerTiles' ? [] : value))
    const { open, save } = corpusDisk({ [path]: bare })
    const game = await open(path)
    const edited = Object.fromEntries(game.ids.map((id, i) => [id, finishJob(rerunRules(game.levels[i]))]))
    expect(JSON.stringify((await save(game, { edited })).json) === JSON.stringify(json)).toBe(true)
  },
)

test('a reference leads to its entity in another level', async () => {
  const { levels, ids } = await corpusDisk().open(sample('WorldMap_GridVania').path)
  const teleports = levels.flatMap((level) =>
    allObjects(level).filter(({ className }) => className === 'Teleport'),
  )
  const links = teleports.map(({ properties }) => properties.find(({ type }) => type === 'object'))
  expect(links.filter(({ level }) => level).length).toBeGreaterThan(1)
  for (const { level, value } of links.filter((link) => link.level))
    expect(allObjects(levels[ids.indexOf(level)]).find(({ id }) => id === value).className).toBe('Teleport')
})
