import { packGraph } from '../strongComponents'
import type { Game } from './game'
import { StateSearch, type Step, type Zone } from './StateSearch'

export interface DeadEnds {
  readonly search: StateSearch
  /** The states of play from which the goal can't be reached, not even by dying. */
  readonly stuck: readonly Zone[]
  /** The nodes where that is so whatever the player holds, each with a state that is there. */
  readonly traps: ReadonlyMap<number, Zone>
  /** The steps that spoil a play in any other way, shortest play first. */
  readonly spoilers: readonly Step[]
}

/** The zones that lead to a goal. One that the search didn't go on from is given the benefit of the doubt. */
function liveZones({ zones }: StateSearch, isGoal: (zone: Zone) => boolean): Set<Zone> {
  const numbers = new Map(zones.map((zone, i) => [zone, i]))
  const isOpenEnded = ({ steps }: Zone): boolean => !steps || steps.some(({ to }) => !to)
  const reversed: number[] = []
  zones.forEach(({ steps }, i) => {
    for (const { to } of steps ?? []) if (to) reversed.push(numbers.get(to)!, i)
  })
  const { first, targets } = packGraph(zones.length, reversed)
  const live = new Set(zones.filter((zone) => isOpenEnded(zone) || isGoal(zone)))
  for (const zone of live) {
    const number = numbers.get(zone)!
    for (let i = first[number]!; i < first[number + 1]!; i++) live.add(zones[targets[i]!]!)
  }
  return live
}

/**
 * Finds the plays that can't be finished. If no exit can be reached at all, getting back to the start counts
 * instead, and only traps are worth naming. `null` if the game's shape rules them out.
 */
export function* findDeadEnds(game: Game, hasExit: boolean): Generator<void, DeadEnds | null> {
  const { graph, wiring, start, shortcuts, limits } = game
  if (start.finishes || (shortcuts?.isReversible && !(hasExit && wiring.locks.length > 0))) return null
  const home = start.arrivals[0]!
  const isHome = (node: number): boolean =>
    graph.levels[node] === home.level &&
    (graph.storeyOf(node).isHome?.(graph.places[node]!, home) ?? node === start.to)
  const isGoal = (zone: Zone): boolean => (hasExit ? zone.finishes : zone.nodes.some(isHome))
  const rules = { respawn: shortcuts?.dyingMatters === false ? undefined : home, endsAtExit: hasExit }

  const search = new StateSearch(
    graph,
    {
      ...rules,
      isSettled: shortcuts ? (edge, progress) => shortcuts.isNeverMissed(edge, progress) : undefined,
      isKnown: (zone) => shortcuts?.isWon(zone) ?? false,
    },
    limits,
  )
  yield* search.begin(start)
  const live = liveZones(search, isGoal)
  const stuck = search.zones.filter((zone) => !live.has(zone))

  const traps = new Map<number, Zone>()
  for (const zone of stuck) for (const node of zone.nodes) if (!traps.has(node)) traps.set(node, zone)
  if (traps.size > 0) for (const { nodes } of live) for (const node of nodes) traps.delete(node)
  if (traps.size > 0 && wiring.acting.size > 0) {
    const withAll = new StateSearch(graph, { ...rules, isFrozen: true }, limits)
    const best = wiring.bestWith(wiring.acting)
    const trials = new Map<string, Step>()
    for (const {
      nodes,
      progress: { checkpoint },
    } of stuck) {
      const [progress, respawn] = [{ ...best, checkpoint }, JSON.stringify(checkpoint)]
      for (const node of nodes)
        if (traps.has(node)) trials.set(node + respawn, { from: null, edges: [], progress, node })
    }
    for (const trial of trials.values()) yield* withAll.explore(trial)
    const liveWithAll = liveZones(withAll, isGoal)
    for (const { node, to } of trials.values()) if (!to || liveWithAll.has(to)) traps.delete(node)
  }

  const spoils = ({ to, node }: Step): boolean => to !== undefined && !live.has(to) && !traps.has(node)
  const spoilers = hasExit
    ? search.zones.flatMap((zone) => (live.has(zone) && zone.steps?.filter(spoils)) || [])
    : []
  return { search, stuck, traps, spoilers }
}
