import { clamp, type Size } from '../../level/geometry'
import { bitsOfRoles, isWalkable, ROLE_BIT } from '../../level/role'
import type { Crossing } from '../progress/crossings'
import type { RoleMap } from '../RoleMap'

/** A crossing, and all that a body can tell of the cell that it leads to. */
export interface Opening extends Crossing {
  readonly bits: number
}

const SEEN_ACROSS_EDGES = bitsOfRoles(['wall', 'oneWay', 'ladder'])

function bitsFacing(roles: RoleMap, { to }: Crossing): number {
  const bits = roles.bitsAt(to.x, to.y)
  return roles.rules.mode === 'platform' ? bits & SEEN_ACROSS_EDGES : isWalkable(bits) ? 0 : ROLE_BIT.wall
}

export function openingsOf(crossings: readonly Crossing[], rolesOf: (level: string) => RoleMap): Opening[] {
  return crossings
    .filter(({ step }) => step.x === 0 || step.y === 0)
    .map((crossing) => ({ ...crossing, bits: bitsFacing(rolesOf(crossing.to.level), crossing) }))
}

/** What lies across a level's edges. Rows count up from the ground here. */
export class Rim {
  readonly openings: readonly Opening[]
  private readonly size: Size
  private readonly west: Opening[] = []
  private readonly east: Opening[] = []
  private readonly below: Opening[] = []
  private readonly above: Opening[] = []

  constructor(size: Size, openings: readonly Opening[]) {
    this.size = size
    this.openings = openings
    for (const opening of openings) {
      const { from, step } = opening
      if (step.y === 0) (step.x < 0 ? this.west : this.east)[size.height - 1 - from.y] = opening
      else (step.y < 0 ? this.above : this.below)[from.x] = opening
    }
  }

  /** The opening that leads towards a cell outside the level. The sides reach on past the corners. */
  openingAt(column: number, row: number): Opening | undefined {
    if (this.openings.length === 0) return undefined
    const { width, height } = this.size
    if (column < 0 || column >= width) return (column < 0 ? this.west : this.east)[clamp(row, 0, height - 1)]
    return row < 0 ? this.below[column] : row >= height ? this.above[column] : undefined
  }
}
