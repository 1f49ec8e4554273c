import type { Point } from './geometry'
import type { Level } from './level'

/** How far an edit moved the level's contents, in cells. */
export interface Travel {
  readonly by: Point
  /** The first column and row that moved, if not all did. */
  readonly from?: Point
}

export interface Step {
  readonly level: Level
  readonly label: string
  readonly travel?: Travel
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

function travelled(place: Point, { by, from }: Travel, direction: 1 | -1): Point {
  const along = (axis: 'x' | 'y'): number => {
    const first = from?.[axis] ?? -Infinity
    return place[axis] < first ? place[axis] : Math.max(first, place[axis] + direction * by[axis])
  }
  return { x: along('x'), y: along('y') }
}

/** Where a place on the grid has gone to after an edit, or any number of undos or redos. */
export function followPlace(place: Point, before: History, after: History): Point {
  const undone = before.steps.slice(after.index + 1, before.index + 1).toReversed()
  const done = after.steps.slice(before.index + 1, after.index + 1)
  return [...undone, ...done].reduce(
    (at, { travel }) => (travel ? travelled(at, travel, undone.length > 0 ? -1 : 1) : at),
    place,
  )
}
