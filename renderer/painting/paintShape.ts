import { boxBetween, shapeMask, type ShapeKind } from '../../shared/edit/cells/shapes'
import { paintCells } from '../../shared/edit/paint/paintCells'
import type { Editor } from '../editor/Editor'
import { underPointer } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { currentPaint } from './brush'
import { shapeGesture, type Shape } from './shapeGesture'
import { paintSettings, strokeSeed, toolSettingsState } from './toolSettings'

export function paintShape(
  editor: Editor,
  label: string,
  kind: ShapeKind,
  press: ToolPointer,
): Gesture | null {
  const [settings, paint, seed] = [paintSettings(editor), currentPaint(editor), strokeSeed(editor)]
  const { shapeStyle } = editor.get(toolSettingsState)
  const mask: Shape['mask'] = (level, from, to) =>
    shapeMask(underPointer(editor, level), kind, boxBetween(from, to), shapeStyle)
  return shapeGesture(editor, press, {
    label,
    mask,
    *paint(level, from, to) {
      const box = boxBetween(from, to)
      return yield* paintCells(level, settings, paint, yield* mask(level, from, to), {
        anchor: box,
        left: box.x,
        seed,
      })
    },
  })
}
