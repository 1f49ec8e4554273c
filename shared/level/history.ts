import type { Level } from './level'

export interface Step {
  readonly level: Level
  readonly label: string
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
