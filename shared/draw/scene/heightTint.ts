import { MAX_HEIGHT } from '../../level/heights'
import type { Light } from '../../level/level'
import type { Relief } from '../../level/relief'
import { darken, over, rgba, type Pixel } from '../pixel'

/** The first few steps are told apart most, since most levels have no more. */
const TINTS = Array.from({ length: MAX_HEIGHT + 1 }, (_, height) =>
  rgba(255, 244, 190, Math.round((120 * height) / (height + 6) + height / 12)),
)

/** Seen from straight above, ground pales as it rises. This depends on no other cell, so edits stay local. */
export function heightTint(height: number): Pixel {
  return TINTS[Math.round(height)]!
}

/** Where a cell is too small for cliffs: its tint, and light or shade as it slopes over `span` cells. */
export function shadedByHeight(
  color: Pixel,
  relief: Relief,
  light: Light,
  x: number,
  y: number,
  span: number,
): Pixel {
  const height = relief.heightAt(x, y)
  const lightward = relief.heightAt(
    x + (light.endsWith('west') ? -span : span),
    y + (light.startsWith('north') ? -span : span),
  )
  const rise = (height - lightward) / span
  if (height === 0 && rise === 0) return color
  const steepness = Math.abs(rise) / (Math.abs(rise) + 1.2)
  const tinted = over(heightTint(height), color)
  return rise < 0 ? darken(tinted, 256 - 150 * steepness) : over(rgba(255, 250, 225, 110 * steepness), tinted)
}
