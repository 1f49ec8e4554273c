import type { Level } from '../../shared/level/level'
import type { LevelDocument, LevelFile } from '../editor/documents/levelDocument'
import type { Editor } from '../editor/Editor'
import { showFirstViews } from '../editor/panes'

export function documentOfFile(editor: Editor, path: string): LevelDocument | undefined {
  return editor.documents.all.find(({ file }) => file?.path === path)
}

export function isUntouched(document: LevelDocument): boolean {
  return (
    !document.file &&
    document.levelId === undefined &&
    !document.isUnsaved &&
    document.history.steps.length === 1
  )
}

/** Gives the new tab's id. A sample or a blank level that wasn't touched makes way for a file. */
export function showOpened(
  editor: Editor,
  level: Level,
  file: LevelFile | null,
  saved: Level | null = level,
): string {
  const before = editor.documents.find(editor.documents.state.activeId)
  const id = editor.documents.add(level, file, saved)
  showFirstViews(editor, level)
  if (file && before && isUntouched(before)) editor.documents.remove(before.id)
  return id
}
