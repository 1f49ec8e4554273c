/** What a designer has said about how a lift, a ledge or a monster moves. */
import { boundsOfPoints, clamp, modulo, type Point, type Rect } from './geometry'
import type { Level } from './level'
import type { LevelObject } from './levelObject'
import { outlineInLevel } from './objectCover'
import { POINT_CLASS, type Property, type PropertyValue } from './property'
import { MONSTER_ROLES, type Role } from './role'
import { cellAtPixel, isStaggered } from './stagger'

export const PATH_PROPERTY = 'path'

/** Speeds are in tiles a second, and the rest in seconds. A value outside its range counts as none. */
export const MOTION_RANGES = {
  speed: [0, 20],
  pause: [0, 60],
  delay: [0, 600],
  onTime: [0.05, 60],
  offTime: [0.05, 60],
} as const
/** Nothing that moves is slower, since the check looks at every part of a round. */
const SLOWEST = 0.1
export type MotionNumber = keyof typeof MOTION_RANGES
type MotionFlag = 'solid' | 'pauseAtCorners'

/** Each is a property of the same name. */
export type MotionSettings = Readonly<Partial<Record<MotionNumber, number> & Record<MotionFlag, boolean>>>

export interface Route {
  /** In cells, from where the thing is placed. */
  readonly points: readonly Point[]
  /** Which of them is that place. */
  readonly start: number
  /** It goes on from the last point to the first, and never turns back. */
  readonly loops: boolean
}

export interface ThingMotion extends MotionSettings {
  /** A lift's size and place, in cells. */
  readonly box?: Rect
  readonly route?: Route
  /** The object that is drawn as its path, whether or not that is still there. */
  readonly pathId?: number
}

/** A monster's usual speed depends on the level, and is left open here. */
const PATROL = { speed: undefined, pause: 0, delay: 0, pauseAtCorners: false }

const USUAL: Readonly<Partial<Record<Role, MotionSettings>>> = {
  lift: { speed: 3, pause: 1, delay: 0, pauseAtCorners: false, solid: false },
  crumble: { onTime: 0.5, offTime: 3 },
  blink: { onTime: 2.5, offTime: 1.5, delay: 0 },
  conveyLeft: { speed: 1.5 },
  conveyRight: { speed: 1.5 },
  ...Object.fromEntries(MONSTER_ROLES.map((role) => [role, PATROL])),
}

/** The settings that a role has, as they are when no property says otherwise. */
export const usualMotion = (role: Role): MotionSettings | undefined => USUAL[role]

export const followsPath = (role: Role): boolean => USUAL[role]?.pause !== undefined

const numberIn = (value: PropertyValue | undefined): number =>
  value?.type === 'int' || value?.type === 'float' ? Number(value.value) : NaN

function settingIn(property: Property): number | boolean | undefined {
  if (!(property.name in MOTION_RANGES)) return property.type === 'bool' ? property.value : undefined
  const [least, most] = MOTION_RANGES[property.name as MotionNumber]
  const value = numberIn(property)
  if (!(value >= least && value <= most)) return undefined
  return property.name === 'speed' && value > 0 ? Math.max(value, SLOWEST) : value
}

/** Only those that the properties set. */
export function motionSettings(role: Role, properties: readonly Property[]): MotionSettings {
  const names = Object.keys(USUAL[role] ?? {})
  return Object.fromEntries(
    properties
      .filter(({ name }) => names.includes(name))
      .map((property) => [property.name, settingIn(property)])
      .filter(([, value]) => value !== undefined),
  )
}

/** From the pixels that objects use to cells, with their fractions where the grid has straight lines. */
function gridPointOfPixel(level: Level, pixel: Point): Point {
  const { layout, tileWidth, tileHeight } = level
  if (!isStaggered(layout))
    return { x: pixel.x / (layout.kind === 'isometric' ? tileHeight : tileWidth), y: pixel.y / tileHeight }
  const { x, y } = cellAtPixel(level, pixel)
  return { x: x + 0.5, y: y + 0.5 }
}

export const gridOutline = (level: Level, object: LevelObject): Point[] =>
  outlineInLevel(level, object).map((pixel) => gridPointOfPixel(level, pixel))

/** The middles of the cells that a list of points names, which is how LDtk holds a path. */
export function cellsNamedBy(level: Level, value: PropertyValue | undefined): Point[] {
  if (value?.type === 'list') return value.value.flatMap((each) => cellsNamedBy(level, each))
  if (value?.type !== 'class' || value.typeName !== POINT_CLASS) return []
  const member = (name: string): number => numberIn(value.value.find((each) => each.name === name))
  const [across, down] = [member('cellSize') || level.tileWidth, member('cellSize') || level.tileHeight]
  const pixel = { x: (member('cx') + 0.5) * across, y: (member('cy') + 0.5) * down }
  return Number.isFinite(pixel.x + pixel.y) ? [gridPointOfPixel(level, pixel)] : []
}

/** In cells. A line that ends this near a thing still begins at it. */
const NEAR = 1 / 4
const TINY = 1e-6
/** No path strays further from its thing, so that places stay small whole numbers. */
const FARTHEST = 8192

const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)

function nearestBetween(a: Point, b: Point, to: Point): Point {
  const [x, y] = [b.x - a.x, b.y - a.y]
  const share = clamp(((to.x - a.x) * x + (to.y - a.y) * y) / (x * x + y * y || 1), 0, 1)
  return { x: a.x + share * x, y: a.y + share * y }
}

/** Where a line passes through a box: at one of its own points if it can, or else at one put in for it. */
function joinAt(line: readonly Point[], isClosed: boolean, box: Rect): [points: Point[], start: number] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  const isInBox = ({ x, y }: Point): boolean =>
    Math.abs(x - middle.x) <= box.width / 2 + NEAR && Math.abs(y - middle.y) <= box.height / 2 + NEAR
  const own = line.findIndex(isInBox)
  if (own >= 0) return [[...line], own]
  for (let i = 1; i < line.length + (isClosed ? 1 : 0); i++) {
    const nearest = nearestBetween(line[i - 1]!, line[i % line.length]!, middle)
    if (isInBox(nearest)) return [line.toSpliced(i, 0, nearest), i]
  }
  return [[middle, ...line], 0]
}

/**
 * A thing always sets off from where it is placed. If its path passes through it, it keeps its place beside the
 * line, and otherwise its middle goes to the line's first point.
 */
export function routeAlong(
  { width, wrap }: Pick<Level, 'width' | 'wrap'>,
  box: Rect,
  drawn: readonly Point[],
  isPolygon: boolean,
): Route | undefined {
  if (drawn.length === 0) return undefined
  const bounds = boundsOfPoints(drawn)
  const turnsTo = (x: number): number => (wrap ? Math.round((x - box.x - box.width / 2) / width) : 0)
  // A line that winds round a tower may begin or end several turns from its middle.
  const turns = [bounds.x + bounds.width / 2, drawn[0]!.x, drawn.at(-1)!.x].map(turnsTo)
  const joins = [0, ...turns].map((turn) => joinAt(drawn, isPolygon, { ...box, x: box.x + turn * width }))
  const [line, start] = joins.find(([points]) => points[0] === drawn[0]) ?? joins[1]!
  const from = (axis: 'x' | 'y', point: Point): number =>
    clamp(point[axis] - line[start]![axis], -FARTHEST, FARTHEST)
  const points = line.map((point) => ({ x: from('x', point), y: from('y', point) }))
  if (points.every((point) => distance(point, points[0]!) < TINY)) return undefined
  if (isPolygon) return { points: [...points, points[0]!], start, loops: true }
  const [first, last] = [points[0]!, points.at(-1)!]
  const across = wrap ? modulo(last.x - first.x + width / 2, width) - width / 2 : last.x - first.x
  const loops = Math.abs(across) < NEAR && Math.abs(last.y - first.y) < NEAR
  return { points: loops ? points.with(-1, { x: last.x - across, y: first.y }) : points, start, loops }
}
