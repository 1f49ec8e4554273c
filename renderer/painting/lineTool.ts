import { Slash } from 'lucide-react'
import { cellLine } from '../../shared/edit/cells/cellLine'
import { squaredCorner } from '../../shared/edit/cells/shapes'
import type { Point } from '../../shared/level/geometry'
import type { Tool } from '../editor/tool'
import { StampOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { shapeGesture } from './shapeGesture'
import { ghostAlong, stampStroke } from './stampStroke'

/** Along a row, a column or a diagonal, whichever is nearest. */
export function straightened(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  if (across > 2 * down) return { x: to.x, y: from.y }
  return down > 2 * across ? { x: from.x, y: to.y } : squaredCorner(from, to)
}

export const lineTool: Tool = {
  id: 'line',
  title: 'Line',
  hint: 'Drag from one end to the other. Shift keeps it straight or diagonal.',
  icon: Slash,
  shortcut: 'L',
  takesPaint: () => true,
  press(editor, pointer) {
    const stroke = stampStroke(editor, pointer.cell)
    // Terrain joins by its sides, so its lines can't cut corners.
    const style = { thin: stroke.paint.kind === 'stamp' }
    return shapeGesture(editor, pointer, {
      label: 'Line',
      constrain: straightened,
      mask: (level, from, to) => stroke.maskAlong(level, cellLine(level, from, to, style)),
      paint: (level, from, to) => stroke.paintAlong(level, cellLine(level, from, to, style)),
    })
  },
  pressSecondary: pickGesture,
  hover: (editor, { cell }) => ghostAlong(editor, [cell]),
  Options: StampOptions,
}
