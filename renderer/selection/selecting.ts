import { combineMasks, type Mask } from '../../shared/edit/cells/mask'
import type { Target } from '../../shared/edit/paint/targetLayers'
import { scopeOf } from '../../shared/edit/selection/floating'
import type { Job } from '../../shared/job'
import { emptyGrid, getCell } from '../../shared/level/cellGrid'
import { modulo, type Point } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import { activeDocument, currentLevel } from '../editor/documents/documents'
import { underPointer } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { useToolSettings, type SelectionMode } from '../painting/toolSettings'
import { IS_MAC } from '../widgets/shortcut'
import { moveGesture } from './moveGesture'
import { afterDrop, outlineOf, shownSelection } from './overhang'
import { runSelect, selectionDestination, setSelection } from './selectionEdits'

export const MODE_HINT = `Shift adds and ${IS_MAC ? 'Cmd' : 'Ctrl'} subtracts. Drag the selection to move it; with Alt, a copy.`

export function modeOf({ shift, mod }: ToolPointer): SelectionMode {
  if (shift) return mod ? 'intersect' : 'add'
  return mod ? 'subtract' : useToolSettings.getState().selectionMode
}

export function* combined(selection: Mask | null, mask: Mask, mode: SelectionMode): Job<Mask> {
  return mode === 'replace' ? mask : yield* combineMasks(selection ?? emptyGrid(mask), mask, mode)
}

/** A plain press inside the selection takes hold of it. */
export function grabsSelection(press: ToolPointer): boolean {
  const selection = shownSelection()
  if (!selection || modeOf(press) !== 'replace') return false
  const { mask, corner } = outlineOf(selection)
  const { wrap, width } = underPointer(currentLevel())
  const x = press.cell.x - corner.x
  return getCell(mask, wrap ? modulo(x, width) : x, press.cell.y - corner.y) !== 0
}

export function grabSelection(press: ToolPointer, click: () => void): Gesture | null {
  return grabsSelection(press) ? moveGesture(press, shownSelection()!, () => void afterDrop(click)) : null
}

export function selectNone(): null {
  void afterDrop(() => setSelection(null))
  return null
}

/** The press of a tool that selects what `find` gives for the cell clicked. */
export function selectByClick(
  press: ToolPointer,
  find: (level: Level, target: Target, cell: Point) => Job<Mask>,
): Gesture | null {
  function click(): void {
    const { selection } = activeDocument()
    void runSelect(function* (level) {
      const cell = cellInLevel(level, press.cell)
      const found = cell ? yield* find(level, scopeOf(selectionDestination()), cell) : emptyGrid(level)
      return yield* combined(selection, found, modeOf(press))
    })
  }
  const gesture = grabSelection(press, click)
  if (!gesture) click()
  return gesture
}
