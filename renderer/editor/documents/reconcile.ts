import type { PaintTarget } from '../../../shared/edit/layers/targetLayers'
import { isTiledFormat } from '../../../shared/formats/formats'
import { presentLevel } from '../../../shared/level/history'
import { findLayer, layersOfType } from '../../../shared/level/layerTree'
import type { Level } from '../../../shared/level/level'
import { gridOfLayer } from '../../../shared/level/ownGrid'
import type { LevelDocument } from './levelDocument'
import type { SharedTilesets } from './sharedTilesets'

export function hasAutoLayers(level: Level): boolean {
  return layersOfType(level, 'tiles').some(({ layer }) => layer.auto)
}

export function defaultTarget(level: Level): PaintTarget {
  if (hasAutoLayers(level)) return 'auto'
  const paintable = layersOfType(level, 'tiles').filter(({ layer, visible }) => visible && !layer.rules)
  return (
    (paintable.findLast(({ layer }) => layer.values !== undefined) ?? paintable.at(-1))?.layer.id ?? 'auto'
  )
}

/** Drops what points at something that an edit or an undo has taken away. */
export function reconcile(document: LevelDocument): LevelDocument {
  const { level, target, selection, selectedObjects } = document
  const objectIds = new Set(
    selectedObjects.length > 0
      ? layersOfType(level, 'objects').flatMap(({ layer }) => layer.objects.map(({ id }) => id))
      : [],
  )
  const cells = gridOfLayer(target === 'auto' ? undefined : findLayer(level, target)?.layer) ?? level
  const remaining = selectedObjects.filter((id) => objectIds.has(id))
  return {
    ...document,
    target: target !== 'auto' && findLayer(level, target) ? target : defaultTarget(level),
    selection: selection?.width === cells.width && selection.height === cells.height ? selection : null,
    overhang:
      document.overhang?.from === level && document.overhang.level.width === cells.width
        ? document.overhang
        : undefined,
    selectedObjects: remaining.length === selectedObjects.length ? selectedObjects : remaining,
  }
}

export function hasUnsavedWork(document: LevelDocument, level: Level, { tilesets }: SharedTilesets): boolean {
  const { id, history, saved, savedTilesets, file } = document
  if (presentLevel(history) !== saved) return true
  if (level.tilesets.some(({ file: path }) => path && tilesets.get(path)?.edits.some(({ by }) => by === id)))
    return true
  if (!file || !isTiledFormat(file.format) || level.tilesets === savedTilesets) return false
  const columns = new Map(savedTilesets.map(({ slot, sheet }) => [slot, sheet?.columns]))
  return level.tilesets.some(({ slot, sheet }) => columns.get(slot) && columns.get(slot) !== sheet?.columns)
}
