import { finishJob } from '../../shared/job'
import {
  hardestOf,
  missText,
  slackText,
  worstMissOf,
  type Difficulty,
  type Jump,
  type Route,
} from '../../shared/play/advice/difficulty/difficulty'
import { Rating } from '../../shared/play/advice/difficulty/Rating'
import type { GameCheck, GameFindings } from '../../shared/play/check/GameCheck'
import type { InLevel } from '../../shared/play/check/wholeVerdict'
import { exactClockText } from '../../shared/play/session/clockText'
import type { GameLevels } from '../../shared/play/session/gameLevels'

/** In a project `level` is the level's name, and a lone level has none. */
export type Named<T> = Omit<T, 'level'> & Partial<InLevel>
type Naming = <T extends InLevel>(item: T) => Named<T>

export interface PrintedDifficulty {
  /** `null` if no goal can be reached. */
  readonly json: object | null
  readonly lines: readonly string[]
}

function linesFor({ goal, seconds, jumps }: Route, named: Naming): string[] {
  const placeOf = (spot: Route['goal'] | Jump): string => {
    const { level } = named(spot)
    return `${spot.x}, ${spot.y}${level === undefined ? '' : ` in ${level}`}`
  }
  const [hardest, worst] = [hardestOf(jumps), worstMissOf(jumps)]
  return [
    `Par ${exactClockText(seconds)} to the ${goal.role} at ${placeOf(goal)}`,
    ...(hardest ? [`Hardest jump at ${placeOf(hardest)}: ${slackText(hardest.slack)}`] : []),
    ...(worst ? [`Worst miss at ${placeOf(worst)}: it ${missText(worst.miss!)}`] : []),
  ]
}

/** With a chosen level, only its goals are rated. */
export function rateDifficulty(
  game: GameLevels,
  check: GameCheck,
  { levels, flow }: GameFindings,
  chosenId: string | undefined,
  named: Naming,
): PrintedDifficulty & Pick<Difficulty, 'problems' | 'remarks'> {
  const meant = [...levels].map(
    ([id, findings]) => [id, !chosenId || id === chosenId ? findings : { ...findings, prizes: [] }] as const,
  )
  const rating = new Rating(game, check, { levels: new Map(meant), flow })
  const { route, goals, problems, remarks, isComplete } = finishJob(rating.run())
  if (!route) return { json: null, lines: [], problems, remarks }
  const figures = (jump: Jump | undefined): object | null => {
    if (!jump) return null
    const { kind, level, x, y, slack, early, late, miss } = jump
    return named({
      kind,
      level,
      x,
      y,
      slack,
      early,
      late,
      miss: miss && { rows: miss.rows, fatal: miss.isFatal },
    })
  }
  const json = {
    goal: named(route.goal),
    parSeconds: Math.round(route.seconds * 100) / 100,
    hardestJump: figures(hardestOf(route.jumps)),
    worstMiss: figures(worstMissOf(route.jumps)),
    jumps: route.jumps.map(figures),
    goals: goals.map(named),
    complete: isComplete,
  }
  return { json, lines: linesFor(route, named), problems, remarks }
}
