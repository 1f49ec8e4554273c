import { canPass, isUnchanged, touch, type Progress } from '../../progress/progress'
import type { Edge } from './PlaceGraph'

/** The progress after an edge: the same value if it changes nothing that counts, and `null` if it is barred. */
export function playEdge(before: Progress, { acts, barring }: Edge): Progress | null {
  let progress = before
  for (let i = 0; i < acts.length; i++) {
    const device = acts[i]!
    if (i < barring && !canPass(progress, device)) return null
    // Touching a door changes only how it looks.
    if (device.kind !== 'door') progress = touch(progress, device)
  }
  return progress === before || isUnchanged(before, progress) ? before : progress
}
