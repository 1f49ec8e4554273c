import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { finishJob } from '../../job'
import { BUILT_IN_TILESET } from '../../level/builtInTiles'
import { FLIP_HORIZONTAL, makeCell, tileIdOf } from '../../level/cell'
import { forEachChangedChunk, getCell } from '../../level/cellGrid'
import { createLevel } from '../../level/createLevel'
import { dressCells } from '../../level/dressCells'
import { updateLayer } from '../../level/layerTree'
import { withSheetImage } from '../../level/sheetIds'
import { levelFromRows } from '../../testing/levelFromRows'
import { NO_SYMMETRY } from '../cells/symmetry'
import { moveSelection } from '../selection/moveSelection'
import {
  anyBox,
  anyMaterial,
  box,
  FLOOR,
  gridOf,
  maskOf,
  material,
  namesAt,
  paintBox,
  rowsOf,
  sheetTileset,
  tableOf,
  THINGS,
  WALLS,
} from '../testing/editing'
import { fillRegion } from './fillRegion'
import { stampFromRows } from './paint'
import { eraseCells } from './paintCells'
import { paintRoom } from './paintRoom'

const setLayer = (level, id, changes) => updateLayer(level, id, (layer) => void Object.assign(layer, changes))

describe('Auto', () => {
  test.each([
    ['floor carves a wall', '#', 'floor', ['Floor']],
    ['water carves a wall', '#', 'water', ['Water']],
    ['a wall keeps the floor and removes the thing', 'o', 'wall', ['Floor', 'Wall']],
    ['a thing clears a wall', '#', 'coin', ['Coin']],
    ['a prop stands on a wall', '#', 'tree', ['Wall', 'Tree']],
    ['floor keeps the thing on it', 'o', 'grass', ['Grass', 'Coin']],
  ])('%s', (_, before, name, after) => {
    expect(namesAt(paintBox(levelFromRows([before]), material(name), box(0, 0)), 0, 0)).toEqual(after)
  })

  test('adds a layer that it lacks, in its place', () => {
    const level = createLevel({ width: 1, height: 1 })
    const painted = paintBox({ ...level, layers: level.layers.toSpliced(1, 1) }, material('wall'), box(0, 0))
    expect(painted.layers.map(({ name, id }) => `${name} ${id}`)).toEqual(['Floor 1', 'Walls 4', 'Things 3'])
  })

  test('leaves a locked wall standing over new floor', () => {
    const level = setLayer(levelFromRows(['#']), WALLS, { locked: true })
    expect(namesAt(paintBox(level, material('floor'), box(0, 0)), 0, 0)).toEqual(['Floor', 'Wall'])
  })

  test('a room has floor beneath its walls', () => {
    const paints = { wall: material('wall'), floor: material('floor') }
    const level = finishJob(
      paintRoom(levelFromRows(['     ', '  #  ', '     ']), { target: 'auto' }, paints, box(0, 0, 4, 3)),
    )
    expect(rowsOf(level)).toEqual(['#### ', '#..# ', '#### '])
    expect(rowsOf(finishJob(eraseCells(level, [WALLS], maskOf(level, box(1, 0)))))[0]).toBe('#.## ')
  })
})

test('a chosen layer is painted alone', () => {
  const level = paintBox(levelFromRows(['#']), material('floor'), box(0, 0), { target: THINGS })
  expect(namesAt(level, 0, 0)).toEqual(['Wall', 'Floor'])
})

test('a refusal says why', () => {
  const level = levelFromRows(['.'])
  const grouped = {
    ...level,
    layers: [{ ...level.layers[0], id: 9, type: 'group', name: 'All', visible: false, layers: level.layers }],
  }
  const paintOn = (subject, target) => () => paintBox(subject, material('wall'), box(0, 0), { target })
  expect(paintOn(setLayer(level, WALLS, { locked: true }), 'auto')).toThrow(/“Walls”.*it is locked/)
  expect(paintOn(grouped, FLOOR)).toThrow(/“Floor”.*its group “All” is hidden/)
  expect(paintOn(grouped, 9)).toThrow(/“All” is a group. Choose a tile layer/)
})

test('a selection limits painting', () => {
  const level = levelFromRows(['....'])
  expect(
    rowsOf(paintBox(level, material('wall'), box(0, 0, 4), { selection: maskOf(level, box(1, 0, 2)) })),
  ).toEqual(['.##.'])
})

test('painting what is there already gives the same level', () => {
  const level = levelFromRows(['###', '...'])
  expect(paintBox(level, material('wall'), box(0, 0, 3))).toBe(level)
  expect(paintBox(level, material('floor'), box(0, 1, 3))).toBe(level)
})

describe('stamps', () => {
  const tiles = sheetTileset(2, 'cave', 4, 4, { tiles: { 1: { probability: 3 }, 2: { probability: 0 } } })
  const stampOf = (...ids) => stampFromRows([ids.map((id) => makeCell(2, id))], [tiles])
  const blank = (settings) => createLevel({ width: 7, height: 1, tilesets: [tiles], ...settings })
  const firstRow = (level) => tableOf(gridOf(level, FLOOR))[0]

  test('tile unbroken across the seam', () => {
    expect(firstRow(paintBox(blank({ wrap: true }), stampOf(1, 2, 3), box(5, 0, 5))).map(tileIdOf)).toEqual([
      3, 1, 2, 0, 0, 1, 2,
    ])
  })

  test('are mirrored with their tiles', () => {
    const level = paintBox(blank(), stampOf(1, 2), box(0, 0, 2), {
      symmetry: { ...NO_SYMMETRY, mirrorX: true },
    })
    expect(firstRow(level).slice(5)).toEqual([2, 1].map((id) => makeCell(2, id, FLIP_HORIZONTAL)))
  })

  test('repeat around a wrapped level only', () => {
    const repeated = (wrap) =>
      rowsOf(
        paintBox(levelFromRows(['.........'], { wrap }), material('wall'), box(2, 0, 2), {
          symmetry: { ...NO_SYMMETRY, repeat: 3 },
        }),
      )
    expect(repeated(true)).toEqual(['#.##.##.#'])
    expect(repeated(false)).toEqual(['..##.....'])
  })

  test('paint at random by probability', () => {
    const ids = firstRow(
      paintBox(blank({ width: 4000 }), stampOf(1, 2, 3), box(0, 0, 4000), { seed: 7 }),
    ).map(tileIdOf)
    expect(new Set(ids)).toEqual(new Set([1, 3]))
    expect(ids.filter((id) => id === 1).length / ids.length).toBeCloseTo(0.75, 1)
  })

  test('bring their tileset into a free slot, once', () => {
    const other = blank({ tilesets: [sheetTileset(2, 'town', 4, 4)] })
    const level = paintBox(paintBox(other, stampOf(5), box(0, 0)), stampOf(6), box(1, 0))
    expect(level.tilesets.map(({ slot, name }) => `${slot} ${name}`)).toEqual(['2 town', '3 cave'])
    expect(firstRow(level).slice(0, 2)).toEqual([makeCell(3, 5), makeCell(3, 6)])
    expect(paintBox(other, stampOf(5), box(-5, 0))).toBe(other)
    expect(paintBox(other, material('wall'), box(0, 0)).tilesets).toContain(BUILT_IN_TILESET)
  })

  test('keep their art in a copy of the sheet that has grown', () => {
    const narrow = sheetTileset(2, 'cave', 2, 4)
    const grown = withSheetImage(narrow, tiles.sheet.image)
    expect(getCell(gridOf(paintBox(blank({ tilesets: [grown] }), stampOf(4), box(0, 0)), FLOOR), 0, 0)).toBe(
      makeCell(2, 2),
    )
  })
})

test('dressing around each change equals dressing the whole level', () => {
  const edits = {
    paint: (level, paint, rect) => paintBox(level, paint, rect),
    erase: (level, _, rect) => finishJob(eraseCells(level, [WALLS, FLOOR], maskOf(level, rect))),
    fill: (level, paint, rect) => finishJob(fillRegion(level, { target: 'auto' }, paint, rect)),
    move: (level, _, rect) =>
      finishJob(moveSelection(level, { target: 'auto' }, maskOf(level, rect), { x: 3, y: -2 })).level,
  }
  const steps = fc.array(fc.tuple(fc.constantFrom('paint', ...Object.keys(edits)), anyMaterial, anyBox), {
    minLength: 3,
    maxLength: 8,
  })
  fc.assert(
    fc.property(fc.boolean(), fc.constantFrom(64, 70, 3), steps, (wrap, width, list) => {
      let level = createLevel({ width, height: 70, wrap })
      for (const [name, paint, rect] of list) {
        level = edits[name](level, paint, rect)
        for (const { cells } of level.layers) expect(dressCells(cells, wrap) === cells).toBe(true)
      }
    }),
  )
})

test('a dab on a huge level copies one chunk', () => {
  const level = paintBox(createLevel({ width: 4096, height: 4096 }), material('wall'), box(0, 0, 200, 200))
  const changed = []
  forEachChangedChunk(
    gridOf(level, WALLS),
    gridOf(paintBox(level, material('floor'), box(100, 100)), WALLS),
    (_, __, left, top) => changed.push([left, top]),
  )
  expect(changed).toEqual([[96, 96]])
})

test.each(['wall', 'floor'])('a large area of %s, painted and erased by whole chunks, is dressed', (name) => {
  const painted = paintBox(
    createLevel({ width: 200, height: 200, wrap: true }),
    material(name),
    box(0, 5, 200, 190),
  )
  const erased = finishJob(eraseCells(painted, [FLOOR, WALLS], maskOf(painted, box(32, 32, 128, 128))))
  for (const { cells } of [...painted.layers, ...erased.layers])
    expect(dressCells(cells, true) === cells).toBe(true)
  expect([namesAt(painted, 100, 100).length, namesAt(erased, 100, 100).length]).toEqual([1, 0])
})
