import { pixelsOfRoute } from '../../../edit/objects/motionEdits'
import { pathIdOf } from '../../../edit/objects/ownPaths'
import { setProperty } from '../../../edit/objects/propertyList'
import type { ObjectLayer } from '../../../level/layer'
import { allObjects, mapLayers } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import { POINT_CLASS, type PropertyValue } from '../../../level/property'
import { PATH_PROPERTY } from '../../../level/thingMotion'
import { objectThings } from '../../../level/things'

function pointAt(x: number, y: number): PropertyValue {
  const value = [
    { name: 'cx', type: 'int', value: Math.floor(x) },
    { name: 'cy', type: 'int', value: Math.floor(y) },
  ] as const
  return { type: 'class', typeName: POINT_CLASS, value }
}

/** LDtk has no lines, and holds a path as a list of the cells of its entity's layer. */
export function withPathsAsPoints(level: Level, cellSizeOf: (layer: ObjectLayer) => number): Level {
  const paths = new Set(allObjects(level).flatMap((object) => pathIdOf(level, object) ?? []))
  if (paths.size === 0) return level
  const things = new Map(objectThings(level).map((thing) => [thing.objectId, thing]))
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'objects') return layer
    const side = cellSizeOf(layer)
    const objects = layer.objects
      .filter(({ id }) => !paths.has(id))
      .map((object) => {
        if (pathIdOf(level, object) === undefined) return object
        const thing = things.get(object.id)
        const value = (thing ? pixelsOfRoute(level, thing) : []).map(({ x, y }) =>
          pointAt(x / side, y / side),
        )
        return {
          ...object,
          properties: setProperty(object.properties, { name: PATH_PROPERTY, type: 'list', value }),
        }
      })
    return { ...layer, objects }
  })
  return { ...level, layers }
}
