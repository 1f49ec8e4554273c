import type { Point, Rect } from '../../../shared/level/geometry'
import { boundsOfRects } from '../../../shared/project/arrange'
import { pixelSizeOf } from '../../../shared/project/createProject'
import type { LevelEntry, Project, World } from '../../../shared/project/project'

/** One depth, or all of them drawn apart. */
export type Floor = number | 'all'

export interface Box extends Rect {
  readonly entry: LevelEntry
}

/** Where a floor is drawn: its levels lie `shift` further down than their own places. */
export interface Storey {
  readonly depth: number
  readonly shift: number
  readonly area: Rect
}

/** What the world view shows, in its pixels. */
export interface WorldPlan {
  readonly project: Project
  readonly world: World
  /** Those that have a level, highest first. */
  readonly depths: readonly number[]
  readonly storeys: readonly Storey[]
  readonly boxes: readonly Box[]
  /** The levels of other floors, while one floor is shown. */
  readonly ghosts: readonly Box[]
  readonly bounds: Rect
}

export const floorName = (depth: number): string => `Floor ${String(depth).replace('-', '−')}`

/** Floors keep the places that they have in `project` while a `draft` of it is dragged about. */
export function planWorld(project: Project, world: World, floor: Floor, draft = project): WorldPlan {
  const entriesOf = ({ levels }: Project): LevelEntry[] => levels.filter((entry) => entry.world === world.id)
  const entries = entriesOf(project)
  const depths = [...new Set(entries.map(({ depth }) => depth))].toSorted((a, b) => b - a)
  const footprint =
    entries.length > 0 ? boundsOfRects(entries) : { x: 0, y: 0, ...pixelSizeOf(project.template) }
  const pitch = Math.round(footprint.height * 1.2 + footprint.width * 0.06)
  const shown = floor !== 'all' ? [floor] : depths.length > 0 ? depths : [0]
  const storeys = shown.map((depth, i): Storey => {
    const shift = (i + 1 - shown.length) * pitch
    return { depth, shift, area: { ...footprint, y: footprint.y + shift } }
  })
  const shifts = new Map(storeys.map(({ depth, shift }) => [depth, shift]))
  const all = entriesOf(draft).map((entry): Box => {
    const { x, y, width, height, depth } = entry
    return { x, y: y + (shifts.get(depth) ?? 0), width, height, entry }
  })
  return {
    project: draft,
    world,
    depths,
    storeys,
    boxes: all.filter(({ entry }) => shifts.has(entry.depth)),
    ghosts: all.filter(({ entry }) => !shifts.has(entry.depth)),
    bounds: boundsOfRects(storeys.map(({ area }) => area)),
  }
}

export const holds = (area: Rect, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height

export const boxAt = ({ boxes }: WorldPlan, point: Point): Box | undefined =>
  boxes.findLast((box) => holds(box, point))

export const boxOf = ({ boxes }: WorldPlan, id: string | undefined): Box | undefined =>
  boxes.find(({ entry }) => entry.id === id)

/** The floor that a point lies on, or nearest to. */
export function storeyAt({ storeys }: WorldPlan, { y }: Point): Storey {
  const distance = ({ area }: Storey): number => Math.abs(area.y + area.height / 2 - y)
  return storeys.reduce((nearest, storey) => (distance(storey) < distance(nearest) ? storey : nearest))
}
