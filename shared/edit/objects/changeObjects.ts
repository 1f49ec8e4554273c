import type { ObjectLayer } from '../../level/layer'
import { findLayer, layersOfType, mapLayers, type PlacedLayer } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import type { Role } from '../../level/role'
import { mapSame } from '../../plainValues'
import { addLayer } from '../layers/addLayer'
import { placeAtTop } from '../layers/layerPlace'
import { isEditable, refuseUnlessEditable, type PaintTarget } from '../layers/targetLayers'
import { objectsById } from './findObjects'
import { pathIdOf, travelOf, withListedPathMoved, withOwnPaths } from './ownPaths'

type Objects = readonly LevelObject[]

/** Every edit of objects ends here, so this is where locked and hidden layers are refused. */
export function changeObjectLists(level: Level, change: (layer: ObjectLayer) => Objects): Level {
  const layers = mapLayers(level.layers, (layer) => {
    if (layer.type !== 'objects') return layer
    const objects = change(layer)
    const same = objects.length === layer.objects.length && objects.every((o, i) => o === layer.objects[i])
    if (same) return layer
    refuseUnlessEditable(findLayer(level, layer.id)!)
    return { ...layer, objects }
  })
  return layers === level.layers ? level : { ...level, layers }
}

/** A lift or a monster that has been moved takes its path along, unless that is shared, or was changed as well. */
function withPathsMoved(
  before: Level,
  after: Level,
  moves: readonly (readonly [LevelObject, LevelObject])[],
  changed: ReadonlySet<number>,
): Level {
  if (moves.length === 0) return after
  const own = new Set(
    withOwnPaths(
      before,
      moves.map(([{ id }]) => id),
    ),
  )
  const travels = new Map(moves.map(([from, to]) => [pathIdOf(before, from), travelOf(before, from, to)]))
  return changeObjectLists(after, ({ objects }) =>
    mapSame(objects, (path) => {
      const by = travels.get(path.id)
      const follows =
        by &&
        own.has(path.id) &&
        !changed.has(path.id) &&
        isEditable(objectsById(before).get(path.id)!.placed)
      return follows ? { ...path, x: path.x + by.x, y: path.y + by.y } : path
    }),
  )
}

export function changeObjects(
  level: Level,
  ids: readonly number[],
  change: (object: LevelObject) => LevelObject,
): Level {
  const wanted = new Set(ids)
  const moves: [from: LevelObject, to: LevelObject][] = []
  const changed = changeObjectLists(level, ({ objects }) =>
    mapSame(objects, (from) => {
      if (!wanted.has(from.id)) return from
      const to = change(from)
      const isMoved =
        (to.x !== from.x || to.y !== from.y) && to.width === from.width && to.height === from.height
      if (isMoved && pathIdOf(level, from)) moves.push([from, to])
      return isMoved ? withListedPathMoved(level, from, to) : to
    }),
  )
  return withPathsMoved(level, changed, moves, wanted)
}

/** Puts each in the place of the object with its id. */
export function replaceObjects(level: Level, objects: Objects): Level {
  const byId = new Map(objects.map((object) => [object.id, object]))
  return changeObjects(level, [...byId.keys()], ({ id }) => byId.get(id)!)
}

/** References to them stay, and show as missing, so that nothing else changes unseen. */
export function removeObjects(level: Level, ids: readonly number[]): Level {
  const unwanted = new Set(ids)
  return changeObjectLists(level, ({ objects }) => objects.filter(({ id }) => !unwanted.has(id)))
}

/** As the designer means it: a lift's or a monster's own path goes too. */
export function deleteObjects(level: Level, ids: readonly number[]): Level {
  return removeObjects(level, withOwnPaths(level, ids))
}

/** Their ids must be new to the level. */
export function addObjects(level: Level, layerId: number, added: Objects): Level {
  const nextObjectId = added.reduce((next, { id }) => Math.max(next, id + 1), level.nextObjectId)
  const changed = changeObjectLists(level, ({ id, objects }) =>
    id === layerId ? [...objects, ...added] : objects,
  )
  return changed === level ? level : { ...changed, nextObjectId }
}

/**
 * The target if it holds objects, else the topmost object layer that can be edited, else the topmost. An object that
 * is to have a role passes by the layers that would override it.
 */
function objectLayerFor(level: Level, target: PaintTarget, role: Role): PlacedLayer<ObjectLayer> | undefined {
  const layers = layersOfType(level, 'objects').filter(
    (placed) => role === 'none' || (placed.role ?? role) === role,
  )
  return layers.find(({ layer }) => layer.id === target) ?? layers.findLast(isEditable) ?? layers.at(-1)
}

/** The layer that new objects go on, made if the level has none. Throws a `Refusal` if it can't be edited. */
export function withObjectLayer(
  level: Level,
  target: PaintTarget,
  role: Role = 'none',
): { level: Level; placed: PlacedLayer<ObjectLayer> } {
  const placed = objectLayerFor(level, target, role)
  if (!placed) return withObjectLayer(addLayer(level, 'objects', placeAtTop(level, null)), target, role)
  refuseUnlessEditable(placed)
  return { level, placed }
}
