import { create } from 'zustand'
import type { MaskMode } from '../../shared/edit/cells/mask'
import type { PaintSettings } from '../../shared/edit/paint/paintCells'
import { activeDocument } from '../editor/documents/documents'
import { usePointer } from '../editor/pointer'
import { useBrush } from './brush'

export type SelectionMode = 'replace' | MaskMode

interface ToolSettings {
  /** Rectangles and ellipses. */
  readonly shapeStyle: 'filled' | 'outline'
  /** In cells a side. */
  readonly eraserSize: number
  readonly mendTerrain: boolean
  readonly selectionMode: SelectionMode
  /** The selection works on every layer even while one layer is the target. */
  readonly allLayers: boolean
  /** A drag of all layers takes along the objects on the selected cells. */
  readonly withObjects: boolean
}

export const useToolSettings = create<ToolSettings>(() => ({
  shapeStyle: 'filled',
  eraserSize: 1,
  mendTerrain: true,
  selectionMode: 'replace',
  allLayers: false,
  withObjects: true,
}))

export function paintSettings(): PaintSettings {
  const { target, selection } = activeDocument()
  return {
    target,
    selection,
    symmetry: useBrush.getState(),
    joinsSides: usePointer.getState().joinsSides,
    mendsTerrain: useToolSettings.getState().mendTerrain,
  }
}

/** A new seed for a stroke, if the brush is random. */
export function strokeSeed(): number | undefined {
  return useBrush.getState().random ? Math.floor(Math.random() * 2 ** 30) : undefined
}
