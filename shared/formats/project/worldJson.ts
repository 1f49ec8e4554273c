/** The world file's types, which the package exports. They import nothing, so that they stand alone there. */

/** The file that lists a project's levels for a game. Places and sizes are in pixels. */
export interface WorldJson {
  format: 'belfry-world'
  version: 1
  name: string
  worlds: {
    id: string
    name: string
    layout: 'free' | 'grid' | 'horizontal' | 'vertical'
    grid: { width: number; height: number }
  }[]
  levels: WorldLevelJson[]
}

export interface WorldLevelJson {
  id: string
  name: string
  /** Its level JSON, relative to this file. */
  file: string
  /** Its world's id. */
  world: string
  x: number
  y: number
  width: number
  height: number
  /** Its floor: higher is above. */
  depth: number
  /** The levels that it touches, each along one `side` of it, from `start` to `end` in the world. */
  neighbours: { level: string; side: 'north' | 'east' | 'south' | 'west'; start: number; end: number }[]
  /** Its objects' references to objects of other levels. */
  links: { object: number; property: string; toLevel: string; toObject: number }[]
}
