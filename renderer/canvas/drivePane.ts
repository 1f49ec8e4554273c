import { towerLookOf } from '../../shared/level/towerLook'
import { VIEWS } from '../../shared/views/viewId'
import { moveCamera, paneOf } from '../editor/cameras'
import type { Editor } from '../editor/Editor'
import { imagesState } from '../editor/images'
import { markDocumentSeen, panesState } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import { toolState } from '../editor/Toolbox'
import { brushState } from '../painting/brush'
import { toolSettingsState } from '../painting/toolSettings'
import { clipboardState } from '../selection/clipboard'
import { isWorldShown } from '../world/worldState'
import { addFrameTask, requestFrame } from './frameLoop'
import { KeyboardInput } from './KeyboardInput'
import type { PanePicture } from './PanePicture'
import { PointerInput } from './PointerInput'
import { showPicture } from './showPicture'

const SPIN_COLUMNS_PER_SECOND = 1.4

/** After a pause the tower goes on from where it was. */
const MAX_FRAME_MS = 100

/** Tells journeys and benchmarks where cells are, and assistive software when the picture is whole. */
function describePane(editor: Editor, element: HTMLElement, picture: PanePicture): void {
  const { width, height, tileWidth, tileHeight, layout, renderOrder, towerLook } = editor.shownLevel
  const tilesets = editor.shownLevel.tilesets.map(({ slot }) => ({ slot }))
  const shape = { width, height, tileWidth, tileHeight, layout, renderOrder, tilesets, towerLook }
  const { view, camera } = paneOf(editor, picture.viewId)
  element.dataset.geometry = JSON.stringify({ shape, camera, turn: view.turn })
  element.setAttribute('aria-busy', String(!picture.painted?.complete || picture.neighbours.isBehind))
}

/** Keeps a pane's picture current and listens to its input, all outside React. Gives the way to stop. */
export function drivePane(
  editor: Editor,
  element: HTMLElement,
  canvas: HTMLCanvasElement,
  picture: PanePicture,
): () => void {
  const stopped = new AbortController()
  const pointer = new PointerInput(editor, element, picture, stopped.signal)
  new KeyboardInput(editor, element, picture.viewId, stopped.signal)
  let lastTime = 0
  let picturedId = ''
  let timer: ReturnType<typeof setTimeout> | undefined

  function spin(milliseconds: number): boolean {
    if (!VIEWS[picture.viewId].round || !editor.get(panesState).spin || editor.get(playEffectsState).playing)
      return false
    const turn =
      (Math.min(milliseconds, MAX_FRAME_MS) / 1000) *
      SPIN_COLUMNS_PER_SECOND *
      towerLookOf(editor.level).columnWidth
    if (!pointer.engaged)
      moveCamera(editor, picture.viewId, (_view, camera) => ({ ...camera, x: camera.x + turn }))
    return true
  }

  function frame(time: number): boolean {
    if (isWorldShown(editor)) {
      element.removeAttribute('aria-busy')
      return false
    }
    const spinning = spin(time - lastTime)
    lastTime = time
    const { playing } = editor.get(playEffectsState)
    const turnsItself = VIEWS[picture.viewId].round && (playing || (spinning && !pointer.engaged))
    // Placeholders would flash up while a level's images are on their way, and the last level's picture would mislead.
    const { loading } = editor.get(imagesState)
    if (!loading) picturedId = editor.document.id
    canvas.style.visibility = picturedId === editor.document.id ? '' : 'hidden'
    if (loading) element.setAttribute('aria-busy', 'true')
    else if (picture.refresh(time, turnsItself)) {
      showPicture(editor, canvas, picture)
      pointer.refresh()
      describePane(editor, element, picture)
      markDocumentSeen(editor)
      clearTimeout(timer)
      const { nextChange } = picture.painted!
      if (nextChange < Infinity) timer = setTimeout(requestFrame, nextChange - time)
    } else if (element.ariaBusy !== 'false') describePane(editor, element, picture)
    // Their pictures wait for the level's own.
    if (picture.painted?.complete && picture.neighbours.refresh()) {
      showPicture(editor, canvas, picture)
      describePane(editor, element, picture)
    }
    return spinning || picture.isHalved || picture.painted?.complete === false
  }

  const stops = [
    addFrameTask(frame),
    picture.neighbours.start(requestFrame),
    ...[brushState, toolState, clipboardState, toolSettingsState].map((state) =>
      editor.watch<object>(state, () => pointer.refresh()),
    ),
  ]
  return () => {
    stopped.abort()
    clearTimeout(timer)
    for (const stop of stops) stop()
    picture.rest()
  }
}
