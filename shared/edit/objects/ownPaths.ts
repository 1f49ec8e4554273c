/** A lift's or a monster's path is another object, which goes along with it. */
import type { Point } from '../../level/geometry'
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { roleOfObject } from '../../level/objectClass'
import { hasPoints } from '../../level/objectOutline'
import { objectCentre } from '../../level/objectPosition'
import type { Property } from '../../level/property'
import { remembered } from '../../level/remembered'
import { followsPath, PATH_PROPERTY } from '../../level/thingMotion'
import { withPointsMoved } from './cellPoints'
import { objectsById } from './findObjects'
import { newPolyObject } from './newObjects'
import { minus, ORIGIN, plus, tidyPoint } from './pointMaths'
import { movedObject, wrappedObject } from './transformObjects'

function namedPathId({ id, properties }: LevelObject): number | undefined {
  const link = properties.find(({ name }) => name === PATH_PROPERTY)
  return link?.type === 'object' && link.level === undefined && link.value !== id ? link.value : undefined
}

/** The id of the line that an object follows. */
export function pathIdOf(level: Level, object: LevelObject): number | undefined {
  const pathId = namedPathId(object)
  if (pathId === undefined) return undefined
  const [found, path] = [objectsById(level).get(object.id), objectsById(level).get(pathId)]
  const follows = found && followsPath(roleOfObject(level, found.object, found.placed.role))
  return follows && path && hasPoints(path.object) ? pathId : undefined
}

function pathsOf(level: Level, ids: readonly number[]): Set<number> {
  const objects = objectsById(level)
  return new Set(ids.flatMap((id) => (objects.has(id) && pathIdOf(level, objects.get(id)!.object)) || []))
}

const followersIn = remembered<Level, Map<number, LevelObject>>()

/** The first lift or monster that follows a line. That of a `listedLine` has the same id, but for its sign. */
export function followerOf(level: Level, lineId: number): LevelObject | undefined {
  if (lineId < 0) return objectsById(level).get(-lineId)?.object
  const byLine = (): Map<number, LevelObject> =>
    new Map(
      allObjects(level)
        .toReversed()
        .flatMap((each) => {
          const id = pathIdOf(level, each)
          return id === undefined ? [] : [[id, each]]
        }),
    )
  return followersIn(level, [], byLine).get(lineId)
}

/** Its path, where that is a point or a list of points, as it is in LDtk. */
function listedPathOf(level: Level, object: LevelObject): Property | undefined {
  const path = object.properties.find(({ name }) => name === PATH_PROPERTY)
  if (path?.type !== 'list' && path?.type !== 'class') return undefined
  const role = roleOfObject(level, object, objectsById(level).get(object.id)?.placed.role)
  return followsPath(role) ? path : undefined
}

export const hasPath = (level: Level, object: LevelObject): boolean =>
  (pathIdOf(level, object) ?? listedPathOf(level, object)) !== undefined

/** A listed path as a line that is in no layer, so that it can be reshaped as one. Its follower is one more point. */
export function listedLine(level: Level, object: LevelObject): LevelObject | undefined {
  const path = listedPathOf(level, object)
  if (!path) return undefined
  const pixels: Point[] = []
  withPointsMoved(level, { properties: [path] }, ({ x, y }) => {
    pixels.push({ x, y })
    return null
  })
  return { ...newPolyObject(level, 'polyline', [...pixels, objectCentre(level, object)]), id: -object.id }
}

/** `to` with the listed path of `from`, each point of which is where `place` says. */
export function withListedPath(
  level: Level,
  from: LevelObject,
  to: LevelObject,
  place: (pixel: Point, index: number) => Point,
): LevelObject {
  const path = listedPathOf(level, from)
  if (!path) return to
  let index = 0
  const { properties } = withPointsMoved(level, { properties: [path] }, (point) => ({
    ...point,
    ...place(point, index++),
  }))
  return { ...to, properties: to.properties.map((each) => (each.name === path.name ? properties[0]! : each)) }
}

/** How far its path must go to keep up with an object. A turn moves an object's position, but not its centre. */
export const travelOf = (level: Level, from: LevelObject, to: LevelObject): Point =>
  from.rotation === to.rotation
    ? minus(to, from)
    : tidyPoint(minus(objectCentre(level, to), objectCentre(level, from)))

/** A moved object with its listed path moved too, unless that was changed as well. */
export function withListedPathMoved(level: Level, from: LevelObject, to: LevelObject): LevelObject {
  if (!to.properties.some((each) => each.name === PATH_PROPERTY && from.properties.includes(each))) return to
  return withListedPath(level, from, to, (pixel) => plus(pixel, travelOf(level, from, to)))
}

/** Brings objects that have crossed the seam back into the level. A path goes round only with its follower. */
export function wrappedWithPaths(level: Level, objects: readonly LevelObject[]): LevelObject[] {
  const wrapped = objects.map((object) => wrappedObject(level, object))
  const travels = new Map(objects.map((each, i) => [namedPathId(each), minus(wrapped[i]!, each)]))
  return objects.map((object, i) => {
    const isPath = hasPoints(object) && (travels.has(object.id) || followerOf(level, object.id))
    return isPath ? movedObject(object, travels.get(object.id) ?? ORIGIN) : wrapped[i]!
  })
}

/** Some objects and the paths that they follow. */
export const withPaths = (level: Level, ids: readonly number[]): number[] => [
  ...new Set([...ids, ...pathsOf(level, ids)]),
]

/** Some objects and the paths that nothing else follows. */
export function withOwnPaths(level: Level, ids: readonly number[]): number[] {
  const [paths, chosen] = [pathsOf(level, ids), new Set(ids)]
  for (const object of paths.size > 0 ? allObjects(level) : [])
    if (!chosen.has(object.id)) paths.delete(pathIdOf(level, object) ?? 0)
  return [...new Set([...ids, ...paths])]
}
