import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react'
import { PLAIN_LOOK, type Look } from '../../shared/draw/look'
import { Painter, type Painted } from '../../shared/draw/Painter'
import { boundsOfPoints, clamp, cornersOf, growRect, modulo, type Size } from '../../shared/level/geometry'
import type { Level } from '../../shared/level/level'
import type { AnyView } from '../../shared/views/createView'
import type { Camera, GridPoint } from '../../shared/views/spaces'
import type { ViewId } from '../../shared/views/viewId'
import { addFrameTask, requestFrame } from '../canvas/frameLoop'
import { themeColors } from '../canvas/paneLook'
import { pictureLevel, sharedDerived, toDevicePixels } from '../canvas/PanePicture'
import { centreOn, paneOf } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { draftState } from '../editor/Gestures'
import { imagesState } from '../editor/images'
import type { Pane } from '../editor/pane'
import { panesState, shownViews } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { useEditor } from '../editor/useEditor'
import { opaqueImageData } from '../widgets/toCanvas'
import { minimapOf, type MinimapView } from './minimapView'
import styles from './Minimap.module.css'

/** The panes come first. */
const FRAME_BUDGET_MS = 1.5
const STROKE_INTERVAL_MS = 200
/** Without a GPU, a frame that changes the minimap too puts all that lies between it and the pane together again. */
const FOLLOW_INTERVAL_MS = 80

/** The corners of what the active pane shows, on the grid: twice over where it may straddle the seam. */
function seenAreas(level: Level, { view, camera }: Pane): GridPoint[][] {
  if (!view.round)
    return [cornersOf({ ...camera, x: 0, y: 0 }).map((corner) => view.screenToGrid(corner, camera)!)]
  const cells = view.visibleCells(camera)
  const x = modulo(cells.x, level.width)
  return [x, x - level.width].map((left) => cornersOf({ ...cells, x: left }))
}

function outlineAreas(
  context: CanvasRenderingContext2D,
  view: AnyView,
  camera: Camera,
  areas: GridPoint[][],
): void {
  const ground = boundsOfPoints(cornersOf(view.bounds).map((corner) => view.worldToScreen(corner, camera)))
  const { x, y, width, height } = growRect(ground, 2 * devicePixelRatio)
  const path = new Path2D()
  for (const area of areas) {
    area
      .map((corner) => view.gridToScreen(corner, camera))
      .forEach((at, i) => (i ? path.lineTo(at.x, at.y) : path.moveTo(at.x, at.y)))
    path.closePath()
  }
  context.save()
  context.beginPath()
  context.rect(x, y, width, height)
  context.clip()
  for (const [color, lineWidth] of [
    ['#000000a0', 3],
    ['#ffd98a', 1.5],
  ] as const) {
    Object.assign(context, { strokeStyle: color, lineWidth: lineWidth * devicePixelRatio })
    context.stroke(path)
  }
  context.restore()
}

function driveMinimap(editor: Editor, canvas: HTMLCanvasElement): () => void {
  let painter: { viewId: ViewId; painter: Painter } | null = null
  let look: Look = PLAIN_LOOK
  let inputs: readonly unknown[] = []
  let painted: Painted | null = null
  let minimap: MinimapView | null = null
  let drawnAt = 0
  let outlined: Pane | null = null
  const context = canvas.getContext('2d')!
  let size: Size = { width: 0, height: 0 }
  const observer = new ResizeObserver(([entry]) => {
    size = entry!.contentRect
    requestFrame()
  })
  observer.observe(canvas)

  const stop = addFrameTask((time) => {
    if (editor.get(draftState).level && time - drawnAt < STROKE_INTERVAL_MS) return true
    const { images, loading } = editor.get(imagesState)
    if (loading || size.width < 1 || size.height < 1) return false
    const level = pictureLevel(editor)
    const { background, board } = themeColors()
    if (look.background !== background) look = { ...PLAIN_LOOK, background, board }
    const stale = !painted?.complete || [level, images, look, size].some((input, i) => input !== inputs[i])
    const pane = paneOf(editor, editor.get(panesState).active)
    if (!stale && pane === outlined) return false
    const movesItself =
      editor.get(playEffectsState).playing || (pane.view.round && editor.get(panesState).spin)
    if (!stale && movesItself && time - drawnAt < FOLLOW_INTERVAL_MS) return true
    outlined = pane
    drawnAt = time
    if (stale || !minimap) minimap = minimapOf(level, size)
    const { view, camera } = minimap
    if (stale || !painted) {
      inputs = [level, images, look, size]
      if (painter?.viewId !== view.id)
        painter = { viewId: view.id, painter: new Painter(view.id, sharedDerived) }
      painted = painter.painter.paint({
        level,
        images,
        look,
        camera: toDevicePixels(camera),
        milliseconds: FRAME_BUDGET_MS,
      })
    }
    const { width, height } = painted.bitmap
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    context.putImageData(opaqueImageData(painted.bitmap), 0, 0)
    outlineAreas(context, view, toDevicePixels(camera), seenAreas(level, pane))
    return !painted.complete
  })
  return () => {
    stop()
    observer.disconnect()
  }
}

function goToPointer(editor: Editor, event: PointerEvent<HTMLElement>): void {
  if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId)
  else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return
  const box = event.currentTarget.getBoundingClientRect()
  const level = pictureLevel(editor)
  const { view, camera } = minimapOf(level, box)
  const { x, y } = view.screenToGrid({ x: event.clientX - box.left, y: event.clientY - box.top }, camera)!
  for (const id of shownViews(editor))
    centreOn(editor, id, { x: clamp(x, 0, level.width), y: clamp(y, 0, level.height) })
}

/** The whole level, with the active pane's part outlined. A click or drag takes the panes there. */
export function Minimap(): ReactNode {
  const editor = useEditor()
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => driveMinimap(editor, canvas.current!), [editor])
  return (
    <figure
      className={styles.minimap}
      aria-label="The whole level"
      onPointerDown={(event) => goToPointer(editor, event)}
      onPointerMove={(event) => goToPointer(editor, event)}
    >
      <canvas ref={canvas} />
    </figure>
  )
}
