import { Brush, Puzzle } from 'lucide-react'
import type { Tool } from '../editor/tool'
import { brushState } from './brush'
import { pressPath } from './freehand'
import { StampOptions, TerrainOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { ghostAlong, paintFreehand } from './stampStroke'

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  hint: 'Drag to paint. Shift+click draws a line. Right-click picks a tile; right-drag takes a stamp.',
  icon: Brush,
  shortcut: 'B',
  enter: (editor) => editor.set(brushState, { uses: 'stamp' }),
  press: paintFreehand,
  pressSecondary: pickGesture,
  hover: (editor, pointer) => ghostAlong(editor, pressPath(editor, pointer)),
  Options: StampOptions,
}

export const terrainTool: Tool = {
  id: 'terrain',
  title: 'Terrain',
  hint: 'Drag to paint terrain: its edges and corners follow. Shift+click draws a line.',
  icon: Puzzle,
  shortcut: 'T',
  enter: (editor) => editor.set(brushState, { uses: 'terrain' }),
  press: paintFreehand,
  pressSecondary: pickGesture,
  hover: (editor, pointer) => ghostAlong(editor, pressPath(editor, pointer)),
  Options: TerrainOptions,
}
