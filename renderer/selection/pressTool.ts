import { SELECTION_TOOLS } from '../app/tools'
import { activeDocument } from '../editor/documents/documents'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { dropOverhang } from './overhang'
import { grabsSelection, selectNone } from './selecting'

export type ToolButton = 'primary' | 'secondary'

/** While the selection hangs outside the level, any press that doesn't move it on asks to drop it instead. */
export function pressTool(tool: Tool, pointer: ToolPointer, button: ToolButton): Gesture | null {
  const selects = SELECTION_TOOLS.includes(tool)
  const movesOn = (): boolean => selects && button === 'primary' && !pointer.alt && grabsSelection(pointer)
  if (!activeDocument().overhang || movesOn())
    return button === 'primary' ? tool.press(pointer) : (tool.pressSecondary?.(pointer) ?? null)
  if (selects && !pointer.shift && !pointer.mod && !pointer.alt) return selectNone()
  void dropOverhang()
  return null
}
