import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { setCells } from '../testing/setCells'
import { createView } from '../views/createView'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { createPicture } from './picture'
import { CLEAR, rgba } from './pixel'
import { cameraOn, channels, everyCellOf, levelOfSwatches, ON_BLACK, swatch } from './testing/pictures'

describe.each(VIEW_IDS)('%s view', (id) => {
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
