import { raisedBy, smoothed, type Sculpting } from '../../shared/edit/heights/sculpt'
import { getCell } from '../../shared/level/cellGrid'
import type { Point } from '../../shared/level/geometry'
import { defineState } from '../editor/defineState'
import type { Editor } from '../editor/Editor'

export type HeightAction = 'raise' | 'lower' | 'flatten' | 'smooth' | 'set'

interface HeightSettings {
  readonly action: HeightAction
  readonly shape: 'brush' | 'line' | 'rectangle' | 'ellipse' | 'fill'
  /** Of the brush and of lines, in rings. */
  readonly size: number
  /** How far Raise and Lower go. */
  readonly steps: number
  /** The height that Set gives. */
  readonly value: number
}

export const heightSettingsState = defineState<HeightSettings>(() => ({
  action: 'raise',
  shape: 'brush',
  size: 2,
  steps: 1,
  value: 2,
}))

export const ACTION_LABELS: Readonly<Record<HeightAction, string>> = {
  raise: 'Raise ground',
  lower: 'Lower ground',
  flatten: 'Flatten ground',
  smooth: 'Smooth ground',
  set: 'Set height',
}

/** What an action does to the level as it is now. Flatten takes the height of `from`. */
export function sculptingFor(editor: Editor, action: HeightAction, from: Point): Sculpting {
  const { heights } = editor.level
  const { steps, value } = editor.get(heightSettingsState)
  if (action === 'smooth') return smoothed
  if (action === 'raise' || action === 'lower') return raisedBy(action === 'raise' ? steps : -steps, heights)
  const height = action === 'set' ? value : getCell(heights, from.x, from.y)
  return () => height
}
