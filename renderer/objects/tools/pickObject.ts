import { objectsAt } from '../../../shared/edit/objects/pickObjects'
import type { Editor } from '../../editor/Editor'
import { playEffectsState } from '../../editor/playEffects'
import type { ToolPointer } from '../../editor/toolPointer'
import { notify } from '../../widgets/notify'
import { shownIn } from '../objectWork'

/** Has the next click on the level choose an object, locked or not. Escape or any edit calls it off. */
export function pickObject(editor: Editor, purpose: string, onPick: (id: number) => void): void {
  function takePress({ pane, screen }: ToolPointer): boolean {
    const unlocked = shownIn(editor, pane).map((each) => ({
      ...each,
      placed: { ...each.placed, locked: false },
    }))
    const [picked] = objectsAt(unlocked, screen)
    editor.gesture.cancel()
    if (picked) onPick(picked.object.id)
    else notify('There is no object there.')
    return true
  }

  const dismiss = notify(`Click an object for “${purpose}”.`, {
    action: { label: 'Cancel', run: () => void editor.gesture.cancel() },
  })
  editor.gesture.begin(() => {
    dismiss()
    if (editor.get(playEffectsState).takePress === takePress)
      editor.set(playEffectsState, { takePress: null })
  })
  editor.set(playEffectsState, { takePress })
}
