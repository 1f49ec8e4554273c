import { create } from 'zustand'
import { newPolyObject } from '../../../shared/edit/objects/newObjects'
import { turnsToward } from '../../../shared/edit/objects/objectFrame'
import { distance } from '../../../shared/edit/objects/pointMaths'
import { FEWEST_POINTS } from '../../../shared/edit/objects/polygonPoints'
import { CELL_CENTRE, snapPixel } from '../../../shared/edit/objects/snapPixel'
import type { Point } from '../../../shared/level/geometry'
import { currentLevel } from '../../editor/documents/documents'
import { beginGesture, cancelGesture } from '../../editor/gesture'
import type { ToolPointer } from '../../editor/toolPointer'
import { notify } from '../../widgets/notify'
import { useObjectSettings } from '../objectSettings'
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

export const useSketch = create<{ sketch: Sketch | null }>(() => ({ sketch: null }))

/** In screen pixels: how near to its first or last point a click ends a sketch. */
const END_REACH = 6

/** Every press cancels the gesture before it, so a sketch waits out that moment to see if the press is its own. */
let interrupted: Sketch | null = null

function interrupt(): void {
  interrupted = useSketch.getState().sketch
  useSketch.setState({ sketch: null })
  queueMicrotask(() => (interrupted = null))
}

useObjectSettings.subscribe(({ shape }, before) => {
  if (shape !== before.shape && useSketch.getState().sketch) cancelGesture()
})

function show(sketch: Sketch): void {
  const { placing, shape, pixels, next } = sketch
  useSketch.setState({ sketch })
  placing.show(newPolyObject(placing.level, shape, [...pixels, next]))
}

function carryOn(sketch: Sketch): void {
  beginGesture(interrupt)
  show(sketch)
}

/** On the tower, the next point is on the same turn as the last, so that an edge can cross the seam. */
function aimOf({ placing, pixels }: Pick<Sketch, 'placing' | 'pixels'>, pointer: ToolPointer): Point {
  const { x, y } = placing.pixelOf(pointer)
  const last = pixels.at(-1)
  const turns =
    last && (pointer.pane.view.id === 'tower' || (placing.level.wrap && isInRepeat(pointer, placing)))
  return { x: x + (turns ? turnsToward(placing.level, x, last.x) : 0), y }
}

function isInRepeat({ pane, screen, cell }: ToolPointer, { level }: Placing): boolean {
  return Math.abs(pane.view.cellAt(screen, pane.camera)!.x - cell.x) > level.width / 2
}

function snapped(
  { placing, shape }: Pick<Sketch, 'placing' | 'shape'>,
  aim: Point,
  pointer: ToolPointer,
): Point {
  return snapPixel(placing.level, aim, snapSteps(pointer), shape === 'polyline' ? CELL_CENTRE : undefined)
}

export function sketchInHand(): Sketch | null {
  return useSketch.getState().sketch ?? interrupted
}

export function finishSketch(sketch: Sketch | null = sketchInHand()): void {
  if (!sketch) return
  const { placing, shape, pixels } = sketch
  if (pixels.length >= FEWEST_POINTS[shape])
    return placing.commit(newPolyObject(placing.level, shape, pixels))
  cancelGesture()
  notify(`A ${shape} needs at least ${FEWEST_POINTS[shape]} points. Click once for each.`)
}

export function pressSketch(pointer: ToolPointer, shape: Sketch['shape']): void {
  const placing = interrupted?.placing ?? startPlacing(currentLevel(), pointer)
  if (!placing) return
  const pixels = interrupted?.pixels ?? []
  const aim = aimOf({ placing, pixels }, pointer)
  const next = snapped({ placing, shape }, aim, pointer)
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
  if (ends && pixels.length >= FEWEST_POINTS[shape]) return finishSketch(sketch)
  selectObjects([])
  carryOn(sketch)
}

export function hoverSketch(pointer: ToolPointer): void {
  const { sketch } = useSketch.getState()
  if (!sketch) return
  const next = snapped(sketch, aimOf(sketch, pointer), pointer)
  if (distance(next, sketch.next) > 0) show({ ...sketch, next })
}

export function removeLastPoint(): void {
  const sketch = useSketch.getState().sketch!
  if (sketch.pixels.length === 1) cancelGesture()
  else show({ ...sketch, pixels: sketch.pixels.slice(0, -1) })
}
