import { recall, remember } from './memory'

/** In seconds. `mark` tells this game from others, and from its own earlier versions. */
export function bestTime(mark: string): number | undefined {
  const seconds = Number(recall(`best:${mark}`))
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined
}

/** Keeps the time if it is the best yet, and says whether it was. */
export function offerTime(mark: string, seconds: number): boolean {
  const isBest = seconds < (bestTime(mark) ?? Infinity)
  if (isBest) remember(`best:${mark}`, String(seconds))
  return isBest
}
