import { findLayer } from '../../../shared/level/layerTree'
import { runCommand } from '../../registry/registry'
import { activeDocument, currentLevel } from '../../state/documents'
import { chooseNextTarget, chooseTarget, chosenLayer, listedTargets } from './layerActions'
import { setFolded, useLayerList } from './layerList'

/** Folds an open group; from anything else, goes to the group around it. */
function foldOrLeave(): void {
  const layer = chosenLayer()
  if (!layer) return
  const { id } = activeDocument()
  const isOpen = layer.type === 'group' && !useLayerList.getState().folded.get(id)?.includes(layer.id)
  const group = findLayer(currentLevel(), layer.id)?.groups.at(-1)
  if (isOpen) setFolded(id, [layer.id], true)
  else if (group) chooseTarget(group.id)
}

function unfold(): void {
  const layer = chosenLayer()
  if (layer) setFolded(activeDocument().id, [layer.id], false)
}

/** What the plain keys do while the layer list has the focus. */
export const LAYER_TREE_KEYS: ReadonlyMap<string, () => unknown> = new Map<string, () => unknown>([
  ['ArrowUp', () => chooseNextTarget(-1)],
  ['ArrowDown', () => chooseNextTarget(1)],
  ['ArrowLeft', foldOrLeave],
  ['ArrowRight', unfold],
  ['Home', () => chooseTarget(listedTargets()[0]!)],
  ['End', () => chooseTarget(listedTargets().at(-1)!)],
  ['Enter', () => runCommand('layer.rename')],
  [' ', () => runCommand('layer.hide')],
  ['Delete', () => runCommand('layer.delete')],
  ['Backspace', () => runCommand('layer.delete')],
])
