import { Eraser } from 'lucide-react'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { topmostLayerAt } from '../../shared/edit/layers/targetLayers'
import { eraseCells } from '../../shared/edit/paint/paintCells'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { cellInLevel } from '../../shared/level/neighbours'
import type { Editor } from '../editor/Editor'
import { underPointer } from '../editor/pointer'
import type { Tool } from '../editor/tool'
import { brushState } from './brush'
import { freehand, pressPath } from './freehand'
import { ghostOf } from './ghostOf'
import { EraserOptions } from './options/toolOptions'
import { pickGesture } from './pickGesture'
import { paintSettings, toolSettingsState } from './toolSettings'

function boxesAlong(editor: Editor, path: readonly Point[]): Rect[] {
  const size = editor.get(toolSettingsState).eraserSize
  return path.map(({ x, y }) => ({ x: x - (size >> 1), y: y - (size >> 1), width: size, height: size }))
}

/** The topmost layer of the first cell on the path that holds anything. */
function firstLayerMet(editor: Editor, level: Level, path: readonly Point[]): number | undefined {
  return path
    .flatMap((cell) => cellInLevel(underPointer(editor, level), cell) ?? [])
    .map((cell) => topmostLayerAt(level, 'auto', cell)?.id)
    .find((id) => id !== undefined)
}

export const eraserTool: Tool = {
  id: 'eraser',
  title: 'Eraser',
  hint: 'Drag to erase. Under Auto, a stroke keeps to the layer that was on top where it began.',
  icon: Eraser,
  shortcut: 'E',
  press(editor, pointer) {
    const settings = paintSettings(editor)
    let layerId = settings.target === 'auto' ? undefined : settings.target
    return freehand(editor, 'Erase', pointer, function* (draft, path) {
      layerId ??= firstLayerMet(editor, draft, path)
      if (layerId === undefined) return draft
      return yield* eraseCells(
        draft,
        [layerId],
        yield* maskOfRects(underPointer(editor, draft), boxesAlong(editor, path)),
        settings,
      )
    })
  },
  pressSecondary: pickGesture,
  hover: (editor, pointer) =>
    ghostOf(editor, boxesAlong(editor, pressPath(editor, pointer)), { symmetry: editor.get(brushState) }),
  Options: EraserOptions,
}
