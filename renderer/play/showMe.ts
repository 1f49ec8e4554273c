import type { Point } from '../../shared/level/geometry'
import type { Editor } from '../editor/Editor'
import { notify } from '../widgets/notify'
import { checkState, findWitness } from './liveCheck'
import { playLevel, walkTo } from './playLevel'

/** Plays the way from the start to touch a cell, or to come to rest in a trap. */
export async function showMe(
  editor: Editor,
  cell: Point,
  purpose: 'touch' | 'rest' = 'touch',
): Promise<void> {
  const level = editor.level
  if (level.mode === 'walk') {
    playLevel(editor)
    return walkTo(editor, cell)
  }
  if (editor.get(checkState).checking) return void notify('The level is still being checked')
  const replay = await findWitness(editor, cell, purpose)
  if (level !== editor.level) return
  if (replay) playLevel(editor, { replay })
  else notify(`${cell.x}, ${cell.y} is unreachable from the start`)
}
