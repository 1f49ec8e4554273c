import type { Mask } from '../../shared/edit/cells/mask'
import { maskOfRects } from '../../shared/edit/cells/MaskWriter'
import { simplifyPaint, type Paint } from '../../shared/edit/paint/paint'
import { paintCells } from '../../shared/edit/paint/paintCells'
import { anchorUnder, stampsAlong } from '../../shared/edit/paint/stampPlaces'
import type { Job } from '../../shared/job'
import type { Point, Rect } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { Editor } from '../editor/Editor'
import { toolLevel } from '../editor/gridInHand'
import { underPointer, type Ghost } from '../editor/pointer'
import type { Gesture } from '../editor/tool'
import type { ToolPointer } from '../editor/toolPointer'
import { brushState, currentPaint } from './brush'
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

export function stampStroke(editor: Editor, start: Point): StampStroke {
  const paint = simplifyPaint(currentPaint(editor))
  const settings = paintSettings(editor)
  const seed = strokeSeed(editor)
  const size = paint.kind === 'stamp' && seed === undefined ? paint : ONE_CELL
  const anchor = anchorUnder(editor.level.layout, size, start)
  const boxesAlong = (path: readonly Point[]): Rect[] => stampsAlong(path, anchor, size)
  const maskAlong = (level: Level, path: readonly Point[]): Job<Mask> =>
    maskOfRects(underPointer(editor, level), boxesAlong(path))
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

export function ghostAlong(editor: Editor, path: readonly Point[]): Ghost {
  const brush = editor.get(brushState)
  const { paint, boxesAlong } = stampStroke(editor, path[0]!)
  return ghostOf(editor, boxesAlong(path), { symmetry: brush, paint, random: brush.random })
}

/** For the tools that tile the stamp over an area: only the cell where the area starts. */
export function cellGhost(editor: Editor, { cell }: ToolPointer, paint: Paint = currentPaint(editor)): Ghost {
  const brush = editor.get(brushState)
  return ghostOf(editor, [{ ...cell, ...ONE_CELL }], { symmetry: brush, paint, random: brush.random })
}

export function paintFreehand(editor: Editor, press: ToolPointer): Gesture | null {
  const stroke = stampStroke(editor, pressPath(editor, press)[0]!)
  if (stroke.paint.kind === 'stamp')
    return freehand(editor, 'Paint', press, (draft, path) => stroke.paintAlong(draft, path))
  // Terrain is fitted to the whole stroke each time: a stand-in for a missing tile must not outlast the need for it.
  const original = toolLevel(editor)
  let wholePath: readonly Point[] = []
  return freehand(editor, 'Paint terrain', press, (_, path) =>
    stroke.paintAlong(original, (wholePath = [...wholePath, ...path])),
  )
}
