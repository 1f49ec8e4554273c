import { SquareSquare } from 'lucide-react'
import { boxBetween, shapeMask } from '../../shared/edit/cells/shapes'
import { paintRoom } from '../../shared/edit/paint/paintRoom'
import { underPointer } from '../editor/pointer'
import type { Tool } from '../editor/tool'
import { roomPaint } from './brush'
import { RoomOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { shapeGesture } from './shapeGesture'
import { cellGhost } from './stampStroke'
import { paintSettings, strokeSeed } from './toolSettings'

export const roomTool: Tool = {
  id: 'room',
  title: 'Room',
  hint: 'Drag from corner to corner for walls around a floor, using the wall and floor that you chose last.',
  icon: SquareSquare,
  shortcut: 'M',
  takesPaint: () => true,
  press(editor, pointer) {
    const [settings, paints, seed] = [
      paintSettings(editor),
      { wall: roomPaint(editor, 'wall'), floor: roomPaint(editor, 'floor') },
      strokeSeed(editor),
    ]
    return shapeGesture(editor, pointer, {
      label: 'Room',
      mask: (level, from, to) =>
        shapeMask(underPointer(editor, level), 'rectangle', boxBetween(from, to), 'filled'),
      paint: (level, from, to) => paintRoom(level, settings, paints, boxBetween(from, to), seed),
    })
  },
  pressSecondary: pickGesture,
  hover: (editor, pointer) => cellGhost(editor, pointer, roomPaint(editor, 'wall')),
  Options: RoomOptions,
}
