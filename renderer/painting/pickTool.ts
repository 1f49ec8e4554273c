import { Pipette } from 'lucide-react'
import type { Tool } from '../editor/tool'
import { pickGesture } from './pickGesture'

export const pickTool: Tool = {
  id: 'pick',
  title: 'Pick',
  hint: 'Click to take the topmost tile, or drag to take a stamp.',
  icon: Pipette,
  shortcut: 'I',
  press: pickGesture,
  pressSecondary: pickGesture,
}
