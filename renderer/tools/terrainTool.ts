import { Mountain } from 'lucide-react'
import { pressPath } from './freehand'
import { TerrainOptions } from './options/TerrainOptions'
import { pickGesture } from './pickGesture'
import { ghostAlong, paintFreehand } from './stampStroke'
import type { Tool } from './tool'

export const terrainTool: Tool = {
  id: 'terrain',
  title: 'Terrain',
  hint: 'Drag to paint terrain: its edges and corners follow. Shift+click draws a line.',
  icon: Mountain,
  shortcut: 'T',
  press: paintFreehand,
  pressSecondary: pickGesture,
  hover: (pointer) => ghostAlong(pressPath(pointer)),
  Options: TerrainOptions,
}
