import { formatCount } from '../../../shared/level/limits'
import { isMendable, type Fault } from '../../../shared/mend/mend'
import { groupBy } from '../../../shared/plainValues'
import type { Purpose } from '../../../shared/play/check/GameCheck'
import type { Report } from '../../../shared/play/check/LiveCheck'
import {
  adviceOf,
  CAUSE_TEXT,
  hasPlace,
  isKnockBack,
  titleOf,
  type Problem,
} from '../../../shared/play/check/problem'
import type { Spot } from '../../../shared/play/progress/devices'

export interface Finding {
  readonly kind: 'problem' | 'warning' | 'exit' | 'coin'
  readonly title: string
  readonly advice: string
  /** Shown under the title. */
  readonly cause?: string
  readonly spot: Spot | null
  /** What "Show me" replays, if there is a way here. */
  readonly purpose: Purpose | null
  /** What "Mend" looks for a cure of. */
  readonly fault?: Fault & Spot
}

/** A string is a heading. */
export type ProblemRow = Finding | string | Pick<Report, 'flow'> | { readonly isDifficulty: true }

function findingOf(kind: 'problem' | 'warning', problem: Problem & Spot): Finding & { level: string } {
  const { level, x, y } = problem
  return {
    kind,
    level,
    title: titleOf(problem),
    advice: adviceOf(problem),
    cause: problem.cause ? CAUSE_TEXT[problem.cause] : problem.reason,
    spot: hasPlace(problem) ? { level, x, y } : null,
    purpose:
      problem.kind === 'trap' || problem.kind === 'soft-lock'
        ? problem.kind
        : isKnockBack(problem)
          ? 'touch'
          : null,
    fault: isMendable(problem) ? { kind: problem.kind, level, x, y } : undefined,
  }
}

/** `names` has the levels of a project, whose rows are then grouped by level. */
export function problemRows(report: Report, names: ReadonlyMap<string, string>): ProblemRow[] {
  const { problems, warnings, problemCount, prizes, flow } = report
  const byLevel = <Row extends Finding & { level: string }>(
    rows: Row[],
    heading: (name?: string) => string | undefined,
  ): ProblemRow[] =>
    [...groupBy(rows, ({ level }) => level)].flatMap(([level, own]) =>
      [heading(names.get(level)) ?? [], own].flat(),
    )
  const unlisted = problemCount - problems.length
  const faults = [
    ...problems.map((problem) => findingOf('problem', problem)),
    ...warnings.map((warning) => findingOf('warning', warning)),
  ]
  const wins = prizes.map(({ role, name, level, x, y }) => ({
    kind: role,
    level,
    title: name ?? (role === 'exit' ? 'Exit' : 'Coin'),
    advice: 'It can be reached from the start.',
    spot: { level, x, y },
    purpose: 'touch' as const,
  }))
  return [
    ...byLevel(faults, (name) => name),
    ...(unlisted > 0 ? [`and ${formatCount(unlisted)} more`] : []),
    ...(prizes.length > 0 ? [{ isDifficulty: true } as const] : []),
    ...(flow.length > 0 ? ['Order of play', { flow }] : []),
    ...byLevel(wins, (name) => (name ? `Within reach in ${name}` : 'Within reach')),
  ]
}
