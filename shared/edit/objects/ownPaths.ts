/** A lift's or a monster's path is another object, which goes along with it. */
import { allObjects } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { LevelObject } from '../../level/levelObject'
import { roleOfObject } from '../../level/objectClass'
import { hasPoints } from '../../level/objectOutline'
import { remembered } from '../../level/remembered'
import { followsPath, PATH_PROPERTY } from '../../level/thingMotion'
import { withPointsMoved } from './cellPoints'
import { objectsById } from './findObjects'
import { minus, plus } from './pointMaths'

/** The id of the line that an object follows. */
export function pathIdOf(level: Level, { id, properties }: LevelObject): number | undefined {
  const link = properties.find(({ name }) => name === PATH_PROPERTY)
  if (link?.type !== 'object' || link.level !== undefined || link.value === id) return undefined
  const [found, path] = [objectsById(level).get(id), objectsById(level).get(link.value)]
  const follows = found && followsPath(roleOfObject(level, found.object, found.placed.role))
  return follows && path && hasPoints(path.object) ? link.value : undefined
}

function pathsOf(level: Level, ids: readonly number[]): Set<number> {
  const objects = objectsById(level)
  return new Set(ids.flatMap((id) => (objects.has(id) && pathIdOf(level, objects.get(id)!.object)) || []))
}

const followedIn = remembered<Level, Set<number>>()

export const isFollowed = (level: Level, id: number): boolean =>
  followedIn(level, [], () => new Set(allObjects(level).flatMap((each) => pathIdOf(level, each) ?? []))).has(
    id,
  )

/** A moved object with its path moved too, where that is a list of points, as it is in LDtk. */
export function withListedPathMoved(level: Level, from: LevelObject, to: LevelObject): LevelObject {
  const path = to.properties.find(({ name }) => name === PATH_PROPERTY)
  if (path?.type !== 'list' || !from.properties.includes(path)) return to
  if (!followsPath(roleOfObject(level, to, objectsById(level).get(from.id)?.placed.role))) return to
  const { properties } = withPointsMoved(level, { properties: [path] }, (point) => ({
    ...point,
    ...plus(point, minus(to, from)),
  }))
  return { ...to, properties: to.properties.map((each) => (each === path ? properties[0]! : each)) }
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
