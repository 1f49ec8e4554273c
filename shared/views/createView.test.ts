import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { modulo } from '../level/geometry'
import { HEX_STEPS, neighbourSteps } from '../level/neighbours'
import { layouts } from '../testing/layouts'
import { fitCamera, zoomCamera } from './camera'
import { createView } from './createView'
import { VIEW_IDS } from './viewId'

const ORTHOGONAL = {
  width: 20,
  height: 20,
  tileWidth: 32,
  tileHeight: 32,
  layout: { kind: 'orthogonal' },
  renderOrder: 'right-down',
}
const UNMOVED = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)
const cameras = fc.record({
  x: between(-3000, 3000),
  y: between(-3000, 3000),
  zoom: between(0.05, 8),
  width: fc.integer({ min: 50, max: 2000 }),
  height: fc.integer({ min: 50, max: 2000 }),
})
const shapes = fc.record({
  width: fc.integer({ min: 3, max: 300 }),
  height: fc.integer({ min: 1, max: 300 }),
  tileWidth: fc.constantFrom(16, 32, 60),
  tileHeight: fc.constantFrom(16, 32, 33),
  layout: fc.constantFrom(...layouts),
  renderOrder: fc.constantFrom('right-down', 'left-up'),
})

describe.each(VIEW_IDS)('%s view', (id) => {
  test('cell → screen → cellAt is the identity, from the centre out to each corner', () => {
    fc.assert(
      fc.property(
        shapes,
        cameras,
        fc.nat(),
        fc.nat(),
        fc.constantFrom(0, 1),
        (shape, camera, column, row, elevation) => {
          const view = createView(id, shape)
          const cell = { x: column % shape.width, y: row % shape.height }
          const middle = { x: cell.x + 0.5, y: cell.y + 0.5 }
          fc.pre(view.faces(view.gridToWorld(middle), camera))
          const centre = view.gridToScreen(middle, camera, elevation)
          const nearCorners = view
            .outline(cell, camera, elevation)
            .map(({ x, y }) => ({ x: centre.x + 0.95 * (x - centre.x), y: centre.y + 0.95 * (y - centre.y) }))
          for (const point of [centre, ...nearCorners]) {
            const found = view.cellAt(point, camera, elevation)
            expect({ x: id === 'tower' ? modulo(found.x, shape.width) : found.x, y: found.y }).toEqual(cell)
          }
        },
      ),
      { numRuns: 400 },
    )
  })

  test('visibleCells holds the cell under every point of the viewport', () => {
    fc.assert(
      fc.property(shapes, cameras, between(0, 0.999), between(0, 0.999), (shape, camera, u, v) => {
        const view = createView(id, shape)
        const cell = view.cellAt({ x: u * camera.width, y: v * camera.height }, camera)
        fc.pre(cell !== null)
        const { x, y, width, height } = view.visibleCells(camera)
        expect([cell.x >= x, cell.x < x + width, cell.y >= y, cell.y < y + height]).toEqual([
          true,
          true,
          true,
          true,
        ])
      }),
    )
  })

  test('zooming keeps the point under the pointer', () => {
    const view = createView(id, ORTHOGONAL)
    const camera = fitCamera(view, { ...UNMOVED, width: 800, height: 600 })
    const at = { x: 430, y: 280 }
    const [before, after] = [camera, zoomCamera(view, camera, camera.zoom * 1.7, at)].map((c) =>
      view.screenToGrid(at, c),
    )
    expect(after.x).toBeCloseTo(before.x)
    expect(after.y).toBeCloseTo(before.y)
  })
})

test('the views have the documented geometry', () => {
  const outline = (id) => createView(id, ORTHOGONAL).outline({ x: 3, y: 1 }, UNMOVED)
  expect(outline('square')[0]).toEqual({ x: 96, y: 32 })
  expect(outline('iso')[0]).toEqual({ x: 64, y: 64 })
  expect(outline('hex')[0]).toEqual({ x: (7 * 3 + 5 + 4) * 8, y: (5 - 2 * 3 + 1) * 4 })
  const tower = createView('tower', ORTHOGONAL)
  expect(tower.radiusAt(1)).toBeCloseTo(216)
  expect(tower.radiusAt(0)).toBeCloseTo(180)
  expect(tower.gridToScreen({ x: 5, y: 2 }, UNMOVED, 1)).toEqual({ x: expect.closeTo(216), y: 54 })
})

test('side i of a hexagon faces step i', () => {
  const view = createView('hex', ORTHOGONAL)
  const corners = view.outline({ x: 0, y: 0 }, UNMOVED)
  const beyond = corners.map((a, i) =>
    view.cellAt({ x: a.x + corners[(i + 1) % 6].x, y: a.y + corners[(i + 1) % 6].y }, UNMOVED),
  )
  expect(beyond).toEqual(HEX_STEPS)
})

test.each([
  ['odd', { x: 0, y: 0 }, { x: 16, y: 24 }],
  ['even', { x: 16, y: 0 }, { x: 0, y: 24 }],
])('a hexagonal map with the %s index shifts the right rows', (staggerIndex, first, second) => {
  const view = createView('hex', {
    ...ORTHOGONAL,
    layout: { kind: 'hexagonal', sideLength: 16, staggerAxis: 'y', staggerIndex },
  })
  expect([view.gridToWorld({ x: 0, y: 0 }), view.gridToWorld({ x: 0, y: 1 })]).toEqual([first, second])
})

test.each(layouts.filter((layout) => layout.staggerAxis))('neighbours share a side in %j', (layout) => {
  const shape = { ...ORTHOGONAL, layout }
  const view = createView(layout.kind === 'hexagonal' ? 'hex' : 'iso', shape)
  for (const cell of [
    { x: 4, y: 4 },
    { x: 5, y: 5 },
  ]) {
    const corners = view.outline(cell, UNMOVED)
    const centre = view.gridToWorld({ x: cell.x + 0.5, y: cell.y + 0.5 })
    const across = corners.map((a, i) => {
      const b = corners[(i + 1) % corners.length]
      const { x, y } = view.cellAt({ x: a.x + b.x - centre.x, y: a.y + b.y - centre.y }, UNMOVED)
      return { x: x - cell.x, y: y - cell.y }
    })
    expect(new Set(neighbourSteps(shape, cell.x, cell.y))).toEqual(new Set(across))
  }
})
