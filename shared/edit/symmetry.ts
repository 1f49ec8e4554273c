import type { Point } from '../level/geometry'
import type { Extent } from './mask'

export interface Symmetry {
  /** Left and right. */
  readonly mirrorX: boolean
  /** Top and bottom. */
  readonly mirrorY: boolean
  /** How many times a stroke appears around a wrapped level. */
  readonly repeat: number
}

export const NO_SYMMETRY: Symmetry = { mirrorX: false, mirrorY: false, repeat: 1 }

/** One of the places where a stroke appears. Mirroring comes before the shift. */
export interface Echo {
  readonly flipX: boolean
  readonly flipY: boolean
  readonly shift: number
}

/** The stroke itself is last, so that it wins where the copies overlap. */
export function echoesOf(level: Extent, { mirrorX, mirrorY, repeat }: Symmetry): Echo[] {
  const count = level.wrap ? Math.min(repeat, level.width) : 1
  const choices = (mirrored: boolean): boolean[] => (mirrored ? [false, true] : [false])
  return Array.from({ length: count }, (_, i) => Math.round((i * level.width) / count))
    .flatMap((shift) =>
      choices(mirrorY).flatMap((flipY) => choices(mirrorX).map((flipX) => ({ flipX, flipY, shift }))),
    )
    .reverse()
}

export function isOriginal({ flipX, flipY, shift }: Echo): boolean {
  return !flipX && !flipY && shift === 0
}

/** The result may lie across the seam. */
export function echoCell(level: Extent, { flipX, flipY, shift }: Echo, { x, y }: Point): Point {
  return { x: (flipX ? level.width - 1 - x : x) + shift, y: flipY ? level.height - 1 - y : y }
}
