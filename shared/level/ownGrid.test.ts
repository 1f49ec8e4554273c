import { describe, expect, test } from 'vitest'
import { Painter } from '../draw/Painter'
import { createPicture } from '../draw/picture'
import { rgba } from '../draw/pixel'
import {
  builtInImages,
  cameraOn,
  channels,
  difference,
  levelOfSwatches,
  NO_SHADOWS,
  ON_BLACK,
  swatch,
} from '../draw/testing/pictures'
import { maskOfRects } from '../edit/cells/MaskWriter'
import { deleteLines, resizeLevel } from '../edit/levels/reshape'
import { setCellSize } from '../edit/rules/setCellSize'
import { moveSelection } from '../edit/selection/moveSelection'
import { memoryHost, readFrom, writeAs } from '../formats/testing/memoryHost'
import { finishJob } from '../job'
import { mergeLevels } from '../merge/mergeLevels'
import { applyChange, findChange } from '../recovery/change'
import { createView } from '../views/createView'
import { VIEW_IDS } from '../views/viewId'
import { forEachCell } from './cellGrid'
import { roleReader } from './cellRoles'
import { createTileLayer } from './createLevel'
import { GridWriter } from './GridWriter'
import { findLayer, withCells } from './layerTree'
import { levelToParts, partsToLevel } from './levelParts'
import { gridCovering, levelGrid, offGrid, onGrid } from './ownGrid'
import { ROLE_BIT } from './role'

const [RED, WALL] = [swatch(0), swatch(1)]
const [OWN, PLAIN] = [7, 8]

/** 6 × 6 cells of 16 px, with a layer whose cells are `side` px and whose tiles fill them. */
function levelWith(side) {
  const { level, images } = levelOfSwatches(
    [{ color: rgba(255, 0, 0) }, { color: rgba(0, 255, 0), role: 'wall' }],
    { width: 6, height: 6, shadows: NO_SHADOWS, nextLayerId: 9 },
    { fitToCell: 'stretch' },
  )
  const grid = gridCovering({ width: 96, height: 96 }, { width: side, height: side })
  const layers = [createTileLayer(PLAIN, 'Plain', level), { ...createTileLayer(OWN, 'Own', grid), grid }]
  return { level: { ...level, layers }, images }
}

const ownLayer = (level) => findLayer(level, OWN).layer

function painted(level, cell, ...places) {
  const writer = new GridWriter(ownLayer(level).cells)
  for (const [x, y] of places) writer.set(x, y, cell)
  return withCells(level, OWN, writer.finish())
}

/** The top left corner of each of the layer's tiles, in the level's pixels. */
function corners(level) {
  const { cells, grid = levelGrid(level) } = ownLayer(level)
  const found = []
  forEachCell(cells, (_, x, y) => found.push([grid.x + x * grid.tileWidth, grid.y + y * grid.tileHeight]))
  return found
}

function wallsOf(level) {
  const roles = roleReader(level)
  return Array.from({ length: 36 }, (_, i) => [i % 6, Math.floor(i / 6)]).filter(
    ([x, y]) => roles.at(x, y) & ROLE_BIT.wall,
  )
}

test('a level that is seen on a layer’s grid comes back as it was, or with just its edit', () => {
  const { level } = levelWith(8)
  const seen = onGrid(level, ownLayer(level).grid)
  expect([seen.width, seen.tileWidth, ownLayer(seen).grid]).toEqual([12, 8, undefined])
  expect(offGrid(seen)).toBe(level)
  expect(offGrid(painted(seen, RED, [11, 11]))).toEqual(painted(level, RED, [11, 11]))
})

test('a finer wall fills its cell in play, and a coarser one the cells whose middles it covers', () => {
  expect(wallsOf(painted(levelWith(8).level, WALL, [5, 2]))).toEqual([[2, 1]])
  expect(wallsOf(painted(levelWith(32).level, WALL, [1, 0]))).toEqual([
    [2, 0],
    [3, 0],
    [2, 1],
    [3, 1],
  ])
})

describe.each([6, 8, 24])('a layer of %i px cells', (side) => {
  const { level: empty, images } = levelWith(side)
  const level = painted(empty, RED, [2, 1], [3, 3])

  test('is drawn to the pixel', () => {
    const picture = createPicture(level, images).drawStrip(0, 96)
    const isRed = (x, y) =>
      corners(level).some(([left, top]) => x >= left && x < left + side && y >= top && y < top + side)
    for (let i = 0; i < 96 * 96; i++)
      expect(channels(picture, i % 96, i / 96)[0] === 255).toBe(isRed(i % 96, Math.floor(i / 96)))
  })

  test.each(VIEW_IDS)(
    'shows where its pixels are in the %s view, and a stroke redraws all that it changes',
    async (id) => {
      const art = new Map([...(await builtInImages()), ...images])
      const camera = cameraOn(id, level, { x: (2.5 * side) / 16, y: (1.5 * side) / 16 }, 1)
      const subject = { images: art, look: ON_BLACK, camera }
      const following = new Painter(id)
      following.paint({ ...subject, level: empty })
      const fresh = new Painter(id).paint({ ...subject, level }).bitmap
      expect(difference(following.paint({ ...subject, level }).bitmap, fresh)).toBe(0)
      const view = createView(id, level)
      const at = view.worldToScreen(view.pixelToWorld({ x: 2.5 * side, y: 1.5 * side }), camera)
      const [red, green] = channels(fresh, at.x, at.y)
      expect([red > 100, green]).toEqual([true, 0])
    },
  )

  test('has the grid’s lines at its own cells', () => {
    const look = { ...ON_BLACK, grid: 1, gridCells: ownLayer(empty).grid }
    const camera = cameraOn('square', empty, { x: 3, y: 3 }, 2)
    const { bitmap } = new Painter('square').paint({ level: empty, images, look, camera })
    const view = createView('square', empty)
    const isLine = (x) => {
      const at = view.worldToScreen(view.pixelToWorld({ x, y: 2.5 * side }), camera)
      return channels(bitmap, at.x, at.y)[0] > 0
    }
    expect([40, 48, 60, 64].map(isLine)).toEqual([40, 48, 60, 64].map((x) => x % side === 0))
  })

  test('keeps its place when the level grows at its top left', () => {
    const grown = finishJob(resizeLevel(level, { width: 9, height: 7 }, { x: 2, y: 1 }))
    expect(corners(grown)).toEqual(corners(level).map(([x, y]) => [x + 32, y + 16]))
    const { grid, cells } = ownLayer(grown)
    expect([grid.x <= 0, grid.x + grid.width * side >= 144, cells.width]).toEqual([true, true, grid.width])
  })

  test('merges with a resize and another stroke', () => {
    const base = withCells(level, PLAIN, finishJob(maskOfRects(level, [])))
    const resize = (each) => finishJob(resizeLevel(each, { width: 8, height: 6 }, { x: 0, y: 0 }))
    const theirs = painted(base, WALL, [0, 0])
    const merged = mergeLevels(base, resize(base), theirs)
    expect([merged.conflicts, ownLayer(merged.level)]).toEqual([[], ownLayer(resize(theirs))])
  })

  test('is recovered', () => {
    const steps = findChange({ grids: new Map() }, levelToParts(level))
    let step = steps.next()
    while (!step.done) step = steps.next()
    expect(ownLayer(partsToLevel(applyChange({ grids: new Map() }, step.value)))).toEqual(ownLayer(level))
  })

  test.each(['belfry', 'level'])('is kept in %s', async (format) => {
    expect(ownLayer((await readFrom((await writeAs(level, format)).bytes)).level)).toEqual(ownLayer(level))
  })

  test('keeps its walls in Tiled’s files, which name the loss', async () => {
    const walled = painted(level, WALL, [1, 2])
    const written = await writeAs(walled, 'tmx', {}, memoryHost())
    expect(wallsOf((await readFrom(written.bytes)).level)).toEqual(wallsOf(walled))
    expect(written.losses).toEqual([expect.stringContaining('the own cell size of “Own”')])
  })
})

test('deleting a column takes the finer cells in it', () => {
  const level = painted(levelWith(8).level, RED, [1, 0], [2, 0], [4, 0])
  expect(corners(finishJob(deleteLines(level, 'columns', 1, 1)))).toEqual([
    [8, 0],
    [16, 0],
  ])
})

test('a move of all layers takes those with their own grids along', () => {
  const level = painted(levelWith(8).level, RED, [3, 2], [9, 9])
  const selection = finishJob(maskOfRects(level, [{ x: 1, y: 1, width: 2, height: 1 }]))
  const moved = finishJob(moveSelection(level, { target: PLAIN, allLayers: true }, selection, { x: 1, y: 2 }))
  expect(corners(moved.level)).toEqual([
    [40, 48],
    [72, 72],
  ])
})

test('a layer that is given another cell size keeps what is painted in its place', () => {
  const level = painted(levelWith(8).level, RED, [2, 0])
  const sized = (from, side) => finishJob(setCellSize(from, OWN, { width: side, height: side }))
  expect([ownLayer(sized(level, 16)).grid, corners(sized(level, 16))]).toEqual([undefined, [[16, 0]]])
  expect(corners(sized(level, 4)).map(String)).toEqual(['16,0', '20,0', '16,4', '20,4'])
})
