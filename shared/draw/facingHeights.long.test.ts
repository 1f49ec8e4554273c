import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInCell } from '../level/builtInTiles'
import { modulo } from '../level/geometry'
import { GridWriter } from '../level/GridWriter'
import { withBuiltInTiles } from '../level/withBuiltInTiles'
import { setCells } from '../testing/setCells'
import { createView } from '../views/createView'
import { reliefView } from '../views/reliefView'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { rgba } from './pixel'
import {
  builtInImages,
  cameraOn,
  channels,
  difference,
  everyCellOf,
  fraction,
  levelOfSwatches,
  NO_SHADOWS,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const [FLOOR, WALL, COIN, RAMP, MARKED] = [0, 1, 2, 3, 4]
const ROLES = ['floor', 'wall', 'coin', 'ramp']
const art = levelOfSwatches(
  [rgba(0, 0, 200), rgba(200, 0, 0)].flatMap((color) => ROLES.map((role) => ({ color, role }))),
  { width: 8, height: 6, wrap: true, shadows: NO_SHADOWS },
)
const images = new Map([...(await builtInImages()), ...art.images])
const ground = setCells(
  art.level,
  1,
  everyCellOf(art.level).map(([x, y]) => [x, y, swatch(FLOOR)]),
)

function raised(level, writes) {
  const writer = new GridWriter(level.heights)
  for (const [x, y, height] of writes) writer.set(x, y, height)
  return { ...level, heights: writer.finish() }
}

function shot(id, level, { look, zoom = 2, at = { x: 3.5, y: 2.5 } } = {}) {
  const camera = cameraOn(id, level, at, zoom, 300, 200)
  const subject = { level, images, look: { ...ON_BLACK, ...look }, camera }
  const painter = new Painter(id)
  const { bitmap } = painter.paint(subject)
  const view = reliefView(createView(id, level), level)
  const colorAt = (x, y, elevation) => {
    const point = view.gridToScreen({ x, y }, camera, elevation)
    return channels(bitmap, point.x, point.y)
  }
  const lightAt = (x, y) => colorAt(x, y).reduce((a, b) => a + b)
  return { bitmap, view, camera, colorAt, lightAt, pick: (pixel) => painter.pick(subject, pixel) }
}

describe('Square', () => {
  test.each([2, 0.2])('higher ground is paler, at zoom %d', (zoom) => {
    const steps = everyCellOf(ground).map(([x, y]) => [x, y, [0, 1, 4, 200][x >> 1]])
    const { lightAt } = shot('square', raised(ground, steps), { zoom, at: { x: 4, y: 3 } })
    const lights = [1.5, 3.5, 5.5, 7.5].map((x) => lightAt(x, 2.5))
    expect(lights).toEqual([...new Set(lights)].toSorted((a, b) => a - b))
  })

  test('a cliff lies inside the higher cell, and grows with the drop', () => {
    const [low, high] = [1, 3].map((height) => shot('square', raised(ground, [[3, 2, height]])))
    expect(low.colorAt(3.5, 2.95)).not.toEqual(low.colorAt(3.5, 2.3))
    expect(low.colorAt(3.5, 2.6)).toEqual(low.colorAt(3.5, 2.3))
    expect(high.colorAt(3.5, 2.6)).not.toEqual(high.colorAt(3.5, 2.3))
    expect(high.colorAt(3.5, 3.02)).toEqual([0, 0, 200])
  })

  test('a ramp brightens uphill, and opens the cliff that it meets', () => {
    const level = setCells(raised(ground, [[3, 2, 2]]), 1, [[3, 3, swatch(RAMP)]])
    const { lightAt, colorAt } = shot('square', level)
    expect(lightAt(3.5, 3.1)).toBeGreaterThan(lightAt(3.5, 3.9) + 100)
    expect(colorAt(3.5, 2.95)).toEqual(colorAt(3.5, 2.4))
  })

  test('built-in stairs lie across the way up', () => {
    const stairs = setCells(withBuiltInTiles(ground), 1, [[3, 2, builtInCell('stairs')]])
    const { lightAt } = shot('square', raised(stairs, [[4, 2, 2]]))
    const spread = (at) => {
      const lights = Array.from({ length: 8 }, (_, i) => at(0.4 + i / 32))
      return Math.max(...lights) - Math.min(...lights)
    }
    expect(spread((i) => lightAt(3 + i, 2.5))).toBeGreaterThan(3 * spread((i) => lightAt(3.5, 2 + i)))
  })
})

describe('the tower', () => {
  test('two steps jut as far as a wall', () => {
    const level = raised(ground, [[5, 2, 2]])
    const { view, camera } = shot('tower', level)
    const cell = { x: 5, y: 2 }
    expect(view.outline(cell, camera)).toEqual(createView('tower', level).outline(cell, camera, 1))
  })

  test('a thing stands out on its height, and a hill nearer the front hides it', () => {
    const withCoin = setCells(raised(ground, [[4, 2, 2]]), 3, [[4, 2, swatch(MARKED + COIN)]])
    const open = shot('tower', withCoin, { zoom: 1, at: { x: 3.1, y: 2.5 } })
    const hidden = shot('tower', raised(withCoin, [[3, 2, 12]]), { zoom: 1, at: { x: 3.1, y: 2.5 } })
    const point = open.view.gridToScreen({ x: 4.5, y: 2.5 }, open.camera, 0.5)
    expect([open.colorAt(4.5, 2.5, 0.5), open.pick(point)]).toMatchObject([[200, 0, 0], { x: 4, y: 2 }])
    expect(hidden.colorAt(4.5, 2.5, 0.5)).not.toEqual([200, 0, 0])
    expect(hidden.pick(point)).toMatchObject({ x: 3, y: 2 })
  })

  test('a press picks the cell whose ground, side, wall or ramp is drawn there', () => {
    const cells = fc.array(fc.tuple(fc.constantFrom(FLOOR, FLOOR, WALL, RAMP), fc.nat(5)), {
      minLength: 48,
      maxLength: 48,
    })
    let redPixels = 0
    fc.assert(
      fc.property(cells, fc.nat(47), fraction, (given, marked, turn) => {
        const all = everyCellOf(ground)
        const tiles = setCells(
          ground,
          1,
          all.map(([x, y], i) => [x, y, swatch(given[i][0] + (i === marked ? MARKED : 0))]),
        )
        const level = raised(
          tiles,
          all.map(([x, y], i) => [x, y, given[i][1]]),
        )
        const [x, y] = all[marked]
        const { bitmap, pick } = shot('tower', level, {
          zoom: 1.1,
          at: { x: x + 4 * turn - 1.5, y: y + 0.5 },
        })
        for (let column = 0; column < 300; column += 3) {
          const [red, green, blue] = channels(bitmap, column, 95)
          // Cliffs, bricks and sky are neither.
          if (Math.abs(red - blue) < 1.5 * green + 20 || Math.min(red, blue) > green + 20) continue
          const picked = pick({ x: column, y: 95 })
          expect(modulo(picked.x, 8) === x && picked.y === y).toBe(red > blue)
          redPixels += Number(red > blue)
        }
      }),
      { numRuns: 15 },
    )
    expect(redPixels).toBeGreaterThan(100)
  })
})

describe.each(VIEW_IDS)('%s overlays', (id) => {
  const hill = raised(ground, [
    [3, 2, 5],
    [3, 1, 2],
  ])

  test.each(['contours', 'heightNumbers'])(
    '%s show on hills, grow with the pixel ratio, and leave a flat level alone',
    (key) => {
      const marked = (pixelRatio) => {
        const [plain, overlaid] = [false, true].map(
          (on) => shot(id, hill, { look: { [key]: on, pixelRatio }, zoom: pixelRatio }).bitmap,
        )
        return difference(plain, overlaid)
      }
      expect(marked(1)).toBeGreaterThan(40)
      expect(marked(2)).toBeGreaterThan(3 * marked(1))
      expect(difference(shot(id, ground).bitmap, shot(id, ground, { look: { [key]: true } }).bitmap)).toBe(0)
    },
  )

  test('repainting after an edit gives the same picture as painting afresh', () => {
    const look = { ...ON_BLACK, contours: true, heightNumbers: true }
    const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(5), fc.constantFrom(0, 1, 3, 12)), {
      minLength: 6,
      maxLength: 6,
    })
    const ramps = setCells(
      hill,
      1,
      everyCellOf(hill).flatMap(([x, y]) => ((x + y) % 2 ? [] : [[x, y, swatch(RAMP)]])),
    )
    fc.assert(
      fc.property(edits, (writes) => {
        const camera = cameraOn(id, ramps, { x: 4, y: 3 }, 1.2)
        const painter = new Painter(id)
        let level = ramps
        for (const write of writes) {
          painter.paint({ level, images, look, camera })
          level = raised(level, [write])
        }
        const subject = { level, images, look, camera }
        expect(difference(painter.paint(subject).bitmap, new Painter(id).paint(subject).bitmap)).toBe(0)
      }),
      { numRuns: 3 },
    )
  })
})
