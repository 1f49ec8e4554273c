import { objectsAt } from '../../../shared/edit/objects/pickObjects'
import type { Editor } from '../../editor/Editor'
import { playEffectsState } from '../../editor/playEffects'
import type { ToolPointer } from '../../editor/toolPointer'
import { notify } from '../../widgets/notify'
import { shownIn } from '../objectWork'

/** The ids of the objects under a pointer, locked or not, with the one that a click would select first. */
export function objectsUnder(editor: Editor, { pane, screen }: ToolPointer): number[] {
  const unlocked = shownIn(editor, pane).map((each) => ({
    ...each,
    placed: { ...each.placed, locked: false },
  }))
  return objectsAt(unlocked, screen).map(({ object }) => object.id)
}

/** Has the next click on the level go to `onPress`. Escape, any edit or the prompt's button calls it off. */
export function awaitPress(
  editor: Editor,
  prompt: string,
  button: string,
  onPress: (pointer: ToolPointer) => void,
): void {
  function takePress(pointer: ToolPointer): boolean {
    editor.gesture.cancel()
    onPress(pointer)
    return true
  }

  editor.gesture.cancel()
  const dismiss = notify(prompt, {
    lasts: true,
    action: { label: button, run: () => void editor.gesture.cancel() },
  })
  function callOff(): void {
    dismiss()
    if (editor.get(playEffectsState).takePress === takePress)
      editor.set(playEffectsState, { takePress: null })
  }
  editor.gesture.begin(callOff, { waits: true })
  editor.set(playEffectsState, { takePress })
}

export function pickObject(editor: Editor, purpose: string, onPick: (id: number) => void): void {
  awaitPress(editor, `Click an object for “${purpose}”.`, 'Cancel', (pointer) => {
    const [id] = objectsUnder(editor, pointer)
    if (id === undefined) notify('There is no object there.')
    else onPick(id)
  })
}
