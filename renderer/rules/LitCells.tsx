import { useMemo, type ReactNode } from 'react'
import { cellsMadeBy } from '../../shared/edit/rules/madeBy'
import { finishJob } from '../../shared/job'
import { cellsOnLevelGrid } from '../../shared/level/ownGrid'
import { NO_OFFSET } from '../editor/marquee'
import type { Pane } from '../editor/pane'
import { useEditorState } from '../editor/useEditor'
import { MaskShape, startsWithWalls } from '../selection/SelectionOverlay'
import { ruleEditorState, useEditing, type Editing } from './ruleEditor'

const TINT = 'rgba(255, 205, 80, 0.45)'

function MadeCells({
  pane,
  editing: { level, layer },
  lit,
}: {
  pane: Pane
  editing: Editing
  lit: readonly number[]
}): ReactNode {
  const mask = useMemo(
    () => cellsOnLevelGrid(level, { ...layer, cells: finishJob(cellsMadeBy(level, layer, lit)) }),
    [level, layer, lit],
  )
  return (
    <MaskShape
      pane={pane}
      level={level}
      mask={mask}
      corner={NO_OFFSET}
      raised={startsWithWalls(level, mask)}
      tint={TINT}
    />
  )
}

/** The cells that the rules under the pointer made. */
export function LitCells(pane: Pane): ReactNode {
  const editing = useEditing()
  const lit = useEditorState(ruleEditorState, (state) => state.lit)
  return editing && lit.length > 0 && <MadeCells pane={pane} editing={editing} lit={lit} />
}
