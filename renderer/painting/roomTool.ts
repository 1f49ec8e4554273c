import { SquareSquare } from 'lucide-react'
import { boxBetween, shapeMask } from '../../shared/edit/cells/shapes'
import { paintRoom } from '../../shared/edit/paint/paintRoom'
import { underPointer } from '../editor/pointer'
import type { Tool } from '../editor/tool'
import { roomPaint } from './brush'
import { RoomOptions } from './options/RoomOptions'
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
  takesAnyPaint: true,
  press(pointer) {
    const [settings, paints, seed] = [
      paintSettings(),
      { wall: roomPaint('wall'), floor: roomPaint('floor') },
      strokeSeed(),
    ]
    return shapeGesture(pointer, {
      label: 'Room',
      mask: (level, from, to) => shapeMask(underPointer(level), 'rectangle', boxBetween(from, to), 'filled'),
      paint: (level, from, to) => paintRoom(level, settings, paints, boxBetween(from, to), seed),
    })
  },
  pressSecondary: pickGesture,
  hover: (pointer) => cellGhost(pointer, roomPaint('wall')),
  Options: RoomOptions,
}
