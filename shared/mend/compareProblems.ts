import { spotKey } from './mend'
import type { Outcome, PlacedProblem } from './Trials'

/** A trap is known by each of its cells, since an edit may split it or shrink it. */
const keysOf = ({ kind, level, x, y, cells }: PlacedProblem): string[] =>
  (kind === 'trap' ? cells! : [{ x, y }]).map((cell) => `${kind} ${spotKey({ ...cell, level })}`)

/** What is left of a problem. */
export function remainsOf(problem: PlacedProblem, { problems }: Outcome): PlacedProblem | undefined {
  const keys = new Set(keysOf(problem))
  return problems.find((other) => other.kind === problem.kind && keysOf(other).some((key) => keys.has(key)))
}

/** The problems and warnings that weren't there before. A trap that has gained a cell is one. */
export function newProblems(before: Outcome, after: Outcome): PlacedProblem[] {
  const known = new Set([...before.problems, ...before.warnings].flatMap(keysOf))
  return [...after.problems, ...after.warnings].filter((each) => keysOf(each).some((key) => !known.has(key)))
}
