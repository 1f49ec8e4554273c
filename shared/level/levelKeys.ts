import type { CellGrid } from './cellGrid'
import type { Level } from './level'

/**
 * What must be redone when a key changes: a view's `geometry`, the `sprites` of its tiles, the whole `picture`,
 * or all that was worked out from the cells' `meaning`.
 */
type Effect = 'geometry' | 'sprites' | 'picture' | 'meaning'

/** A `grid` holds a plain number for each cell, below 65,536 so that none reads as a tile. See `grids.ts`. */
type Row<Value> = [Value] extends [CellGrid] ? readonly ['grid'] : readonly Effect[]

const LEVEL_KEYS = {
  width: ['geometry', 'meaning'],
  height: ['geometry', 'meaning'],
  tileWidth: ['geometry', 'sprites'],
  tileHeight: ['geometry', 'sprites'],
  layout: ['geometry', 'sprites', 'meaning'],
  renderOrder: ['geometry', 'picture'],
  wrap: ['meaning'],
  heights: ['grid'],
  rim: ['meaning'],
  light: ['sprites', 'meaning'],
  neighbours: ['meaning'],
  mode: ['picture'],
  shadows: ['picture'],
  backgroundColor: ['picture'],
  cliffTile: ['picture'],
  objectTypes: ['picture'],
  towerColors: ['sprites'],
  towerLook: ['geometry', 'sprites'],
  tilesets: ['sprites'],
  // Layers are compared one by one.
  layers: [],
  // See `agreeOnStacks`.
  stacks: [],
  ruleSets: ['picture'],
  name: [],
  trim: [],
  aside: [],
  origin: [],
  physics: [],
  heroTiles: [],
  bottomEdge: [],
  slack: [],
  steps: [],
  enums: [],
  sharedFingerprints: [],
  properties: [],
  className: [],
  kept: [],
  nextLayerId: [],
  nextObjectId: [],
} as const satisfies { [Key in keyof Required<Level>]: Row<Required<Level>[Key]> }

type Mark = Effect | 'grid'

export type KeyMarked<M extends Mark> = {
  [Key in keyof Level]-?: M extends (typeof LEVEL_KEYS)[Key][number] ? Key : never
}[keyof Level]

const ROWS = Object.entries<readonly Mark[]>(LEVEL_KEYS)

export function keysMarked<M extends Mark>(mark: M): KeyMarked<M>[] {
  return ROWS.filter(([, marks]) => marks.includes(mark)).map(([key]) => key as KeyMarked<M>)
}

/** Whether two levels share the value of every key with this mark. */
export function agreeOn<M extends Mark>(mark: M, a: Pick<Level, KeyMarked<M>>, b: typeof a): boolean {
  return keysMarked(mark).every((key) => a[key] === b[key])
}
