import type { Point } from './geometry'
import type { Level } from './level'
import type { Tileset } from './tileset'

/** How far an edit moved the level's contents, in cells. */
export interface Travel {
  readonly by: Point
  /** The first column and row that moved, if not all did. */
  readonly from?: Point
}

/** A change to a tileset that has a file of its own, and so outlives any one level's history. */
export interface TilesetEdit {
  readonly path: string
  readonly before: Tileset
  readonly after: Tileset
}

export interface Step {
  readonly level: Level
  readonly label: string
  readonly travel?: Travel
  readonly tilesetEdits?: readonly TilesetEdit[]
}

/** Every level so far, sharing structure. Steps after `index` have been undone. */
export interface History {
  readonly steps: readonly Step[]
  readonly index: number
}

export function startHistory(level: Level, label: string): History {
  return { steps: [{ level, label }], index: 0 }
}

export function presentLevel({ steps, index }: History): Level {
  return steps[index]!.level
}

/** An edit that changed nothing adds no step, and leaves what was undone to be redone. */
export function pushStep(history: History, step: Step): History {
  if (step.level === presentLevel(history)) return history
  return { steps: [...history.steps.slice(0, history.index + 1), step], index: history.index + 1 }
}

export function goToStep(history: History, index: number): History {
  return index === history.index || !history.steps[index] ? history : { ...history, index }
}

/** The steps between two moments of one history, in the order that they are undone or done. */
export function stepsBetween(before: History, after: History): { steps: Step[]; isUndo: boolean } {
  const isUndo = after.index < before.index
  const steps = isUndo
    ? before.steps.slice(after.index + 1, before.index + 1).toReversed()
    : after.steps.slice(before.index + 1, after.index + 1)
  return { steps, isUndo }
}

function travelled(place: Point, { by, from }: Travel, direction: 1 | -1): Point {
  const along = (axis: 'x' | 'y'): number => {
    const first = from?.[axis] ?? -Infinity
    return place[axis] < first ? place[axis] : Math.max(first, place[axis] + direction * by[axis])
  }
  return { x: along('x'), y: along('y') }
}

/** Where a place on the grid has gone to after an edit, or any number of undos or redos. */
export function followPlace(place: Point, before: History, after: History): Point {
  const { steps, isUndo } = stepsBetween(before, after)
  return steps.reduce((at, { travel }) => (travel ? travelled(at, travel, isUndo ? -1 : 1) : at), place)
}
