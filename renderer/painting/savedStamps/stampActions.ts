import { levelToStamp, stampToLevel } from '../../../shared/edit/paint/savedStamps'
import type { SavedStamp } from '../../../shared/project/project'
import type { Editor } from '../../editor/Editor'
import { notify } from '../../widgets/notify'
import { brushState, choosePaint } from '../brush'
import { refreshed } from '../heldPaint'

function changeStamps(
  editor: Editor,
  label: string,
  change: (stamps: readonly SavedStamp[]) => readonly SavedStamp[],
): Promise<void> {
  const project = editor.project.value!
  return editor.project.commit(label, { ...project, stamps: change(project.stamps) })
}

export const canSaveStamp = (editor: Editor): boolean =>
  editor.project.value !== null && editor.get(brushState).uses === 'stamp'

/** Saves the stamp in hand, as it is flipped and turned. */
export function saveStamp(editor: Editor): Promise<void> {
  return changeStamps(editor, 'Save stamp', (stamps) => {
    let number = stamps.length + 1
    while (stamps.some(({ level }) => level.name === `Stamp ${number}`)) number++
    const level = stampToLevel(refreshed(editor, editor.get(brushState).stamp), `Stamp ${number}`)
    return [...stamps, { id: crypto.randomUUID(), level }]
  })
}

export function renameStamp(editor: Editor, id: string, name: string): Promise<void> {
  return changeStamps(editor, 'Rename stamp', (stamps) =>
    stamps.map((stamp) => (stamp.id === id ? { id, level: { ...stamp.level, name } } : stamp)),
  )
}

/** Undo in a level's tab is the level's own, so the notice offers the way back. */
export async function removeStamp(editor: Editor, removed: SavedStamp): Promise<void> {
  const { id, project } = editor.project.document!
  const index = project.stamps.indexOf(removed)
  await changeStamps(editor, 'Remove stamp', (stamps) => stamps.toSpliced(index, 1))
  const run = async (): Promise<void> => {
    const now = editor.project.document
    if (now?.id === id && now.project.stamps.every((stamp) => stamp.id !== removed.id))
      await changeStamps(editor, 'Restore stamp', (stamps) => stamps.toSpliced(index, 0, removed))
  }
  notify(`Removed “${removed.level.name}”`, { action: { label: 'Undo', run } })
}

export function takeStamp(editor: Editor, { level }: SavedStamp): void {
  choosePaint(editor, levelToStamp(level))
}
