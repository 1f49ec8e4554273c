import { placeAbove, placeAtTop, placeBelow, type LayerPlace } from '../../shared/edit/layers/layerPlace'
import type { Level } from '../../shared/level/level'
import type { Row } from './layerRows'

export interface Drop {
  readonly place: LayerPlace
  /** The row that shows the mark, and where. */
  readonly rowIndex: number
  readonly side: 'above' | 'below' | 'inside'
  readonly depth: number
}

/** Where a layer would land if let go `position` rows from the top of `rows`. */
export function dropAt(level: Level, rows: readonly Row[], position: number): Drop {
  const rowIndex = Math.max(rows[0]!.placed ? 0 : 1, Math.floor(position))
  const placed = rows[rowIndex]?.placed
  if (!placed)
    return { place: { groupId: null, index: 0 }, rowIndex: rows.length - 1, side: 'below', depth: 0 }
  const { layer, groups } = placed
  const within = rows[rowIndex]!.object ? 1 : position - rowIndex
  const row = { rowIndex, depth: groups.length }
  const isGroup = layer.type === 'group'
  const isOpen = rows[rowIndex + 1]?.placed?.groups.at(-1) === layer
  if (within < (isGroup ? 0.25 : 0.5)) return { ...row, side: 'above', place: placeAbove(level, layer.id) }
  if (isGroup && (isOpen || within < 0.75))
    return { ...row, side: 'inside', place: placeAtTop(level, layer.id) }
  const lastOfLayer = rows.findLastIndex((each) => each.placed === placed)
  return { ...row, rowIndex: lastOfLayer, side: 'below', place: placeBelow(level, layer.id) }
}
