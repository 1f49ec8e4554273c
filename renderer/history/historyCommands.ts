import { Redo2, Undo2 } from 'lucide-react'
import { inSection } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { isOverhanging, putBackOverhang } from '../selection/overhang'

/** Undo stops a long edit that hasn't landed yet, or a move over the edge, rather than the edit before. */
function stopOrUndo(editor: Editor): void {
  if (editor.job) editor.job.stop()
  else if (!editor.document.overhang) editor.documents.undo()
  else if (!editor.gesture.cancel()) putBackOverhang(editor)
}

export const historyCommands = inSection('Edit', 'history', [
  {
    id: 'edit.undo',
    title: 'Undo',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    enabled: (editor) =>
      editor.document.history.index > 0 ||
      editor.get(draftState).level !== null ||
      editor.job !== null ||
      isOverhanging(editor),
    run: stopOrUndo,
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    icon: Redo2,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    enabled: (editor) =>
      !isOverhanging(editor) && editor.document.history.index < editor.document.history.steps.length - 1,
    run: (editor) => editor.documents.redo(),
  },
])
