import type { Device } from '../../progress/devices'
import { NO_PROGRESS } from '../../progress/progress'
import type { Game } from './game'
import { isGain } from './isGain'
import { DEATH, type Edge } from './PlaceGraph'
import { playEdge } from './playEdge'
import { StateSearch } from './StateSearch'

/** How many places and devices there would be to come to, if no key were used up and no toggle shut anything. */
function countHopes({ graph, wiring, start }: Game): number {
  const nodes = new Set([start.to])
  const found = new Set<Device>()
  let progress = NO_PROGRESS
  for (let pending: Edge[] = [...graph.known[start.to]!], before = -1; before < found.size;) {
    before = found.size
    const barred: Edge[] = []
    for (const edge of pending) {
      if (edge.to === DEATH) continue
      if (!playEdge(progress, edge)) {
        barred.push(edge)
        continue
      }
      for (const device of edge.touches) found.add(device)
      if (!nodes.has(edge.to)) for (const next of graph.known[edge.to]!) pending.push(next)
      nodes.add(edge.to)
    }
    pending = barred
    progress = wiring.bestWith(found)
  }
  return nodes.size + found.size
}

/** Finds all that some play comes to without dying. */
export function* findReach(game: Game): Generator<void, StateSearch> {
  const { graph, shortcuts, start, limits } = game
  const hopes = shortcuts && countHopes(game)
  const search: StateSearch = new StateSearch(
    graph,
    {
      isSettled: (edge, progress) => isGain(game, edge, progress) || (shortcuts?.pullsLever(edge) ?? false),
      isOver: () => search.nodes.size + search.touched.size === hopes,
      manner: 'bold',
    },
    limits,
  )
  yield* search.begin(start)
  return search
}
