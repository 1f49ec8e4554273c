import { tileGridsOf } from '../../shared/level/grids'
import { findLayer, layersOfType } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import type { Editor } from '../editor/Editor'
import { notify } from '../widgets/notify'

/** A thing that wouldn't work on the chosen layer goes to another, and a stroke that did so says where. */
export function explainLanding(editor: Editor, painted: Level): void {
  const { target, level, id } = editor.document
  const chosen = target !== 'auto' && findLayer(level, target)?.layer
  if (!chosen || !editor.tools.active.takesPaint) return
  const before = tileGridsOf(level)
  const other = layersOfType(painted, 'tiles').find(
    ({ layer }) => layer.auto === 'things' && layer.id !== target && layer.cells !== before.get(layer.id),
  )?.layer
  if (!other) return
  notify(`It went on “${other.name}”, since it wouldn’t work on “${chosen.name}”.`, {
    action: { label: 'Choose that layer', run: () => editor.documents.update({ target: other.id }, id) },
  })
}
