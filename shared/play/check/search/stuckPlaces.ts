import type { Place } from '../moves/Place'

/** Marks, by their order, the places from which some goal can be reached. */
function leadingTo(places: readonly Place[], isGoal: (place: Place) => boolean): Uint8Array {
  // The moves turned round, packed by the place that they end in.
  const firstSource = new Int32Array(places.length + 1)
  for (const { moves } of places) for (const end of moves!.ends) firstSource[end.order]!++
  for (let i = 1; i <= places.length; i++) firstSource[i]! += firstSource[i - 1]!
  const sources = new Int32Array(firstSource[places.length]!)
  for (const { moves, order } of places)
    for (const end of moves!.ends) sources[--firstSource[end.order]!] = order

  const leads = new Uint8Array(places.length)
  const pending = places.filter(isGoal).map(({ order }) => order)
  for (const order of pending) leads[order] = 1
  for (const order of pending) {
    for (let i = firstSource[order]!; i < firstSource[order + 1]!; i++) {
      if (leads[sources[i]!]) continue
      leads[sources[i]!] = 1
      pending.push(sources[i]!)
    }
  }
  return leads
}

/** Marks, by their order, the places that can be reached before the level is finished. */
function beforeExit(places: readonly Place[]): Uint8Array {
  const found = new Uint8Array(places.length).fill(1, 0, 1)
  const pending = places.slice(0, 1)
  for (const { moves } of pending) {
    moves!.ends.forEach((end, i) => {
      if (found[end.order] || moves!.pastExit?.has(i)) return
      found[end.order] = 1
      pending.push(end)
    })
  }
  return found
}

/** The places that can be reached before the level is finished, and from which no goal can be. */
export function stuckPlaces(places: readonly Place[], isGoal: (place: Place) => boolean): Place[] {
  const safe = leadingTo(places, isGoal)
  if (!safe.includes(0)) return []
  const inPlay = beforeExit(places)
  return places.filter(({ order }) => !safe[order] && inPlay[order])
}
