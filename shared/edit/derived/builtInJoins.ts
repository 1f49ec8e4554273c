import type { Job } from '../../job'
import { blobIndexOf, FULLY_JOINED, JOIN_STEPS } from '../../level/blobTiles'
import { BUILT_IN_SLOT, materialOf } from '../../level/builtInTiles'
import { makeCell, type Cell } from '../../level/cell'
import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  forEachChangedChunk,
  type CellGrid,
  type Chunk,
} from '../../level/cellGrid'
import { dressedCell, variantAt } from '../../level/dressCells'
import { growRect, modulo, rectFromEdges, type Rect } from '../../level/geometry'
import { tileGridsOf } from '../../level/grids'
import { GridWriter } from '../../level/GridWriter'
import { withCells } from '../../level/layerTree'
import type { Level } from '../../level/level'
import type { Assembly, LayerChange } from '../cells/layerChange'
import { visitCells } from '../cells/mask'

interface Change {
  readonly was: Chunk | null
  readonly now: Chunk | null
  readonly left: number
  readonly top: number
}

const EMPTY_CHUNK = new Uint32Array(CHUNK_AREA)
const CHUNKS_PER_PAUSE = 32

/** Gives the joined materials in `area` the shapes that suit their neighbours. It may lie across the seam. */
function rejoin(writer: GridWriter, area: Rect, wrap: boolean): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let column = area.x; column < area.x + area.width; column++) {
      const x = wrap ? modulo(column, writer.width) : column
      const material = materialOf(writer.get(x, y))
      if (material?.kind === 'joined') writer.set(x, y, dressedCell(material, writer, x, y, wrap))
    }
  }
}

/** Copies a changed chunk in, giving its new cells their variants, and finds the box around those cells. */
function copyChange(writer: GridWriter, { was, now, left, top }: Change): Rect | null {
  const before = was ?? EMPTY_CHUNK
  const after = now ?? EMPTY_CHUNK
  const chunk = writer.ownChunk(left, top)
  let [columns, rows] = [0, 0]
  for (let i = 0; i < CHUNK_AREA; i++) {
    const cell = after[i]!
    if (cell === before[i]) continue
    const x = i & CHUNK_MASK
    const y = i >> CHUNK_SHIFT
    columns |= 1 << x
    rows |= 1 << y
    const material = materialOf(cell)
    chunk[i] =
      material?.kind === 'varied'
        ? makeCell(BUILT_IN_SLOT, material.tileId + variantAt(left + x, top + y))
        : cell
  }
  if (!rows) return null
  const first = (bits: number): number => 31 - Math.clz32(bits & -bits)
  const end = (bits: number): number => 32 - Math.clz32(bits)
  return rectFromEdges(left + first(columns), top + first(rows), left + end(columns), top + end(rows))
}

/** The one cell that fills a chunk, if one does. */
function onlyCellOf(chunk: Chunk | null): Cell | undefined {
  if (!chunk) return 0
  for (let i = 1; i < CHUNK_AREA; i++) if (chunk[i] !== chunk[0]) return undefined
  return chunk[0]
}

/** Fills a chunk with a tile as it looks among its own kind. */
function fillChunk(writer: GridWriter, { left, top }: Change, cell: Cell): void {
  const material = materialOf(cell)
  const chunk = writer.ownChunk(left, top)
  if (!material || material.kind === 'single') {
    chunk.fill(cell)
    return
  }
  const first = makeCell(BUILT_IN_SLOT, material.tileId)
  if (material.kind === 'joined') chunk.fill(first + blobIndexOf(FULLY_JOINED))
  else
    for (let i = 0; i < CHUNK_AREA; i++)
      chunk[i] = first + variantAt(left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
}

/** The cells on either side of a chunk's edge. */
function rejoinRim(writer: GridWriter, { left, top }: Change, wrap: boolean): void {
  const [right, bottom] = [left + CHUNK_SIZE, top + CHUNK_SIZE]
  rejoin(writer, rectFromEdges(left - 1, top - 1, right + 1, top + 1), wrap)
  rejoin(writer, rectFromEdges(left - 1, bottom - 1, right + 1, bottom + 1), wrap)
  rejoin(writer, rectFromEdges(left - 1, top + 1, left + 1, bottom - 1), wrap)
  rejoin(writer, rectFromEdges(right - 1, top + 1, right + 1, bottom - 1), wrap)
}

/** `before`, less the chunks that are empty in `after`. */
function withoutEmptied(before: CellGrid, after: CellGrid): CellGrid {
  const bands = before.bands.map((band, chunkY) => {
    const now = after.bands[chunkY]!
    if (now === band || band.every((chunk, chunkX) => !chunk || now[chunkX])) return band
    return band.map((chunk, chunkX) => (now[chunkX] ? chunk : null))
  })
  return bands.every((band, chunkY) => band === before.bands[chunkY])
    ? before
    : Object.freeze({ ...before, bands })
}

/** Dresses the built-in materials around what differs between two grids. What ends up as it was is shared. */
function* dressRepainted(before: CellGrid, after: CellGrid, wrap: boolean): Job<CellGrid> {
  const changes: Change[] = []
  forEachChangedChunk(before, after, (was, now, left, top) => changes.push({ was, now, left, top }))
  const writer = new GridWriter(withoutEmptied(before, after))
  const boxes: (Rect | null)[] = []
  /** By band and chunk, for the changed chunks that are one tile throughout. */
  const onlyCells: (Cell | undefined)[][] = []
  const onlyCellAt = (x: number, y: number): Cell | undefined =>
    onlyCells[y >> CHUNK_SHIFT]?.[x >> CHUNK_SHIFT]

  for (const [i, change] of changes.entries()) {
    const only = onlyCellOf(change.now)
    const band = (onlyCells[change.top >> CHUNK_SHIFT] ??= [])
    band[change.left >> CHUNK_SHIFT] = only
    if (only === undefined) boxes[i] = copyChange(writer, change)
    else if (only) fillChunk(writer, change, only)
    if (i % CHUNKS_PER_PAUSE === 0) yield i / changes.length / 2
  }
  for (const [i, change] of changes.entries()) {
    const { left, top } = change
    const [only, box] = [onlyCellAt(left, top), boxes[i]]
    if (only === undefined) {
      if (box) rejoin(writer, growRect(box, 1), wrap)
    } else if (
      !JOIN_STEPS.every(([x, y]) => onlyCellAt(left + x * CHUNK_SIZE, top + y * CHUNK_SIZE) === only)
    ) {
      rejoinRim(writer, change, wrap)
    }
    if (i % CHUNKS_PER_PAUSE === 0) yield (1 + i / changes.length) / 2
  }
  return writer.finish()
}

function* dressSeams(grid: CellGrid, change: Assembly, wrap: boolean): Job<CellGrid> {
  const writer = new GridWriter(grid)
  yield* visitCells(change.seams, (x, y) => {
    const cell = writer.get(x, y)
    const material = materialOf(cell)
    if (material?.kind !== 'joined') return
    const dressed = dressedCell(material, writer, x, y, wrap)
    if (dressed === cell) return
    const isHandPicked = change
      .sourcesOf(x, y)
      .some((site) => dressedCell(material, site.cells, site.x, site.y, site.level.wrap) === dressed)
    if (!isHandPicked) writer.set(x, y, dressed)
  })
  return writer.finish()
}

/** Gives the built-in materials their variants and joined shapes. */
export function* builtInJoins(level: Level, change: LayerChange): Job<Level> {
  const grid = tileGridsOf(level).get(change.layerId)!
  const dress =
    'seams' in change ? dressSeams(grid, change, level.wrap) : dressRepainted(change.before, grid, level.wrap)
  return withCells(level, change.layerId, yield* dress)
}
