import { mapLayers, mapObjects } from '../level/layerTree'
import type { Level } from '../level/level'
import { withLayersRenamed } from '../level/rules'
import { mapLinks, type Link } from './links'

export type NewIds = ReadonlyMap<number, number>

const clearOf = (ids: NewIds, next: number): number =>
  [...ids.values()].reduce((highest, id) => Math.max(highest, id + 1), next)

export function renumberLayers(level: Level, ids: NewIds): Level {
  const layers = mapLayers(level.layers, (layer) => {
    const id = ids.get(layer.id) ?? layer.id
    const moved = id === layer.id ? layer : { ...layer, id }
    return withLayersRenamed(moved, (old) => ids.get(old) ?? old)
  })
  return { ...level, layers, nextLayerId: clearOf(ids, level.nextLayerId) }
}

/** The links that `follows` picks go along with their objects. */
export function renumberObjects(level: Level, ids: NewIds, follows = ({ isSure }: Link) => isSure): Level {
  if ([...ids].every(([from, to]) => from === to)) return level
  const relinked = mapLinks(level, (link) =>
    ids.has(link.target) && follows(link) ? ids.get(link.target)! : link.target,
  )
  const renumbered = mapObjects(relinked, (object) => ({ ...object, id: ids.get(object.id) ?? object.id }))
  return { ...renumbered, nextObjectId: clearOf(ids, level.nextObjectId) }
}
