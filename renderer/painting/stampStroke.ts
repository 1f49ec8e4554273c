import type { Mask } from '../../shared/edit/cells/mask'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { simplifyPaint, type Paint } from '../../shared/edit/paint/paint'
import { paintCells } from '../../shared/edit/paint/paintCells'
import { anchorUnder, stampsAlong } from '../../shared/edit/paint/stampPlaces'
import type { Job } from '../../shared/job'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import { currentLevel } from '../editor/documents/documents'
import { underPointer, type Ghost } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { currentPaint, useBrush } from './brush'
import { freehand, pressPath } from './freehand'
import { ghostOf } from './ghostOf'
import { paintSettings, strokeSeed } from './toolSettings'

const ONE_CELL = { width: 1, height: 1 }

/** The brush as it is at a press, laid along paths. */
export interface StampStroke {
  readonly paint: Paint
  readonly boxesAlong: (path: readonly Point[]) => Rect[]
  maskAlong(level: Level, path: readonly Point[]): Job<Mask>
  paintAlong(level: Level, path: readonly Point[]): Job<Level>
}

export function stampStroke(start: Point): StampStroke {
  const paint = simplifyPaint(currentPaint())
  const settings = paintSettings()
  const seed = strokeSeed()
  const size = paint.kind === 'stamp' && seed === undefined ? paint : ONE_CELL
  const anchor = anchorUnder(currentLevel().layout, size, start)
  const boxesAlong = (path: readonly Point[]): Rect[] => stampsAlong(path, anchor, size)
  const maskAlong = (level: Level, path: readonly Point[]): Job<Mask> =>
    maskOfRects(underPointer(level), boxesAlong(path))
  return {
    paint,
    boxesAlong,
    maskAlong,
    *paintAlong(level, path) {
      const left = boxesAlong(path).reduce((least, { x }) => Math.min(least, x), Infinity)
      return yield* paintCells(level, settings, paint, yield* maskAlong(level, path), { anchor, left, seed })
    },
  }
}

export function ghostAlong(path: readonly Point[]): Ghost {
  const brush = useBrush.getState()
  const { paint, boxesAlong } = stampStroke(path[0]!)
  return ghostOf(boxesAlong(path), { symmetry: brush, paint, random: brush.random })
}

/** For the tools that tile the stamp over an area: only the cell where the area starts. */
export function cellGhost({ cell }: ToolPointer, paint: Paint = currentPaint()): Ghost {
  const brush = useBrush.getState()
  return ghostOf([{ ...cell, ...ONE_CELL }], { symmetry: brush, paint, random: brush.random })
}

export function paintFreehand(press: ToolPointer): Gesture | null {
  const stroke = stampStroke(pressPath(press)[0]!)
  if (stroke.paint.kind === 'stamp')
    return freehand('Paint', press, (draft, path) => stroke.paintAlong(draft, path))
  // Terrain is fitted to the whole stroke each time: a stand-in for a missing tile must not outlast the need for it.
  const original = currentLevel()
  let wholePath: readonly Point[] = []
  return freehand('Paint terrain', press, (_, path) =>
    stroke.paintAlong(original, (wholePath = [...wholePath, ...path])),
  )
}
