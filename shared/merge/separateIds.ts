import type { Layer } from '../level/layer'
import { allLayers, layersOfType, mapLayers } from '../level/layerTree'
import type { Level } from '../level/level'
import type { Annotated, PropertyValue } from '../level/property'
import { mapSides, type Sides } from './conflict'
import { sameContent } from './sameContent'

/** New ids for what they added under an id that we also gave to something new and different. */
function freshIds<T extends { id: number }>(items: Sides<readonly T[]>, nextId: number): Map<number, number> {
  const inBase = new Map(items.base.map((item) => [item.id, item]))
  const ours = new Map(items.ours.map((item) => [item.id, item]))
  const kindOf = (item: T): unknown => ('type' in item ? item.type : null)
  const clashing = items.theirs.filter((their) => {
    const [was, our] = [inBase.get(their.id), ours.get(their.id)]
    return was ? kindOf(was) !== kindOf(their) : our && !sameContent(our, their)
  })
  return new Map(clashing.map(({ id }, i) => [id, nextId + i]))
}

function withReferences<T extends Annotated>(owner: T, ids: ReadonlyMap<number, number>): T {
  const follow = <V extends PropertyValue>(property: V): V => {
    if (property.type === 'object')
      return { ...property, value: ids.get(property.value as number) ?? property.value }
    return Array.isArray(property.value) ? { ...property, value: property.value.map(follow) } : property
  }
  return { ...owner, properties: owner.properties.map(follow) }
}

/** Their level, renumbered so that an id which both sides have names the same layer or object. */
export function separateIds(levels: Sides<Level>): Level {
  const { ours, theirs } = levels
  const nextLayerId = Math.max(ours.nextLayerId, theirs.nextLayerId)
  const nextObjectId = Math.max(ours.nextObjectId, theirs.nextObjectId)
  const layerIds = freshIds(
    mapSides(levels, (level) => allLayers(level).map(({ layer }) => layer)),
    nextLayerId,
  )
  const objectsOf = (level: Level, side: keyof Sides<Level>) =>
    layersOfType(level, 'objects').flatMap(({ layer }) => {
      const home = (side === 'theirs' && layerIds.get(layer.id)) || layer.id
      return layer.objects.map((object) => ({ ...object, home }))
    })
  const objectIds = freshIds(mapSides(levels, objectsOf), nextObjectId)
  const renumber = (layer: Layer): Layer => {
    const renumbered = { ...withReferences(layer, objectIds), id: layerIds.get(layer.id) ?? layer.id }
    if (renumbered.type !== 'objects') return renumbered
    const objects = renumbered.objects.map((object) => ({
      ...withReferences(object, objectIds),
      id: objectIds.get(object.id) ?? object.id,
    }))
    return { ...renumbered, objects }
  }
  return {
    ...withReferences(theirs, objectIds),
    layers: mapLayers(theirs.layers, renumber),
    nextLayerId: nextLayerId + layerIds.size,
    nextObjectId: nextObjectId + objectIds.size,
  }
}
