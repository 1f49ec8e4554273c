import type { History } from '../../../shared/level/history'
import type { Level } from '../../../shared/level/level'
import type { OpenConflict } from '../../../shared/merge/mergeLevels'
import { showDocument } from '../../editor/documents/showDocument'
import type { Editor } from '../../editor/Editor'

const conflictsOfMerge = new WeakMap<Level, readonly OpenConflict[]>()

export function noteConflicts(merged: Level, conflicts: readonly OpenConflict[]): void {
  conflictsOfMerge.set(merged, conflicts)
}

/** Those left by the last merge, or the last choice of their side, that hasn't been undone. */
export function latestConflicts({ steps, index }: History): readonly OpenConflict[] {
  const merge = steps.findLast(({ level }, i) => i <= index && conflictsOfMerge.has(level))
  return merge ? conflictsOfMerge.get(merge.level)! : []
}

export async function showConflicts(editor: Editor, id: string): Promise<void> {
  const document = editor.documents.find(id)
  if (!document || latestConflicts(document.history).length === 0) return
  showDocument(editor, id)
  await editor.commands.run('file.conflicts')
}
