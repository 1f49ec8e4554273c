import { Brush } from 'lucide-react'
import type { Tool } from '../editor/tool'
import { pressPath } from './freehand'
import { StampOptions } from './options/StampOptions'
import { pickGesture } from './pickGesture'
import { ghostAlong, paintFreehand } from './stampStroke'

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  hint: 'Drag to paint. Shift+click draws a line. Right-click picks a tile; right-drag takes a stamp.',
  icon: Brush,
  shortcut: 'B',
  press: paintFreehand,
  pressSecondary: pickGesture,
  hover: (pointer) => ghostAlong(pressPath(pointer)),
  Options: StampOptions,
}
