import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { modulo } from '../level/geometry'
import { setCells } from '../testing/setCells'
import { VIEW_IDS } from '../views/viewId'
import { Painter } from './Painter'
import { rgba } from './pixel'
import {
  builtInImages,
  cameraOn,
  fraction,
  NO_SHADOWS,
  channels,
  everyCellOf,
  levelOfSwatches,
  ON_BLACK,
  swatch,
} from './testing/pictures'

const images = await builtInImages()

describe.each(VIEW_IDS)('%s view', (id) => {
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
})
