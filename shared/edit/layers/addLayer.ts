import { createTileLayer } from '../../level/createLevel'
import { layerDefaults, type Layer } from '../../level/layer'
import { allLayers } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { numberedName } from '../../numberedName'
import { insertLayer, type LayerPlace } from './layerPlace'

const NAMES = { tiles: 'Tiles', objects: 'Objects', image: 'Image', group: 'Group' }

/** `name`, or the first of `name 2`, `name 3`, … that no layer has, nor any of `others`. */
export function freeLayerName(level: Level, name: string, others: readonly { name: string }[] = []): string {
  const taken = [...allLayers(level).map(({ layer }) => layer), ...others].map((each) => each.name)
  return numberedName(taken, name)
}

function emptyLayer(level: Level, type: Layer['type']): Layer {
  const base = layerDefaults(level.nextLayerId, freeLayerName(level, NAMES[type]))
  switch (type) {
    case 'tiles':
      return createTileLayer(base.id, base.name, level)
    case 'objects':
      return { ...base, type, objects: [], drawOrder: 'topdown' }
    case 'image':
      return { ...base, type, image: null, repeatX: false, repeatY: false }
    case 'group':
      return { ...base, type, layers: [] }
  }
}

/** The new layer's id is the `nextLayerId` of the level passed in. */
export function addLayer(level: Level, type: Layer['type'], place: LayerPlace): Level {
  return insertLayer({ ...level, nextLayerId: level.nextLayerId + 1 }, emptyLayer(level, type), place)
}
