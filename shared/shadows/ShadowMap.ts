import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunksAcross,
  indexInChunk,
} from '../level/cellGrid'
import { roleReader, type RoleReader } from '../level/cellRoles'
import type { Point } from '../level/geometry'
import { heightAt, isFlat } from '../level/heights'
import { layersOfType } from '../level/layerTree'
import type { Level } from '../level/level'
import { BULK_CHUNKS, changedChunks, forEachChangedCell } from '../level/levelChanges'
import { neighbourSteps } from '../level/neighbours'
import { rimAt } from '../level/rim'
import { ROLE_BIT } from '../level/role'
import { castReader, columnAt, WHOLE_LEVEL, type Sight } from './castReader'
import { DIAGONAL, EASTWARD, NORTHWARD, shadowCase, UNDER_A_PROP } from './shadowCase'
import { litAsLaid, shadowSteps, type ShadowSteps } from './shadowSteps'

const HERE: Point = { x: 0, y: 0 }
const scratchRoles = new Uint32Array(CHUNK_AREA)

const wallHeightsOf = (level: Level): string =>
  layersOfType(level, 'tiles')
    .map(({ layer }) => layer.wallHeight)
    .join()

const propBit = (roles: number): number => (roles & ROLE_BIT.prop ? UNDER_A_PROP : 0)

/** Each cell's cast, kept up to date as a level is edited. A chunk is first worked out when it is asked for. */
export class ShadowMap {
  readonly sight: Sight
  #level: Level
  #roles: RoleReader
  #readCast: (x: number, y: number) => number
  #steps: ShadowSteps
  #chunks: (Uint8Array | undefined)[]

  constructor(level: Level, sight = WHOLE_LEVEL) {
    this.sight = sight
    this.#level = level
    this.#roles = roleReader(level)
    this.#readCast = castReader(level, this.#roles, this.sight)
    this.#steps = shadowSteps(litAsLaid(level, this.sight.ownLayout))
    this.#chunks = this.#noChunks()
  }

  /** Follows the level to another version of it, and gives the number of cases that it recomputed. */
  update(level: Level): number {
    if (level === this.#level) return 0
    const [before, oldRoles] = [this.#level, this.#roles]
    const changes = changedChunks(before, level)
    this.#level = level
    this.#roles = roleReader(level)
    this.#readCast = castReader(level, this.#roles, this.sight)
    if (!changes || changes.length > BULK_CHUNKS || wallHeightsOf(before) !== wallHeightsOf(level)) {
      this.#steps = shadowSteps(litAsLaid(level, this.sight.ownLayout))
      this.#chunks = this.#noChunks()
      return 0
    }
    const stale = new Set<number>()
    const hilly = !isFlat(before) || !isFlat(level) || level.rim !== undefined
    for (const change of changes) {
      forEachChangedCell(change, (x, y) => {
        const roles = this.#roles.at(x, y)
        const newRoles = oldRoles.at(x, y) ^ roles
        const moved = hilly && heightAt(before, x, y) !== heightAt(level, x, y)
        // Among hills, another wall in the same place may be of another height.
        const reshaped = hilly
          ? (newRoles | roles) & (ROLE_BIT.wall | ROLE_BIT.ramp)
          : newRoles & ROLE_BIT.wall
        if (moved || reshaped) this.#markCasters(x, y, stale)
        if (newRoles & ROLE_BIT.prop) stale.add(y * level.width + x)
        if (hilly && (moved || newRoles)) this.#markRampsBeside(x, y, stale)
      })
    }
    for (const index of stale) {
      const [x, y] = [index % level.width, Math.floor(index / level.width)]
      const chunk = this.#chunks[this.#chunkIndex(x, y)]
      if (chunk) chunk[indexInChunk(x, y)] = this.#readCast(x, y) | propBit(this.#roles.at(x, y))
    }
    return stale.size
  }

  caseAt(x: number, y: number): number {
    return shadowCase(this.#byteAt(x, y))
  }

  /** Whose shadows fall on a cell's top, which is its wall's if it has one. */
  shadeAt(x: number, y: number): number {
    if (columnAt(this.#level, x, y) < 0) return 0
    const behind = this.#steps.behind(x, y)
    return (
      (this.#byteAt(x + behind[0].x, y + behind[0].y) & NORTHWARD) |
      (this.#byteAt(x + behind[1].x, y + behind[1].y) & EASTWARD) |
      (this.#byteAt(x + behind[2].x, y + behind[2].y) & DIAGONAL)
    )
  }

  hasProp(x: number, y: number): boolean {
    return (this.#byteAt(x, y) & UNDER_A_PROP) !== 0
  }

  /** The cell, and those whose shadows can fall on it. */
  #markCasters(x: number, y: number, stale: Set<number>): void {
    for (const step of [HERE, ...this.#steps.behind(x, y)]) {
      const column = columnAt(this.#level, x + step.x, y + step.y)
      if (column >= 0) stale.add((y + step.y) * this.#level.width + column)
    }
  }

  /** A ramp may now lead elsewhere. */
  #markRampsBeside(x: number, y: number, stale: Set<number>): void {
    for (const step of neighbourSteps(this.#level, x, y)) {
      const column = columnAt(this.#level, x + step.x, y + step.y)
      if (column >= 0 && this.#roles.at(column, y + step.y) & ROLE_BIT.ramp)
        this.#markCasters(column, y + step.y, stale)
    }
  }

  #noChunks(): undefined[] {
    return Array.from(
      { length: chunksAcross(this.#level.width) * chunksAcross(this.#level.height) },
      () => undefined,
    )
  }

  #chunkIndex(x: number, y: number): number {
    return (y >> CHUNK_SHIFT) * chunksAcross(this.#level.width) + (x >> CHUNK_SHIFT)
  }

  #byteAt(x: number, y: number): number {
    const column = columnAt(this.#level, x, y)
    if (column < 0) {
      const beyond = rimAt(this.#level, x, y)
      return beyond ? this.#readCast(beyond.x, beyond.y) : 0
    }
    const chunk = (this.#chunks[this.#chunkIndex(column, y)] ??= this.#computeChunk(
      column & -CHUNK_SIZE,
      y & -CHUNK_SIZE,
    ))
    return chunk[indexInChunk(column, y)]!
  }

  #computeChunk(left: number, top: number): Uint8Array {
    const chunk = new Uint8Array(CHUNK_AREA)
    const heights = this.#level.heights.bands[top >> CHUNK_SHIFT]?.[left >> CHUNK_SHIFT]
    if (!this.#roles.readChunk(left, top, scratchRoles) && !heights) return chunk
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (scratchRoles[i]! & ROLE_BIT.wall || heights?.[i])
        chunk[i] = this.#readCast(left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
      chunk[i]! |= propBit(scratchRoles[i]!)
    }
    return chunk
  }
}
