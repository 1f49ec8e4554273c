import { newPolyObject } from '../../../shared/edit/objects/newObjects'
import { turnsToward } from '../../../shared/edit/objects/objectSpace'
import { distance } from '../../../shared/edit/objects/pointMaths'
import { FEWEST_POINTS } from '../../../shared/edit/objects/polygonPoints'
import { CELL_CENTRE, snapPixel } from '../../../shared/edit/objects/snapPixel'
import type { Point } from '../../../shared/level/geometry'
import { defineState } from '../../editor/defineState'
import type { Editor } from '../../editor/Editor'
import type { ToolPointer } from '../../editor/toolPointer'
import { notify } from '../../widgets/notify'
import { selectObjects, snapSteps } from '../objectWork'
import { startPlacing, type Placing } from './placing'

/** A polygon or polyline that is being clicked out. It is one gesture, so Escape and undo abandon it. */
interface Sketch {
  readonly shape: 'polygon' | 'polyline'
  readonly placing: Placing
  readonly pixels: readonly Point[]
  /** Where the next click would add a point. */
  readonly next: Point
  readonly byKeyboard: boolean
}

/** Every press cancels the gesture before it, so a sketch is `interrupted` for that moment, to see if the press is its own. */
export const sketchState = defineState<Record<'sketch' | 'interrupted', Sketch | null>>(() => ({
  sketch: null,
  interrupted: null,
}))

/** In screen pixels: how near to its first or last point a click ends a sketch. */
const END_REACH = 6

function interrupt(editor: Editor): void {
  editor.set(sketchState, ({ sketch }) => ({ sketch: null, interrupted: sketch }))
  queueMicrotask(() => editor.set(sketchState, { interrupted: null }))
}

function show(editor: Editor, sketch: Sketch): void {
  const { placing, shape, pixels, next } = sketch
  editor.set(sketchState, { sketch })
  placing.show(newPolyObject(placing.level, shape, [...pixels, next]))
}

function carryOn(editor: Editor, sketch: Sketch): void {
  editor.gesture.begin(() => interrupt(editor))
  show(editor, sketch)
}

/** On the tower, the next point is on the same turn as the last, so that an edge can cross the seam. */
function aimOf({ placing, pixels }: Pick<Sketch, 'placing' | 'pixels'>, pointer: ToolPointer): Point {
  const { x, y } = placing.pixelOf(pointer)
  const last = pixels.at(-1)
  const turns = last && (pointer.pane.view.round || (placing.level.wrap && isInRepeat(pointer, placing)))
  return { x: x + (turns ? turnsToward(placing.level, x, last.x) : 0), y }
}

function isInRepeat({ pane, screen, cell }: ToolPointer, { level }: Placing): boolean {
  return Math.abs(pane.view.cellAt(screen, pane.camera)!.x - cell.x) > level.width / 2
}

function snapped(
  editor: Editor,
  { placing, shape }: Pick<Sketch, 'placing' | 'shape'>,
  aim: Point,
  pointer: ToolPointer,
): Point {
  return snapPixel(
    placing.level,
    aim,
    snapSteps(editor, pointer),
    shape === 'polyline' ? CELL_CENTRE : undefined,
  )
}

export function sketchInHand(editor: Editor): Sketch | null {
  return editor.get(sketchState).sketch ?? editor.get(sketchState).interrupted
}

export function finishSketch(editor: Editor, sketch: Sketch | null = sketchInHand(editor)): void {
  if (!sketch) return
  const { placing, shape, pixels } = sketch
  if (pixels.length >= FEWEST_POINTS[shape])
    return placing.commit(newPolyObject(placing.level, shape, pixels))
  editor.gesture.cancel()
  notify(`A ${shape} needs at least ${FEWEST_POINTS[shape]} points. Click once for each.`)
}

export function pressSketch(editor: Editor, pointer: ToolPointer, shape: Sketch['shape']): void {
  const { interrupted } = editor.get(sketchState)
  const placing = interrupted?.placing ?? startPlacing(editor, editor.level, pointer)
  if (!placing) return
  const pixels = interrupted?.pixels ?? []
  const aim = aimOf({ placing, pixels }, pointer)
  const next = snapped(editor, { placing, shape }, aim, pointer)
  const { view, camera } = pointer.pane
  const isAt = (end: Point | undefined): boolean =>
    end !== undefined &&
    (distance(end, next) === 0 ||
      distance(view.pixelToWorld(end), view.pixelToWorld(aim)) * camera.zoom < END_REACH)
  const ends = isAt(pixels.at(-1)) || (shape === 'polygon' && isAt(pixels[0]))
  const sketch = {
    shape,
    placing,
    next,
    pixels: ends ? pixels : [...pixels, next],
    byKeyboard: pointer.keyboard === true,
  }
  if (ends && pixels.length >= FEWEST_POINTS[shape]) return finishSketch(editor, sketch)
  selectObjects(editor, [])
  carryOn(editor, sketch)
}

export function hoverSketch(editor: Editor, pointer: ToolPointer): void {
  const { sketch } = editor.get(sketchState)
  if (!sketch) return
  const next = snapped(editor, sketch, aimOf(sketch, pointer), pointer)
  if (distance(next, sketch.next) > 0) show(editor, { ...sketch, next })
}

export function removeLastPoint(editor: Editor): void {
  const sketch = editor.get(sketchState).sketch!
  if (sketch.pixels.length === 1) editor.gesture.cancel()
  else show(editor, { ...sketch, pixels: sketch.pixels.slice(0, -1) })
}
