import { clamp } from '../../level/geometry'
import type { TowerLook } from '../../level/towerLook'
import { mix, parseColor, type Pixel } from '../pixel'

/** The colours of one time of day. */
export interface Sky {
  /** By height above the ground in world pixels. */
  readonly air: readonly (readonly [number, Pixel])[]
  /** The height from which stars come out. */
  readonly starsFrom: number
  readonly hills: readonly [far: Pixel, near: Pixel]
  readonly trees: Pixel
  readonly ground: readonly [grass: Pixel, soil: Pixel]
  readonly sea: readonly [far: Pixel, near: Pixel, glint: Pixel]
  readonly cloud: readonly [shade: Pixel, body: Pixel, rim: Pixel]
  /** The sun or the moon. */
  readonly orb: Pixel
  readonly glass: readonly [upper: Pixel, lower: Pixel]
}

const hex = parseColor

export const SKIES: Readonly<Record<TowerLook['sky'], Sky>> = {
  day: {
    air: [
      [0, hex('#e4f3ee')],
      [160, hex('#b2e0ee')],
      [520, hex('#7fc0ea')],
      [1400, hex('#569fe0')],
      [3200, hex('#3a78c9')],
    ],
    starsFrom: Infinity,
    hills: [hex('#9cc4d0'), hex('#6fa58f')],
    trees: hex('#3f7a5c'),
    ground: [hex('#8db15e'), hex('#3f6d48')],
    sea: [hex('#7cc3da'), hex('#2a62a0'), hex('#eefaf6')],
    cloud: [hex('#c3daf0'), hex('#eef6fb'), hex('#ffffff')],
    orb: hex('#fffbdc'),
    glass: [hex('#1f2748'), hex('#4f7fb0')],
  },
  dusk: {
    air: [
      [0, hex('#f4ba8c')],
      [150, hex('#c88c96')],
      [420, hex('#6868a4')],
      [1100, hex('#34407a')],
      [3200, hex('#181e42')],
    ],
    starsFrom: 260,
    hills: [hex('#967494'), hex('#58547c')],
    trees: hex('#343a58'),
    ground: [hex('#608e4e'), hex('#263430')],
    sea: [hex('#b9849a'), hex('#232c5c'), hex('#ffd9a6')],
    cloud: [hex('#6d5f9a'), hex('#b584a4'), hex('#f7bb9a')],
    orb: hex('#ffeab0'),
    glass: [hex('#f0973a'), hex('#ffe585')],
  },
  night: {
    air: [
      [0, hex('#3d5486')],
      [180, hex('#27356a')],
      [700, hex('#171e48')],
      [3200, hex('#0b0e26')],
    ],
    starsFrom: -420,
    hills: [hex('#28375f'), hex('#1a2447')],
    trees: hex('#101830'),
    ground: [hex('#2c5046'), hex('#0f1822')],
    sea: [hex('#2f4677'), hex('#0a102b'), hex('#b4cdf0')],
    cloud: [hex('#1e2654'), hex('#313f75'), hex('#6b80b4')],
    orb: hex('#eef2fa'),
    glass: [hex('#f0973a'), hex('#ffe585')],
  },
}

/** An opaque colour from `a` at 0 to `b` at 1. */
export function between(a: Pixel, b: Pixel, share: number): Pixel {
  return mix(a, b, Math.round(255 * clamp(share, 0, 1))) | 0xff000000
}

export function airAt({ air }: Sky, height: number): Pixel {
  const above = air.findIndex(([level]) => level > height)
  if (above <= 0) return air.at(above)![1]
  const [[low, lowColor], [high, highColor]] = [air[above - 1]!, air[above]!]
  return between(lowColor, highColor, (height - low) / (high - low))
}
