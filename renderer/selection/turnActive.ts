import type { Turn } from '../../shared/edit/cells/turnCell'
import { turnStamp } from '../../shared/edit/paint/turnStamp'
import { turnSelection } from '../../shared/edit/selection/moveSelection'
import { finishJob } from '../../shared/job'
import type { Editor } from '../editor/Editor'
import { runJob } from '../editor/runEdit'
import { brushState } from '../painting/brush'
import { clipboardState } from './clipboard'
import { shownSelection } from './overhang'
import { runPlace, selectionDestination } from './selectionEdits'

/** What flipping and rotating apply to with the tool in hand, if anything. */
export function turnSubject(editor: Editor): 'paste' | 'selection' | 'stamp' | null {
  if (editor.get(clipboardState).pasting) return 'paste'
  if (editor.tools.isFrom('selection')) return shownSelection(editor) ? 'selection' : null
  return editor.tools.isFrom('paint') && editor.get(brushState).uses === 'stamp' ? 'stamp' : null
}

export async function turnActive(editor: Editor, turn: Turn): Promise<void> {
  const subject = turnSubject(editor)
  const verb = turn === 'flipX' || turn === 'flipY' ? 'Flip' : 'Rotate'
  if (subject === 'selection') {
    const selection = shownSelection(editor)!
    await runPlace(editor, `${verb} selection`, (level) =>
      turnSelection(level, selectionDestination(editor), selection, turn),
    )
  } else if (subject === 'paste') {
    const clip = editor.get(clipboardState).pasting!
    await runJob(
      editor,
      verb,
      (level) => turnStamp(level, clip, turn),
      (turned) =>
        editor.set(clipboardState, ({ pasting }) => ({ pasting: pasting === clip ? turned : pasting })),
    )
  } else if (subject === 'stamp') {
    const { stamp } = editor.get(brushState)
    // A lone built-in tile is turned on purpose; in a block it only moves along.
    const keepsUpright = stamp.width * stamp.height > 1
    editor.set(brushState, { stamp: finishJob(turnStamp(editor.level, stamp, turn, { keepsUpright })) })
  }
}
