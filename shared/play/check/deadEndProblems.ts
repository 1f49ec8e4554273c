import type { Point } from '../../level/geometry'
import { groupBy } from '../../plainValues'
import type { Device, Spot } from '../progress/devices'
import type { Problem } from './problem'
import { the, whyTooEarly } from './reasons'
import type { DeadEnds } from './upper/findDeadEnds'
import type { Game } from './upper/game'
import { DEATH, gatesOn } from './upper/PlaceGraph'
import type { Destination } from './upper/planPlay'
import type { Step, Zone } from './upper/StateSearch'

/** A trap or a soft-lock, with a play that ends in it. */
export interface DeadEndProblem {
  readonly level: string
  readonly problem: Problem
  readonly play: Destination
}

interface Group {
  readonly spot: Spot
  readonly cells: readonly Point[]
  readonly zone: Zone
  readonly play: Destination
}

/** Sorts nodes, each with a state of play that is there, into the places that a designer sees. */
function groupsOf({ graph }: Game, zones: ReadonlyMap<number, Zone>): Group[] {
  return [...groupBy(zones.keys(), (node) => graph.levels[node]!)].flatMap(([level, nodes]) => {
    const nodeAt = new Map(nodes.map((node) => [graph.places[node]!, node]))
    return graph.storeys
      .get(level)!
      .groupStuck([...nodeAt.keys()])
      .map(({ place, cells }) => {
        const [node, cell] = [nodeAt.get(place)!, cells[0]!]
        const zone = zones.get(node)!
        return {
          spot: { level, ...cell },
          cells,
          zone,
          play: { step: zone.cause!, node, end: { cell, purpose: 'rest' } },
        }
      })
  })
}

/** The states that follow from some, with nothing more taken or switched. */
function following(zones: readonly Zone[]): Set<Zone> {
  const found = new Set(zones)
  for (const { steps, progress } of found)
    for (const { to } of steps ?? []) if (to?.progress === progress) found.add(to)
  return found
}

/** Blames what a step uses up or switches. `null` if it only goes where there is no way back. */
function blame({ from, edges, progress }: Step): (Spot & { reason: string }) | null {
  const [edge, respawn] = [edges[0]!, edges[1]?.arrivals[0]]
  const before = from!.progress
  const at = ({ level, thing }: Device): Spot => ({ level, x: thing.x, y: thing.y })
  if (edge.to === DEATH && respawn) {
    const { level, x, y } = respawn
    return { level, x, y, reason: 'Dying can bring the player back here, with no way on to the exit.' }
  }
  const lock = edge.acts.find(
    ({ kind, id }) => kind === 'lock' && progress.opened.includes(id) && !before.opened.includes(id),
  )
  if (lock)
    return {
      ...at(lock),
      reason: `Opening ${the(lock)} can use up a small key that the way to the exit needs.`,
    }
  const toggle = edge.acts.find(({ kind }) => kind === 'toggle')
  if (toggle)
    return { ...at(toggle), reason: `Touching ${the(toggle)} can shut the way to the exit for good.` }
  if (progress.checkpoint === before.checkpoint) return null
  return {
    ...progress.checkpoint!,
    reason: 'After this checkpoint, even dying can’t bring the player back to the exit.',
  }
}

function deadEnd(
  { level, x, y }: Spot,
  play: Destination,
  problem: Omit<Problem, 'x' | 'y'>,
): DeadEndProblem {
  const { kind, ...details } = problem
  return { level, play, problem: { kind, x, y, ...details } }
}

export function deadEndProblems(game: Game, { traps, spoilers }: DeadEnds): DeadEndProblem[] {
  const blamed = new Map<string, DeadEndProblem>()
  const tooEarly: Zone[] = []
  for (const step of spoilers) {
    const fault = blame(step)
    const key = fault && `${fault.level} ${fault.x} ${fault.y}`
    if (!key) tooEarly.push(step.to!)
    else if (!blamed.has(key))
      blamed.set(key, deadEnd(fault, { step, node: step.node }, { kind: 'soft-lock', reason: fault.reason }))
  }
  const cutOff = new Map<number, Zone>()
  for (const zone of following(tooEarly))
    for (const node of zone.nodes) if (!traps.has(node) && !cutOff.has(node)) cutOff.set(node, zone)
  const gatesFrom = (zone: Zone): Device[] =>
    [...following([zone])].flatMap(({ nodes }) =>
      nodes.flatMap((node) => game.graph.known[node]?.flatMap(gatesOn) ?? []),
    )

  return [
    ...groupsOf(game, traps).map(({ spot, cells, play }) =>
      deadEnd(spot, play, { kind: 'trap', cells: cells.toSorted((a, b) => a.y - b.y || a.x - b.x) }),
    ),
    ...blamed.values(),
    ...groupsOf(game, cutOff).map(({ spot, zone, play }) =>
      deadEnd(spot, play, {
        kind: 'soft-lock',
        reason: whyTooEarly(zone.progress, gatesFrom(zone), game.wiring),
      }),
    ),
  ]
}
