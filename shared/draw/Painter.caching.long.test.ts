import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInCell, MATERIALS } from '../level/builtInTiles'
import { modulo } from '../level/geometry'
import { layerDefaults } from '../level/layer'
import { updateLayer } from '../level/layerTree'
import { sketchLevel } from '../level/sketchLevel'
import { layouts } from '../testing/layouts'
import { setCells } from '../testing/setCells'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { createPicture } from './picture'
import { rgba } from './pixel'
import {
  builtInImages,
  cameraOn,
  fraction,
  channels,
  difference,
  levelOfSwatches,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const images = await builtInImages()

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
