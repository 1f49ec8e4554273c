import type { PaintTarget } from '../../shared/edit/layers/targetLayers'
import type { Layer } from '../../shared/level/layer'
import { findLayer, type PlacedLayer } from '../../shared/level/layerTree'
import type { Level } from '../../shared/level/level'
import type { LevelObject } from '../../shared/level/levelObject'
import type { LevelDocument } from '../editor/documents/levelDocument'
import { hasAutoLayers } from '../editor/documents/reconcile'

/** A layer, one of its objects, or with neither, Auto. */
export interface Row {
  /** Also its element's id. */
  readonly id: string
  readonly parentId?: string
  readonly placed?: PlacedLayer
  readonly object?: LevelObject
  /** Absent where there is nothing to unfold. */
  readonly unfolded?: boolean
}

export const ROOT_ROW: Row = { id: 'root' }

/** By layer id, what the user has unfolded (true) or folded (false). */
export type Folds = ReadonlyMap<number, boolean>

/** Groups start open and object layers closed. `undefined` for a layer with nothing to unfold. */
export function isUnfolded(layer: Layer, folds: Folds): boolean | undefined {
  if (layer.type === 'group') return folds.get(layer.id) ?? true
  if (layer.type === 'objects' && layer.objects.length > 0) return folds.get(layer.id) ?? false
  return undefined
}

export function layerRowId(target: PaintTarget): string {
  return `layer-${target}`
}

export function targetOf({ placed }: Row): PaintTarget {
  return placed?.layer.id ?? 'auto'
}

/** The list from the top: each layer above the ones that it covers, and above what it holds. */
export function layerRows(level: Level, folds: Folds): Row[] {
  const rows: Row[] = hasAutoLayers(level) ? [{ id: layerRowId('auto'), parentId: ROOT_ROW.id }] : []
  function add(layer: Layer, parentId: string): void {
    const placed = findLayer(level, layer.id)!
    const id = layerRowId(layer.id)
    const unfolded = isUnfolded(layer, folds)
    rows.push({ id, parentId, placed, unfolded })
    if (!unfolded) return
    if (layer.type === 'group') for (const inner of layer.layers.toReversed()) add(inner, id)
    if (layer.type === 'objects')
      for (const object of layer.objects.toReversed())
        rows.push({ id: `object-${object.id}`, parentId: id, placed, object })
  }
  for (const layer of level.layers.toReversed()) add(layer, ROOT_ROW.id)
  return rows
}

/** The row that keys act on: the object selected last if it is listed, else the target. -1 if neither is. */
export function cursorIndex(
  rows: readonly Row[],
  { target, selectedObjects }: Pick<LevelDocument, 'target' | 'selectedObjects'>,
): number {
  const last = selectedObjects.at(-1)
  const index = last === undefined ? -1 : rows.findIndex(({ object }) => object?.id === last)
  return index >= 0 ? index : rows.findIndex((row) => targetOf(row) === target)
}

/** The ids of the objects in the rows from one to another, in that order. */
export function objectsBetween(rows: readonly Row[], from: number, to: number): number[] {
  const ids = rows.slice(Math.min(from, to), Math.max(from, to) + 1).flatMap(({ object }) => object?.id ?? [])
  return from <= to ? ids : ids.toReversed()
}
