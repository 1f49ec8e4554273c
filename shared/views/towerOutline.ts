import type { TowerLook } from '../level/towerLook'

/** The heights of the parts that crown a tower, in world pixels. */
export const CROWN = { corbels: 26, parapet: 44, arcade: 92, pole: 64 } as const

const MAX_ROOF_HEIGHT = 300
const SEA_DEPTH = 120

export function roofHeight(radius: number): number {
  return Math.round(Math.min(MAX_ROOF_HEIGHT, 40 + radius))
}

/** How far above its first row a tower of this radius reaches. */
export function crownHeight({ top }: TowerLook, radius: number): number {
  if (top === 'flat') return 0
  return CROWN.corbels + CROWN.pole + (top === 'roof' ? CROWN.arcade + roofHeight(radius) : CROWN.parapet)
}

/** How far below its last row there is something to see. */
export function baseDepth({ base }: TowerLook): number {
  return base === 'sea' ? SEA_DEPTH : 0
}
