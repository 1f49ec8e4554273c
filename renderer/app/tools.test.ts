import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  FLOOR,
  gridOf,
  maskRows,
  rowsOf,
  sheetTileset,
  tableOf,
  WALLS,
} from '../../shared/edit/testing/editing'
import { builtInCell } from '../../shared/level/builtInTiles'
import { FLIP_HORIZONTAL, makeCell, tileIdOf } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { dressCells } from '../../shared/level/dressCells'
import { updateLayer } from '../../shared/level/layerTree'
import { levelFromRows } from '../../shared/testing/levelFromRows'
import { choiceOf, chooseTiles, currentPaint } from '../painting/brush'
import { ALL_TOOLS } from './allTools'
import { editor } from './testing/testEditor'
import { activeTool, at, command, drag, hold, notices } from './testing/toolDriver'

const open = (rows, settings) => editor.documents.add(levelFromRows(rows, settings), null)
const rows = () => rowsOf(editor.level)
const steps = () => editor.document.history.steps.length - 1
const choose = (name) => chooseTiles(editor, [[builtInCell(name)]])

describe('strokes', () => {
  test('a fast drag leaves no gaps and is one step', () => {
    open(['......'])
    drag('brush', at(1, 0), at(5, 0))
    expect([rows(), steps()]).toEqual([['.#####'], 1])
    drag('eraser', at(5, 0), at(2, 0))
    expect([rows(), steps()]).toEqual([['.#....'], 2])
  })

  test('the eraser keeps to the layer that was on top at the press', () => {
    open([' o.#o'])
    drag('eraser', at(0, 0), at(4, 0))
    expect(rows()).toEqual([' ..#.'])
  })

  test('Shift+click draws a line, the short way round', () => {
    open(['........'], { wrap: true })
    drag('brush', at(6, 0))
    drag('brush', at(1, 0, { shift: true }))
    expect(rows()).toEqual(['##....##'])
  })

  test('undo during a drag only abandons the drag', () => {
    open(['....'])
    drag('brush', at(0, 0))
    const release = hold([at(2, 0), at(3, 0)])
    expect(rowsOf(editor.shownLevel)).toEqual(['#.##'])
    editor.documents.undo()
    release()
    expect([rowsOf(editor.shownLevel), steps()]).toEqual([['#...'], 1])
  })

  test('a locked layer refuses, and its notice unlocks it', async () => {
    open(['.'])
    editor.edit('Lock', (level) => updateLayer(level, WALLS, (layer) => void (layer.locked = true)))
    drag('rectangle', at(0, 0))
    expect([rows(), notices().map(({ message }) => message)]).toEqual([
      ['.'],
      [expect.stringMatching(/Walls.*locked/)],
    ])
    await notices()[0].action.run()
    drag('rectangle', at(0, 0))
    expect(rows()).toEqual(['#'])
  })

  test('a room is made of the last wall and floor', () => {
    open(['   ', '   ', '   '])
    editor.tools.choose('room')
    for (const name of ['brickWall', 'grass', 'coin']) choose(name)
    expect(activeTool().id).toBe('room')
    drag('room', at(2, 2), at(0, 0))
    expect(rows()).toEqual(['BBB', 'B,B', 'BBB'])
  })

  test('right-click picks the topmost tile, and right-drag takes every layer', () => {
    open(['o#   '])
    hold([at(0, 0)], 'pressSecondary')()
    expect([...choiceOf(currentPaint(editor), editor.level).cells]).toEqual([builtInCell('coin')])
    hold([at(0, 0), at(1, 0)], 'pressSecondary')()
    drag('brush', at(4, 0))
    expect(rows()).toEqual(['o# o#'])
  })
})

describe('a stamp', () => {
  const cave = sheetTileset(2, 'cave', 4, 4)
  const floorRow = () => tableOf(gridOf(editor.level, FLOOR))[0]
  function openWithStamp() {
    editor.documents.add(createLevel({ width: 8, height: 1 }), null)
    editor.edit('Add tileset', (level) => ({ ...level, tilesets: [...level.tilesets, cave] }))
    chooseTiles(editor, [[1, 2, 3].map((id) => makeCell(2, id))])
  }

  test('is laid whole and side by side along a drag', () => {
    openWithStamp()
    drag('brush', at(2, 0), at(3, 0), at(4, 0))
    expect(floorRow().map(tileIdOf)).toEqual([0, 1, 2, 3, 1, 2, 3, 0])
  })

  test('flips, and its ghost shows it', async () => {
    openWithStamp()
    await command('flipX').run()
    expect(activeTool().hover(editor, at(1, 0))).toEqual(
      [3, 2, 1].map((id, x) => ({ x, y: 0, cell: makeCell(2, id, FLIP_HORIZONTAL) })),
    )
  })

  test('brings back a tileset that was undone, in the same step', () => {
    openWithStamp()
    editor.documents.undo()
    drag('brush', at(1, 0))
    expect([editor.level.tilesets.at(-1), floorRow()[0], steps()]).toEqual([cave, makeCell(2, 1), 1])
  })

  test('follows its tileset to a new image, and into another tab', () => {
    openWithStamp()
    const moved = { ...cave, sheet: sheetTileset(2, 'found', 4, 4).sheet }
    editor.edit('Relocate', (level) => ({ ...level, tilesets: [moved] }))
    drag('brush', at(1, 0))
    expect(editor.level.tilesets).toEqual([moved])
    editor.documents.add(
      createLevel({ width: 8, height: 1, tilesets: [sheetTileset(2, 'town', 4, 4)] }),
      null,
    )
    expect(choiceOf(currentPaint(editor), editor.level).cells.size).toBe(0)
    drag('brush', at(1, 0))
    expect([editor.level.tilesets.at(-1), floorRow()[0]]).toEqual([{ ...moved, slot: 3 }, makeCell(3, 1)])
  })
})

describe('the selection', () => {
  const selected = () => editor.document.selection && maskRows(editor.document.selection)[0]

  test('is added to, subtracted from, intersected and inverted', async () => {
    open(['.##..#'])
    drag('wand', at(1, 0))
    expect(selected()).toBe('.xx...')
    drag('select', at(3, 0, { shift: true }), at(5, 0))
    drag('select', at(1, 0, { mod: true }))
    drag('sameTile', at(1, 0, { shift: true, mod: true }))
    expect(selected()).toBe('..x..x')
    await command('invertSelection').run()
    expect(selected()).toBe('xx.xx.')
    drag('select', at(0, 0, { mod: true }), at(5, 0))
    expect(selected()).toBeNull()
  })

  test('moves with its cells, through undo and redo too', () => {
    open(['o#   '])
    drag('select', at(0, 0), at(1, 0))
    drag('select', at(0, 0), at(1, 0), at(3, 0))
    expect([rows(), selected()]).toEqual([['   o#'], '...xx'])
    editor.documents.undo()
    expect([rows(), selected()]).toEqual([['o#   '], 'xx...'])
    editor.documents.redo()
    expect(selected()).toBe('...xx')
  })

  test('is cut, floats, turns and lands in another level', async () => {
    open(['o#.'])
    drag('select', at(0, 0), at(1, 0))
    await command('cut').run()
    expect(rows()).toEqual(['  .'])
    open(['....'])
    await command('paste').run()
    await command('flipX').run()
    expect(
      new Set(
        activeTool()
          .hover(editor, at(2, 0))
          .map(({ x }) => x),
      ),
    ).toEqual(new Set([1, 2]))
    expect(steps()).toBe(0)
    hold([at(2, 0)])()
    expect([rows(), selected(), activeTool().id]).toEqual([['.#o.'], '.xx.', 'select'])
  })
})

test('after any strokes, undoing everything gives the first level and redoing gives the last', () => {
  const pointer = fc
    .tuple(fc.integer({ min: -3, max: 14 }), fc.integer({ min: -1, max: 8 }))
    .map(([x, y]) => at(x, y))
  const stroke = fc.tuple(
    fc.constantFrom('wall', 'floor', 'water', 'coin'),
    fc.constantFrom(...[...ALL_TOOLS.paint, ...ALL_TOOLS.selection].map(({ id }) => id)),
    fc.array(pointer, { minLength: 1, maxLength: 3 }),
  )
  fc.assert(
    fc.property(fc.boolean(), fc.array(stroke, { minLength: 4, maxLength: 12 }), (wrap, strokes) => {
      const first = createLevel({ width: 12, height: 8, wrap })
      editor.documents.add(first, null)
      const pictures = [rows()]
      for (const [name, toolId, pointers] of strokes) {
        choose(name)
        drag(toolId, ...pointers)
        expect(steps() - (pictures.length - 1)).toBeLessThanOrEqual(1)
        pictures[steps()] ??= rows()
      }
      for (const { cells } of editor.level.layers) expect(dressCells(cells, wrap) === cells).toBe(true)
      for (const picture of pictures.toReversed()) {
        expect(rows()).toEqual(picture)
        editor.documents.undo()
      }
      expect(editor.level).toBe(first)
      editor.documents.goToStep(steps())
      expect(rows()).toEqual(pictures.at(-1))
      expect(notices().filter(({ kind }) => kind === 'error')).toEqual([])
    }),
  )
})
