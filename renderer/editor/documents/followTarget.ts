import type { Layer } from '../../../shared/level/layer'
import type { Editor } from '../Editor'
import { documentsState } from './Documents'
import { targetLayer, type LevelDocument } from './levelDocument'

/** Tells of each change of the layer that is worked on, whether another was chosen or another tab came up. */
export function followTarget(
  editor: Editor,
  listener: (layer: Layer | undefined, isOtherTab: boolean) => void,
): void {
  let last: Pick<LevelDocument, 'id' | 'target'> | undefined
  editor.watch(documentsState, () => {
    const { id, target } = editor.document
    if (last?.id === id && last.target === target) return
    const isOtherTab = last?.id !== id
    last = { id, target }
    listener(targetLayer(editor.document), isOtherTab)
  })
}
