import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildGrid } from '../edit/cells/buildGrid'
import { objectsAt } from '../edit/objects/pickObjects'
import { shownObjects } from '../edit/objects/shownObjects'
import { object, objectLayer } from '../edit/objects/testing/fixtures'
import { finishJob } from '../job'
import { BUILT_IN_TILESET, builtInCell } from '../level/builtInTiles'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { withCells } from '../level/layerTree'
import { setCells } from '../testing/setCells'
import { fitCamera, groundToWorld } from '../views/camera'
import { createView } from '../views/createView'
import { hillsOf } from '../views/Hills'
import { hillView } from '../views/hillView'
import { createBitmap } from './bitmap'
import { Painter } from './Painter'
import { createPicture } from './picture'
import { rgba } from './pixel'
import { Raster } from './Raster'
import { staleAreas } from './scene/staleAreas'
import { surveyHills } from './scene/survey'
import {
  builtInImages,
  channels,
  difference,
  levelOfSwatches,
  NO_SHADOWS,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const images = await builtInImages()
const gridOf = (size, valueAt) => finishJob(buildGrid(size, valueAt))
const withHeights = (level, heightAt) => ({ ...level, heights: gridOf(level, heightAt) })
const filled = (level, layerId, cellAt) => withCells(level, layerId, gridOf(level, cellAt))

function withHeight(level, x, y, height) {
  const writer = new GridWriter(level.heights)
  writer.set(x, y, height)
  return { ...level, heights: writer.finish() }
}

function viewOf(id, level, ceiling) {
  const view = createView(id, level)
  return hillView(view, level, hillsOf(view, level, ceiling))
}

const fitted = (view, width = 260, height = 200) => fitCamera(view, { x: 0, y: 0, zoom: 1, width, height })
const stagger = { staggerAxis: 'y', staggerIndex: 'odd' }
const BOARDS = [
  ['a square grid in Isometric', 'iso', {}],
  ['a square grid in Hex', 'hex', { neighbours: 6 }],
  ['an isometric map', 'iso', { layout: { kind: 'isometric' }, tileWidth: 32 }],
  ['a staggered map', 'iso', { layout: { kind: 'staggered', ...stagger }, tileWidth: 32 }],
  [
    'a hexagonal map',
    'hex',
    {
      layout: { kind: 'hexagonal', ...stagger, staggerAxis: 'x', sideLength: 16 },
      tileWidth: 32,
      tileHeight: 24,
    },
  ],
]
const [BLUE, RED, GREEN] = [rgba(0, 0, 255), rgba(255, 0, 0), rgba(0, 255, 0)]
const cellsOf = (each) => fc.array(each, { minLength: 36, maxLength: 36 })
const heights = cellsOf(fc.constantFrom(0, 0, 1, 2, 3, 7))

describe.each(BOARDS)('%s', (_, id, board) => {
  const size = { width: 6, height: 6, shadows: NO_SHADOWS, ...board }

  test('the picture, its picking and the geometry agree on which cell shows, on tops, ramps and cliffs', () => {
    const swatches = [BLUE, RED].flatMap((color) => ['floor', 'ramp'].map((role) => ({ color, role })))
    const tiles = Object.fromEntries(swatches.map(({ role }, i) => [i, { role, side: i, properties: [] }]))
    const art = levelOfSwatches(swatches, size, { tiles })
    let red = 0
    fc.assert(
      fc.property(heights, cellsOf(fc.constantFrom(0, 0, 0, 1)), fc.nat(35), (tall, ramps, marked) => {
        const level = filled(
          withHeights(art.level, (x, y) => tall[y * 6 + x] + 1),
          1,
          (x, y) => swatch(ramps[y * 6 + x] + (y * 6 + x === marked ? 2 : 0)),
        )
        const view = viewOf(id, level)
        const subject = { level, images: art.images, look: ON_BLACK, camera: fitted(view) }
        const painter = new Painter(id)
        const { bitmap } = painter.paint(subject)
        const isMarked = (cell) => cell !== null && cell.x === marked % 6 && cell.y === Math.floor(marked / 6)
        for (let y = 2; y < 198; y += 5) {
          for (let x = 2; x < 258; x += 5) {
            const around = [-2, 0, 2].flatMap((dx) =>
              [-2, 0, 2].map((dy) => view.cellAt({ x: x + 0.5 + dx, y: y + 0.5 + dy }, subject.camera)),
            )
            const [cell] = around
            if (around.some((other) => other.x !== cell.x || other.y !== cell.y)) continue
            if (Math.min(cell.x, cell.y) < 0 || Math.max(cell.x, cell.y) > 5) continue
            const [r, , b] = channels(bitmap, x, y)
            expect([r > b, r + b > 0]).toEqual([isMarked(cell), true])
            if (!isMarked(cell)) continue
            expect(painter.pick(subject, { x, y })).toMatchObject(cell)
            red++
          }
        }
      }),
      { numRuns: 5 },
    )
    expect(red).toBeGreaterThan(10)
  })

  test('a picture that follows edits is the same as one drawn afresh', () => {
    const names = ['grass', 'grass', 'water', 'ramp', 'stairs', 'sand']
    const edits = fc.array(fc.tuple(fc.nat(11), fc.nat(11), fc.nat(12)), { minLength: 2, maxLength: 3 })
    const zooms = fc.constantFrom(0.06, 0.55, 1.3)
    fc.assert(
      fc.property(
        heights,
        cellsOf(fc.nat(5)),
        edits,
        zooms,
        fc.boolean(),
        (tall, kinds, changes, zoom, wrap) => {
          const at = (list, x, y) => list[(y * 7 + x) % 36]
          let level = createLevel({ ...board, width: 12, height: 12, wrap })
          level = withHeights(level, (x, y) => at(tall, x >> 1, y))
          level = filled(level, 1, (x, y) => builtInCell(names[at(kinds, x, y)]))
          level = filled(level, 2, (x, y) => (at(kinds, y, x) === 0 ? builtInCell('wall') : 0))
          level = filled(level, 3, (x, y) => (at(kinds, x + 3, y) === 1 ? builtInCell('tree') : 0))
          const look = { ...ON_BLACK, grid: 1, repeats: true }
          const subject = { images, look, camera: { ...fitted(viewOf(id, level), 400, 300), zoom } }
          const painter = new Painter(id)
          let last = painter.paint({ ...subject, level })
          for (const change of changes)
            last = painter.paint({ ...subject, level: (level = withHeight(level, ...change)) })
          expect(difference(last.bitmap, new Painter(id).paint({ ...subject, level }).bitmap)).toBe(0)
        },
      ),
      { numRuns: 4 },
    )
  })

  test('an exported picture holds the highest peak, and its strips meet', () => {
    const flat = filled(createLevel(size), 1, () => builtInCell('grass'))
    const level = withHeights(flat, (x, y) => (x === 1 && y === 0 ? 40 : (x * y) % 4))
    const picture = createPicture(level, images, { view: id })
    const whole = picture.drawStrip(0, picture.height)
    const strips = Array.from({ length: Math.ceil(picture.height / 17) }, (_, i) => [
      ...picture.drawStrip(i * 17, Math.min(17, picture.height - i * 17)).pixels,
    ])
    expect(difference(whole, { pixels: strips.flat() })).toBe(0)
    const firstRow = Math.floor(whole.pixels.findIndex(Boolean) / whole.width)
    expect(firstRow).toBeGreaterThan(0)
    expect(firstRow).toBeLessThan(70)
  })

  test('a tile object rises with its cell, and is grabbed where it shows', () => {
    const art = levelOfSwatches([{ color: BLUE }, { color: RED, role: 'prop' }], size)
    const plane = createView(id, art.level)
    const { x, y } = plane.worldToPixel(plane.gridToWorld({ x: 2.5, y: 2.5 }))
    const crate = object(1, { shape: 'tile', cell: swatch(1), x: x - 4, y: y + 4, width: 8, height: 8 })
    const ground = filled(
      withHeights(art.level, () => 1),
      1,
      () => swatch(0),
    )
    const low = { ...ground, layers: [...ground.layers, objectLayer(9, [crate])] }
    const high = withHeight(low, 2, 2, 20)
    const view = viewOf(id, high)
    const subject = { images: art.images, look: ON_BLACK, camera: fitted(view, 400, 400) }
    const painter = new Painter(id)
    const middleOfRed = (level) => {
      const { pixels, width } = painter.paint({ ...subject, level }).bitmap
      const red = [...pixels.keys()].filter((i) => pixels[i] === RED >>> 0)
      const mean = (of) => red.reduce((sum, i) => sum + of(i), 0) / red.length
      return { x: mean((i) => i % width), y: mean((i) => Math.floor(i / width)) }
    }
    const [before, after] = [low, high].map(middleOfRed)
    expect(Math.abs(before.y - after.y - 19 * view.hills.step * subject.camera.zoom)).toBeLessThan(1.5)
    const shown = shownObjects(high, { view, camera: subject.camera }, false)
    expect([before, after].map((point) => objectsAt(shown, point).length)).toEqual([0, 1])
  })

  test('a hill hides a walker behind it, and not one on it or in front', () => {
    const art = levelOfSwatches([{ color: BLUE }, { color: RED }], size)
    const level = filled(
      withHeights(art.level, (x, y) => (Math.min(x, y) >= 2 && Math.max(x, y) <= 4 ? 12 : 0)),
      1,
      () => swatch(0),
    )
    const view = viewOf(id, level)
    const camera = fitted(view)
    const shows = (world) => {
      const actors = [{ feet: view.worldToGrid(world), art: { cell: swatch(1) }, height: 0.5 }]
      const { bitmap } = new Painter(id).paint({ level, images: art.images, look: ON_BLACK, camera, actors })
      const { x, y } = view.worldToScreen(groundToWorld(view, actors[0].feet), camera)
      return channels(bitmap, x, y - 3).join() === '255,0,0'
    }
    const middle = view.gridToWorld({ x: 3.5, y: 3.5 })
    const offTheHill = (way) => {
      let { y } = middle
      while (view.hills.liftAt({ ...middle, y }) > 0) y += way
      return view.hills.centreOf(view.tiling.cellAtWorld({ ...middle, y: y + 2 * way }))
    }
    expect([offTheHill(-1), middle, offTheHill(1)].map(shows)).toEqual([false, true, true])
  })
})

describe.each(['iso', 'hex'])('on top of walls in %s', (id) => {
  test.each(['prop', 'floor'])('a %s in a layer above shows there, and is picked there', (role) => {
    const art = levelOfSwatches(
      [
        { color: BLUE, role: 'wall' },
        { color: RED, role },
      ],
      { width: 3, height: 3 },
    )
    const level = setCells(
      filled(art.level, 2, () => swatch(0)),
      3,
      [[1, 1, swatch(1)]],
    )
    const view = viewOf(id, level)
    const subject = { level, images: art.images, look: ON_BLACK, camera: fitted(view) }
    const top = view.gridToScreen({ x: 1.5, y: 1.5 }, subject.camera, 1)
    const painter = new Painter(id)
    expect(channels(painter.paint(subject).bitmap, top.x, top.y)).toEqual([255, 0, 0])
    expect(painter.pick(subject, top)).toEqual({ x: 1, y: 1, elevation: 1 })
  })
})

describe('cliffs', () => {
  const art = levelOfSwatches([{ color: BLUE, role: 'floor' }, { color: RED }, { color: GREEN }], {
    width: 3,
    height: 3,
    shadows: NO_SHADOWS,
  })
  const pillar = filled(
    withHeights(art.level, (x, y) => (x === 1 && y === 1 ? 6 : 0)),
    1,
    () => swatch(0),
  )
  const camera = fitted(viewOf('iso', pillar))
  const onPlane = (x, y, elevation) => createView('iso', pillar).gridToScreen({ x, y }, camera, elevation)
  function faces(level) {
    const { bitmap } = new Painter('iso').paint({ level, images: art.images, look: ON_BLACK, camera })
    return [onPlane(1.5, 2, 1.5), onPlane(2, 1.5, 1.5)].map(({ x, y }) => channels(bitmap, x, y))
  }
  const strongest = (color) => color.indexOf(Math.max(...color))

  test("take the tile's own side before the level's", () => {
    const withCliff = { ...pillar, cliffTile: swatch(2) }
    const [tileset] = pillar.tilesets
    const tilesets = [{ ...tileset, tiles: { 0: { role: 'floor', side: 1, properties: [] } } }]
    expect(faces(withCliff).map(strongest)).toEqual([1, 1])
    expect(faces({ ...withCliff, tilesets }).map(strongest)).toEqual([0, 0])
  })

  test('are brighter on the side of the light', () => {
    const leftIsBrighter = (light) => {
      const [left, right] = faces({ ...pillar, cliffTile: swatch(1), light })
      return left[0] > right[0]
    }
    expect(['south-west', 'north-east'].map(leftIsBrighter)).toEqual([true, false])
  })

  test('can be cut away to show and pick what is behind', () => {
    const behind = onPlane(0.5, 0.5)
    const subject = { level: setCells(pillar, 1, [[0, 0, swatch(1)]]), images: art.images, camera }
    const painter = new Painter('iso')
    const seen = (ceiling) => {
      const look = { ...ON_BLACK, ceiling }
      const color = channels(painter.paint({ ...subject, look }).bitmap, behind.x, behind.y)
      return [color.join() === '255,0,0', painter.pick({ ...subject, look }, behind).x]
    }
    expect([undefined, 1, 6].map(seen)).toEqual([
      [false, 1],
      [true, 0],
      [false, 1],
    ])
  })
})

describe('the work of drawing', () => {
  const meadow = filled(createLevel({ width: 256, height: 256, tilesets: [BUILT_IN_TILESET] }), 1, () =>
    builtInCell('grass'),
  )
  const sceneOf = (painter, level) => painter.sceneOf({ level, images, look: ON_BLACK })

  function cellsSurveyed(level, x, y) {
    const scene = sceneOf(new Painter('iso'), level)
    const centre = scene.view.gridToWorld({ x, y })
    const corner = { x: centre.x, y: centre.y - scene.hills.liftOf(x, y) }
    return surveyHills(scene, scene.hills, new Raster(createBitmap(128, 128), corner, 1), scene.library.reach)
      .plots.length
  }

  test('follows neither a distant peak nor the height of a plateau', () => {
    const low = cellsSurveyed(
      withHeights(meadow, () => 1),
      60,
      60,
    )
    expect(
      cellsSurveyed(
        withHeights(meadow, (x) => (x > 200 ? 255 : 1)),
        60,
        60,
      ),
    ).toBe(low)
    expect(
      cellsSurveyed(
        withHeights(meadow, () => 200),
        160,
        160,
      ),
    ).toBeLessThan(3 * low)
  })

  test('after sculpting a cell high up, is only around that cell', () => {
    const plateau = withHeights(meadow, () => 200)
    const painter = new Painter('iso')
    const areas = staleAreas(sceneOf(painter, plateau), sceneOf(painter, withHeight(plateau, 90, 90, 201)))
    expect(areas).toHaveLength(1)
    expect(areas[0].height).toBeLessThan(500)
  })

  test('shows a hill from far away', () => {
    const level = withHeights(meadow, (x, y) => Math.max(0, Math.round(60 - Math.hypot(x - 128, y - 128))))
    const camera = fitted(viewOf('iso', meadow), 400, 300)
    const [flat, hilly] = [meadow, level].map(
      (each) => new Painter('iso').paint({ level: each, images, look: ON_BLACK, camera }).bitmap,
    )
    const greenAt = (bitmap, x, y) => {
      const point = viewOf('iso', level).gridToScreen({ x, y }, camera)
      return channels(bitmap, point.x, point.y)[1]
    }
    expect(greenAt(hilly, 108, 148)).toBeGreaterThan(greenAt(flat, 108, 148))
    expect(greenAt(hilly, 148, 108)).toBeLessThan(greenAt(flat, 148, 108))
  })
})
