import { objectsById } from '../../../edit/objects/findObjects'
import { pixelsOfRoute } from '../../../edit/objects/motionEdits'
import { pathIdOf } from '../../../edit/objects/ownPaths'
import { minus, tidy } from '../../../edit/objects/pointMaths'
import { setProperty } from '../../../edit/objects/propertyList'
import type { ObjectLayer } from '../../../level/layer'
import { allObjects, layersOfType, mapLayers } from '../../../level/layerTree'
import type { Level } from '../../../level/level'
import { POINT_CLASS, type PropertyValue } from '../../../level/property'
import { PATH_PROPERTY } from '../../../level/thingMotion'
import { objectThings } from '../../../level/things'
import type { Losses } from './Losses'

type CellSizeOf = (layer: ObjectLayer) => number

function pointAt(x: number, y: number): PropertyValue {
  const value = [
    { name: 'cx', type: 'int', value: Math.floor(x) },
    { name: 'cy', type: 'int', value: Math.floor(y) },
  ] as const
  return { type: 'class', typeName: POINT_CLASS, value }
}

/** LDtk has no lines, and holds a path as a list of the cells of its entity's layer. */
export function withPathsAsPoints(level: Level, cellSizeOf: CellSizeOf): Level {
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

/** What a list of cells can't hold of a line. */
export function notePathLosses(level: Level, cellSizeOf: CellSizeOf, losses: Losses): void {
  const things = new Map(objectThings(level).map((thing) => [thing.objectId, thing]))
  const paths = new Set<number>()
  for (const { layer } of layersOfType(level, 'objects')) {
    for (const object of layer.objects) {
      const [pathId, thing] = [pathIdOf(level, object), things.get(object.id)]
      if (pathId === undefined) continue
      paths.add(pathId)
      if (!thing) losses.count('path of a thing outside its level', 'paths of things outside their level')
      const pixels = thing ? pixelsOfRoute(level, thing) : []
      const offsets = pixels.map((pixel) => minus(pixel, pixels[0]!)).flatMap(({ x, y }) => [x, y])
      if (offsets.some((offset) => !Number.isInteger(tidy(offset / cellSizeOf(layer)))))
        losses.count(
          "path's exact points (it goes by whole cells)",
          "paths' exact points (they go by whole cells)",
        )
    }
  }
  for (const id of paths) {
    const { name, className, properties } = objectsById(level).get(id)!.object
    if (name || className || properties.length > 0)
      losses.count("path's name, type and properties", "paths' names, types and properties")
  }
}
