import type { LevelJson } from '../formats/levelJson/levelJson'
import { modulo } from '../level/geometry'
import type { Relief } from '../level/relief'

/** `null` for a flat level. With `wraps`, columns run on round the level. */
export function reliefOfJson(
  { width, height, heights, ramps = [] }: LevelJson,
  wraps: boolean,
): Relief | null {
  // An older file may have a game's own key of this name.
  if (typeof heights?.[0] !== 'number') return null
  const highest = heights.reduce((most, each) => Math.max(most, each), 0)
  if (!highest) return null
  const rampsByIndex = new Map(ramps.map((ramp) => [ramp.y * width + ramp.x, ramp]))
  function indexOf(given: number, y: number): number {
    const x = wraps ? modulo(given, width) : given
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1
  }
  return {
    highest,
    heightAt: (x, y) => heights[indexOf(x, y)] ?? 0,
    highestAround: () => highest,
    rampAt: (x, y) => rampsByIndex.get(indexOf(x, y)) ?? null,
    isCut: () => false,
  }
}
