import { z } from 'zod'
import { defineState } from '../editor/defineState'

export const SELECT_OBJECTS_ID = 'selectObjects'
export const PLACE_OBJECT_ID = 'placeObject'

type PlacedShape = 'point' | 'rectangle' | 'ellipse' | 'polygon' | 'polyline' | 'text' | 'tile'

interface ObjectSettings {
  readonly shape: PlacedShape
  /** The type that a placed object takes; empty for none. */
  readonly typeName: string
  /** The type was chosen in the palette, so a tile object is made like the last of its kind and not from the brush. */
  readonly isFromPalette: boolean
  readonly snap: boolean
  /** How many snapping steps a cell has. */
  readonly divisions: 1 | 2 | 4
  readonly showNames: boolean
}

export const objectSettingsState = defineState<ObjectSettings>(
  () => ({
    shape: 'rectangle',
    typeName: '',
    isFromPalette: false,
    snap: true,
    divisions: 1,
    showNames: true,
  }),
  {
    name: 'objects',
    fields: {
      snap: z.boolean(),
      divisions: z.literal([1, 2, 4]),
      showNames: z.boolean(),
    },
  },
)
