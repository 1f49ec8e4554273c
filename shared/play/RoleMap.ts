import { CHUNK_SIZE, forEachChunk } from '../level/cellGrid'
import { roleGrid } from '../level/cellRoles'
import type { Point } from '../level/geometry'
import type { Level } from '../level/level'
import type { Topology } from '../level/neighbours'
import { rampOn, type Ramp } from '../level/ramps'
import { ROLE_BIT, type Role } from '../level/role'
import { thingsOf, type Thing } from '../level/things'
import { sameJson } from '../plainValues'
import { shapedRoleChunks, type RoleChunk } from './changedRoleChunks'
import { SHAPED } from './shapes/levelShapes'
import type { Piece } from './shapes/pieces'

/** All that play and the check need of a level besides its cells. */
export type Rules = Topology & Pick<Level, 'mode' | 'physics' | 'steps' | 'bottomEdge'>

export function rulesOf(rules: Rules): Rules {
  const { width, height, wrap, neighbours, layout, mode, physics, steps, bottomEdge } = rules
  return { width, height, wrap, neighbours, layout, mode, physics, steps, bottomEdge }
}

export function sameRules(a: Rules, b: Rules): boolean {
  return JSON.stringify(rulesOf(a)) === JSON.stringify(rulesOf(b))
}

/** What each cell of a level means, kept up to date chunk by chunk as it is painted. */
export class RoleMap {
  readonly rules: Rules
  /** At index y × width + x. */
  readonly bits: Uint32Array
  /** Laid out like `bits`. `null` until some cell has had a height. */
  heights: Uint8Array | null = null
  /** See `thingsOf`. Replaced whole when any changes. */
  things: readonly Thing[] = []
  /** In platform mode, the shapes in each cell that is only partly solid or harmful. */
  readonly pieces = new Map<number, readonly Piece[]>()
  #everHeld: number | null

  constructor(rules: Rules, bits?: Uint32Array) {
    this.rules = rulesOf(rules)
    this.bits = bits ?? new Uint32Array(rules.width * rules.height)
    this.#everHeld = bits ? null : 0
  }

  static of(level: Level, switchedFromAfar?: ReadonlySet<string>): RoleMap {
    const roles = new RoleMap(level, roleGrid(level, switchedFromAfar))
    roles.things = thingsOf(level)
    for (const chunk of shapedRoleChunks(level, switchedFromAfar)) roles.patch(chunk, () => {})
    if (level.mode === 'walk')
      forEachChunk(level.heights, (heights, left, top) => roles.#setHeights({ left, top, heights }))
    return roles
  }

  /** Every role bit that some cell has or has had, so that play can skip looking for the others. */
  get everHeld(): number {
    return (this.#everHeld ??= this.bits.reduce((all, bits) => all | bits, 0))
  }

  bitsAt(x: number, y: number): number {
    return this.bits[y * this.rules.width + x]!
  }

  heightAt(x: number, y: number): number {
    return this.heights?.[y * this.rules.width + x] ?? 0
  }

  rampAt({ x, y }: Point): Ramp | null {
    return rampOn(this.rules, this, x, y)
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

  /** Writes a chunk, and reports each cell whose roles or shapes it changes with the bits that differ. */
  patch(chunk: RoleChunk, changed: (index: number, difference: number) => void): void {
    this.#setHeights(chunk)
    const { left, top, bits, pieces } = chunk
    const { width, height } = this.rules
    const columns = Math.min(CHUNK_SIZE, width - left)
    for (let y = 0; y < Math.min(CHUNK_SIZE, height - top); y++) {
      for (let x = 0; x < columns; x++) {
        const index = (top + y) * width + left + x
        const [was, now] = [this.bits[index]!, bits[y * CHUNK_SIZE + x]!]
        const isReshaped = (was | now) & SHAPED && this.#setPieces(index, pieces?.get(y * CHUNK_SIZE + x))
        const difference = (was ^ now) | (isReshaped ? SHAPED : 0)
        if (!difference) continue
        this.bits[index] = now
        if (this.#everHeld !== null) this.#everHeld |= now
        changed(index, difference)
      }
    }
  }

  /** Says whether they differ from those that it had. */
  #setPieces(index: number, pieces: readonly Piece[] | undefined): boolean {
    if (sameJson(this.pieces.get(index), pieces)) return false
    if (pieces) this.pieces.set(index, pieces)
    else this.pieces.delete(index)
    return true
  }

  #setHeights({ left, top, heights }: Pick<RoleChunk, 'left' | 'top' | 'heights'>): void {
    if (!heights && !this.heights) return
    const { width, height } = this.rules
    const all = (this.heights ??= new Uint8Array(width * height))
    const columns = Math.min(CHUNK_SIZE, width - left)
    for (let y = 0; y < Math.min(CHUNK_SIZE, height - top); y++) {
      for (let x = 0; x < columns; x++)
        all[(top + y) * width + left + x] = heights ? heights[y * CHUNK_SIZE + x]! : 0
    }
  }
}
