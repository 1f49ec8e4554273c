import { Square } from 'lucide-react'
import type { Tool } from '../editor/tool'
import { ShapeOptions } from './options/ShapeOptions'
import { paintShape } from './paintShape'
import { pickGesture } from './pickGesture'
import { cellGhost } from './stampStroke'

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
