import type { Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../../level/cellGrid'
import { modulo, type Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { neighbourSteps } from '../../level/neighbours'
import type { PaintTarget } from '../layers/targetLayers'
import { alikeReader } from './alikeCells'
import { chunkAt, FULL_CHUNK, hasBit, type ChunkBits, type Mask } from './mask'
import { MaskWriter } from './MaskWriter'

const CELLS_PER_PAUSE = 65_536

function keepWithin(bits: ChunkBits, limit: Mask, left: number, top: number): ChunkBits {
  const chunk = chunkAt(limit, left, top)
  if (!chunk) return bits.fill(0)
  if (chunk === FULL_CHUNK) return bits
  for (let i = 0; i < CHUNK_AREA; i++) if (!chunk[i]) bits[i >> CHUNK_SHIFT]! &= ~(1 << (i & CHUNK_MASK))
  return bits
}

/** The cells like `seed` that can be reached from it by the level's neighbours, without leaving `limit`. */
export function floodRegion(
  level: Level,
  target: PaintTarget,
  seed: Point,
  limit: Mask | null = null,
): Job<Mask> {
  return floodWhere(level, alikeReader(level, target, seed), seed, limit)
}

/** The same, where `readAlike` says which cells of a chunk may be entered. */
export function* floodWhere(
  level: Level,
  readAlike: (left: number, top: number) => ChunkBits,
  seed: Point,
  limit: Mask | null,
): Job<Mask> {
  const { width, height, wrap } = level
  const region = new MaskWriter(level)
  /** By band and chunk: the cells that are alike and haven't been reached. */
  const unreached: ChunkBits[][] = []
  const pending: number[] = []
  let reached = 0
  let looked = 0

  /** A chunk that is alike throughout is taken whole, and only its rim leads anywhere. */
  function enterChunk(left: number, top: number): ChunkBits {
    const bits = limit ? keepWithin(readAlike(left, top), limit, left, top) : readAlike(left, top)
    looked += CHUNK_AREA
    if (!bits.every((row) => row === -1)) return bits
    region.bitsAt(left, top).fill(-1)
    reached += CHUNK_AREA
    for (let i = 0; i < CHUNK_SIZE; i++) {
      const [column, row] = [top * width + left + i, (top + i) * width + left]
      pending.push(column, column + CHUNK_MASK * width, row, row + CHUNK_MASK)
    }
    return bits.fill(0)
  }

  function reach(column: number, y: number): void {
    const x = wrap && (column < 0 || column >= width) ? modulo(column, width) : column
    if (x < 0 || y < 0 || x >= width || y >= height) return
    const band = (unreached[y >> CHUNK_SHIFT] ??= [])
    const bits = (band[x >> CHUNK_SHIFT] ??= enterChunk(x & ~CHUNK_MASK, y & ~CHUNK_MASK))
    if (!hasBit(bits, x, y)) return
    const bit = 1 << (x & CHUNK_MASK)
    bits[y & CHUNK_MASK]! &= ~bit
    region.bitsAt(x, y)[y & CHUNK_MASK]! |= bit
    reached++
    pending.push(y * width + x)
  }

  reach(seed.x, seed.y)
  for (let pauseAt = CELLS_PER_PAUSE; pending.length > 0;) {
    const index = pending.pop()!
    const x = index % width
    const y = (index - x) / width
    for (const step of neighbourSteps(level, x, y)) reach(x + step.x, y + step.y)
    if (++looked < pauseAt) continue
    pauseAt = looked + CELLS_PER_PAUSE
    yield reached / (width * height)
  }
  return yield* region.finish()
}
