import { findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import {
  insertLayer,
  layersIn,
  placeAbove,
  placeAtTop,
  placeBelow,
  removeLayer,
  type LayerPlace,
} from './layerPlace'

/** A group can't go inside itself. */
function canMoveLayer(level: Level, id: number, { groupId }: LayerPlace): boolean {
  return (
    groupId === null ||
    (groupId !== id && !findLayer(level, groupId)?.groups.some((group) => group.id === id))
  )
}

/** `place` counts the layers as they stand before the move. */
export function moveLayer(level: Level, id: number, place: LayerPlace): Level {
  const layer = findLayer(level, id)?.layer
  if (!layer || !canMoveLayer(level, id, place)) return level
  const from = placeBelow(level, id)
  const isSameGroup = from.groupId === place.groupId
  const index = isSameGroup && from.index < place.index ? place.index - 1 : place.index
  if (isSameGroup && index === from.index) return level
  return insertLayer(removeLayer(level, id), layer, { ...place, index })
}

/** One step up (1) or down (-1) the list, into and out of groups. `null` at either end. */
export function nextPlace(level: Level, id: number, direction: 1 | -1): LayerPlace | null {
  const { groupId, index } = placeBelow(level, id)
  const neighbour = layersIn(level, groupId)[index + direction]
  if (neighbour?.type === 'group') {
    return direction > 0 ? { groupId: neighbour.id, index: 0 } : placeAtTop(level, neighbour.id)
  }
  const passed = neighbour?.id ?? groupId
  return passed === null ? null : (direction > 0 ? placeAbove : placeBelow)(level, passed)
}
