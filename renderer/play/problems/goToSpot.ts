import type { Spot } from '../../../shared/play/progress/devices'
import type { Editor } from '../../editor/Editor'
import { goToCell } from '../../editor/panes'
import { pointerState } from '../../editor/pointer'
import { projectState } from '../../editor/project/projectDocument'
import { showLevel } from '../../files/project/showLevel'
import { checkState } from '../liveCheck'

/** Brings a cell of the checked game into sight, in whichever level it is. */
export async function goToSpot(editor: Editor, { level, x, y }: Spot): Promise<void> {
  const isShown = level === editor.get(checkState).levelId && !editor.get(projectState).isInFront
  if (!isShown && !(await showLevel(editor, level))) return
  goToCell(editor, { x, y })
  editor.set(pointerState, { hovered: { x, y } })
}
