import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  chunksAcross,
  indexInChunk,
} from '../level/cellGrid'
import { roleReader, type RoleReader } from '../level/cellRoles'
import { modulo, type Point } from '../level/geometry'
import type { Level } from '../level/level'
import { BULK_CHUNKS, changedChunks, forEachChangedCell } from '../level/levelChanges'
import { ROLE_BIT } from '../level/role'
import { FROM_SOUTH, FROM_SOUTH_WEST, FROM_WEST, shadowCase } from './shadowCase'
import { shadowSteps, type ShadowSteps } from './shadowSteps'

/** A cell's byte holds its case, and this bit if it is a wall: a wall too can have case 0. */
const WALL = 8
const HERE: Point = { x: 0, y: 0 }
const scratchRoles = new Uint16Array(CHUNK_AREA)

/** A level's shadow cases, kept up to date as it is edited. A chunk is first worked out when it is asked for. */
export class ShadowMap {
  #level: Level
  #roles: RoleReader
  #steps: ShadowSteps
  #chunks: (Uint8Array | undefined)[]

  constructor(level: Level) {
    this.#level = level
    this.#roles = roleReader(level)
    this.#steps = shadowSteps(level.layout)
    this.#chunks = this.#noChunks()
  }

  /** Follows the level to another version of it, and gives the number of cases that it recomputed. */
  update(level: Level): number {
    if (level === this.#level) return 0
    const changes = changedChunks(this.#level, level)
    const oldRoles = this.#roles
    this.#level = level
    this.#roles = roleReader(level)
    if (!changes || changes.length > BULK_CHUNKS) {
      this.#steps = shadowSteps(level.layout)
      this.#chunks = this.#noChunks()
      return 0
    }
    const stale = new Set<number>()
    for (const change of changes) {
      forEachChangedCell(change, (x, y) => {
        if (!((oldRoles.at(x, y) ^ this.#roles.at(x, y)) & ROLE_BIT.wall)) return
        for (const step of [HERE, ...this.#steps.behind(x, y)]) {
          const column = this.#columnAt(x + step.x, y + step.y)
          if (column >= 0) stale.add((y + step.y) * level.width + column)
        }
      })
    }
    for (const index of stale) {
      const [x, y] = [index % level.width, Math.floor(index / level.width)]
      const chunk = this.#chunks[this.#chunkIndex(x, y)]
      if (chunk) chunk[indexInChunk(x, y)] = this.#isWall(x, y, HERE) ? this.#wallByte(x, y) : 0
    }
    return stale.size
  }

  caseAt(x: number, y: number): number {
    return this.#byteAt(x, y) & ~WALL
  }

  /** Which walls' shadows fall on a cell; 0 on a wall. */
  shadeAt(x: number, y: number): number {
    if (this.#byteAt(x, y)) return 0
    const behind = this.#steps.behind(x, y)
    return (
      (this.#byteAt(x + behind[0].x, y + behind[0].y) ? FROM_SOUTH : 0) |
      (this.#byteAt(x + behind[1].x, y + behind[1].y) ? FROM_WEST : 0) |
      (this.#byteAt(x + behind[2].x, y + behind[2].y) ? FROM_SOUTH_WEST : 0)
    )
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

  /** The column inside the level, or -1 for a position outside it. */
  #columnAt(x: number, y: number): number {
    const { width, height, wrap } = this.#level
    if (y < 0 || y >= height) return -1
    return x >= 0 && x < width ? x : wrap ? modulo(x, width) : -1
  }

  #isWall(x: number, y: number, step: Point): boolean {
    const column = this.#columnAt(x + step.x, y + step.y)
    return column >= 0 && (this.#roles.at(column, y + step.y) & ROLE_BIT.wall) !== 0
  }

  #wallByte(x: number, y: number): number {
    const ahead = this.#steps.ahead(x, y)
    return (
      WALL |
      shadowCase(this.#isWall(x, y, ahead[0]), this.#isWall(x, y, ahead[1]), this.#isWall(x, y, ahead[2]))
    )
  }

  #byteAt(x: number, y: number): number {
    const column = this.#columnAt(x, y)
    if (column < 0) return 0
    const chunk = (this.#chunks[this.#chunkIndex(column, y)] ??= this.#computeChunk(
      column & -CHUNK_SIZE,
      y & -CHUNK_SIZE,
    ))
    return chunk[indexInChunk(column, y)]!
  }

  #computeChunk(left: number, top: number): Uint8Array {
    const chunk = new Uint8Array(CHUNK_AREA)
    if (!this.#roles.readChunk(left, top, scratchRoles)) return chunk
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (scratchRoles[i]! & ROLE_BIT.wall)
        chunk[i] = this.#wallByte(left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
    }
    return chunk
  }
}
