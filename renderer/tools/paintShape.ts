import { paintCells } from '../../shared/edit/paintCells'
import { boxBetween, shapeMask, type ShapeKind } from '../../shared/edit/shapes'
import { currentPaint } from '../state/brush'
import { underPointer } from '../state/pointer'
import type { ToolPointer } from '../state/toolPointer'
import { shapeGesture, type Shape } from './shapeGesture'
import type { Gesture } from './tool'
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
