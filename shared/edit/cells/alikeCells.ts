import type { Job } from '../../job'
import { BUILT_IN_SLOT, materialOf } from '../../level/builtInTiles'
import { makeCell, type Cell } from '../../level/cell'
import { CHUNK_AREA, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell } from '../../level/cellGrid'
import type { Point } from '../../level/geometry'
import type { Level } from '../../level/level'
import { layersToRead, type PaintTarget } from '../layers/targetLayers'
import { gridFromChunks } from './buildGrid'
import { chunkAt, chunkFromBits, type ChunkBits, type Mask } from './mask'

/** A built-in material counts as one tile, whatever its variant or shape. */
export function plainTile(cell: Cell): Cell {
  const material = materialOf(cell)
  return material ? makeCell(BUILT_IN_SLOT, material.tileId) : cell
}

/** Finds the cells of a chunk that hold what `seed` holds, on every layer that the target looks at. */
export function alikeReader(
  level: Level,
  target: PaintTarget,
  seed: Point,
): (left: number, top: number) => ChunkBits {
  const layers = layersToRead(level, target).map(({ cells, auto }) => ({
    cells,
    auto,
    tile: plainTile(getCell(cells, seed.x, seed.y)),
  }))
  // Two walls look the same whatever floor they hide.
  const walled = layers.some(({ auto, tile }) => auto === 'walls' && tile)
  const compared = layers.filter(({ auto }) => !(walled && auto === 'floor'))
  return (left, top) => {
    const columns = -1 >>> Math.max(0, left + CHUNK_SIZE - level.width)
    const bits = new Int32Array(CHUNK_SIZE).fill(columns, 0, level.height - top)
    for (const { cells, tile } of compared) {
      const chunk = chunkAt(cells, left, top)
      if (!chunk && tile) return bits.fill(0)
      if (!chunk) continue
      for (let i = 0; i < CHUNK_AREA; i++) {
        if (chunk[i] !== tile && plainTile(chunk[i]!) !== tile)
          bits[i >> CHUNK_SHIFT]! &= ~(1 << (i & CHUNK_MASK))
      }
    }
    return bits
  }
}

/** Every cell of the level that holds what `seed` holds. */
export function alikeCells(level: Level, target: PaintTarget, seed: Point): Job<Mask> {
  const read = alikeReader(level, target, seed)
  return gridFromChunks(level, (left, top) => chunkFromBits(read(left, top)))
}
