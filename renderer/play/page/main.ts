/** The script of an exported page. */
import { PLAIN_LOOK, type Look } from '../../../shared/draw/look'
import { Painter } from '../../../shared/draw/Painter'
import { parseColor } from '../../../shared/draw/pixel'
import { cellInLevel } from '../../../shared/level/neighbours'
import { actorsOf } from '../../../shared/play/session/actorsOf'
import { followCamera, playingZoom } from '../../../shared/play/session/followCamera'
import { PlaySession } from '../../../shared/play/session/PlaySession'
import { WalkGame } from '../../../shared/play/session/WalkGame'
import { createView } from '../../../shared/views/createView'
import { reliefView } from '../../../shared/views/reliefView'
import type { Camera } from '../../../shared/views/spaces'
import { opaqueImageData } from '../../widgets/toCanvas'
import { showFinish, showHint, showTally, showText } from './hud'
import { listenForInput } from './listenForInput'
import { loadPage, type Page } from './loadPage'
import markup from './page.html?raw'
import style from './page.css?inline'

const LOOK: Look = { ...PLAIN_LOOK, background: parseColor('#14121a'), board: parseColor('#211d2b') }
const HINTS = {
  platform: ['Arrow keys to run and climb · Space to jump · R to restart', 'Left pad to run and climb'],
  walk: ['Click where you want to go, or use the arrow keys · R to restart', 'Tap where you want to go'],
} as const

function play({ level, images, viewId }: Page): void {
  const canvas = document.querySelector('canvas')!
  const context = canvas.getContext('2d', { alpha: false })!
  const plane = createView(viewId, level)
  const view = reliefView(plane, level)
  const painter = new Painter(viewId)
  let session = new PlaySession(level)
  let announced = false
  let camera: Camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 }
  let lastTime = 0

  function fitStage(): void {
    const size = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) }
    if (size.width === camera.width && size.height === camera.height) return
    Object.assign(canvas, size)
    const zoomed = { ...camera, ...size, zoom: playingZoom(view, size) }
    camera = followCamera(view, zoomed, session.game.feet(view, 0), Infinity)
  }

  async function finish(): Promise<void> {
    announced = true
    session.controls.releaseAll()
    if (await showFinish(session)) restart()
  }

  function restart(): void {
    session = new PlaySession(level)
    announced = false
  }

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    fitStage()
    if (!document.querySelector('dialog[open]')) session.advance(elapsed, view)
    const actors = actorsOf(session, view)
    camera = followCamera(view, camera, actors.at(-1)!.feet, elapsed)
    const { bitmap } = painter.paint({ level: session.shown, images, look: LOOK, camera, actors, time })
    context.putImageData(opaqueImageData(bitmap), 0, 0)
    showTally(session)
    if (session.finishedAt !== null && !announced) void finish()
    requestAnimationFrame(frame)
  }

  canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
    if (!(session.game instanceof WalkGame)) return
    const picked = painter.pick({ level: session.shown, images, look: LOOK, camera }, { x, y })
    const cell = picked && cellInLevel(level, picked)
    if (cell && !session.game.walkTo(cell)) showHint('That spot is unreachable from here', 1500)
  })
  listenForInput(() => session.controls, restart)
  canvas.ariaLabel = level.name
  document.body.classList.add(level.mode)
  showHint(HINTS[level.mode][document.body.classList.contains('touch') ? 1 : 0])
  requestAnimationFrame(frame)
}

document.body.insertAdjacentHTML('beforeend', `<style>${style}</style>${markup}`)
loadPage()
  .then((page) => {
    showText('name', page.level.name)
    play(page)
  })
  .catch((error: Error) => showHint(error.message, Infinity))
