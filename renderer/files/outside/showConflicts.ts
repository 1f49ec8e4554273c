import { emptyGrid } from '../../../shared/level/cellGrid'
import type { Point } from '../../../shared/level/geometry'
import { GridWriter } from '../../../shared/level/GridWriter'
import type { History } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import type { Conflict } from '../../../shared/merge/conflict'
import { currentLevel, findDocument, updateDocument } from '../../state/documents'
import { goToCell } from '../../state/panes'
import { showDocument } from '../../state/showDocument'
import { openDialog } from '../../widgets/dialogs'
import { notify } from '../../widgets/notify'
import { ConflictsDialog, type Conflicts } from './ConflictsDialog'

const conflictsOfMerge = new WeakMap<Level, readonly Conflict[]>()

export function noteConflicts(merged: Level, conflicts: readonly Conflict[]): void {
  conflictsOfMerge.set(merged, conflicts)
}

/** Those of the last merge that hasn't been undone. */
export function latestConflicts({ steps, index }: History): readonly Conflict[] {
  const merge = steps.findLast(({ level }, i) => i <= index && conflictsOfMerge.has(level))
  return merge ? conflictsOfMerge.get(merge.level)! : []
}

export async function showConflicts(id: string): Promise<void> {
  const document = findDocument(id)
  const conflicts = document ? latestConflicts(document.history) : []
  if (conflicts.length === 0) return
  showDocument(id)
  const cell = await openDialog<Point, Conflicts>(ConflictsDialog, { conflicts })
  if (!cell) return
  const selection = new GridWriter(emptyGrid(currentLevel()))
  selection.set(cell.x, cell.y, 1)
  updateDocument({ selection: selection.finish() }, id)
  goToCell(cell)
  notify('The cell in conflict is selected', {
    action: { label: 'All conflicts', run: () => showConflicts(id) },
  })
}
