import { roleReader } from '../../level/cellRoles'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { cellInLevel } from '../../level/neighbours'
import { hasPoints, type PolyObject } from '../../level/objectOutline'
import { BLOCK_BITS, ROLE_BIT } from '../../level/role'
import { PATH_PROPERTY, type MotionSettings } from '../../level/thingMotion'
import { objectThings, type Thing } from '../../level/things'
import { motionProperties } from '../../level/withMovers'
import { createView } from '../../views/createView'
import { ownViewOf } from '../../views/viewId'
import { withFields } from '../tilesets/withFields'
import { addObjects, changeObjects, removeObjects } from './changeObjects'
import { objectsById } from './findObjects'
import { newPolyObject } from './newObjects'
import { withOwnPaths } from './ownPaths'
import { distance, ORIGIN, plus } from './pointMaths'
import { setProperty } from './propertyList'

/** In metres, so that a new path suits the hero whatever the size of the cells. */
const USUAL_RISE = 6
/** In cells. */
const USUAL_RUN = 4
const WIDEST_GAP = 12
const SHORTEST = 2

export const thingOfId = (level: Level, id: number): Thing | undefined =>
  objectThings(level).find(({ objectId }) => objectId === id)

/** Across the gap that it lies in, or else upward as far as a rider has room, or else the way that is free. */
function usualTravel(level: Level, { role, cells }: Thing): Point {
  const roles = roleReader(level)
  const isBlocked = (x: number, y: number): boolean => {
    const cell = cellInLevel(level, { x, y })
    return !cell || (roles.at(cell.x, cell.y) & (BLOCK_BITS | ROLE_BIT.oneWay | ROLE_BIT.prop)) !== 0
  }
  const roomTowards = (x: number, y: number, most: number): number => {
    let room = 0
    while (room < most && !cells.some((cell) => isBlocked(cell.x + x * (room + 1), cell.y + y * (room + 1))))
      room++
    return room
  }
  const { cellHeight, bodyHeight } = level.physics
  const isLift = role === 'lift'
  const [rise, headroom] = [
    Math.max(3, Math.round(USUAL_RISE / cellHeight)),
    isLift ? Math.ceil(bodyHeight / cellHeight) : 0,
  ]
  const [left, right] = [roomTowards(-1, 0, WIDEST_GAP), roomTowards(1, 0, WIDEST_GAP)]
  const up = roomTowards(0, -1, rise + headroom) - headroom
  const [side, room] = right >= left ? [1, right] : [-1, left]
  const spansGap =
    Math.min(left, right) === 0 && room >= SHORTEST && room < WIDEST_GAP && roomTowards(0, 1, 1) > 0
  if (isLift && spansGap) return { x: side * room, y: 0 }
  const rises = isLift || role === 'block'
  if ((!rises || up < SHORTEST) && room >= SHORTEST) return { x: side * Math.min(room, USUAL_RUN), y: 0 }
  return { x: 0, y: -Math.max(SHORTEST, up) }
}

/** `offsets` are in cells, from the middle of a thing's first cell, which is where the points of a line snap to. */
function pixelsFrom(level: Level, thing: Thing, offsets: readonly Point[]): Point[] {
  const view = createView(ownViewOf(level), level)
  const { x, y, width, height } = thing.motion?.box ?? { ...thing, width: 1, height: 1 }
  const middle = { x: x + Math.min(1, width) / 2, y: y + Math.min(1, height) / 2 }
  return offsets.map((offset) => view.worldToPixel(view.gridToWorld(plus(middle, offset))))
}

export const pixelsOfRoute = (level: Level, thing: Thing): Point[] =>
  pixelsFrom(level, thing, thing.motion?.route?.points ?? [])

/** Draws a line for a lift or a monster to follow: through its list of points if it has one, or else a short new one. */
export function withNewPath(level: Level, id: number): Level {
  const thing = thingOfId(level, id)
  if (!thing) return level
  const offsets = thing.motion?.route?.points ?? [ORIGIN, usualTravel(level, thing)]
  const path = newPolyObject(level, 'polyline', pixelsFrom(level, thing, offsets))
  const added = addObjects(withoutPath(level, id), objectsById(level).get(id)!.placed.layer.id, [path])
  return changeObjects(added, [id], (object) =>
    withFields(object, {
      properties: setProperty(object.properties, { name: PATH_PROPERTY, type: 'object', value: path.id }),
    }),
  )
}

/** The line goes too, unless something else follows it. */
export function withoutPath(level: Level, id: number): Level {
  const unlinked = changeObjects(level, [id], (object) =>
    withFields(object, { properties: object.properties.filter(({ name }) => name !== PATH_PROPERTY) }),
  )
  return removeObjects(unlinked, withOwnPaths(level, [id]).slice(1))
}

const endsMeet = ({ points }: PolyObject): boolean =>
  points.length > 2 && distance(points[0]!, points.at(-1)!) < 1

/** A line is closed by one more point, so that its points still snap to the middles of cells. */
export function withLoop(level: Level, pathId: number, loops: boolean): Level {
  return changeObjects(level, [pathId], (path) => {
    if (!hasPoints(path)) return path
    const open = endsMeet(path) ? path.points.slice(0, -1) : path.points
    return { ...path, shape: 'polyline', points: loops ? [...open, open[0]!] : open }
  })
}

export function withMotion(level: Level, ids: readonly number[], settings: MotionSettings): Level {
  return changeObjects(level, ids, (object) =>
    withFields(object, { properties: motionProperties(settings).reduce(setProperty, object.properties) }),
  )
}
