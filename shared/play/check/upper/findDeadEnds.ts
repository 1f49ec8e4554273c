import { packGraph } from '../strongComponents'
import type { Game } from './game'
import { isGain } from './isGain'
import { StateSearch, type Plan, type Step, type Zone } from './StateSearch'

export interface DeadEnds {
  readonly search: StateSearch
  /** False if it can't be told whether the game can be spoiled. */
  readonly isComplete: boolean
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

interface Quest {
  readonly game: Game
  readonly rules: Pick<Plan, 'respawn' | 'endsAtExit'>
  isGoal(this: void, zone: Zone): boolean
}

/** Of the nodes that are stuck in every play that comes to them, those that would be so with every gate open. */
function* findTraps(
  { game, rules, isGoal }: Quest,
  stuck: readonly Zone[],
  live: ReadonlySet<Zone>,
): Generator<void, Map<number, Zone>> {
  const { graph, wiring, limits } = game
  const traps = new Map<number, Zone>()
  for (const zone of stuck) for (const node of zone.nodes) if (!traps.has(node)) traps.set(node, zone)
  if (traps.size > 0) for (const { nodes } of live) for (const node of nodes) traps.delete(node)
  if (traps.size === 0 || wiring.acting.size === 0) return traps

  const withAll = new StateSearch(graph, { ...rules, isFrozen: true }, limits)
  const best = wiring.bestWith(wiring.acting)
  const trials = new Map<string, Step>()
  for (const zone of stuck) {
    const progress = { ...best, checkpoint: zone.progress.checkpoint }
    const respawn = JSON.stringify(progress.checkpoint)
    for (const node of zone.nodes)
      if (traps.has(node)) trials.set(node + respawn, { from: null, edges: [], progress, node })
  }
  for (const trial of trials.values()) yield* withAll.explore(trial)
  const liveWithAll = liveZones(withAll, isGoal)
  for (const { node, to } of trials.values()) if (!to || liveWithAll.has(to)) traps.delete(node)
  return traps
}

function spoilersIn(live: ReadonlySet<Zone>, { zones }: StateSearch, traps: DeadEnds['traps']): Step[] {
  const spoils = ({ to, node }: Step): boolean => to !== undefined && !live.has(to) && !traps.has(node)
  return zones.flatMap((zone) => (live.has(zone) && zone.steps?.filter(spoils)) || [])
}

function* judge(quest: Quest, search: StateSearch): Generator<void, DeadEnds> {
  const live = liveZones(search, quest.isGoal)
  const stuck = search.zones.filter((zone) => !live.has(zone))
  const traps = yield* findTraps(quest, stuck, live)
  const spoilers = quest.rules.endsAtExit ? spoilersIn(live, search, traps) : []
  return { search, isComplete: search.isComplete, stuck, traps, spoilers }
}

/**
 * Where there are too many orders of play to list every dead end, it is enough to find one. A player who takes every
 * key finds all the traps, and most soft-locks. The rest need a key to be left behind.
 */
function* findAnyDeadEnd(quest: Quest, careful: Plan, greedy: StateSearch): Generator<void, DeadEnds> {
  const { game, rules, isGoal } = quest
  const { graph, start, shortcuts, limits } = game
  const found = yield* judge(quest, greedy)
  if (found.spoilers.length > 0) return { ...found, isComplete: true }
  if (!rules.endsAtExit) return found

  const respawns = greedy.zones.flatMap(
    ({ steps }) => steps?.filter(({ edges }) => edges[1]?.move === null) ?? [],
  )
  if (greedy.isComplete) shortcuts?.narrowTo(respawns)
  const spoilers = (): Step[] => spoilersIn(liveZones(careless, isGoal), careless, found.traps)
  const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0
  const isOver = (): boolean => isPowerOfTwo(careless.zones.length) && spoilers().length > 0
  const careless: StateSearch = new StateSearch(graph, { ...careful, manner: 'careless', isOver }, limits)
  yield* careless.begin(start)
  careless.shortenPlays()
  if (!greedy.isComplete) return yield* judge(quest, careless)
  const late = spoilers()
  return { ...found, spoilers: late, isComplete: careless.isComplete || late.length > 0 }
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
  const quest: Quest = {
    game,
    rules: { respawn: shortcuts?.dyingMatters === false ? undefined : home, endsAtExit: hasExit },
    isGoal: (zone) => (hasExit ? zone.finishes : zone.nodes.some(isHome)),
  }
  const careful: Plan = {
    ...quest.rules,
    isSettled: (edge, progress) => shortcuts?.isNeverMissed(edge, progress) ?? false,
    isKnown: (zone) => shortcuts?.isWon(zone) ?? false,
  }
  // Where no key can be left behind, the careful search takes every key too, so one search does for both.
  const takesAll = shortcuts?.isReversible
  const search = new StateSearch(graph, careful, takesAll ? limits : { ...limits, holdings: limits.listed })
  yield* search.begin(start)
  if (search.isComplete) return yield* judge(quest, search)
  if (takesAll) return yield* findAnyDeadEnd(quest, careful, search)
  const greedy = new StateSearch(
    graph,
    { ...quest.rules, isSettled: (edge, progress) => isGain(game, edge, progress) },
    limits,
  )
  yield* greedy.begin(start)
  return yield* findAnyDeadEnd(quest, careful, greedy)
}
