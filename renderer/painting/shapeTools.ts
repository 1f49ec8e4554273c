import { Circle, Square } from 'lucide-react'
import { boxBetween, shapeMask, type ShapeKind } from '../../shared/edit/cells/shapes'
import { paintCells } from '../../shared/edit/paint/paintCells'
import type { Editor } from '../editor/Editor'
import { underPointer } from '../editor/pointer'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { currentPaint } from './brush'
import { ShapeOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { shapeGesture, type Shape } from './shapeGesture'
import { cellGhost } from './stampStroke'
import { paintSettings, strokeSeed, toolSettingsState } from './toolSettings'

function paintShape(editor: Editor, label: string, kind: ShapeKind, press: ToolPointer): Gesture | null {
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

export const rectangleTool: Tool = {
  id: 'rectangle',
  title: 'Rectangle',
  hint: 'Drag from corner to corner. Shift keeps it square; Alt draws from the middle.',
  icon: Square,
  shortcut: 'P',
  takesPaint: () => true,
  press: (editor, pointer) => paintShape(editor, 'Rectangle', 'rectangle', pointer),
  pressSecondary: pickGesture,
  hover: cellGhost,
  Options: ShapeOptions,
}

export const ellipseTool: Tool = {
  id: 'ellipse',
  title: 'Ellipse',
  hint: 'Drag from corner to corner. Shift keeps it round; Alt draws from the middle.',
  icon: Circle,
  shortcut: 'Shift+P',
  takesPaint: () => true,
  press: (editor, pointer) => paintShape(editor, 'Ellipse', 'ellipse', pointer),
  pressSecondary: pickGesture,
  hover: cellGhost,
  Options: ShapeOptions,
}
