import type { Layer } from '../../level/layer'
import { findLayer, layersOfType } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Annotated, PropertyValue } from '../../level/property'
import { freeLayerName } from './addLayer'
import { insertLayer, placeAbove } from './layerPlace'

type NewIds = ReadonlyMap<number, number>

function relinkValue<Value extends PropertyValue>(property: Value, ids: NewIds): Value {
  if (property.type === 'object') return { ...property, value: ids.get(property.value) ?? property.value }
  if (property.type !== 'class' && property.type !== 'list') return property
  return { ...property, value: property.value.map((member) => relinkValue(member, ids)) }
}

function relink<Owner extends Annotated>(owner: Owner, ids: NewIds): Owner {
  return { ...owner, properties: owner.properties.map((property) => relinkValue(property, ids)) }
}

/**
 * Puts a copy above a layer, with the id `nextLayerId`. All that it holds gets fresh ids, and a copied switch
 * opens the copied door. Auto keeps painting on the original.
 */
export function duplicateLayer(level: Level, id: number): Level {
  const original = findLayer(level, id)?.layer
  if (!original) return level
  let { nextLayerId, nextObjectId } = level
  const objects = layersOfType({ layers: [original] }, 'objects').flatMap(({ layer }) => layer.objects)
  const ids = new Map(objects.map((object) => [object.id, nextObjectId++]))

  function copyOf(layer: Layer): Layer {
    const copy = { ...relink(layer, ids), id: nextLayerId++ }
    if (copy.type === 'tiles') delete copy.auto
    if (copy.type === 'group') copy.layers = copy.layers.map(copyOf)
    if (copy.type === 'objects') {
      copy.objects = copy.objects.map((object) => ({ ...relink(object, ids), id: ids.get(object.id)! }))
    }
    return copy
  }

  const copy = { ...copyOf(original), name: freeLayerName(level, `${original.name} copy`) }
  return insertLayer({ ...level, nextLayerId, nextObjectId }, copy, placeAbove(level, id))
}
