import { ClipboardPaste } from 'lucide-react'
import { NO_SYMMETRY } from '../../shared/edit/cells/symmetry'
import { anchorUnder } from '../../shared/edit/paint/stampPlaces'
import { chooseTool } from '../editor/activeTool'
import { currentLevel } from '../editor/documents/documents'
import { hideMarquee, showMarquee } from '../editor/marquee'
import { showGhost, type Ghost } from '../editor/pointer'
import type { Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { ghostOf } from '../painting/ghostOf'
import { refreshed } from '../painting/heldPaint'
import { TurnButtons } from '../painting/options/TurnButtons'
import { cancelPaste, PASTE_TOOL_ID, pasteAt, useClipboard } from './clipboard'

useClipboard.subscribe(({ pasting }, previous) => {
  if (previous.pasting && !pasting) hideMarquee()
})

function float({ cell }: ToolPointer): Ghost {
  const clip = useClipboard.getState().pasting
  if (!clip) return []
  const corner = anchorUnder(currentLevel().layout, clip, cell)
  showMarquee({ mask: clip.mask, corner, replacesSelection: true })
  const box = { ...corner, width: clip.width, height: clip.height }
  return ghostOf([box], { symmetry: NO_SYMMETRY, paint: refreshed(clip) }).filter((ghost) => ghost.cell)
}

/** Active from Paste until the copied cells are put down. */
export const pasteTool: Tool = {
  id: PASTE_TOOL_ID,
  title: 'Paste',
  hint: 'Click to put the cells down; Shift+click to go on pasting. X, Y and Z turn them. Escape gives up.',
  icon: ClipboardPaste,
  cursor: 'copy',
  hover: float,
  press: () => ({
    move: (pointer) => showGhost(float(pointer)),
    release({ cell, shift }) {
      const clip = useClipboard.getState().pasting
      if (!shift) chooseTool('select')
      if (clip) void pasteAt(clip, anchorUnder(currentLevel().layout, clip, cell))
    },
  }),
  pressSecondary() {
    cancelPaste()
    return null
  },
  Options: TurnButtons,
}
