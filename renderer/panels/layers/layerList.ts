import { create } from 'zustand'
import { placeAbove, placeAtTop, placeBelow, type LayerPlace } from '../../../shared/edit/layers/layerPlace'
import type { Layer } from '../../../shared/level/layer'
import { findLayer, type PlacedLayer } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'

interface LayerList {
  /** The ids of folded groups, by document. */
  readonly folded: ReadonlyMap<string, readonly number[]>
  readonly renamingId: number | null
  readonly settingsOpen: boolean
}

export const useLayerList = create<LayerList>(() => ({
  folded: new Map(),
  renamingId: null,
  settingsOpen: false,
}))

export function setFolded(documentId: string, groupIds: readonly number[], fold: boolean): void {
  const { folded } = useLayerList.getState()
  const others = (folded.get(documentId) ?? []).filter((id) => !groupIds.includes(id))
  useLayerList.setState({ folded: new Map(folded).set(documentId, fold ? [...others, ...groupIds] : others) })
}

/** The layers as the list shows them: topmost first, each open group above its own. */
export function listedLayers(level: Level, foldedIds: readonly number[]): PlacedLayer[] {
  const list = (layers: readonly Layer[]): PlacedLayer[] =>
    layers
      .toReversed()
      .flatMap((layer) => [
        findLayer(level, layer.id)!,
        ...(layer.type === 'group' && !foldedIds.includes(layer.id) ? list(layer.layers) : []),
      ])
  return list(level.layers)
}

export interface Drop {
  readonly place: LayerPlace
  /** The row that shows the mark, and where. */
  readonly rowId: number
  readonly side: 'above' | 'below' | 'inside'
  readonly depth: number
}

/** Where a layer would land if let go `position` rows from the top of `rows`. */
export function dropAt(level: Level, rows: readonly PlacedLayer[], position: number): Drop {
  const index = Math.max(0, Math.floor(position))
  if (index >= rows.length) {
    return { place: { groupId: null, index: 0 }, rowId: rows.at(-1)!.layer.id, side: 'below', depth: 0 }
  }
  const { layer, groups } = rows[index]!
  const within = position - index
  const row = { rowId: layer.id, depth: groups.length }
  const isGroup = layer.type === 'group'
  const isOpen = rows[index + 1]?.groups.at(-1) === layer
  if (within < (isGroup ? 0.25 : 0.5)) return { ...row, side: 'above', place: placeAbove(level, layer.id) }
  if (isGroup && (isOpen || within < 0.75))
    return { ...row, side: 'inside', place: placeAtTop(level, layer.id) }
  return { ...row, side: 'below', place: placeBelow(level, layer.id) }
}
