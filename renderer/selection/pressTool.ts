import type { Editor } from '../editor/Editor'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { dropOverhang } from './overhang'
import { grabsSelection, selectNone } from './selecting'

export type ToolButton = 'primary' | 'secondary'

/** While the selection hangs outside the level, any press that doesn't move it on asks to drop it instead. */
export function pressTool(editor: Editor, pointer: ToolPointer, button: ToolButton): Gesture | null {
  const tool = editor.tools.active
  const selects = editor.tools.isFrom('selection')
  const movesOn = (): boolean =>
    selects && button === 'primary' && !pointer.alt && grabsSelection(editor, pointer)
  if (!editor.document.overhang || movesOn())
    return button === 'primary'
      ? tool.press(editor, pointer)
      : (tool.pressSecondary?.(editor, pointer) ?? null)
  if (selects && !pointer.shift && !pointer.mod && !pointer.alt) return selectNone(editor)
  void dropOverhang(editor)
  return null
}
