import type { Job } from '../../job'
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, getCell, type CellGrid } from '../../level/cellGrid'
import { buildChunk, gridFromChunks } from './buildGrid'

/** For each column or row of a new grid, the old one that it takes its cells from, or -1 for none. */
export type LineMap = Int32Array

interface Run {
  /** The old grid's chunk columns or bands that it reads. */
  readonly sources: readonly number[]
  /** It is one of them, whole and in order. */
  readonly aligned: boolean
}

function runsOf(map: LineMap): Run[] {
  const runs: Run[] = []
  for (let start = 0; start < map.length; start += CHUNK_SIZE) {
    const lines = [...map.subarray(start, start + CHUNK_SIZE)]
    const first = lines[0]!
    runs.push({
      sources: [...new Set(lines.filter((line) => line >= 0).map((line) => line >> CHUNK_SHIFT))],
      aligned:
        lines.length === CHUNK_SIZE &&
        (first & CHUNK_MASK) === 0 &&
        lines.every((line, i) => line === first + i),
    })
  }
  return runs
}

/** Rearranges columns and rows, sharing the chunks that move whole and skipping the empty ones. */
export function* remapGrid(grid: CellGrid, columns: LineMap, rows: LineMap): Job<CellGrid> {
  const isStill = (map: LineMap, length: number): boolean =>
    map.length === length && map.every((line, i) => line === i)
  if (isStill(columns, grid.width) && isStill(rows, grid.height)) return grid
  const size = { width: columns.length, height: rows.length }
  const [columnRuns, rowRuns] = [runsOf(columns), runsOf(rows)]
  const cellAt = (x: number, y: number): number => getCell(grid, columns[x]!, rows[y]!)
  return yield* gridFromChunks(size, (left, top) => {
    const across = columnRuns[left >> CHUNK_SHIFT]!
    const down = rowRuns[top >> CHUNK_SHIFT]!
    if (across.aligned && down.aligned) return grid.bands[down.sources[0]!]![across.sources[0]!]!
    const hasCells = down.sources.some((band) => across.sources.some((column) => grid.bands[band]![column]))
    return hasCells ? buildChunk(size, left, top, cellAt) : null
  })
}
