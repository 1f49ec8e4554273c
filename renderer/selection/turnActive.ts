import type { Turn } from '../../shared/edit/cells/turnCell'
import { turnStamp } from '../../shared/edit/paint/turnStamp'
import { turnSelection } from '../../shared/edit/selection/moveSelection'
import { finishJob } from '../../shared/job'
import { PAINT_TOOLS, SELECTION_TOOLS } from '../app/tools'
import { useActiveTool } from '../editor/activeTool'
import { currentLevel } from '../editor/documents/documents'
import { runJob } from '../editor/runEdit'
import { useBrush } from '../painting/brush'
import { useClipboard } from './clipboard'
import { shownSelection } from './overhang'
import { runPlace, selectionDestination } from './selectionEdits'

/** What flipping and rotating apply to with the tool in hand, if anything. */
export function turnSubject(): 'paste' | 'selection' | 'stamp' | null {
  const isActive = ({ id }: { id: string }): boolean => id === useActiveTool.getState().toolId
  if (useClipboard.getState().pasting) return 'paste'
  if (SELECTION_TOOLS.some(isActive)) return shownSelection() ? 'selection' : null
  return PAINT_TOOLS.some(isActive) && useBrush.getState().uses === 'stamp' ? 'stamp' : null
}

export async function turnActive(turn: Turn): Promise<void> {
  const subject = turnSubject()
  const verb = turn === 'flipX' || turn === 'flipY' ? 'Flip' : 'Rotate'
  if (subject === 'selection') {
    const selection = shownSelection()!
    await runPlace(`${verb} selection`, (level) =>
      turnSelection(level, selectionDestination(), selection, turn),
    )
  } else if (subject === 'paste') {
    const clip = useClipboard.getState().pasting!
    await runJob(
      verb,
      (level) => turnStamp(level, clip, turn),
      (turned) => useClipboard.setState(({ pasting }) => ({ pasting: pasting === clip ? turned : pasting })),
    )
  } else if (subject === 'stamp') {
    const { stamp } = useBrush.getState()
    // A lone built-in tile is turned on purpose; in a block it only moves along.
    const keepsUpright = stamp.width * stamp.height > 1
    useBrush.setState({ stamp: finishJob(turnStamp(currentLevel(), stamp, turn, { keepsUpright })) })
  }
}
