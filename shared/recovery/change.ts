import { exactJson, parseExactJson } from '../formats/json/exactJson'
import { emptyGrid, type CellGrid } from '../level/cellGrid'
import { sizeOfGrid, type GridId, type Grids } from '../level/grids'
import type { Level } from '../level/level'
import type { LevelParts } from '../level/levelParts'
import { differingChunks, packedBatches, withBatch } from './chunkBatch'
import { applyPatch, diff, type Patch } from './patch'

interface GridChange {
  readonly layerId: GridId
  /** The grid that it starts from, if any. */
  readonly from: GridId | null
  readonly batches: readonly Uint8Array[]
}

/** What it takes to make one level from another. Its size follows the edit between them. */
export interface Change {
  /** A `Patch` of the outline, as JSON. */
  readonly patch: string
  readonly grids: readonly GridChange[]
}

/** A duplicated layer starts from its original. */
function sourceOf(before: Grids, layerId: GridId, grid: CellGrid): { from: GridId | null; old: CellGrid } {
  const own = before.get(layerId)
  if (own?.width === grid.width && own.height === grid.height) return { from: layerId, old: own }
  const original = [...before].find(([, other]) => other === grid)
  return original ? { from: original[0], old: grid } : { from: null, old: emptyGrid(grid) }
}

export function countChangedChunks(before: Grids, after: Grids): number {
  let count = 0
  for (const [id, grid] of after) count += differingChunks(sourceOf(before, id, grid).old, grid).length
  return count
}

/** Pauses every few milliseconds. */
export function* findChange(before: LevelParts, after: LevelParts): Generator<void, Change> {
  const grids: GridChange[] = []
  for (const [layerId, grid] of after.grids) {
    const { from, old } = sourceOf(before.grids, layerId, grid)
    const batches: Uint8Array[] = []
    for (const batch of packedBatches(old, grid)) yield void batches.push(batch)
    if (from !== layerId || batches.length > 0) grids.push({ layerId, from, batches })
  }
  return { patch: exactJson(diff(before.outline, after.outline)), grids }
}

export function applyChange(before: LevelParts, change: Change): LevelParts {
  const outline = applyPatch(before.outline, parseExactJson(change.patch) as Patch | null)
  const grids = new Map(before.grids)
  for (const { layerId, from, batches } of change.grids) {
    const old =
      (from === null ? null : before.grids.get(from)) ?? emptyGrid(sizeOfGrid(outline as Level, layerId))
    grids.set(layerId, batches.reduce(withBatch, old))
  }
  return { outline, grids }
}
