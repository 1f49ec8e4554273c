import type { Point } from '../../../shared/level/geometry'
import type { Purpose } from '../../../shared/play/check/GameCheck'
import type { Editor } from '../../editor/Editor'
import { notify } from '../../widgets/notify'
import { checkState } from '../liveCheck'
import { playLevel } from '../playLevel'

/** Plays the way from the start to touch a cell, or the play that ends in the trap or the soft-lock there. */
export async function showMe(
  editor: Editor,
  { x, y, level }: Point & { readonly level?: string },
  purpose: Purpose = 'touch',
): Promise<void> {
  const { checking, report, levelId, worker } = editor.get(checkState)
  if (checking) return void notify('The level is still being checked')
  const replay = await worker?.witness({ level: level ?? levelId, x, y }, purpose)
  const now = editor.get(checkState)
  if (now.checking || now.report !== report) return
  if (replay) await playLevel(editor, { replay })
  else notify(`${x}, ${y} is unreachable from the start`)
}
