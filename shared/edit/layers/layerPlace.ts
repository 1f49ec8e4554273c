import { InputError } from '../../InputError'
import { roomProblem } from '../../level/cellLimit'
import type { Layer, TileLayer } from '../../level/layer'
import { allLayers, findLayer, layersOfType, updateLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { formatCount, LIMITS } from '../../level/limits'

/** A gap among a group's layers, or the level's own when `groupId` is `null`. Index 0 is the bottom. */
export interface LayerPlace {
  readonly groupId: number | null
  readonly index: number
}

export function layersIn(level: Level, groupId: number | null): readonly Layer[] {
  const group = groupId === null ? undefined : findLayer(level, groupId)?.layer
  return group?.type === 'group' ? group.layers : level.layers
}

export function placeBelow(level: Level, id: number): LayerPlace {
  const groupId = findLayer(level, id)?.groups.at(-1)?.id ?? null
  return { groupId, index: layersIn(level, groupId).findIndex((layer) => layer.id === id) }
}

export function placeAbove(level: Level, id: number): LayerPlace {
  const { groupId, index } = placeBelow(level, id)
  return { groupId, index: index + 1 }
}

export function placeAtTop(level: Level, groupId: number | null): LayerPlace {
  return { groupId, index: layersIn(level, groupId).length }
}

/** Above the topmost tile layer that passes, or at the top if none does. */
export function placeOverTiles(level: Level, passes: (layer: TileLayer) => boolean): LayerPlace {
  const under = layersOfType(level, 'tiles').findLast(({ layer }) => passes(layer))
  return under ? placeAbove(level, under.layer.id) : placeAtTop(level, null)
}

function spliceLayers(level: Level, { groupId, index }: LayerPlace, count: number, ...added: Layer[]): Level {
  const spliced = layersIn(level, groupId).toSpliced(index, count, ...added)
  if (groupId === null) return { ...level, layers: spliced }
  return updateLayer(level, groupId, (group) => Object.assign(group, { layers: spliced }))
}

function limitProblem(level: Level): string | null {
  if (allLayers(level).length > LIMITS.layers)
    return `a level holds at most ${formatCount(LIMITS.layers)} layers`
  if (layersOfType(level, 'group').some(({ groups }) => groups.length >= LIMITS.groupDepth)) {
    return `groups nest at most ${LIMITS.groupDepth} deep`
  }
  return roomProblem(level)
}

/** Every way of adding or moving a layer ends here, so this is where the limits are kept. */
export function insertLayer(level: Level, layer: Layer, place: LayerPlace): Level {
  const result = spliceLayers(level, place, 0, layer)
  const problem = limitProblem(result)
  if (problem) throw new InputError(`There is no room for “${layer.name}”: ${problem}.`)
  return result
}

export function removeLayer(level: Level, id: number): Level {
  return findLayer(level, id) ? spliceLayers(level, placeBelow(level, id), 1) : level
}
