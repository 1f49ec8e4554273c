import { combineMasks, type Mask } from '../../shared/edit/cells/mask'
import type { PaintTarget } from '../../shared/edit/layers/targetLayers'
import { scopeOf } from '../../shared/edit/selection/floating'
import type { Job } from '../../shared/job'
import { emptyGrid, getCell } from '../../shared/level/cellGrid'
import { modulo, type Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import type { Editor } from '../editor/Editor'
import { cellLevel } from '../editor/gridInHand'
import { underPointer } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { IS_MAC } from '../widgets/shortcut'
import { moveGesture } from './moveGesture'
import { afterDrop, outlineOf, shownSelection } from './overhang'
import { runSelect, selectionDestination, setSelection } from './selectionEdits'
import { selectionSettingsState, type SelectionMode } from './selectionSettings'

export const MODE_HINT = `Shift adds and ${IS_MAC ? 'Cmd' : 'Ctrl'} subtracts. Drag the selection to move it; with Alt, a copy.`

export function modeOf(editor: Editor, { shift, mod }: ToolPointer): SelectionMode {
  if (shift) return mod ? 'intersect' : 'add'
  return mod ? 'subtract' : editor.get(selectionSettingsState).selectionMode
}

export function* combined(selection: Mask | null, mask: Mask, mode: SelectionMode): Job<Mask> {
  return mode === 'replace' ? mask : yield* combineMasks(selection ?? emptyGrid(mask), mask, mode)
}

/** A plain press inside the selection takes hold of it. */
export function grabsSelection(editor: Editor, press: ToolPointer): boolean {
  const selection = shownSelection(editor)
  if (!selection || modeOf(editor, press) !== 'replace') return false
  const { mask, corner } = outlineOf(selection)
  const { wrap, width } = underPointer(editor, cellLevel(editor))
  const x = press.cell.x - corner.x
  return getCell(mask, wrap ? modulo(x, width) : x, press.cell.y - corner.y) !== 0
}

export function grabSelection(editor: Editor, press: ToolPointer, click: () => void): Gesture | null {
  return grabsSelection(editor, press)
    ? moveGesture(editor, press, shownSelection(editor)!, () => void afterDrop(editor, click))
    : null
}

export function selectNone(editor: Editor): null {
  void afterDrop(editor, () => setSelection(editor, null))
  return null
}

/** The press of a tool that selects what `find` gives for the cell clicked. */
export function selectByClick(
  editor: Editor,
  press: ToolPointer,
  find: (level: Level, target: PaintTarget, cell: Point) => Job<Mask>,
): Gesture | null {
  function click(): void {
    const { selection } = editor.document
    void runSelect(editor, function* (level) {
      const cell = cellInLevel(level, press.cell)
      const found = cell ? yield* find(level, scopeOf(selectionDestination(editor)), cell) : emptyGrid(level)
      return yield* combined(selection, found, modeOf(editor, press))
    })
  }
  const gesture = grabSelection(editor, press, click)
  if (!gesture) click()
  return gesture
}
