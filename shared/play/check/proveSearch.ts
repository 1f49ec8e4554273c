import type { Spot } from '../progress/devices'
import type { Replay } from '../progress/replay'
import type { CheckedLevel } from './CheckedLevel'
import { deadEndProblems, type DeadEndProblem } from './deadEndProblems'
import { flaggedCell, type Goal } from './listGoals'
import type { Arrival, LowerStorey } from './lowerStorey'
import { searchGame, type GameSearch } from './searchGame'
import { planPlay } from './upper/planPlay'
import type { SearchLimits } from './upper/StateSearch'

/** A search whose goals and dead ends all have a play that works with everything running. */
export interface ProvenSearch extends GameSearch {
  readonly deadEndProblems: readonly DeadEndProblem[]
  /** The goals that could be reached if nothing that moves were in the way. */
  readonly barred: ReadonlySet<Goal>
}

type Levels = ReadonlyMap<string, CheckedLevel>

export function witnessOfTouch({ game, reach, reachable }: GameSearch, { level, x, y }: Spot): Replay | null {
  const { graph, shortcuts } = game
  const cell = { x, y }
  for (const { nodes, progress, cause } of reachable.has(level) ? reach.zones : []) {
    const isThere = (node: number): boolean =>
      graph.levels[node] === level && graph.storeyOf(node).reaches(graph.places[node]!, progress, cell)
    const node = nodes.find(isThere)
    if (node !== undefined)
      return planPlay(
        graph,
        reach,
        { step: cause!, node, end: { cell, purpose: 'touch' } },
        shortcuts !== null,
      )
  }
  return null
}

export function witnessOfDeadEnd({ game, deadEnds }: GameSearch, { play }: DeadEndProblem): Replay | null {
  return planPlay(game.graph, deadEnds!.search, play, false)
}

/** Plays the way to each goal that `isDoubted`, and takes the flags off those where that fails. Gives them. */
function* disprove(
  levels: Levels,
  search: GameSearch,
  isDoubted: (level: string, goal: Goal) => boolean,
): Generator<void, Goal[]> {
  const failed: Goal[] = []
  for (const [level, { roles, stock }] of levels) {
    const flags = search.reachable.get(level)!
    for (const goal of stock.goals) {
      let cell = flaggedCell(goal, roles, flags)
      if (!cell || !isDoubted(level, goal)) continue
      for (; cell && !witnessOfTouch(search, { level, ...cell }); cell = flaggedCell(goal, roles, flags))
        flags[roles.indexOf(cell)] = 0
      if (!cell) failed.push(goal)
      yield
    }
  }
  return failed
}

/** Searches again, with more care, for as long as something that moves spoils a play. `null` if play can't begin. */
export function* searchAndProve(
  levels: Levels,
  start: Arrival,
  limits: SearchLimits,
): Generator<void, ProvenSearch | null> {
  const storeys = new Map([...levels].map(([id, { storey }]) => [id, storey]))
  const isLively = [...storeys.values()].some((storey) => storey.isLively)
  const barred = new Set<Goal>()
  for (;;) {
    const search = yield* searchGame(levels, storeys, start, limits)
    if (!search) return null
    const found = search.deadEnds ? deadEndProblems(search.game, search.deadEnds) : []
    if (!isLively || !search.game.graph.isComplete) return { ...search, deadEndProblems: found, barred }
    const failed = yield* disprove(levels, search, () => true)
    for (const goal of failed) barred.add(goal)
    const proven = found.filter((problem) => witnessOfDeadEnd(search, problem))
    const hasFailed = failed.length > 0 || proven.length < found.length
    if (!hasFailed || [...storeys.values()].filter((storey) => storey.takeCare?.()).length === 0)
      return { ...search, deadEndProblems: proven, barred }
  }
}

/** What a player who is hit by monsters comes to besides: its only dead ends are the traps that nobody else gets into. */
export function* searchWithKnocks(
  levels: Levels,
  start: Arrival,
  limits: SearchLimits,
  unhurt: GameSearch,
): Generator<void, ProvenSearch | null> {
  const storeys = new Map<string, LowerStorey>(
    [...levels].map(([id, { storey }]) => [id, storey.withKnocks?.(unhurt.reachable.get(id)!) ?? storey]),
  )
  if ([...levels].every(([id, { storey }]) => storeys.get(id) === storey)) return null
  const search = yield* searchGame(levels, storeys, start, limits)
  if (!search?.game.graph.isComplete) return null
  const isNew = (level: string, goal: Parameters<typeof flaggedCell>[0]): boolean =>
    !flaggedCell(goal, levels.get(level)!.roles, unhurt.reachable.get(level)!)
  yield* disprove(levels, search, isNew)
  const traps = (search.deadEnds ? deadEndProblems(search.game, search.deadEnds) : [])
    .filter(({ level, problem }) => problem.kind === 'trap' && isNew(level, problem))
    .filter((trap) => witnessOfDeadEnd(search, trap))
    .map((trap) => ({ ...trap, problem: { ...trap.problem, cause: 'knock-back' as const } }))
  return { ...search, deadEndProblems: traps, barred: new Set() }
}
