import { describe, expect, test } from 'vitest'
import { everyCellOf } from '../draw/testing/pictures'
import { BUILT_IN_SLOT } from '../level/builtInTiles'
import { createLevel } from '../level/createLevel'
import { boundsOfPoints, growRect } from '../level/geometry'
import { layouts } from '../testing/layouts'
import { createView } from './createView'
import { homeCamera, homeTurn } from './homeCamera'
import { turnStepOf } from './turnedTiling'

const SIZE = { width: 7, height: 5, tileWidth: 32, tileHeight: 20, renderOrder: 'right-down' }
const CELLS = { x: 0, y: 0, width: 7, height: 5 }
const centreOf = (view, x, y) => view.gridToWorld({ x: x + 0.5, y: y + 0.5 })
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })

describe.each(['iso', 'hex'].flatMap((id) => layouts.map((layout) => [id, layout])))(
  '%s of %j',
  (id, layout) => {
    const shape = { ...SIZE, layout, tilesets: [{ slot: BUILT_IN_SLOT }] }
    const step = id === 'iso' ? 90 : 60
    const views = Array.from({ length: 360 / step }, (_, i) => createView(id, shape, i * step))

    test('each step moves every neighbour one side on, clockwise', () => {
      expect(turnStepOf(views[0].tiling)).toBe(step)
      for (const [sides, view] of views.entries()) {
        const { corners } = view.tiling
        for (const [x, y] of everyCellOf(shape)) {
          const here = centreOf(view, x, y)
          for (const [side, by] of views[0].tiling.across(x, y).entries()) {
            const [from, to] = [0, 1].map((i) => corners[(side + sides + i) % corners.length])
            const there = { x: here.x + from.x + to.x, y: here.y + from.y + to.y }
            expect(centreOf(view, x + by.x, y + by.y)).toEqual(near(there))
            expect(view.tiling.across(x, y)[(side + sides) % corners.length]).toEqual(by)
          }
        }
      }
    })

    test('every cell is drawn once, where it is picked, inside the ground', () => {
      for (const view of views) {
        const { tiling } = view
        const [seen, points] = [[], []]
        tiling.forEachCell(growRect(tiling.ground, 5000), CELLS, (x, y, atX, atY) => {
          seen.push([x, y])
          expect(centreOf(view, x, y)).toEqual(near({ x: atX, y: atY }))
          for (const corner of tiling.corners) {
            points.push({ x: atX + corner.x, y: atY + corner.y })
            expect(tiling.cellAtWorld({ x: atX + 0.9 * corner.x, y: atY + 0.9 * corner.y })).toEqual({ x, y })
          }
        })
        expect(seen.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])).toEqual(everyCellOf(shape))
        expect(tiling.ground).toEqual(boundsOfPoints(points))
      }
    })

    test("objects' pixels turn with their cells", () => {
      const pixel = views[0].worldToPixel(centreOf(views[0], 4, 3))
      for (const view of views) {
        expect(view.pixelToWorld(pixel)).toEqual(near(centreOf(view, 4, 3)))
        expect(view.worldToPixel(centreOf(view, 4, 3))).toEqual(near(pixel))
      }
    })
  },
)

test('a turn goes to the nearest step, and Square has none', () => {
  const shape = { ...SIZE, layout: layouts[0] }
  const turns = [
    ['iso', -90],
    ['iso', 100],
    ['hex', 420],
    ['hex', 350],
    ['square', 90],
  ]
  expect(turns.map(([id, turn]) => createView(id, shape, turn).turn)).toEqual([270, 90, 60, 0, 0])
})

describe('at home, a board fills most of its pane both ways', () => {
  const hexagonal = { kind: 'hexagonal', staggerAxis: 'y', staggerIndex: 'odd', sideLength: 6 }
  test.each([
    ['projected hexagons', { width: 24, height: 18 }],
    ['small hex art', { width: 20, height: 20, tileWidth: 14, tileHeight: 12, layout: hexagonal }],
  ])('%s', (_, settings) => {
    const level = createLevel(settings)
    const view = createView('hex', level, homeTurn('hex', level))
    const { zoom } = homeCamera(view, level, { width: 1000, height: 750 })
    expect(view.tiling.ground.width * zoom).toBeGreaterThan(800)
    expect(view.tiling.ground.height * zoom).toBeGreaterThan(560)
  })
})
