/** Where levels land as they are dragged about their world. All lengths are in its pixels. */
import {
  boundsOfPoints,
  cornersOf,
  growRect,
  intersectRects,
  type Point,
  type Rect,
  type Size,
} from '../level/geometry'
import { cellPitchOf, pixelSizeOf } from './createProject'
import { laidOut } from './laidOut'
import { findEntry, worldOf, type LevelEntry, type Project, type World } from './project'

const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const

export const isLinear = ({ layout }: World): boolean => layout === 'horizontal' || layout === 'vertical'

export const boundsOfRects = (rects: readonly Rect[]): Rect => boundsOfPoints(rects.flatMap(cornersOf))

/** What places are multiples of: the world's grid, or else a cell. */
export const stepIn = ({ template }: Project, world: World): Size =>
  world.layout === 'grid' ? world.grid : cellPitchOf(template)

/** Adding 0 turns -0 into 0. */
export const roundTo = (value: number, step: number): number => Math.round(value / step) * step + 0

/**
 * The place nearest to `box` on the world's steps. In a free world an edge within `reach` of one of the `others`'
 * meets it, and the steps are counted from the nearest of them, so that their cells line up.
 */
function snappedPlace(
  project: Project,
  world: World,
  box: Rect,
  others: readonly Rect[],
  reach: number,
): Point {
  const step = stepIn(project, world)
  const around = growRect(box, reach)
  const near = world.layout === 'grid' ? [] : others.filter((other) => intersectRects(other, around))
  const [x, y] = AXES.map(([axis, length]) => {
    const edges = near.flatMap((other) => [other[axis], other[axis] + other[length]])
    const [best] = edges
      .flatMap((edge) => [edge, edge - box[length]])
      .filter((place) => Math.abs(place - box[axis]) <= reach)
      .toSorted((a, b) => Math.abs(a - box[axis]) - Math.abs(b - box[axis]))
    const from = near[0]?.[axis] ?? 0
    return best ?? from + roundTo(box[axis] - from, step[length])
  })
  return { x: x!, y: y! }
}

function shifted(project: Project, ids: readonly string[], by: Point): Project {
  if (by.x === 0 && by.y === 0) return project
  const moving = new Set(ids)
  const levels = project.levels.map((entry) =>
    moving.has(entry.id) ? { ...entry, x: entry.x + by.x, y: entry.y + by.y } : entry,
  )
  return { ...project, levels }
}

/** In a linear world, puts levels before the first other one that `isBefore` accepts, or last. */
function reordered(
  project: Project,
  ids: readonly string[],
  isBefore: (other: LevelEntry) => boolean,
): Project {
  const moving = project.levels.filter(({ id }) => ids.includes(id))
  const rest = project.levels.filter(({ id }) => !ids.includes(id))
  const index = rest.findIndex((other) => other.world === moving[0]!.world && isBefore(other))
  const levels = rest.toSpliced(index < 0 ? rest.length : index, 0, ...moving)
  const inWorld = (list: readonly LevelEntry[]): LevelEntry[] =>
    list.filter(({ world }) => world === moving[0]!.world)
  const before = inWorld(project.levels)
  return inWorld(levels).every((entry, i) => entry === before[i]) ? project : laidOut({ ...project, levels })
}

/** The project with some levels dragged `by` a distance. Without a `reach` they go to any whole pixel. */
export function dragged(project: Project, ids: readonly string[], by: Point, reach: number | null): Project {
  const moving = project.levels.filter(({ id }) => ids.includes(id))
  if (moving.length === 0) return project
  const world = worldOf(project, moving[0]!)
  const from = boundsOfRects(moving)
  const box = { ...from, x: from.x + by.x, y: from.y + by.y }
  if (isLinear(world)) {
    const [axis, length] = AXES[world.layout === 'horizontal' ? 0 : 1]
    const leading = box[axis] + (by[axis] > 0 ? box[length] : 0)
    return reordered(project, ids, (other) => leading < other[axis] + other[length] / 2)
  }
  const others = project.levels.filter((entry) => entry.world === world.id && !ids.includes(entry.id))
  const to =
    reach === null && world.layout === 'free'
      ? { x: Math.round(box.x), y: Math.round(box.y) }
      : snappedPlace(project, world, box, others, reach ?? 0)
  return shifted(project, ids, { x: to.x - from.x, y: to.y - from.y })
}

/** One step along `way`, such as (1, 0); or with `far`, on until an edge meets another level's. */
export function nudged(project: Project, ids: readonly string[], way: Point, far: boolean): Project {
  const moving = project.levels.filter(({ id }) => ids.includes(id))
  if (moving.length === 0) return project
  const world = worldOf(project, moving[0]!)
  const [axis, length] = AXES[way.x === 0 ? 1 : 0]
  const box = boundsOfRects(moving)
  const others = project.levels.filter((entry) => entry.world === world.id && !ids.includes(entry.id))
  if (isLinear(world)) {
    if ((world.layout === 'horizontal') !== (axis === 'x')) return project
    const next = others.filter((other) => other[axis] < box[axis]).length + way[axis]
    const index = Math.max(0, far ? way[axis] * others.length : next)
    return reordered(project, ids, (other) => other === others[index])
  }
  const step = stepIn(project, world)[length]
  const distances = others
    .flatMap((other) => [other[axis], other[axis] + other[length]])
    .flatMap((edge) => [edge, edge - box[length]])
    .map((place) => (place - box[axis]) * way[axis])
    .filter((distance) => distance > 0 && (world.layout !== 'grid' || distance % step === 0))
  const distance = far ? distances.reduce((a, b) => Math.min(a, b), Infinity) : step
  return distance === Infinity ? project : shifted(project, ids, { x: 0, y: 0, [axis]: distance * way[axis] })
}

/** The nearest level on the same floor along `way`. Those straight ahead come first. */
export function entryToward(project: Project, id: string, way: Point): LevelEntry | undefined {
  const from = findEntry(project, id)!
  const [[axis, length], [side, breadth]] = way.x === 0 ? [AXES[1], AXES[0]] : AXES
  const ahead = (other: Rect): number =>
    (other[axis] + other[length] / 2 - from[axis] - from[length] / 2) * way[axis]
  const aside = (other: Rect): number =>
    Math.max(0, other[side] - from[side] - from[breadth] + 1, from[side] - other[side] - other[breadth] + 1)
  const cost = (other: Rect): number => ahead(other) + (aside(other) && from[length] + 3 * aside(other))
  return project.levels
    .filter((other) => other.world === from.world && other.depth === from.depth && ahead(other) > 0)
    .toSorted((a, b) => cost(a) - cost(b))[0]
}

/** The boxes of the given size that would touch a level's sides, where no level lies yet. */
export function roomBeside(
  project: Project,
  entry: LevelEntry,
  { width, height }: Size,
): (Rect & { way: Point })[] {
  const world = worldOf(project, entry)
  const step = world.layout === 'grid' ? world.grid : { width: 1, height: 1 }
  const [down, up] = [
    (at: number, by: number): number => Math.floor(at / by) * by,
    (at: number, by: number): number => Math.ceil(at / by) * by,
  ]
  const { x, y } = entry
  const places = [
    { way: { x: 1, y: 0 }, x: up(x + entry.width, step.width), y },
    { way: { x: 0, y: 1 }, x, y: up(y + entry.height, step.height) },
    { way: { x: -1, y: 0 }, x: down(x - width, step.width), y },
    { way: { x: 0, y: -1 }, x, y: down(y - height, step.height) },
  ]
  const floor = project.levels.filter((other) => other.world === entry.world && other.depth === entry.depth)
  return (isLinear(world) ? [places[world.layout === 'horizontal' ? 0 : 1]!] : places)
    .map((place) => ({ ...place, width, height }))
    .filter((box) => !floor.some((other) => intersectRects(other, box)))
}

interface Pull {
  /** The edges that are held: (1, 0) is the right one, (-1, -1) the top left corner. */
  readonly grip: Point
  readonly by: Point
  readonly reach: number
}

/** A level's box with edges pulled by whole cells of `pitch`, to the world's grid or to a near level's edge. */
export function resizedBox(
  project: Project,
  entry: LevelEntry,
  pitch: Size,
  { grip, by, reach }: Pull,
): Rect {
  const world = worldOf(project, entry)
  const others = project.levels.filter((other) => other.world === entry.world && other.id !== entry.id)
  const [across, down] = AXES.map(([axis, length]) => {
    const [start, size] = [entry[axis], entry[length]]
    if (grip[axis] === 0) return { start, size }
    const edge = start + (grip[axis] > 0 ? size : 0)
    const pulled = edge + by[axis]
    const near = others
      .flatMap((other) => [other[axis], other[axis] + other[length]])
      .find((place) => Math.abs(place - pulled) <= reach)
    const to = world.layout === 'grid' ? roundTo(pulled, world.grid[length]) : (near ?? pulled)
    const least = Math.ceil(Math.min(size, world.layout === 'grid' ? world.grid[length] : 1) / pitch[length])
    const cells = Math.ceil(size / pitch[length])
    const added = Math.max(least - cells, Math.round(((to - edge) * grip[axis]) / pitch[length]))
    const growth = added * pitch[length]
    return { start: grip[axis] > 0 ? start : start - growth, size: size + growth }
  })
  return { x: across!.start, y: down!.start, width: across!.size, height: down!.size }
}

/** Where a new level goes, as near to `wanted` as it can without lying on another of its floor. */
export function freePlaceNear(project: Project, world: World, depth: number, wanted: Rect): Point {
  const floor = project.levels.filter((entry) => entry.world === world.id && entry.depth === depth)
  const isFree = (place: Point): boolean =>
    !floor.some((other) => intersectRects(other, { ...wanted, ...place }))
  const snapped = snappedPlace(project, world, wanted, floor, Math.min(wanted.width, wanted.height) / 4)
  if (isFree(snapped)) return snapped
  const away = ({ x, y }: Point): number => Math.hypot(x - wanted.x, y - wanted.y)
  const beside = floor.flatMap((entry) => roomBeside(project, entry, wanted))
  const { x, y } = beside.toSorted((a, b) => away(a) - away(b))[0] ?? snapped
  return { x, y }
}

/** The template's size, or in a grid world the nearest that fits the grid. */
export function newLevelSize({ template }: Project, { layout, grid }: World): Size {
  const own = pixelSizeOf(template)
  const onGrid = (side: keyof Size): number => Math.max(grid[side], roundTo(own[side], grid[side]))
  return layout === 'grid' ? { width: onGrid('width'), height: onGrid('height') } : own
}
