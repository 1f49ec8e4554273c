import type { MaskMode } from '../../shared/edit/cells/mask'
import { defineState } from '../editor/defineState'

export type SelectionMode = 'replace' | MaskMode

interface SelectionSettings {
  readonly selectionMode: SelectionMode
  /** The selection works on every layer even while one layer is the target. */
  readonly allLayers: boolean
  /** A drag of all layers takes along the objects on the selected cells. */
  readonly withObjects: boolean
}

export const selectionSettingsState = defineState<SelectionSettings>(() => ({
  selectionMode: 'replace',
  allLayers: false,
  withObjects: true,
}))
