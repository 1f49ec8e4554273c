import type { Job } from '../../job'
import type { Cell } from '../../level/cell'
import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  forEachChangedChunk,
  getCell,
} from '../../level/cellGrid'
import { modulo, type Point } from '../../level/geometry'
import type { Topology } from '../../level/neighbours'
import type { Repainting } from '../cells/layerChange'
import { chunkAt } from '../cells/mask'
import { cellsAround } from './cellsAround'

export interface Area {
  readonly has: (x: number, y: number) => boolean
  /** Those of its cells that have a neighbour outside it. */
  readonly rim: readonly Point[]
}

const STEPS_IN_CHUNK = [-1, 1, ...[-1, 0, 1].flatMap((x) => [x - CHUNK_SIZE, x + CHUNK_SIZE])]
const NEARBY = [-2, 0, CHUNK_SIZE + 1]
const CHUNKS_PER_PAUSE = 16

/** Spares most cells of a large block the full search for their neighbours. */
function isInland(marks: Uint8Array, i: number): boolean {
  if ((i & CHUNK_MASK) === 0 || (i & CHUNK_MASK) === CHUNK_MASK) return false
  for (const step of STEPS_IN_CHUNK) if (!marks[i + step]) return false
  return true
}

/** The repainted cells that pass `test`. The rim leaves out those that have no tile anywhere near. */
export function* changedArea(
  level: Topology,
  { before, after }: Repainting,
  test: (was: Cell, now: Cell) => boolean,
): Job<Area> {
  // A large area is mostly one tile painted over one other.
  let latest = { was: 0, now: 0, passes: false }
  function counts(was: Cell, now: Cell): boolean {
    if (was === now) return false
    if (was !== latest.was || now !== latest.now) latest = { was, now, passes: test(was, now) }
    return latest.passes
  }
  const has = (x: number, y: number): boolean => counts(getCell(before, x, y), getCell(after, x, y))
  const column = (x: number): number => (level.wrap ? modulo(x, level.width) : x)
  const corners: Point[] = []
  forEachChangedChunk(before, after, (_, __, left, top) => {
    if (NEARBY.some((y) => NEARBY.some((x) => chunkAt(after, column(left + x), top + y))))
      corners.push({ x: left, y: top })
  })
  const rim: Point[] = []
  const marks = new Uint8Array(CHUNK_AREA)
  for (const [done, { x: left, y: top }] of corners.entries()) {
    const [was, now] = [chunkAt(before, left, top), chunkAt(after, left, top)]
    for (let i = 0; i < CHUNK_AREA; i++) marks[i] = Number(counts(was?.[i] ?? 0, now?.[i] ?? 0))
    for (let i = 0; i < CHUNK_AREA; i++) {
      if (!marks[i] || (level.layout.kind !== 'staggered' && isInland(marks, i))) continue
      const cell = { x: left + (i & CHUNK_MASK), y: top + (i >> CHUNK_SHIFT) }
      if (cellsAround(level, cell).some((other) => !other || !has(other.x, other.y))) rim.push(cell)
    }
    if (done % CHUNKS_PER_PAUSE === 0) yield done / corners.length
  }
  return { has, rim }
}
