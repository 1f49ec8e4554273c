import { remapGrid } from '../../shared/edit/cells/remapGrid'
import { shiftLevel } from '../../shared/edit/levels/reshape'
import { part } from '../../shared/job'
import { modulo, type Point } from '../../shared/level/geometry'
import type { Editor } from '../editor/Editor'
import { gridInHand } from '../editor/gridInHand'
import { runEdit } from '../editor/runEdit'
import { runPlace } from './selectionEdits'

const LABEL = 'Shift level'

const sourceLines = (length: number, distance: number): Int32Array =>
  Int32Array.from({ length }, (_, line) => modulo(line - distance, length))

/** The selection stays on its cells, through undo and redo too. */
export function shiftWithSelection(editor: Editor, by: Point): Promise<void> {
  const { selection } = editor.document
  if (!selection || gridInHand(editor.document))
    return runEdit(editor, LABEL, (level) => shiftLevel(level, by), { by })
  return runPlace(
    editor,
    LABEL,
    function* (level) {
      const [columns, rows] = [sourceLines(level.width, by.x), sourceLines(level.height, by.y)]
      return {
        level: yield* part(shiftLevel(level, by), 0, 2),
        selection: yield* part(remapGrid(selection, columns, rows), 1, 2),
      }
    },
    { by },
  )
}
