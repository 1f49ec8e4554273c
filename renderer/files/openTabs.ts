import type { Level } from '../../shared/level/level'
import { firstViewOf } from '../../shared/views/viewId'
import { addDocument, findDocument, removeDocument, useDocuments } from '../editor/documents/documents'
import type { LevelDocument, LevelFile } from '../editor/documents/levelDocument'
import { showView } from '../editor/panes'

export function documentOfFile(path: string): LevelDocument | undefined {
  return useDocuments.getState().documents.find(({ file }) => file?.path === path)
}

export function isUntouched(document: LevelDocument): boolean {
  return !document.file && !document.isUnsaved && document.history.steps.length === 1
}

/** Gives the new tab's id. A sample or a blank level that wasn't touched makes way for a file. */
export function showOpened(level: Level, file: LevelFile | null, saved: Level | null = level): string {
  const before = findDocument(useDocuments.getState().activeId)
  const id = addDocument(level, file, saved)
  showView(firstViewOf(level))
  if (file && before && isUntouched(before)) removeDocument(before.id)
  return id
}
