import type { Point, Rect, Size } from '../level/geometry'
import type { Level } from '../level/level'
import type { Kept } from '../level/property'

/** In the last two, the levels stand in a row or a column, in the order that they are listed. */
export const WORLD_LAYOUTS = ['free', 'grid', 'horizontal', 'vertical'] as const
export type WorldLayout = (typeof WORLD_LAYOUTS)[number]

/** A space that levels lie in. Levels of different worlds never touch. */
export interface World {
  readonly id: string
  readonly name: string
  readonly layout: WorldLayout
  /** In pixels. In a `grid` layout, places and sizes are multiples of it. */
  readonly grid: Size
  readonly kept?: Kept
}

/** What is known of a level without opening it. Its place and size are in pixels. */
export interface LevelEntry extends Rect {
  /** Outlasts renaming the level and moving its file. Links name it. */
  readonly id: string
  readonly name: string
  /** Its world's id. */
  readonly world: string
  /** Its floor: higher is above. Only levels of one depth touch. */
  readonly depth: number
  /** The absolute path of its own file. Absent while it has none, and in a format that holds its levels. */
  readonly file?: string
  /** An infinite map grows to any side. This is where its box began in the map's own pixels, when it was placed. */
  readonly corner?: Point
  readonly kept?: Kept
}

/** A block of tiles that was saved for painting, as a small level that bears its name. */
export interface SavedStamp {
  readonly id: string
  readonly level: Level
}

/** An immutable value. It lists its levels and doesn't hold them, so that they can load when they are needed. */
export interface Project {
  readonly name: string
  /** Never empty. */
  readonly worlds: readonly World[]
  readonly levels: readonly LevelEntry[]
  /** What a new level starts as. Its tilesets, object types, enums, rules and hero are those that all levels share. */
  readonly template: Level
  readonly stamps: readonly SavedStamp[]
  readonly kept?: Kept
}

/** A project with a way to its levels. */
export interface LevelSource {
  readonly project: Project
  /** Throws an `InputError` that names the file, if the level is missing or broken. */
  readLevel(this: void, id: string): Promise<Level>
}

/** A project with all its levels in memory, by id, as a sample is. */
export interface WholeProject {
  readonly project: Project
  readonly levels: ReadonlyMap<string, Level>
}

const indexes = new WeakMap<readonly LevelEntry[], ReadonlyMap<string, LevelEntry>>()

export function findEntry({ levels }: Pick<Project, 'levels'>, id: string): LevelEntry | undefined {
  if (!indexes.has(levels)) indexes.set(levels, new Map(levels.map((entry) => [entry.id, entry])))
  return indexes.get(levels)!.get(id)
}

export function worldOf({ worlds }: Pick<Project, 'worlds'>, entry: LevelEntry): World {
  return worlds.find(({ id }) => id === entry.world) ?? worlds[0]!
}

export const isLinear = ({ layout }: World): boolean => layout === 'horizontal' || layout === 'vertical'
