import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { changeLayer } from '../edit/layers/changeLayer'
import { BOARD_KINDS, boardOfKind } from '../edit/levels/boards'
import { newObject } from '../edit/objects/newObjects'
import { FLOOR, gridOf, sheetTileset, THINGS, WALLS } from '../edit/testing/editing'
import { withoutPieces, withPiece } from '../edit/tilesets/pieces'
import { updateTiles } from '../edit/tilesets/updateTiles'
import { writeAs } from '../formats/testing/memoryHost'
import { project } from '../formats/tiled/testing/project'
import { FLIP_HORIZONTAL, makeCell } from '../level/cell'
import { createLevel } from '../level/createLevel'
import { GridWriter } from '../level/GridWriter'
import { layerDefaults } from '../level/layer'
import { withCells } from '../level/layerTree'
import { withSheetImage } from '../level/sheetIds'
import { sketchLevel } from '../level/sketchLevel'
import { mergeLevels } from '../merge/mergeLevels'
import { createView } from '../views/createView'
import { pixelsPerCell } from '../views/objectPixels'
import { ownViewOf } from '../views/viewId'
import { Painter } from './Painter'
import { rgba } from './pixel'
import { shadeBitmap } from './resample'
import { builtInImages, cameraOn, difference, NO_SHADOWS, ON_BLACK } from './testing/pictures'

const builtIn = await builtInImages()
const COLORS = [rgba(250, 0, 0), rgba(0, 250, 0), rgba(0, 0, 250), rgba(250, 250, 0)]
const SHEET = sheetTileset(2, 'house', 2, 2)
const HOUSE = withPiece(SHEET, [0, 1, 2, 3])
const art = shadeBitmap({ x: 0, y: 0, width: 32, height: 32 }, 1, (x, y) => COLORS[(x >> 4) + 2 * (y >> 4)])
const images = new Map([...builtIn, [SHEET.sheet.image.path, art]])

const levelOf = (tileset) =>
  createLevel({
    width: 12,
    height: 10,
    tileWidth: 16,
    tileHeight: 16,
    shadows: NO_SHADOWS,
    tilesets: [tileset],
  })

function put(level, layer, ...cells) {
  const writer = new GridWriter(gridOf(level, layer))
  for (const [x, y, cell] of cells) writer.set(x, y, cell)
  return withCells(level, layer, writer.finish())
}
const tile = (id, flips) => makeCell(2, id, flips)
const withHouse = (level, roofLayer = FLOOR) =>
  put(put(level, FLOOR, [0, 5, tile(2)], [1, 5, tile(3)]), roofLayer, [0, 4, tile(0)], [1, 4, tile(1)])

function shot(id, level, painter = new Painter(id)) {
  const subject = { level, images, look: ON_BLACK, camera: cameraOn(id, level, { x: 1, y: 5 }, 1, 300, 260) }
  return { ...painter.paint(subject).bitmap, pick: (pixel) => painter.pick(subject, pixel) }
}

/** The box of the pixels of one colour, and whether they fill it. */
function patchOf({ pixels, width }, color) {
  const places = [...pixels.keys()].filter((i) => pixels[i] === color >>> 0)
  const [xs, ys] = [places.map((i) => i % width), places.map((i) => Math.floor(i / width))]
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
  return { left, right, top, bottom, isFull: places.length === (right - left + 1) * (bottom - top + 1) }
}

describe.each(['iso', 'hex', 'tower'])('an upright piece in the %s view', (id) => {
  test('stands as one picture, whichever layers its tiles are in, and is picked at its foot', () => {
    const picture = shot(id, withHouse(levelOf(HOUSE)))
    const [a, b, c, d] = COLORS.map((color) => patchOf(picture, color))
    expect([a, b, c, d].map(({ isFull }) => isFull)).toEqual([true, true, true, true])
    expect([b.top, c.left, d.top, d.left]).toEqual([a.top, a.left, c.top, b.left])
    expect(Math.max(b.left - a.right, c.top - a.bottom)).toBeLessThanOrEqual(2)
    expect(picture.pick({ x: a.left + 3, y: a.top + 3 })).toMatchObject({ x: 1, y: 5 })
    expect(difference(shot(id, withHouse(levelOf(HOUSE), THINGS)), picture)).toBe(0)
  })

  test('is redrawn whole as its tiles come and go', () => {
    const edit = fc.tuple(fc.integer({ min: 0, max: 1 }), fc.integer({ min: 0, max: 1 }), fc.boolean())
    const property = fc.property(fc.array(edit, { minLength: 3, maxLength: 4 }), (edits) => {
      const painter = new Painter(id)
      let level = withHouse(levelOf(HOUSE))
      shot(id, level, painter)
      for (const [x, y, isThere] of edits) {
        level = put(level, FLOOR, [x, 4 + y, isThere ? tile(x + 2 * y) : 0])
        expect(difference(shot(id, level, painter), shot(id, level))).toBe(0)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 3 })
  })
})

test('a piece changes nothing in Square', () => {
  expect(
    difference(shot('square', withHouse(levelOf(HOUSE))), shot('square', withHouse(levelOf(SHEET)))),
  ).toBe(0)
})

test('a piece whose foot is past the edge stands on what is left', () => {
  const roof = shot('iso', put(levelOf(HOUSE), FLOOR, [0, 5, tile(0)], [1, 5, tile(1)]))
  expect(patchOf(roof, COLORS[0])).toEqual(patchOf(shot('iso', withHouse(levelOf(HOUSE))), COLORS[2]))
})

test('a mirrored piece stands mirrored', () => {
  const cells = [0, 1, 2, 3].map((id) => [1 - (id % 2), 4 + (id >> 1), tile(id, FLIP_HORIZONTAL)])
  const picture = shot('iso', put(levelOf(HOUSE), FLOOR, ...cells))
  expect(patchOf(picture, COLORS[1])).toEqual(patchOf(shot('iso', withHouse(levelOf(HOUSE))), COLORS[0]))
})

test('a piece stands on the height of its foot', () => {
  const level = withHouse(levelOf(HOUSE))
  const heights = new GridWriter(level.heights)
  heights.set(1, 5, 4)
  const [low, high] = [level, { ...level, heights: heights.finish() }].map((each) =>
    patchOf(shot('iso', each), COLORS[0]),
  )
  expect(low.top - high.top).toBe(2 * createView('iso', level).tiling.wallHeight)
})

test('a piece outlasts its sheet growing, and comes apart whole', () => {
  const grown = withSheetImage(HOUSE, { ...HOUSE.sheet.image, width: 64, height: 48 })
  expect(difference(shot('iso', withHouse(levelOf(grown))), shot('iso', withHouse(levelOf(HOUSE))))).toBe(0)
  expect(withoutPieces(grown, [3]).tiles).toEqual({})
  expect(Object.keys(withPiece(HOUSE, [1, 3]).tiles)).toEqual(['1', '3'])
})

describe.each(BOARD_KINDS)('a tall wall on a %s board', (kind) => {
  const plain = sketchLevel({ width: 12, height: 10, shadows: NO_SHADOWS, ...boardOfKind(kind) }, (x, y) =>
    x === 1 && y === 5 ? ['crate'] : [],
  )
  const id = kind === 'square' ? 'iso' : ownViewOf(plain)

  test('is picked up to its top, at its own elevation', () => {
    const tall = changeLayer(plain, WALLS, { wallHeight: 8 })
    const camera = cameraOn(id, tall, { x: 1, y: 5 }, 1, 300, 260)
    const top = createView(id, tall).gridToScreen({ x: 1.5, y: 5.5 }, camera, 4)
    expect(shot(id, tall).pick(top)).toMatchObject({ x: 1, y: 5, elevation: 4 })
    expect(shot(id, plain).pick(top)?.elevation ?? 0).toBe(0)
  })
})

test("a tile's tall sides repeat its art", () => {
  const tileset = updateTiles(SHEET, [0], (each) => ({ ...each, role: 'wall', wallHeight: 10 }))
  const striped = shadeBitmap({ x: 0, y: 0, width: 32, height: 32 }, 1, (_, y) => COLORS[y < 8 ? 0 : 2])
  const level = put(levelOf(tileset), WALLS, [1, 5, tile(0)])
  const camera = cameraOn('iso', level, { x: 1.5, y: 5.5 }, 1, 100, 200)
  const subject = { level, images: new Map([[SHEET.sheet.image.path, striped]]), look: ON_BLACK, camera }
  const { pixels } = new Painter('iso').paint(subject).bitmap
  const isRed = (y) => (pixels[y * 100 + 42] & 255) > 60
  const redStripes = Array.from({ length: 44 }, (_, i) => 58 + i).filter((y) => isRed(y) && !isRed(y + 1))
  expect(redStripes).toHaveLength(3)
})

describe('wall heights and pieces', () => {
  const tall = updateTiles(HOUSE, [0], (each) => ({ ...each, wallHeight: 5 }))
  const marked = changeLayer(withHouse(levelOf(tall)), WALLS, { wallHeight: 7 })

  test.each(['belfry', 'tmx', 'tmj', 'level'])('are kept as %s', async (format) => {
    const { files, host, open } = project()
    const path = `/game/map.${format}`
    files[path] = (await writeAs(marked, format, { path }, host)).bytes
    const { level } = await open(path)
    expect(level.tilesets[0].tiles).toMatchObject(tall.tiles)
    expect(level.layers[1].wallHeight).toBe(7)
  })

  test('are merged from both sides', () => {
    const base = withHouse(levelOf(SHEET))
    const ours = { ...base, tilesets: [HOUSE] }
    const theirs = changeLayer(base, WALLS, { wallHeight: 7 })
    const { level, conflicts } = mergeLevels(base, ours, theirs)
    expect([conflicts, level.tilesets[0].tiles, level.layers[1].wallHeight]).toEqual([[], HOUSE.tiles, 7])
  })
})

test.each(BOARD_KINDS)('a type’s tile keeps its proportions in one cell of a %s board', (kind) => {
  const board = { ...levelOf(SHEET), ...boardOfKind(kind) }
  const view = createView(ownViewOf(board), board)
  const place = view.worldToPixel(view.gridToWorld({ x: 1, y: 5 }))
  const unit = newObject(board, { shape: 'rectangle' }, { ...place, ...pixelsPerCell(board) })
  const level = {
    ...board,
    objectTypes: [{ name: 'Archer', color: '#ffffff', role: 'none', cell: tile(0), properties: [] }],
    layers: [
      {
        ...layerDefaults(9, 'Units'),
        type: 'objects',
        drawOrder: 'index',
        objects: [{ ...unit, className: 'Archer' }],
      },
    ],
  }
  const { left, right, top, bottom } = patchOf(shot(view.id, level), COLORS[0])
  expect(right - left).toBeGreaterThan(8)
  expect(Math.abs(right - left - (bottom - top))).toBeLessThanOrEqual(1)
})
