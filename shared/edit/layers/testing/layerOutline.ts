import { createLevel, createTileLayer } from '../../../level/createLevel'
import { layerDefaults } from '../../../level/layer'
import { allLayers } from '../../../level/layerTree'

const SIZE = { width: 2, height: 2 }

/** A level whose layers are named by an outline, bottom first: `['a', { g: ['b'] }]`. */
export function levelFromOutline(outline) {
  let nextLayerId = 1
  const layerOf = (entry) => {
    if (typeof entry === 'string') return createTileLayer(nextLayerId++, entry, SIZE)
    const [[name, inner]] = Object.entries(entry)
    return { ...layerDefaults(nextLayerId++, name), type: 'group', layers: inner.map(layerOf) }
  }
  const layers = outline.map(layerOf)
  return createLevel({ ...SIZE, layers, nextLayerId })
}

export function outlineOf({ layers }) {
  return layers.map((layer) => (layer.type === 'group' ? { [layer.name]: outlineOf(layer) } : layer.name))
}

export function idOf(level, name) {
  return allLayers(level).find(({ layer }) => layer.name === name).layer.id
}
