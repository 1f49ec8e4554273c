import type { Device } from '../../progress/devices'
import type { Progress } from '../../progress/progress'
import type { Edge, PlaceGraph } from './PlaceGraph'
import type { Wiring } from './Wiring'

/** Whether all that an edge takes leaves the player as well off in every way, so that no play gains by leaving it. */
export function isGain(
  { graph, wiring }: { graph: PlaceGraph; wiring: Wiring },
  edge: Edge,
  progress: Progress,
): boolean {
  // Elsewhere a shut gate may be something to stand on.
  const onlyBars = ({ level }: Device): boolean => graph.storeys.get(level)!.isFixed
  function isBetterHad(device: Device): boolean {
    if (device.kind === 'toggle' || device.kind === 'ability') return false
    if (device.kind !== 'lock') return wiring.gatesOf(device).every(onlyBars)
    const shut = wiring.locks.filter(({ id }) => !progress.opened.includes(id))
    return progress.smallKeys >= shut.length && shut.every(onlyBars)
  }
  return graph.known[edge.from] !== undefined && edge.acts.every(isBetterHad)
}
