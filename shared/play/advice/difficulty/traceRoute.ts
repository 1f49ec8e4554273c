import { MAX_SLACK } from '../../../level/slack'
import { createView } from '../../../views/createView'
import type { GridPoint } from '../../../views/spaces'
import type { Keys } from '../../keys'
import { CELL, STEPS_PER_SECOND } from '../../platform/tuning'
import type { Replay } from '../../progress/replay'
import type { GameLevels } from '../../session/gameLevels'
import { PlaySession } from '../../session/PlaySession'
import { WalkGame } from '../../session/WalkGame'
import { costOf, type Jump, type Miss, type Route } from './difficulty'
import type { Goal } from './Goals'
import type { Ground } from './Ground'
import { cuesOfLeg, doesAsWell, stepsOf, type Leg } from './Leg'
import type { Runner } from './Runner'
import { mistimed, windowOf, type Cue } from './timing'
import { held } from './tries'

/** A jump that can be this far out either way can hardly be missed. */
const WIDEST_WINDOW = 4 * MAX_SLACK
/** In cells. A longer step is a teleport. */
const LONGEST_STRIDE = 2.5

export function replayOf(legs: readonly Leg[]): Replay {
  return legs.flatMap((leg) => [...held(0, leg.launch!.waited), ...leg.outcome.played.slice(0, stepsOf(leg))])
}

/** What has to be timed in one leg. Its steps count from the end of the leg before. */
export function jumpsOf(leg: Leg, runner: Runner, ground: Ground): Jump[] {
  const { keys } = leg
  const { moment, waited } = leg.launch!
  const cues = cuesOfLeg(leg)
  if (cues.length === 0) return []
  const track = [{ level: moment.level, point: runner.courseAt(moment).gridPoint(moment.body!) }]
  const { tookOffAt, landedAt } = runner.play(moment, keys, {
    onStep: (level, point) => track.push({ level, point }),
  })
  // A jump that is made just after running off a ledge counts as made from it.
  const placeOf = (step: number): (typeof track)[number] =>
    track[step <= cues[0]!.step && tookOffAt > 0 ? Math.min(step, tookOffAt - 1) : step] ?? track.at(-1)!
  const works = (other: readonly Keys[]): boolean => doesAsWell(leg, other, runner, ground)

  function missOf(cue: Cue, by: number): Miss | null {
    const [first] = mistimed(keys, cue, by)
    if (!first || works(first)) return null
    const { end, isFatal } = runner.play(moment, first, { sitsOutHits: true })
    const topOf = (id: string): number => {
      const entry = runner.project.levels.find((each) => each.id === id)
      return (entry?.y ?? 0) / runner.stageOf(moment.level).level.tileHeight
    }
    const rowOf = ({ level, cell, body }: typeof moment): number =>
      topOf(level) + (body ? runner.stageOf(level).level.height - body.y / CELL : cell.y + 1)
    const { level, point } = placeOf(cue.step)
    return { rows: end ? Math.max(0, Math.round(rowOf(end) - topOf(level) - point.y)) : 0, isFatal }
  }

  const timed = cues.map((cue) => {
    const { early, late } = windowOf(keys, cue, works, WIDEST_WINDOW)
    const [miss = null] = [missOf(cue, -early - 1), missOf(cue, late + 1)].toSorted(
      (a, b) => costOf(b) - costOf(a),
    )
    return { ...cue, early, late, slack: Math.min(MAX_SLACK, early + late), miss }
  })
  // When to set off is part of the first jump, if there is one.
  const start = timed.length > 1 && timed.at(-1)!.kind === 'start' ? timed.pop()! : null
  if (start && start.slack < timed[0]!.slack)
    timed[0] = { ...start, kind: timed[0]!.kind, step: timed[0]!.step }
  return timed.flatMap(({ step, ...jump }, i) => {
    if (jump.slack === MAX_SLACK && (jump.kind === 'start' || jump.kind === 'drop')) return []
    const last = timed[i + 1]?.step ?? (landedAt < 0 ? stepsOf(leg) : Math.min(landedAt + 1, stepsOf(leg)))
    const { level, point } = placeOf(step)
    const arc = track.slice(step, last + 1).flatMap((each) => (each.level === level ? each.point : []))
    const cell = { x: Math.floor(point.x), y: Math.max(0, Math.ceil(point.y) - 1) }
    return { ...jump, level, ...cell, at: waited + step, overAt: waited + stepsOf(leg), arc }
  })
}

/** Plays a replay in a real session, for its line and its time. */
export function traceRoute(whole: GameLevels, goal: Goal, replay: Replay, jumps: readonly Jump[]): Route {
  const session = new PlaySession(whole, { replay })
  const view = createView('square', session.level)
  const paths: { level: string; points: GridPoint[] }[] = []
  const isStriding = (): boolean => session.game instanceof WalkGame && session.game.pose === 'run'
  for (;;) {
    const [path, point, { id, level }] = [paths.at(-1), session.game.trailPoint, session.stage]
    const last = path?.level === id ? path.points.at(-1)! : null
    const across = last ? Math.abs(point.x - last.x) : Infinity
    const gap = Math.max(
      level.wrap ? Math.min(across, level.width - across) : across,
      Math.abs(point.y - (last?.y ?? 0)),
    )
    if (!last || gap > LONGEST_STRIDE) paths.push({ level: id, points: [point] })
    else if (gap > 0) path!.points.push(point)
    if (!session.isReplaying && !isStriding()) break
    session.step(view)
  }
  const seconds =
    (goal.role === 'exit' ? (session.finishedAt ?? session.steps) : session.steps) / STEPS_PER_SECOND
  return { goal, seconds, jumps, paths, replay }
}
