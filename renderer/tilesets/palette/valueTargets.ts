/** Values go on value layers and tiles don't, so the paint and the target each follow the other. */
import { makeCell, slotOf, type Cell } from '../../../shared/level/cell'
import { isPlainTiles } from '../../../shared/level/layer'
import { layersOfType } from '../../../shared/level/layerTree'
import { valueLayersOf, valuesOf, valueTilesetOf } from '../../../shared/level/values'
import { followTarget } from '../../editor/documents/followTarget'
import { targetLayer } from '../../editor/documents/levelDocument'
import { hasAutoLayers } from '../../editor/documents/reconcile'
import type { Editor } from '../../editor/Editor'
import { choiceOf, chooseTiles, currentPaint } from '../../painting/brush'

export function aimAtLayerFor(editor: Editor, cell: Cell): void {
  const { level } = editor
  const target = targetLayer(editor.document)
  const holders = valueLayersOf(level).filter(({ values }) => values === slotOf(cell))
  if (holders.length > 0) {
    if (!holders.some((layer) => layer === target)) editor.documents.update({ target: holders.at(-1)!.id })
  } else if (target?.type === 'tiles' && !isPlainTiles(target)) {
    const plain = layersOfType(level, 'tiles').findLast(({ layer }) => isPlainTiles(layer))
    const to = hasAutoLayers(level) ? 'auto' : plain?.layer.id
    if (to !== undefined) editor.documents.update({ target: to })
  }
}

export function followValueTarget(editor: Editor): void {
  followTarget(editor, (layer) => {
    const { level } = editor
    const tileset = layer?.type === 'tiles' ? valueTilesetOf(level, layer) : undefined
    const [first] = tileset ? valuesOf(tileset) : []
    if (!tileset || !first) return
    const [held] = choiceOf(currentPaint(editor), level).cells
    if (held === undefined || slotOf(held) !== tileset.slot)
      chooseTiles(editor, [[makeCell(tileset.slot, first.id)]], { random: false })
  })
}
