import { ClipboardPaste } from 'lucide-react'
import { NO_SYMMETRY } from '../../shared/edit/cells/symmetry'
import { anchorUnder } from '../../shared/edit/paint/stampPlaces'
import type { Editor } from '../editor/Editor'
import { hideMarquee, showMarquee } from '../editor/marquee'
import { showGhost, type Ghost } from '../editor/pointer'
import type { Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { ghostOf } from '../painting/ghostOf'
import { refreshed } from '../painting/heldPaint'
import { TurnButtons } from '../painting/options/toolOptions'
import { cancelPaste, clipboardState, PASTE_TOOL_ID, pasteAt } from './clipboard'

function float(editor: Editor, { cell }: ToolPointer): Ghost {
  const clip = editor.get(clipboardState).pasting
  if (!clip) return []
  const corner = anchorUnder(editor.level.layout, clip, cell)
  showMarquee(editor, { mask: clip.mask, corner, replacesSelection: true })
  const box = { ...corner, width: clip.width, height: clip.height }
  return ghostOf(editor, [box], { symmetry: NO_SYMMETRY, paint: refreshed(editor, clip) }).filter(
    (ghost) => ghost.cell,
  )
}

/** Active from Paste until the copied cells are put down. */
export const pasteTool: Tool = {
  id: PASTE_TOOL_ID,
  title: 'Paste',
  hint: 'Click to put the cells down; Shift+click to go on pasting. X, Y and Z turn them. Escape gives up.',
  icon: ClipboardPaste,
  cursor: 'copy',
  exit(editor) {
    editor.set(clipboardState, { pasting: null })
    hideMarquee(editor)
  },
  hover: float,
  press: (editor) => ({
    move: (pointer) => showGhost(editor, float(editor, pointer)),
    release({ cell, shift }) {
      const clip = editor.get(clipboardState).pasting
      if (!shift) editor.tools.choose('select')
      if (clip) void pasteAt(editor, clip, anchorUnder(editor.level.layout, clip, cell))
    },
  }),
  pressSecondary(editor) {
    cancelPaste(editor)
    return null
  },
  Options: TurnButtons,
}
