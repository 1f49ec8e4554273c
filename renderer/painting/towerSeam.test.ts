import { expect, test } from 'vitest'
import { maskRows, rowsOf } from '../../shared/edit/testing/editing'
import { builtInCell } from '../../shared/level/builtInTiles'
import { levelFromRows } from '../../shared/testing/levelFromRows'
import { editor } from '../app/testing/testEditor'
import { at, drag } from '../app/testing/toolDriver'
import { pointerState } from '../editor/pointer'
import { chooseTiles, currentPaint } from './brush'

/** A level that doesn't wrap, with the pointer on the tower. */
function openOnTower(rows) {
  editor.documents.add(levelFromRows(rows), null)
  editor.set(pointerState, { joinsSides: true })
}
const rows = () => rowsOf(editor.level)

test.each(['brush', 'terrain', 'line', 'rectangle', 'ellipse', 'room'])(
  'a stroke over the seam paints the cells that it passes: %s',
  (tool) => {
    openOnTower(['........', '........'])
    drag(tool, at(6, 0), at(9, 0))
    drag(tool, at(1, 1), at(-2, 1))
    expect(rows()).toEqual(['##....##', '##....##'])
  },
)

test('the eraser and Shift+click go the short way round', () => {
  openOnTower(['########'])
  drag('eraser', at(6, 0), at(9, 0))
  expect(rows()).toEqual(['  ####  '])
  drag('eraser', at(2, 0), at(5, 0))
  drag('brush', at(7, 0))
  drag('brush', at(1, 0, { shift: true }))
  expect(rows()).toEqual(['##     #'])
})

test('a stamp is picked and laid in one piece', () => {
  openOnTower(['o......#', '........'])
  drag('pick', at(7, 0), at(8, 0))
  expect(currentPaint(editor).width).toBe(2)
  chooseTiles(editor, [['wall', 'coin', 'water'].map((name) => builtInCell(name))])
  drag('rectangle', at(6, 1), at(9, 1))
  expect(rows()[1]).toBe('~#....#o')
})

test('a selection is made and moved over the seam', () => {
  openOnTower(['o      #'])
  drag('select', at(7, 0), at(8, 0))
  expect(maskRows(editor.document.selection)).toEqual(['x......x'])
  drag('select', at(7, 0), at(10, 0))
  expect(rows()).toEqual(['  #o    '])
})
