import type { TilesetEdit } from '../../shared/level/history'
import { mergeLevels } from '../../shared/merge/mergeLevels'
import type { Replayed } from '../../shared/recovery/replayLog'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { tilesetEditsBetween } from '../editor/documents/sharedTilesets'
import { showDocument } from '../editor/documents/showDocument'
import type { Editor } from '../editor/Editor'
import { showFirstViews } from '../editor/panes'
import { documentOfFile, isUntouched } from '../files/openTabs'
import { noteConflicts, showConflicts } from '../files/outside/showConflicts'

export const LABEL = 'Restore unsaved work'

export function unsavedTilesetEdits(editor: Editor, { saved, level }: Replayed): TilesetEdit[] {
  return saved ? tilesetEditsBetween(saved, level, editor.documents.state) : []
}

/** A file has one tab, so work that was left on it joins whatever is unsaved there now. */
export function mergeIntoTab(editor: Editor, { id, levelId }: LevelDocument, replayed: Replayed): string {
  const { saved, level } = replayed
  showDocument(editor, id)
  const tilesetEdits = unsavedTilesetEdits(editor, replayed)
  const merged =
    saved &&
    mergeLevels(
      editor.documents.current(saved, levelId),
      editor.level,
      editor.documents.current(level, levelId),
    )
  const step = { label: LABEL, level: { ...(merged?.level ?? level) }, tilesetEdits }
  noteConflicts(step.level, merged?.conflicts ?? [])
  editor.documents.commitStep(step, id)
  void showConflicts(editor, id)
  return id
}

export function showRestored(editor: Editor, replayed: Replayed): string {
  const { file, saved, level } = replayed
  const open = file && documentOfFile(editor, file.path)
  if (open?.isUnsaved) return mergeIntoTab(editor, open, replayed)
  const before = editor.document
  const id = editor.documents.add(saved ?? level, file, saved)
  editor.documents.commitStep(
    { label: LABEL, level, tilesetEdits: unsavedTilesetEdits(editor, replayed) },
    id,
  )
  showFirstViews(editor, level)
  if (open) editor.documents.remove(open.id)
  if (isUntouched(before)) editor.documents.remove(before.id)
  return id
}
