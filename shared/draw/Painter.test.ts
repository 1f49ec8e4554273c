import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInCell, MATERIALS } from '../level/builtInTiles'
import { modulo } from '../level/geometry'
import { layerDefaults } from '../level/layer'
import { updateLayer } from '../level/layerTree'
import { sketchLevel } from '../level/sketchLevel'
import { layouts } from '../testing/layouts'
import { setCells } from '../testing/setCells'
import { centreCamera } from '../views/camera'
import { createView } from '../views/createView'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { createPicture } from './picture'
import { CLEAR, rgba } from './pixel'
import {
  builtInImages,
  channels,
  difference,
  everyCellOf,
  levelOfSwatches,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const images = await builtInImages()
const NO_SHADOWS = { enabled: false, length: 0.5, strength: 0.5 }
const fraction = fc.integer({ min: 0, max: 999 }).map((n) => n / 1000)

function cameraOn(id, level, point, zoom, width = 200, height = 150) {
  return centreCamera(createView(id, level), { x: 0, y: 0, zoom, width, height }, point)
}

describe.each(VIEW_IDS)('%s view', (id) => {
  test('a cached picture equals a fresh one after random edits, pans and undos', () => {
    const cells = [0, ...Object.keys(MATERIALS).map(builtInCell), ...Array(12).fill(builtInCell('wall'))]
    const step = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.record({
          layer: fc.constantFrom(1, 2, 3),
          x: fc.integer({ min: -4, max: 2 }),
          y: fc.integer({ min: 29, max: 34 }),
          cell: fc.constantFrom(...cells),
        }),
      },
      fc.record({ pan: fraction }),
      fc.record({ undo: fc.nat() }),
      fc.record({ hide: fc.constantFrom(1, 2, 3) }),
    )
    const settings = fc.record({
      wrap: fc.boolean(),
      layout: fc.oneof(fc.constant(layouts[0]), fc.constantFrom(...layouts)),
    })
    const look = { ...ON_BLACK, board: rgba(30, 30, 40), grid: 1, repeats: true }
    fc.assert(
      fc.property(
        settings,
        fc.constantFrom(0.013, 0.06, 0.2, 0.67, 1.33),
        fc.array(step, { minLength: 8, maxLength: 14 }),
        (chosen, zoom, steps) => {
          const history = [
            sketchLevel({ width: 34, height: 36, ...chosen }, (x, y) =>
              (x * 7 + y * 3) % 5 ? ['grass'] : (x + y) % 2 ? ['wall'] : [],
            ),
          ]
          let camera = cameraOn(id, history[0], { x: 33, y: 32 }, zoom)
          const painter = new Painter(id)
          let cached = painter.paint({ level: history[0], images, look, camera })
          for (const { layer, x, y, cell, pan, undo, hide } of steps) {
            const level = history.at(-1)
            if (pan !== undefined)
              camera = { ...camera, x: camera.x + (pan - 0.5) * 60, y: camera.y + (pan - 0.5) * 30 }
            else if (undo !== undefined) history.push(history[undo % history.length])
            else if (hide)
              history.push(updateLayer(level, hide, (draft) => void (draft.visible = !draft.visible)))
            else history.push(setCells(level, layer, [[modulo(x, 34), y, cell]]))
            cached = painter.paint({ level: history.at(-1), images, look, camera })
          }
          expect(
            difference(
              cached.bitmap,
              new Painter(id).paint({ level: history.at(-1), images, look, camera }).bitmap,
            ),
          ).toBe(0)
        },
      ),
      { numRuns: 25 },
    )
  })

  test('a cached picture equals a fresh one as tile objects move, turn and grow', () => {
    const base = sketchLevel({ width: 30, height: 30 }, () => ['floor'])
    const place = fc.record({
      x: fc.integer({ min: 300, max: 660 }),
      y: fc.integer({ min: 300, max: 660 }),
      width: fc.constantFrom(8, 32, 90),
      rotation: fc.constantFrom(0, 130),
    })
    const withTree = (at) => {
      const tree = {
        id: 1,
        name: '',
        shape: 'tile',
        cell: builtInCell('tree'),
        height: 32,
        visible: true,
        properties: [],
        ...at,
      }
      return { ...base, layers: [...base.layers, { ...objectLayer, objects: [tree] }] }
    }
    const objectLayer = { ...layerDefaults(4, 'Objects'), type: 'objects', drawOrder: 'topdown' }
    fc.assert(
      fc.property(place, place, (from, to) => {
        const request = {
          images,
          look: ON_BLACK,
          camera: cameraOn(id, base, { x: 15, y: 15 }, 0.4, 400, 300),
        }
        const painter = new Painter(id)
        painter.paint({ ...request, level: withTree(from) })
        const moved = { ...request, level: withTree(to) }
        expect(difference(painter.paint(moved).bitmap, new Painter(id).paint(moved).bitmap)).toBe(0)
      }),
      { numRuns: 8 },
    )
  })

  test('with no time to spare, frames still come to the whole picture', () => {
    const level = sketchLevel({ width: 20, height: 20 }, (x, y) => [x % 4 === y % 3 ? 'wall' : 'floor'])
    const request = {
      level,
      images,
      look: ON_BLACK,
      camera: cameraOn(id, level, { x: 10, y: 10 }, 1, 400, 300),
    }
    const painter = new Painter(id)
    let painted = painter.paint({ ...request, milliseconds: -1 })
    expect(painted.complete).toBe(false)
    for (let frames = 0; frames < 100 && !painted.complete; frames++)
      painted = painter.paint({ ...request, milliseconds: -1 })
    expect(difference(painted.bitmap, new Painter(id).paint(request).bitmap)).toBe(0)
  })

  test('after a hurried zoom, the picture settles to the exact one', () => {
    const level = sketchLevel({ width: 20, height: 20 }, (x, y) =>
      x % 4 === y % 3 ? ['wall'] : ['grass', 'coin'],
    )
    const at = (zoom) => ({
      level,
      images,
      look: ON_BLACK,
      camera: cameraOn(id, level, { x: 10, y: 10 }, zoom),
    })
    const painter = new Painter(id)
    const frames = [1, 1.1, 1.3, 1.3].map((zoom) => painter.paint({ ...at(zoom), milliseconds: 1e6 }))
    expect(frames.map(({ complete }) => complete)).toEqual([true, false, false, true])
    expect(difference(frames[3].bitmap, new Painter(id).paint(at(1.3)).bitmap)).toBe(0)
  })

  test('pick names the cell that was drawn at that pixel', () => {
    // The marked cell is red and the rest are blue, which shading darkens but never mixes.
    const roles = ['floor', 'wall', 'prop']
    const swatches = [rgba(0, 0, 255), rgba(255, 0, 0)].flatMap((color) =>
      roles.map((role) => ({ color, role })),
    )
    const art = levelOfSwatches(swatches, { width: 8, height: 6, wrap: true, shadows: NO_SHADOWS })
    const kinds = fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2), { minLength: 48, maxLength: 48 })
    let redPixels = 0
    fc.assert(
      fc.property(kinds, fc.nat(47), fraction, fraction, (kindOf, marked, turn, zoom) => {
        const level = setCells(
          art.level,
          1,
          everyCellOf(art.level).map(([x, y], i) => [x, y, swatch(kindOf[i] + (i === marked ? 3 : 0))]),
        )
        const cell = { x: marked % 8, y: Math.floor(marked / 8) }
        const camera = cameraOn(
          id,
          level,
          { x: cell.x + 3 * turn - 1, y: cell.y + 0.5 },
          0.5 + zoom,
          id === 'tower' ? 240 : 90,
          60,
        )
        const subject = { level, images: new Map([...images, ...art.images]), look: ON_BLACK, camera }
        const painter = new Painter(id)
        const { bitmap } = painter.paint(subject)
        for (let i = 0; i < bitmap.pixels.length; i += 13) {
          const pixel = { x: i % camera.width, y: Math.floor(i / camera.width) }
          const [red, green, blue] = channels(bitmap, pixel.x, pixel.y)
          const isSwatch = green === 0 && (red === 0) !== (blue === 0)
          if (!isSwatch) continue
          const picked = painter.pick(subject, pixel)
          const namesMarked = picked !== null && modulo(picked.x, 8) === cell.x && picked.y === cell.y
          if (namesMarked !== red > blue)
            expect.fail(
              `pixel ${pixel.x}, ${pixel.y} is ${red}, ${green}, ${blue} but picks ${JSON.stringify(picked)}`,
            )
          redPixels += Number(namesMarked)
        }
      }),
      { numRuns: 25 },
    )
    expect(redPixels).toBeGreaterThan(100)
  })

  test('no seam and no bleed at any zoom, pixel ratio or half-pixel pan', () => {
    const red = { color: rgba(255, 0, 0) }
    const art = levelOfSwatches([red, { color: rgba(0, 0, 255) }, red], { width: 40, height: 40 })
    const level = setCells(
      art.level,
      1,
      everyCellOf(art.level).map(([x, y]) => [x, y, swatch(1)]),
    )
    const painter = new Painter(id)
    for (const zoom of [0.67, 1.1, 1.33]) {
      for (const ratio of [1, 1.25, 1.5, 2]) {
        const camera = cameraOn(id, level, { x: 20, y: 20 }, zoom * ratio, 150, 120)
        const panned = { ...camera, x: camera.x + 0.5 / zoom, y: camera.y + 0.5 / zoom }
        const { bitmap } = painter.paint({ level, images: art.images, look: ON_BLACK, camera: panned })
        // The tower is shaded and hexagons have a fine rim, so there blue may be darker.
        const least = id === 'tower' || id === 'hex' ? 180 : 255
        expect(
          bitmap.pixels.filter((pixel) => (pixel & 0xffff) !== 0 || ((pixel >> 16) & 255) < least),
        ).toHaveLength(0)
      }
    }
  })

  test('no shadow lies on a wall, and no pixel is darkened twice', () => {
    const art = levelOfSwatches([{ color: rgba(0, 200, 0) }, { color: rgba(200, 0, 0), role: 'wall' }], {
      width: 8,
      height: 7,
    })
    const walls = fc.array(fc.constantFrom(0, 0, 1), { minLength: 56, maxLength: 56 })
    let darkest = 1
    fc.assert(
      fc.property(
        walls,
        fc.boolean(),
        fc.constantFrom(0.2, 0.5, 1),
        fc.constantFrom(0.67, 1, 1.33),
        (isWall, wrap, length, scale) => {
          const cells = everyCellOf(art.level).map(([x, y], i) => [x, y, swatch(isWall[i])])
          const level = {
            ...setCells(art.level, 1, cells),
            wrap,
            shadows: { enabled: true, length, strength: 0.5 },
          }
          const [lit, shaded] = [false, true].map((shadows) => {
            const picture = createPicture(level, art.images, { view: id, shadows, scale })
            return picture.drawStrip(0, picture.height)
          })
          let onWalls = 0
          lit.pixels.forEach((pixel, i) => {
            const [red, green] = [pixel & 255, (pixel >> 8) & 255]
            if (red > 0 && green === 0) onWalls += Number(shaded.pixels[i] !== pixel)
            if (red === 0 && green > 100) darkest = Math.min(darkest, ((shaded.pixels[i] >> 8) & 255) / green)
          })
          expect(onWalls).toBe(0)
        },
      ),
      { numRuns: 12 },
    )
    expect(darkest).toBeCloseTo(0.5, 1)
    expect(darkest).toBeGreaterThan(0.485)
  })

  test('a colour key removes that colour alone, and half-clear pixels still blend', () => {
    const swatches = [rgba(0, 255, 0), rgba(255, 0, 255), rgba(254, 0, 255), rgba(255, 0, 255, 128)].map(
      (color) => ({ color }),
    )
    const art = levelOfSwatches(swatches, { width: 60, height: 5 }, { colorKey: '#ff00ff' })
    const green = setCells(
      art.level,
      1,
      everyCellOf(art.level).map(([x, y]) => [x, y, swatch(0)]),
    )
    const [key, nearKey, half] = [1, 2, 3].map((tile) => {
      const level = setCells(green, 2, [[2, 2, swatch(tile)]])
      const camera = cameraOn(id, level, { x: 2.5, y: 2.5 }, 2)
      return channels(
        new Painter(id).paint({ level, images: art.images, look: ON_BLACK, camera }).bitmap,
        100,
        75,
      ).map((value) => (value > 200 ? 'full' : value > 90 ? 'half' : value))
    })
    expect([key, nearKey, half]).toEqual([
      [0, 'full', 0],
      ['full', 0, 'full'],
      ['half', 'half', 'half'],
    ])
  })

  test('a picture drawn in strips equals one drawn whole', () => {
    const level = sketchLevel(
      { width: 9, height: 8 },
      (x, y) => [['floor', 'tree'], ['wall'], ['water'], ['grass'], []][(x * 3 + y * y) % 5],
    )
    const picture = createPicture(level, images, { view: id, scale: 0.8 })
    const strips = []
    for (let top = 0; top < picture.height; top += 37)
      strips.push(...picture.drawStrip(top, Math.min(37, picture.height - top)).pixels)
    expect(difference(picture.drawStrip(0, picture.height), { pixels: strips })).toBe(0)
  })

  test('an animated tile changes on time and says when it next will', () => {
    const animation = [
      { tileId: 0, milliseconds: 100 },
      { tileId: 1, milliseconds: 50 },
    ]
    const art = levelOfSwatches([{ color: rgba(255, 0, 0), animation }, { color: rgba(0, 0, 255) }], {
      width: 60,
      height: 5,
    })
    const level = setCells(art.level, 1, [[2, 2, swatch(0)]])
    const painter = new Painter(id)
    const frames = [0, 120, 160].map((time) => {
      const { bitmap, nextChange } = painter.paint({
        level,
        images: art.images,
        look: ON_BLACK,
        camera: cameraOn(id, level, { x: 2.5, y: 2.5 }, 1),
        time,
      })
      return [channels(bitmap, 100, 75)[0] > 0 ? 'red' : 'blue', nextChange]
    })
    expect(frames).toEqual([
      ['red', 100],
      ['blue', 150],
      ['red', 250],
    ])
  })
})

test.each(['iso', 'hex'])('in the %s view an actor passes behind a wall and in front of it', (id) => {
  const art = levelOfSwatches([{ color: rgba(255, 0, 0), role: 'wall' }, { color: rgba(0, 0, 255) }], {
    width: 5,
    height: 5,
  })
  const level = setCells(art.level, 2, [[2, 2, swatch(0)]])
  const camera = cameraOn(id, level, { x: 2.5, y: 2.5 }, 2)
  const view = createView(id, level)
  const seenAtWall = (depth) => {
    const centre = view.gridToWorld({ x: 2.5, y: 2.5 })
    const actors = [
      { feet: view.worldToGrid({ x: centre.x, y: centre.y + depth }), art: { cell: swatch(1) }, height: 3 },
    ]
    const { bitmap } = new Painter(id).paint({ level, images: art.images, look: ON_BLACK, camera, actors })
    return channels(bitmap, 100, 75 - 20)
  }
  expect([seenAtWall(-9), seenAtWall(9)]).toEqual([
    [255, 0, 0],
    [0, 0, 255],
  ])
})

test('isometric art is drawn as it is in the isometric view, and unprojected in the square one', () => {
  const inDiamond = (x, y) => Math.abs(x - 8) / 8 + Math.abs(y - 12) / 4 <= 1
  const shader = (x, y) => (inDiamond(x, y) ? rgba(0, 255, 0) : y < 4 ? rgba(255, 0, 0) : CLEAR)
  const art = levelOfSwatches([{ shader }], { width: 3, height: 3 }, { art: 'isometric' })
  const level = setCells(art.level, 1, [[1, 1, swatch(0)]])
  const paint = (id) =>
    new Painter(id).paint({
      level,
      images: art.images,
      look: ON_BLACK,
      camera: cameraOn(id, level, { x: 1.5, y: 1.5 }, 1),
    }).bitmap
  expect([channels(paint('iso'), 100, 75), channels(paint('iso'), 100, 75 - 20)]).toEqual([
    [0, 255, 0],
    [255, 0, 0],
  ])
  expect([channels(paint('square'), 100 - 6, 75 - 6), channels(paint('square'), 100 + 6, 75 + 6)]).toEqual([
    [0, 255, 0],
    [0, 255, 0],
  ])
})
