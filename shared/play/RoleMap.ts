import { CHUNK_SIZE } from '../level/cellGrid'
import { roleGrid } from '../level/cellRoles'
import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import type { Topology } from '../level/neighbours'
import { ROLE_BIT, type Role } from '../level/role'

/** All that play and the check need of a level besides its cells. */
export type Rules = Topology & Pick<Level, 'mode' | 'physics'>

/** The role bits of the chunk whose first cell is (left, top). */
export interface RoleChunk {
  readonly left: number
  readonly top: number
  readonly bits: Uint16Array
}

export function rulesOf({ width, height, wrap, neighbours, layout, mode, physics }: Rules): Rules {
  return { width, height, wrap, neighbours, layout, mode, physics }
}

export function sameRules(a: Rules, b: Rules): boolean {
  return JSON.stringify(rulesOf(a)) === JSON.stringify(rulesOf(b))
}

/** What each cell of a level means, kept up to date chunk by chunk as it is painted. */
export class RoleMap {
  readonly rules: Rules
  /** At index y × width + x. */
  readonly bits: Uint16Array

  constructor(rules: Rules, bits: Uint16Array = new Uint16Array(rules.width * rules.height)) {
    this.rules = rulesOf(rules)
    this.bits = bits
  }

  static of(level: Level): RoleMap {
    return new RoleMap(level, roleGrid(level))
  }

  indexOf({ x, y }: Point): number {
    return y * this.rules.width + x
  }

  cellOf(index: number): Point {
    return { x: index % this.rules.width, y: Math.floor(index / this.rules.width) }
  }

  /** The indices of the cells that hold any of some role bits, row by row. */
  indicesWith(mask: number): number[] {
    const { bits } = this
    const found: number[] = []
    for (let i = 0; i < bits.length; i++) if (bits[i]! & mask) found.push(i)
    return found
  }

  first(role: Role): Point | null {
    const { bits } = this
    const bit = ROLE_BIT[role]
    for (let i = 0; i < bits.length; i++) if (bits[i]! & bit) return this.cellOf(i)
    return null
  }

  /** Writes a chunk, and reports each cell that it changes with the bits that differ. */
  patch({ left, top, bits }: RoleChunk, changed: (index: number, difference: number) => void): void {
    const { width, height } = this.rules
    const columns = Math.min(CHUNK_SIZE, width - left)
    for (let y = 0; y < Math.min(CHUNK_SIZE, height - top); y++) {
      for (let x = 0; x < columns; x++) {
        const index = (top + y) * width + left + x
        const difference = this.bits[index]! ^ bits[y * CHUNK_SIZE + x]!
        if (!difference) continue
        this.bits[index]! ^= difference
        changed(index, difference)
      }
    }
  }
}
