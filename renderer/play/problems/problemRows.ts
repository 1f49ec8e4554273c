import type { Point } from '../../../shared/level/geometry'
import { formatCount } from '../../../shared/level/limits'
import type { Report } from '../../../shared/play/check/LiveCheck'
import { adviceOf, CAUSE_TEXT, hasPlace, titleOf } from '../../../shared/play/check/problem'

export interface Finding {
  readonly kind: 'problem' | 'exit' | 'coin'
  readonly title: string
  readonly advice: string
  readonly cause?: string
  readonly cell: Point | null
  /** What "Show me" replays, if there is a way here. */
  readonly purpose: 'touch' | 'rest' | null
}

/** A string is a heading. */
export type ProblemRow = Finding | string

export function problemRows({ problems, problemCount, prizes }: Omit<Report, 'reachable'>): ProblemRow[] {
  const unlisted = problemCount - problems.length
  return [
    ...problems.map((problem): Finding => ({
      kind: 'problem',
      title: titleOf(problem),
      advice: adviceOf(problem),
      cause: problem.cause && CAUSE_TEXT[problem.cause],
      cell: hasPlace(problem) ? problem : null,
      purpose: problem.kind === 'trap' ? 'rest' : null,
    })),
    ...(unlisted > 0 ? [`and ${formatCount(unlisted)} more`] : []),
    ...(prizes.length > 0 ? ['Within reach'] : []),
    ...prizes.map((prize): Finding => ({
      kind: prize.role,
      title: prize.role === 'exit' ? 'Exit' : 'Coin',
      advice: 'It can be reached from the start.',
      cell: prize,
      purpose: 'touch',
    })),
  ]
}
