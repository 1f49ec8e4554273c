import { Redo2, Undo2 } from 'lucide-react'
import { inSection } from '../editor/commands/command'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { projectState } from '../editor/project/projectDocument'
import { isOverhanging, putBackOverhang } from '../selection/overhang'

const isProjectInFront = (editor: Editor): boolean => editor.get(projectState).isInFront

/** Undo stops a long edit that hasn't landed yet, or a move over the edge, rather than the edit before. */
function stopOrUndo(editor: Editor): void {
  if (editor.job) editor.job.stop()
  else if (isProjectInFront(editor)) {
    if (!editor.gesture.cancel()) editor.project.undo()
  } else if (!editor.document.overhang) editor.documents.undo()
  else if (!editor.gesture.cancel()) putBackOverhang(editor)
}

export const historyCommands = inSection('Edit', 'history', [
  {
    id: 'edit.undo',
    title: 'Undo',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    enabled: (editor) =>
      (isProjectInFront(editor) ? editor.project.canUndo : editor.document.history.index > 0) ||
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
      isProjectInFront(editor)
        ? editor.project.canRedo
        : !isOverhanging(editor) && editor.document.history.index < editor.document.history.steps.length - 1,
    run: (editor) => (isProjectInFront(editor) ? editor.project : editor.documents).redo(),
  },
])
