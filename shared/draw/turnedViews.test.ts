import { describe, expect, test } from 'vitest'
import { setCells } from '../testing/setCells'
import { centreCamera } from '../views/camera'
import { createView } from '../views/createView'
import { Painter } from './Painter'
import { rgba } from './pixel'
import { channels, levelOfSwatches, NO_SHADOWS, ON_BLACK, swatch } from './testing/pictures'

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
]
const ISOMETRIC = { width: 3, height: 3, tileWidth: 16, tileHeight: 8, layout: { kind: 'isometric' } }

/** Paints one tile in the middle cell, and gives the colour at a grid point, or some pixels above it. */
function seen(
  { level: empty, images },
  id,
  turn,
  change = (level) => setCells(level, 1, [[1, 1, swatch(0)]]),
) {
  const level = { ...change(empty), shadows: NO_SHADOWS }
  const view = createView(id, level, turn)
  const camera = centreCamera(view, { zoom: 4, width: 160, height: 160 }, { x: 1.5, y: 1.5 })
  const { bitmap } = new Painter(id).paint({ level, images, look: ON_BLACK, camera, turn })
  return (x, y, up = 0) => {
    const at = view.gridToScreen({ x, y }, camera)
    return channels(bitmap, at.x, at.y - up * camera.zoom)
  }
}

/** A diamond at the foot of a 16 px tile, painted by the cell's own axes. */
const diamond = (paint) => (x, y) => {
  const [s, t] = [(x - 8) / 16 + (y - 8) / 8, (y - 8) / 8 - (x - 8) / 16]
  return Math.min(s, t) < 0 || Math.max(s, t) > 1 ? 0 : rgba(...paint(s, t))
}

describe.each([90, 180, 270])('turned by %d°', (turn) => {
  test('square art keeps each edge against the same neighbour', () => {
    const art = levelOfSwatches([{ shader: (x) => rgba(...(x < 8 ? RED : BLUE)) }], { width: 3, height: 3 })
    const at = seen(art, 'iso', turn)
    expect([at(1.2, 1.5), at(1.8, 1.5)]).toEqual([RED, BLUE])
  })

  test('isometric ground is laid again, so that its edges still meet', () => {
    const art = levelOfSwatches([{ shader: diamond((s) => (s < 0.5 ? RED : BLUE)) }], ISOMETRIC, {
      art: 'isometric',
    })
    const at = seen(art, 'iso', turn)
    expect([at(1.15, 1.5), at(1.85, 1.5)]).toEqual([RED, BLUE])
  })

  test("a terrain's tile gives way to the one that was drawn from that side", () => {
    const colors = [RED, GREEN, BLUE, [255, 255, 0]]
    const wangIds = Object.fromEntries(
      colors.map((_, id) => [
        id,
        Array.from({ length: 8 }, (_, i) => (i % 2 === 0 ? 0 : i === 2 * id + 1 ? 2 : 1)),
      ]),
    )
    const swatches = colors.map((color) => ({ shader: diamond(() => color) }))
    const art = levelOfSwatches(swatches, ISOMETRIC, {
      art: 'isometric',
      wangSets: [{ wangIds, colors: [] }],
    })
    expect(seen(art, 'iso', turn)(1.5, 1.5)).toEqual(colors[turn / 90])
  })

  const pole = levelOfSwatches(
    [{ shader: (x, y) => (x > 4 && x < 12 ? rgba(...(y < 6 ? RED : BLUE)) : 0) }],
    ISOMETRIC,
    { art: 'isometric' },
  )

  test('what stands stays upright', () => {
    const at = seen(pole, 'iso', turn)
    expect([at(1.5, 1.5), at(1.5, 1.5, 10)]).toEqual([BLUE, RED])
  })

  test('a tile object stays on its cell', () => {
    const object = {
      id: 1,
      shape: 'tile',
      cell: swatch(0),
      x: 16,
      y: 16,
      width: 16,
      height: 16,
      rotation: 0,
      visible: true,
    }
    const withObject = (level) => ({
      ...level,
      layers: [{ ...level.layers[0], type: 'objects', auto: undefined, objects: [object] }],
    })
    for (const at of [0, turn].map((degrees) => seen(pole, 'iso', degrees, withObject)))
      expect([at(1.5, 1.5, -3), at(1.5, 1.5, 11), at(1.5, 1.5, 13)]).toEqual([BLUE, RED, [0, 0, 0]])
  })
})
