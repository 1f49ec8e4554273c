import fc from 'fast-check'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import {
  box,
  FLOOR,
  gridOf,
  maskRows,
  paintBox,
  rowsOf,
  sheetTileset,
  tableOf,
  WALLS,
} from '../../shared/edit/testing/editing'
import { tileIdOf } from '../../shared/level/cell'
import { createLevel } from '../../shared/level/createLevel'
import { layerDefaults } from '../../shared/level/layer'
import { updateLayer } from '../../shared/level/layerTree'
import { levelFromRows } from '../../shared/testing/levelFromRows'
import { editor } from '../app/testing/testEditor'
import { at, command, drag, hold, notices } from '../app/testing/toolDriver'
import { draftState } from '../editor/Gestures'
import { closeDocument, mayCloseWindow } from '../files/closeDocument'
import { ask } from '../widgets/ask'
import { shiftWithSelection } from './shiftWithSelection'

vi.mock('../widgets/ask')
beforeEach(() => void vi.mocked(ask).mockReset())

const open = (rows, settings) => editor.documents.add(levelFromRows(rows, settings), null)
const shown = () => rowsOf(editor.shownLevel)
const kept = () => rowsOf(editor.level)
const selected = () => editor.document.selection && maskRows(editor.document.selection)
const run = (id) => command(id).run()
const select = (from, to, y = 0) => drag('select', at(from, y), at(to, y))
const move = select

describe('a floating selection', () => {
  const ROOM = ['..o..', '.....', '#####', '.....', '..@..']

  test('harms nothing that it passes over in a run of turns', async () => {
    open(ROOM)
    select(0, 4, 2)
    await run('clockwise')
    expect(kept()).toEqual(['..#..', '..#..', '  #  ', '..#..', '..#..'])
    await run('clockwise')
    expect(kept()).toEqual(ROOM)
  })

  test.each([
    [4, 4],
    [6, 6],
  ])(
    'with %i neighbours is back where it began after any run that is taken back',
    async (neighbours, full) => {
      const BACK = { flipX: 'flipX', flipY: 'flipY', clockwise: 'anticlockwise', anticlockwise: 'clockwise' }
      const rows = ['#o~...', 'T#.o..', '.~.#..', 'o..T.~', '.#..o.']
      await fc.assert(
        fc.asyncProperty(fc.array(fc.constantFrom(...Object.keys(BACK)), { maxLength: 5 }), async (turns) => {
          open(rows, { neighbours })
          drag('select', at(0, 0), at(3, 1))
          const round = Array(full).fill('clockwise')
          for (const turn of [...turns, ...round, ...turns.toReversed().map((done) => BACK[done])])
            await run(turn)
          expect([shown(), kept()]).toEqual([rows, rows])
        }),
        { seed: 1, numRuns: 20 },
      )
    },
  )

  test('goes on floating through undo, redo, other tools and tabs, and edits of no cell', () => {
    const id = open(['#o~T.'])
    select(0, 0)
    move(0, 1)
    move(1, 2)
    editor.documents.undo()
    move(1, 3)
    editor.documents.undo()
    editor.documents.redo()
    editor.tools.choose('brush')
    open(['.'])
    editor.documents.activate(id)
    editor.edit('Rename', (level) => ({ ...level, name: 'Cave' }))
    move(3, 4)
    expect([kept(), editor.level.name]).toEqual([[' o~T#'], 'Cave'])
  })

  test('is dropped by painting, which then moves along with it', () => {
    open(['o... '])
    select(0, 1)
    move(0, 2)
    drag('brush', at(3, 0))
    move(2, 3)
    expect(kept()).toEqual(['   o#'])
  })

  test("can't leave a layer that has been locked", () => {
    open(['#..'])
    select(0, 0)
    move(0, 1)
    editor.edit('Lock', (level) => updateLayer(level, WALLS, (layer) => void (layer.locked = true)))
    move(1, 2)
    expect([kept(), notices().at(-1).message]).toEqual([[' #.'], expect.stringMatching(/locked/)])
  })

  test.each(['delete', 'cut'])('is a paste too, and %s uncovers what was beneath', async (removal) => {
    open(['#o~T.'])
    select(0, 0)
    await run('copy')
    await run('paste')
    hold([at(1, 0)])()
    move(1, 2)
    move(2, 3)
    expect(kept()).toEqual(['#o~#.'])
    await run(removal)
    expect(kept()).toEqual(['#o~T.'])
  })

  test('carries its own objects, and none that it stops on', () => {
    const level = levelFromRows(['....'])
    const objects = [0, 1].map((id) => ({
      id,
      shape: 'rectangle',
      x: 32 * id,
      y: 0,
      width: 32,
      height: 32,
      rotation: 0,
      properties: [],
    }))
    editor.documents.add(
      { ...level, layers: [...level.layers, { ...layerDefaults(9, 'Marks'), type: 'objects', objects }] },
      null,
    )
    select(0, 0)
    move(0, 1)
    move(1, 3)
    expect(editor.level.layers.at(-1).objects.map(({ x }) => x / 32)).toEqual([3, 1])
  })
})

describe('a selection over the edge', () => {
  const [WHOLE, CUT] = [['.~#o'], ['.~ #']]
  function hang() {
    open(WHOLE)
    select(2, 3)
    move(2, 3)
  }

  test('is shown, but kept whole until it comes back', () => {
    hang()
    expect([shown(), kept()]).toEqual([CUT, WHOLE])
    move(4, 9)
    move(9, 1)
    expect([shown(), kept(), ask.mock.calls]).toEqual([['#o  '], ['#o  '], []])
    editor.documents.undo()
    expect(shown()).toEqual(WHOLE)
  })

  test('is no draft for the recovery log in mid-drag', () => {
    open(WHOLE)
    select(2, 3)
    hold([at(2, 0), at(3, 0)])
    expect([shown(), editor.get(draftState).level]).toEqual([CUT, null])
    editor.gesture.cancel()
    expect(shown()).toEqual(WHOLE)
  })

  test.each([
    ['keep', CUT, WHOLE],
    [undefined, CUT, WHOLE],
    ['back', WHOLE, WHOLE],
    ['cut', CUT, CUT],
  ])('asks when it is dropped: %s', async (answer, thenShown, thenKept) => {
    hang()
    ask.mockResolvedValue(answer)
    await run('selectNone')
    expect([shown(), kept(), ask.mock.calls.length]).toEqual([thenShown, thenKept, 1])
  })

  test.each(['brush', 'fill', 'select', 'wand'])('asks before a press of %s elsewhere', (tool) => {
    hang()
    drag(tool, at(0, 0))
    expect([shown(), kept(), ask.mock.calls.length]).toEqual([CUT, WHOLE, 1])
  })

  test('is put back by undo, and by another edit, which says so', async () => {
    hang()
    await run('undo')
    expect(shown()).toEqual(WHOLE)
    move(2, 3)
    editor.edit('Rename', (level) => ({ ...level, name: 'Cave' }))
    expect([shown(), notices().at(-1).message]).toEqual([WHOLE, expect.stringMatching(/put back/)])
  })

  test('holds its tab and the window open, even from behind another tab', async () => {
    hang()
    const { id } = editor.document
    open(['..'])
    ask.mockResolvedValue('keep')
    expect(await mayCloseWindow(editor)).toBe(false)
    await closeDocument(editor, id)
    expect([editor.document.id, shown()]).toEqual([id, CUT])
    ask.mockResolvedValueOnce('cut').mockResolvedValueOnce('drop')
    await closeDocument(editor, id)
    expect(ask.mock.lastCall[0].title).toMatch(/^Save the changes/)
    expect(editor.documents.find(id)).toBeUndefined()
  })

  test('is copied whole', async () => {
    hang()
    await run('copy')
    open(['......'])
    await run('pasteInPlace')
    expect(kept()).toEqual(['...#o.'])
  })

  test('includes one that is turned too wide for a wrapped level', async () => {
    open(['#.', 'o.', '~.'], { wrap: true })
    drag('select', at(0, 0), at(0, 2))
    await run('clockwise')
    expect(kept()).toEqual(['#.', 'o.', '~.'])
    await run('anticlockwise')
    expect(shown()).toEqual(['#.', 'o.', '~.'])
  })
})

test('paste in place says when the place is outside the level', async () => {
  open(['..#o'])
  select(2, 3)
  await run('copy')
  open(['..'])
  await run('pasteInPlace')
  expect([shown(), notices().at(-1).message]).toEqual([
    ['..'],
    expect.stringMatching(/column 2, row 0.*outside/),
  ])
  open(['...'])
  await run('pasteInPlace')
  expect([shown(), kept(), notices().at(-1).message]).toEqual([
    ['..#'],
    ['...'],
    expect.stringMatching(/^Part/),
  ])
})

test('shifting the level takes the selection along', async () => {
  open(['.#o', '...'])
  select(1, 2)
  await shiftWithSelection(editor, { x: 1, y: -1 })
  expect([kept(), selected()]).toEqual([
    ['...', 'o.#'],
    ['...', 'x.x'],
  ])
  editor.documents.undo()
  expect(selected()).toEqual(['.xx', '...'])
})

test.each(['cut', 'delete'])('%s ends a road where a floating piece of it was lifted', async (removal) => {
  const [east, both, west] = [0, 1, 2]
  const wangIds = {
    [east]: [0, 0, 1, 0, 0, 0, 0, 0],
    [both]: [0, 0, 1, 0, 0, 0, 1, 0],
    [west]: [0, 0, 0, 0, 0, 0, 1, 0],
  }
  const colors = [{ probability: 1, tileId: -1, properties: [] }]
  const tileset = sheetTileset(2, 'roads', 3, 1, {
    wangSets: [{ type: 'edge', colors, wangIds, properties: [] }],
  })
  const road = { kind: 'terrain', tilesets: [tileset], wangSetIndex: 0, colour: 1 }
  editor.documents.add(paintBox(createLevel({ width: 8, height: 1 }), road, box(0, 0, 5)), null)
  select(3, 4)
  move(3, 6)
  await run(removal)
  expect(tableOf(gridOf(editor.level, FLOOR), tileIdOf)[0].slice(0, 3)).toEqual([east, both, west])
})
