import { objectsAt } from '../../../shared/edit/objects/pickObjects'
import { beginGesture, cancelGesture } from '../../editor/gesture'
import { useStage } from '../../editor/stage'
import type { ToolPointer } from '../../editor/toolPointer'
import { notify } from '../../widgets/notify'
import { shownIn } from '../objectWork'

/** Has the next click on the level choose an object, locked or not. Escape or any edit calls it off. */
export function pickObject(purpose: string, onPick: (id: number) => void): void {
  function takePress({ pane, screen }: ToolPointer): boolean {
    const unlocked = shownIn(pane).map((each) => ({ ...each, placed: { ...each.placed, locked: false } }))
    const [picked] = objectsAt(unlocked, screen)
    cancelGesture()
    if (picked) onPick(picked.object.id)
    else notify('There is no object there.')
    return true
  }

  const dismiss = notify(`Click an object for “${purpose}”.`, {
    action: { label: 'Cancel', run: () => void cancelGesture() },
  })
  beginGesture(() => {
    dismiss()
    if (useStage.getState().takePress === takePress) useStage.setState({ takePress: null })
  })
  useStage.setState({ takePress })
}
