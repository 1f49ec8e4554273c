import { boxBetween, shapeMask, type ShapeKind } from '../../shared/edit/cells/shapes'
import { paintCells } from '../../shared/edit/paint/paintCells'
import { underPointer } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { currentPaint } from './brush'
import { shapeGesture, type Shape } from './shapeGesture'
import { paintSettings, strokeSeed, useToolSettings } from './toolSettings'

export function paintShape(label: string, kind: ShapeKind, press: ToolPointer): Gesture | null {
  const [settings, paint, seed] = [paintSettings(), currentPaint(), strokeSeed()]
  const { shapeStyle } = useToolSettings.getState()
  const mask: Shape['mask'] = (level, from, to) =>
    shapeMask(underPointer(level), kind, boxBetween(from, to), shapeStyle)
  return shapeGesture(press, {
    label,
    mask,
    *paint(level, from, to) {
      const box = boxBetween(from, to)
      return yield* paintCells(level, settings, paint, yield* mask(level, from, to), {
        anchor: box,
        left: box.x,
        seed,
      })
    },
  })
}
