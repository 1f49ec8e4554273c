import type { Level } from '../../shared/level/level'
import { findMovingThings, thingsOf } from '../../shared/level/things'
import { changedRoleChunks } from '../../shared/play/changedRoleChunks'
import { Motion } from '../../shared/play/motion/Motion'
import { RoleMap, sameRules } from '../../shared/play/RoleMap'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { useActiveDocument, useEditorState } from '../editor/useEditor'
import { runInSlices } from '../widgets/pause'
import { reportError } from '../widgets/reportError'

export interface LevelMotion {
  readonly level: Level
  readonly roles: RoleMap
  readonly motion: Motion
}

/** On a huge level it may be an edit or two behind. */
export const motionState = defineState(() => ({ documentId: '', moving: null as LevelMotion | null }))

/** `null` if nothing in the level moves by itself. It takes over the roles of `before`. */
function* findMotion(level: Level, before: LevelMotion | null): Generator<void, LevelMotion | null> {
  if ((yield* findMovingThings(level)).length === 0) return null
  const kept = before && sameRules(level, before.level) ? before : null
  const roles = kept?.roles ?? new RoleMap(level)
  for (const chunk of changedRoleChunks(kept?.level ?? null, level)) yield roles.patch(chunk, () => {})
  roles.things = thingsOf(level)
  const motion = new Motion(roles)
  yield* motion.findPatrols()
  return { level, roles, motion }
}

/** Keeps `motionState` up with the active level, without holding up a frame. */
export function followMotion(editor: Editor): void {
  let followed: { readonly id: string; readonly level: Level } | null = null
  let isBusy = false

  async function catchUp(): Promise<void> {
    if (isBusy) return
    isBusy = true
    try {
      while (followed?.level !== editor.level || followed.id !== editor.document.id) {
        const { id, level } = editor.document
        followed = { id, level }
        const moving = await runInSlices(findMotion(level, editor.get(motionState).moving))
        editor.set(motionState, { documentId: id, moving })
      }
    } finally {
      isBusy = false
    }
  }

  editor.watch(documentsState, () => void catchUp().catch(reportError))
  catchUp().catch(reportError)
}

export function useMotion(): LevelMotion | null {
  const activeId = useActiveDocument(({ id }) => id)
  return useEditorState(motionState, ({ documentId, moving }) => (documentId === activeId ? moving : null))
}
