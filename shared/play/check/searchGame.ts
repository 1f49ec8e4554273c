import { NO_PROGRESS } from '../progress/progress'
import type { CheckedLevel } from './CheckedLevel'
import { flaggedCell } from './listGoals'
import type { Arrival, LowerStorey } from './lowerStorey'
import { findDeadEnds, type DeadEnds } from './upper/findDeadEnds'
import { findReach } from './upper/findReach'
import type { Game } from './upper/game'
import { DEATH, PlaceGraph } from './upper/PlaceGraph'
import { findShortcuts } from './upper/Shortcuts'
import type { SearchLimits, StateSearch, Zone } from './upper/StateSearch'
import { Wiring } from './upper/Wiring'

export interface GameSearch {
  readonly game: Game
  readonly reach: StateSearch
  /** By level, the flags of the cells that can be reached. */
  readonly reachable: ReadonlyMap<string, Uint8Array>
  readonly deadEnds: DeadEnds | null
}

/** Lets each level try harder at what a search came near. Says whether any found a new move. */
function* practise(
  graph: PlaceGraph,
  reached: readonly Zone[],
  stuck: readonly Zone[],
): Generator<void, boolean> {
  if (![...graph.storeys.values()].some((storey) => 'practise' in storey)) return false
  const stuckIn = graph.visitsByLevel(stuck)
  let hasLearned = false
  for (const [level, visits] of graph.visitsByLevel(reached)) {
    const storey = graph.storeys.get(level)!
    if (storey.practise && (yield* storey.practise(visits, stuckIn.get(level) ?? []))) hasLearned = true
  }
  return hasLearned
}

/** Runs both storeys until neither has anything to add. `null` if there is no room for the player at the start. */
export function* searchGame(
  levels: ReadonlyMap<string, CheckedLevel>,
  storeys: ReadonlyMap<string, LowerStorey>,
  arrival: Arrival,
  limits: SearchLimits,
): Generator<void, GameSearch | null> {
  const wiring = new Wiring([...levels.values()].flatMap(({ stage }) => stage.devices))
  const hasShortcuts = wiring.acting.size > 0 && [...storeys.values()].every(({ isFixed }) => isFixed)
  for (;;) {
    const graph = new PlaceGraph(storeys, wiring.acting)
    const start = yield* graph.arrive(arrival, NO_PROGRESS)
    if (!start || start.to === DEATH) return null
    const shortcuts = hasShortcuts ? yield* findShortcuts(graph, wiring, start) : null
    const game = { graph, wiring, start, shortcuts, limits }
    const reach = yield* findReach(game)
    const isComplete = reach.isComplete && graph.isComplete
    if (isComplete && (yield* practise(graph, reach.zones, []))) continue

    const reachable = new Map([...levels].map(([id, { roles }]) => [id, new Uint8Array(roles.bits.length)]))
    for (const [id, visits] of graph.visitsByLevel(reach.zones))
      storeys.get(id)!.markReached(visits, reachable.get(id)!)
    const hasExit = [...levels].some(([id, { roles, stock }]) =>
      stock.goals.some((goal) => goal.role === 'exit' && flaggedCell(goal, roles, reachable.get(id)!)),
    )
    const deadEnds = isComplete ? yield* findDeadEnds(game, hasExit) : null
    if (deadEnds?.stuck.length && (yield* practise(graph, reach.zones, deadEnds.stuck))) continue
    return { game, reach, reachable, deadEnds }
  }
}
