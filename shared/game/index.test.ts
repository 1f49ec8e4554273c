import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Painter } from '../draw/Painter'
import { SLAB_THICKNESS } from '../draw/sprites/projectedSprites'
import { builtInImages, ON_BLACK } from '../draw/testing/pictures'
import { writeAs } from '../formats/testing/memoryHost'
import { modulo } from '../level/geometry'
import { hillsFromRows } from '../testing/hills'
import { levelFromRows } from '../testing/levelFromRows'
import { VIEW_IDS } from '../views/viewId'
import { createView } from './index'

const ROWS = ['#..#.##...#.', '.#..#..#.#..', '..##...#...#', '#...#.#..##.', '.#.#...#....', '##..#.#.#..#']
const level = levelFromRows(ROWS, { wrap: true })
const json = JSON.parse((await writeAs(level, 'level')).text)
const images = await builtInImages()

const between = (min, max) => fc.double({ min, max, noNaN: true })
const cameras = (view) =>
  fc.tuple(between(0, 12), between(0, 6), between(0.6, 2)).map(([x, y, zoom]) => {
    const camera = view.lookAt({ x, y }, { x: 0, y: 0, zoom, width: 400, height: 240 })
    // The painter moves its camera to a whole pixel.
    return { ...camera, x: Math.round(camera.x * zoom) / zoom, y: Math.round(camera.y * zoom) / zoom }
  })

function isInside(corners, { x, y }) {
  return corners.every((from, i) => {
    const to = corners[(i + 1) % corners.length]
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x)
  })
}

describe.each(VIEW_IDS)('%s', (id) => {
  const view = createView(id, json)
  const pixels = Array.from({ length: 400 }, (_, i) => ({ x: (i * 37) % 400, y: (i * 53) % 240 }))

  test("pick agrees with the editor's, but for rounding within a pixel of an edge", () => {
    const painter = new Painter(id)
    let raised = 0
    fc.assert(
      fc.property(cameras(view), (camera) => {
        for (const pixel of pixels) {
          const drawn = painter.pick({ level, images, look: ON_BLACK, camera }, pixel)
          const nearby = [-0.5, 0.5, 1.5].flatMap((dx) =>
            [-0.5, 0.5, 1.5].map((dy) => view.pick({ x: pixel.x + dx, y: pixel.y + dy }, camera)),
          )
          // Under the board's near edge the editor also draws, and picks, the floor's thickness.
          const slab = id === 'iso' || id === 'hex' ? SLAB_THICKNESS * 2 * json.tileWidth * camera.zoom : 0
          for (let up = 0; slab > 0 && up <= slab + 1 && nearby.includes(null); up += 0.5) {
            const above = [-0.5, 1.5].map((dx) => view.cellAt({ x: pixel.x + dx, y: pixel.y - up }, camera))
            nearby.push(...above.filter(Boolean).map((cell) => ({ ...cell, elevation: 0 })))
          }
          expect(nearby).toContainEqual(drawn && { ...drawn, x: modulo(drawn.x, 12) })
          raised += drawn?.elevation ?? 0
        }
      }),
      { numRuns: 12 },
    )
    expect(raised > 0).toBe(id !== 'square')
  })

  test('the drawing order holds each cell on screen once, and what is drawn last is what is picked', () => {
    fc.assert(
      fc.property(cameras(view), (camera) => {
        const order = view.drawingOrder(camera)
        expect(new Set(order.map(({ x, y }) => `${x},${y}`)).size).toBe(order.length)
        for (const point of pixels.map(({ x, y }) => ({ x: x + 0.31, y: y + 0.43 }))) {
          const cell = view.cellAt(point, camera)
          if (!cell) continue
          expect(order).toContainEqual(cell)
          const lastWall = order.findLast(
            (each) =>
              ROWS[each.y][each.x] === '#' &&
              [0, 0.5, 1].some((elevation) => isInside(view.outline(each, camera, elevation), point)),
          )
          const picked = view.pick(point, camera)
          const isOnTop = isInside(view.outline(picked, camera, 1), point) && ROWS[picked.y][picked.x] === '#'
          if (isOnTop) expect(picked).toMatchObject(lastWall)
        }
      }),
      { numRuns: 6 },
    )
  })

  test("a fitted camera shows each cell's centre, which leads back to the cell", () => {
    const camera = view.fit({ width: 400, height: 240 })
    // Of twelve columns, the tower shows three on each side of its seam.
    const columns = id === 'tower' ? [0, 1, 2, 9, 10, 11] : [...Array(12).keys()]
    for (const cell of columns.flatMap((x) => ROWS.map((_, y) => ({ x, y })))) {
      const centre = view.gridToScreen({ x: cell.x + 0.5, y: cell.y + 0.5 }, camera)
      expect([centre.x > 0 && centre.x < 400, centre.y > 0 && centre.y < 240]).toEqual([true, true])
      expect(view.cellAt(centre, camera)).toEqual(cell)
    }
  })
})

test('a view that there is not is refused by name', () => {
  expect(() => createView('isometric', json)).toThrow('use square, iso, hex, tower')
})

describe.each(['iso', 'hex', 'tower'])('among hills in %s', async (id) => {
  const hilly = hillsFromRows(
    ['............', '..../.......', '.....#......', '............'],
    ['111111111111', '111113311111', '115113311711', '111111111111'],
  )
  const view = createView(id, JSON.parse((await writeAs(hilly, 'level')).text))
  const camera = view.lookAt({ x: 6, y: 2 }, { x: 0, y: 0, zoom: 1, width: 400, height: 240 })
  const middleOf = (corners) => ({
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  })

  test('the editor sees each cell and cliff where the game does', () => {
    const painter = new Painter(id)
    const cells = view.drawingOrder(camera)
    const cliffs = cells.flatMap((cell) => view.cliffs(cell, camera))
    const points = [...cells.map((cell) => view.outline(cell, camera)), ...cliffs]
      .filter((corners) => corners.length > 0)
      .map(middleOf)
      .filter(({ x, y }) => x > 0 && x < 400 && y > 0 && y < 240)
    const keyOf = (cell) => cell && `${modulo(cell.x, 12)} ${cell.y}`
    const isClear = ({ x, y }) =>
      new Set(
        [-2, 2].flatMap((dx) => [-2, 2].map((dy) => keyOf(view.pick({ x: x + dx, y: y + dy }, camera)))),
      ).size === 1
    const clear = points.filter(isClear)
    expect([cliffs.length > 3, clear.length > 12]).toEqual([true, true])
    expect(clear.map((point) => keyOf(view.pick(point, camera)))).toEqual(
      clear.map((point) => keyOf(painter.pick({ level: hilly, images, look: ON_BLACK, camera }, point))),
    )
  })

  test('a ramp meets the cell that it leads to', () => {
    const edge = { x: 5, y: 1.5 }
    const [fromRamp, fromAbove] = [4, 5].map((x) => view.gridToScreen(edge, camera, 0, { x, y: 1 }))
    expect(Math.hypot(fromRamp.x - fromAbove.x, fromRamp.y - fromAbove.y)).toBeLessThan(1e-6)
    expect(view.gridToScreen(edge, camera, 0, { x: 4, y: 0 })).not.toEqual(fromAbove)
  })
})

test('a slanted view turns by whole steps, and by nothing else', () => {
  const viewport = { width: 400, height: 240 }
  const [plain, turned] = [0, 180].map((turn) => createView('hex', json, { turn }))
  const centreIn = (view, x, y) => view.gridToScreen({ x: x + 0.5, y: y + 0.5 }, view.fit(viewport))
  const { x, y } = centreIn(plain, 11, 5)
  expect(centreIn(turned, 0, 0)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) })
  expect(turned.cellAt({ x, y }, turned.fit(viewport))).toEqual({ x: 0, y: 0 })
  expect(() => createView('iso', json, { turn: 60 })).toThrow('turns in steps of 90°')
  expect(() => createView('tower', json, { turn: 90 })).toThrow("is turned by its camera's x")
})

test("a game's own key named heights leaves the level flat", () => {
  const level = { width: 2, height: 1, tileWidth: 32, tileHeight: 32, walls: [0, 0] }
  const fit = (json) => createView('iso', json).fit({ width: 100, height: 100 })
  expect(fit({ ...level, heights: { sky: 9 } })).toEqual(fit(level))
})

test('Square gives each cell a tile’s size in any layout, and no view fits closer than zoom 2', () => {
  const layout = { kind: 'isometric' }
  const level = { width: 2, height: 2, tileWidth: 16, tileHeight: 8, walls: [0, 0, 0, 0], layout }
  const camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }
  expect(createView('square', level).gridToScreen({ x: 1, y: 1 }, camera)).toEqual({ x: 16, y: 8 })
  expect(createView('iso', level).fit({ width: 800, height: 600 }).zoom).toBe(2)
})
