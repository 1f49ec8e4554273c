/** The cells that the height tools reach. */
import type { Job } from '../../job'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { neighbourSteps, type Topology } from '../../level/neighbours'
import { floodWhere } from '../cells/floodRegion'
import { cellToLattice, latticeToCell } from '../cells/latticeCells'
import { chunkAt, type ChunkBits, type Mask } from '../cells/mask'

/** A brush that is round on any layout. Size 1 is one cell, and each size more adds a ring. */
export function roundBrush(level: Topology, size: number): (middle: Point) => Point[] {
  const { layout } = level
  const isHex = neighbourSteps(level, 0, 0).length === 6
  // A hexagon's third axis runs along one of the lattice's diagonals.
  const skew = !isHex ? 0 : layout.kind === 'hexagonal' && layout.staggerAxis === 'x' ? -1 : 1
  const offsets: Point[] = []
  for (let y = -2 * size; y <= 2 * size; y++)
    for (let x = -2 * size; x <= 2 * size; x++)
      if (x * x + y * y + skew * x * y <= (size - 0.5) ** 2) offsets.push({ x, y })
  return (middle) => {
    const from = cellToLattice(layout, middle)
    return offsets.map(({ x, y }) => latticeToCell(layout, { x: from.x + x, y: from.y + y }))
  }
}

/** The joined cells that are as high as `seed`, whatever is painted on them. */
export function plateauAt(level: Level, seed: Point, limit: Mask | null): Job<Mask> {
  const height = getCell(level.heights, seed.x, seed.y)
  function readAsHigh(left: number, top: number): ChunkBits {
    const chunk = chunkAt(level.heights, left, top)
    const columns = -1 >>> Math.max(0, left + CHUNK_SIZE - level.width)
    const bits = new Int32Array(CHUNK_SIZE).fill(chunk || height === 0 ? columns : 0, 0, level.height - top)
    if (chunk)
      for (let i = 0; i < CHUNK_AREA; i++)
        if (chunk[i] !== height) bits[i >> CHUNK_SHIFT]! &= ~(1 << (i & CHUNK_MASK))
    return bits
  }
  return floodWhere(level, readAsHigh, seed, limit)
}
