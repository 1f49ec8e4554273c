import { Mountain } from 'lucide-react'
import { cellLine } from '../../shared/edit/cells/cellLine'
import type { Mask } from '../../shared/edit/cells/mask'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { boxBetween, shapeMask } from '../../shared/edit/cells/shapes'
import { plateauAt, roundBrush } from '../../shared/edit/heights/heightCells'
import { sculpt } from '../../shared/edit/heights/sculpt'
import type { Job } from '../../shared/job'
import { getCell } from '../../shared/level/cellGrid'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import type { Editor } from '../editor/Editor'
import { underPointer } from '../editor/pointer'
import { runEdit } from '../editor/runEdit'
import type { Gesture, Tool } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { brushState } from '../painting/brush'
import { freehand, pressPath } from '../painting/freehand'
import { ghostOf } from '../painting/ghostOf'
import { straightened } from '../painting/lineTool'
import { shapeGesture } from '../painting/shapeGesture'
import { paintSettings } from '../painting/toolSettings'
import { HeightOptions } from './HeightOptions'
import { ACTION_LABELS, heightSettingsState, sculptingFor, type HeightAction } from './heightSettings'

const OPPOSITES: Partial<Record<HeightAction, HeightAction>> = { raise: 'lower', lower: 'raise' }

function cellsAlong(editor: Editor, path: readonly Point[]): Rect[] {
  const { shape, size } = editor.get(heightSettingsState)
  const brush = roundBrush(editor.level, shape === 'brush' || shape === 'line' ? size : 1)
  return path.flatMap(brush).map((cell) => ({ ...cell, width: 1, height: 1 }))
}

function press(editor: Editor, pointer: ToolPointer): Gesture | null {
  const { action: chosen, shape } = editor.get(heightSettingsState)
  const action = (pointer.mod && OPPOSITES[chosen]) || chosen
  const label = ACTION_LABELS[action]
  const start = cellInLevel(underPointer(editor, editor.level), pointer.cell)
  const [sculpting, settings] = [sculptingFor(editor, action, start ?? pointer.cell), paintSettings(editor)]
  const along = (level: Level, path: readonly Point[]): Job<Mask> =>
    maskOfRects(underPointer(editor, level), cellsAlong(editor, path))
  function* sculptOver(level: Level, cells: Job<Mask>): Job<Level> {
    return yield* sculpt(level, yield* cells, sculpting, settings)
  }

  if (shape === 'brush')
    return freehand(editor, label, pointer, (draft, path) => sculptOver(draft, along(draft, path)))
  if (shape === 'fill') {
    if (start)
      void runEdit(editor, label, (level) =>
        sculptOver(level, plateauAt(level, start, settings.selection ?? null)),
      )
    return null
  }
  const mask = (level: Level, from: Point, to: Point): Job<Mask> =>
    shape === 'line'
      ? along(level, cellLine(level, from, to))
      : shapeMask(underPointer(editor, level), shape, boxBetween(from, to), 'filled')
  return shapeGesture(editor, pointer, {
    label,
    mask,
    paint: (level, from, to) => sculptOver(level, mask(level, from, to)),
    constrain: shape === 'line' ? straightened : undefined,
  })
}

export const heightTool: Tool = {
  id: 'height',
  title: 'Sculpt',
  hint: 'Drag to shape the ground. Ctrl swaps Raise and Lower. Right-click picks a height.',
  icon: Mountain,
  shortcut: 'U',
  onLevelGrid: true,
  press,
  pressSecondary(editor, { cell }) {
    const picked = cellInLevel(underPointer(editor, editor.level), cell)
    if (picked)
      editor.set(heightSettingsState, {
        action: 'set',
        value: getCell(editor.level.heights, picked.x, picked.y),
      })
    return null
  },
  hover(editor, pointer) {
    const path =
      editor.get(heightSettingsState).shape === 'brush' ? pressPath(editor, pointer) : [pointer.cell]
    return ghostOf(editor, cellsAlong(editor, path), { symmetry: editor.get(brushState) })
  },
  Options: HeightOptions,
}
