import type { PaintSettings } from '../../shared/edit/paint/paintCells'
import type { Level } from '../../shared/level/level'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'
import { toolSelection } from '../editor/gridInHand'
import { pointerState } from '../editor/pointer'
import { brushState } from './brush'

interface ToolSettings {
  /** Rectangles and ellipses. */
  readonly shapeStyle: 'filled' | 'outline'
  /** In cells a side. */
  readonly eraserSize: number
  readonly closeTerrain: boolean
  readonly stackTiles: boolean
}

export const toolSettingsState = defineState<ToolSettings>(() => ({
  shapeStyle: 'filled',
  eraserSize: 1,
  closeTerrain: true,
  stackTiles: false,
}))

/** Stacking is offered where rules or another editor have stacked tiles already. */
export const offersStacking = ({ stacks }: Level): boolean => stacks !== undefined

export function paintSettings(editor: Editor): PaintSettings {
  const [{ target }, selection] = [editor.document, toolSelection(editor)]
  return {
    target,
    selection,
    symmetry: editor.get(brushState),
    joinsSides: editor.get(pointerState).joinsSides,
    closesTerrain: editor.get(toolSettingsState).closeTerrain,
    stacks: editor.get(toolSettingsState).stackTiles && offersStacking(editor.level),
  }
}

/** A new seed for a stroke, if the brush is random. */
export function strokeSeed(editor: Editor): number | undefined {
  return editor.get(brushState).random ? Math.floor(Math.random() * 2 ** 30) : undefined
}
