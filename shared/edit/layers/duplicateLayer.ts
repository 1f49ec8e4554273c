import type { Layer } from '../../level/layer'
import { allLayers, allObjects, findLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import { relinked } from '../../level/property'
import { withLayersRenamed } from '../../level/rules'
import { freeLayerName } from './addLayer'
import { insertLayer, placeAbove } from './layerPlace'

/**
 * Puts a copy above a layer, with the id `nextLayerId`. All that it holds gets fresh ids, and a copied switch
 * opens the copied door. Auto keeps painting on the original.
 */
export function duplicateLayer(level: Level, id: number): Level {
  const original = findLayer(level, id)?.layer
  if (!original) return level
  let { nextLayerId, nextObjectId } = level
  const objects = allObjects({ layers: [original] })
  const ids = new Map(objects.map((object) => [object.id, nextObjectId++]))
  const newId = (old: number): number => ids.get(old) ?? old

  const layerIds = new Map(allLayers({ layers: [original] }).map(({ layer }) => [layer.id, nextLayerId++]))

  function copyOf(layer: Layer): Layer {
    const copy = {
      ...withLayersRenamed(relinked(layer, newId), (old) => layerIds.get(old) ?? old),
      id: layerIds.get(layer.id)!,
    }
    if (copy.type === 'tiles') delete copy.auto
    if (copy.type === 'group') copy.layers = copy.layers.map(copyOf)
    if (copy.type === 'objects') {
      copy.objects = copy.objects.map((object) => ({ ...relinked(object, newId), id: newId(object.id) }))
    }
    return copy
  }

  const copy = { ...copyOf(original), name: freeLayerName(level, `${original.name} copy`) }
  return insertLayer({ ...level, nextLayerId, nextObjectId }, copy, placeAbove(level, id))
}
