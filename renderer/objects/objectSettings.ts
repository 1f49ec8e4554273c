import { z } from 'zod'
import { create } from 'zustand'
import { remember } from '../bridge/remember'
import { useActiveTool } from '../editor/activeTool'

export const SELECT_OBJECTS_ID = 'selectObjects'
export const PLACE_OBJECT_ID = 'placeObject'

type PlacedShape = 'point' | 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'text' | 'tile'

interface ObjectSettings {
  readonly shape: PlacedShape
  /** The type that a placed object takes; empty for none. */
  readonly typeName: string
  readonly snap: boolean
  /** How many snapping steps a cell has. */
  readonly divisions: 1 | 2 | 4
  readonly showNames: boolean
}

export const useObjectSettings = create<ObjectSettings>(() => ({
  shape: 'rectangle',
  typeName: '',
  snap: true,
  divisions: 1,
  showNames: true,
}))

remember('objects', useObjectSettings, {
  snap: z.boolean(),
  divisions: z.literal([1, 2, 4]),
  showNames: z.boolean(),
})

export function isObjectTool(toolId: string = useActiveTool.getState().toolId): boolean {
  return toolId === SELECT_OBJECTS_ID || toolId === PLACE_OBJECT_ID
}

/** Choosing a tile then changes what is placed, and not the tool. */
export function isPlacingTiles(): boolean {
  return useActiveTool.getState().toolId === PLACE_OBJECT_ID && useObjectSettings.getState().shape === 'tile'
}
