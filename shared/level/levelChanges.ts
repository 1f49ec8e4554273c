import {
  CHUNK_AREA,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  emptyGrid,
  forEachChangedChunk,
  forEachChunk,
  type Chunk,
} from './cellGrid'
import { clamp, rectFromEdges, roundRectOut, type Rect } from './geometry'
import { gridsOf } from './grids'
import { GridWriter } from './GridWriter'
import type { LayerGrid } from './layer'
import { layersOfType } from './layerTree'
import type { Level } from './level'
import { agreeOn } from './levelKeys'
import { cellsBetween, levelGrid, sameGrid } from './ownGrid'
import { agreeOnStacks } from './stacks'

export interface ChunkChange {
  readonly left: number
  readonly top: number
  readonly was: Chunk | null
  readonly now: Chunk | null
}

/** Past this many chunks it is quicker to redo them whole than to look for the cells that differ. */
export const BULK_CHUNKS = 64

/** A tileset that only one of them has changes no cell's meaning, as no cell of the other can use it. */
export function agreeOnTiles(before: Level, after: Level): boolean {
  const [fewer, more] = before.tilesets.length <= after.tilesets.length ? [before, after] : [after, before]
  return (
    fewer.tilesets === more.tilesets || fewer.tilesets.every((tileset) => more.tilesets.includes(tileset))
  )
}

/** Changes to a layer's own grid, as changes to each of the level's cells that they touch. */
function onLevelGrid(level: Level, grid: LayerGrid, changes: readonly ChunkChange[]): ChunkChange[] {
  const touched = new GridWriter(emptyGrid(level))
  for (const cells of changes.flatMap(boundsOfChange)) {
    const { x, y, width, height } = roundRectOut(cellsBetween(grid, levelGrid(level), cells))
    // A cell may hang over the level's edge.
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++)
        touched.set(clamp(column, 0, level.width - 1), clamp(row, 0, level.height - 1), 1)
    }
  }
  const marks: ChunkChange[] = []
  forEachChunk(touched.finish(), (now, left, top) => marks.push({ left, top, was: null, now }))
  return marks
}

/**
 * The chunks that differ between two levels, found by identity, so it serves edit, undo and reload alike.
 * `null` when the levels differ in what their cells mean: in size, layout, tilesets, layers or roles.
 */
export function changedChunks(before: Level, after: Level): ChunkChange[] | null {
  const sameKeys =
    agreeOn('meaning', before, after) && agreeOnTiles(before, after) && agreeOnStacks(before, after)
  const oldLayers = layersOfType(before, 'tiles')
  const newLayers = layersOfType(after, 'tiles')
  if (!sameKeys || oldLayers.length !== newLayers.length) return null
  if (newLayers.some(({ role }, i) => role !== oldLayers[i]!.role)) return null
  if (newLayers.some(({ layer }, i) => !sameGrid(layer.grid, oldLayers[i]!.layer.grid))) return null
  const changes: ChunkChange[] = []
  const oldGrids = [...gridsOf(before).values()]
  for (const [i, grid] of [...gridsOf(after).values()].entries()) {
    const own = newLayers[i]?.layer.grid
    const changed = own ? [] : changes
    forEachChangedChunk(oldGrids[i]!, grid, (was, now, left, top) => changed.push({ left, top, was, now }))
    if (own) for (const change of onLevelGrid(after, own, changed)) changes.push(change)
  }
  return changes
}

export function forEachChangedCell(
  { left, top, was, now }: ChunkChange,
  visit: (x: number, y: number) => void,
): void {
  for (let i = 0; i < CHUNK_AREA; i++) {
    if ((was ? was[i] : 0) !== (now ? now[i] : 0)) visit(left + (i & CHUNK_MASK), top + (i >> CHUNK_SHIFT))
  }
}

function boundsOfChange(change: ChunkChange): Rect[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  forEachChangedCell(change, (x, y) => {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x + 1)
    bottom = Math.max(bottom, y + 1)
  })
  return right > left ? [rectFromEdges(left, top, right, bottom)] : []
}

/** Rectangles of cells that cover the changes: tight ones for a small edit, a single one for a bulk edit. */
export function changedRects(changes: readonly ChunkChange[]): Rect[] {
  if (changes.length <= BULK_CHUNKS) return changes.flatMap(boundsOfChange)
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0]
  for (const change of changes) {
    left = Math.min(left, change.left)
    top = Math.min(top, change.top)
    right = Math.max(right, change.left + CHUNK_SIZE)
    bottom = Math.max(bottom, change.top + CHUNK_SIZE)
  }
  return [rectFromEdges(left, top, right, bottom)]
}
