import { findEntry } from '../../../shared/project/project'
import type { Camera } from '../../../shared/views/spaces'
import { defineState } from '../../editor/defineState'
import type { Editor } from '../../editor/Editor'
import { projectState } from '../../editor/project/projectDocument'
import { outlinesState, surveyProject } from '../../objects/projectOutlines'
import { checkState } from '../../play/liveCheck'
import { useTheme } from '../../styles/theme'
import { canvasContext } from '../../widgets/canvasContext'
import { LevelPictures } from '../pictures/LevelPictures'
import { boardLook, sittersOf } from '../pictures/sitters'
import {
  cameraOf,
  planOf,
  worldPoseState,
  worldSettingsState,
  worldState,
  worldWorkState,
} from '../worldState'
import { drawWorld } from './drawWorld'
import { readInks } from './pens'
import { WorldInput } from './WorldInput'
import { arrowsOf, type Arrow } from './worldLinks'

const BUDGET = { moving: { milliseconds: 2, loads: 1 }, resting: { milliseconds: 20, loads: 12 } }
/** Drawing hundreds of levels again for each picture that arrives would take longer than the pictures do. */
const PROGRESS_MS = 200
/** A zoom is drawn sharp once it has been still for this long. */
const SETTLE_MS = 120

/** Thumbnails outlast the view, so that coming back to it is at once. */
const picturesState = defineState<{ pictures: LevelPictures | null; wake: () => void }>(() => ({
  pictures: null,
  wake: () => {},
}))

function picturesOf(editor: Editor): LevelPictures {
  const held = editor.get(picturesState)
  const look = boardLook()
  if (held.pictures?.style.look.board === look.board) return held.pictures
  held.pictures?.keepOnly(() => false)
  return (held.pictures = new LevelPictures(sittersOf(editor), { look }, () => held.wake()))
}

export function forgetWorldPictures(editor: Editor): void {
  editor.get(picturesState).pictures?.keepOnly(() => false)
}

/** Keeps the world's picture current and listens to its input, all outside React. Gives the way to stop. */
export function driveWorld(editor: Editor, element: HTMLElement, canvas: HTMLCanvasElement): () => void {
  const stopped = new AbortController()
  let [inks, pictures] = [readInks(), picturesOf(editor)]
  let request = 0
  let last: Camera | null = null
  let redraw: 'now' | 'soon' | null = 'now'
  let [movedAt, zoomedAt, drawnAt] = [-Infinity, -Infinity, -Infinity]
  let links: { inputs: readonly unknown[]; arrows: readonly Arrow[] } = { inputs: [], arrows: [] }

  function draw(time: number): void {
    const [camera, plan, { outlines }] = [cameraOf(editor), planOf(editor), editor.get(outlinesState)]
    if (last && last.zoom !== camera.zoom) zoomedAt = time
    if (last && (last.x !== camera.x || last.y !== camera.y)) movedAt = time
    last = camera
    if (links.inputs[0] !== plan || links.inputs[1] !== outlines)
      links = { inputs: [plan, outlines], arrows: arrowsOf(plan, outlines) }
    const isZooming = time - zoomedAt < SETTLE_MS
    drawWorld(editor, {
      context: canvasContext(canvas, camera),
      inks,
      pictures,
      arrows: links.arrows,
      isZooming,
    })
    const isBusy = pictures.isBehind || isZooming
    element.ariaBusy = String(isBusy)
    element.dataset.geometry = JSON.stringify({ camera, storeys: plan.storeys })
    redraw = isZooming ? 'now' : null
    drawnAt = time
    // The levels out of sight may have links to those in it.
    if (!isBusy) void surveyProject(editor)
  }

  function frame(time: number): void {
    request = 0
    if (!editor.project.value) return
    const isWhole = element.ariaBusy === 'true' && !pictures.isBehind
    if (redraw === 'now' || (redraw && (isWhole || time - drawnAt > PROGRESS_MS))) draw(time)
    const isMoving =
      time - Math.max(movedAt, zoomedAt) < SETTLE_MS || editor.get(worldWorkState).draft !== null
    if (pictures.work(isMoving ? BUDGET.moving : BUDGET.resting)) redraw ??= 'soon'
    if (redraw) request ||= requestAnimationFrame(frame)
  }

  function wake(when: 'now' | 'soon' = 'now'): void {
    if (redraw !== 'now') redraw = when
    request ||= requestAnimationFrame(frame)
  }

  const observer = new ResizeObserver(([entry]) => {
    const { width, height } = entry!.contentRect
    if (width < 1 || height < 1) return
    const size = { width: Math.floor(width), height: Math.floor(height) }
    Object.assign(canvas.style, { width: `${size.width}px`, height: `${size.height}px` })
    editor.set(worldPoseState, { size })
    // A canvas of the old size would show for a frame, stretched.
    if (editor.project.value) draw(performance.now())
  })
  observer.observe(element)
  editor.get(picturesState).wake = () => wake('soon')
  new WorldInput(editor, element, stopped.signal)
  window.addEventListener('resize', () => wake(), { signal: stopped.signal })
  const stops = [
    ...[worldState, worldPoseState, worldWorkState, worldSettingsState, projectState, checkState].map(
      (state) => editor.watch<object>(state, () => wake()),
    ),
    editor.watch(outlinesState, () => wake('soon')),
    sittersOf(editor).onChange(wake),
    useTheme.subscribe(() => {
      ;[inks, pictures] = [readInks(), picturesOf(editor)]
      wake()
    }),
  ]
  return () => {
    stopped.abort()
    observer.disconnect()
    cancelAnimationFrame(request)
    request = -1
    for (const stop of stops) stop()
    const project = editor.project.value
    pictures.keepOnly((id) => !!project && !!findEntry(project, id))
    pictures.rest()
  }
}
