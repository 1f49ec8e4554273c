import { Refusal } from '../../shared/edit/layers/targetLayers'
import type { Layer } from '../../shared/level/layer'
import { updateLayer } from '../../shared/level/layerTree'
import { notify } from '../widgets/notify'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import type { Editor } from './Editor'

function remedyFor(editor: Editor, { id, locked }: Layer): { label: string; run: () => void } {
  const label = locked ? 'Unlock' : 'Show'
  const documentId = editor.document.id
  const run = (): void => {
    if (editor.document.id !== documentId) return
    editor.edit(`${label} layer`, (level) =>
      updateLayer(level, id, (layer) => {
        if (locked) layer.locked = false
        else layer.visible = true
      }),
    )
  }
  return { label, run }
}

/** Says why a layer took no tiles, with a button to put that right. Anything else is reported as an error. */
export function reportRefusal(editor: Editor, error: unknown): void {
  if (error instanceof Refusal)
    notify(error.message, { action: error.obstacle && remedyFor(editor, error.obstacle) })
  else reportError(error, LAST_EDIT)
}

/** Gives `null` if the work was refused. */
export function attempt<T>(editor: Editor, work: () => T): T | null {
  try {
    return work()
  } catch (error) {
    reportRefusal(editor, error)
    return null
  }
}
