import { Circle } from 'lucide-react'
import type { Tool } from '../editor/tool'
import { ShapeOptions } from './options/ShapeOptions'
import { paintShape } from './paintShape'
import { pickGesture } from './pickGesture'
import { cellGhost } from './stampStroke'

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
