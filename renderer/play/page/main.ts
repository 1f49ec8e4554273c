/** The script of an exported page. */
import { heldItems } from '../../../shared/play/session/heldItems'
import { PlaySession } from '../../../shared/play/session/PlaySession'
import { WalkGame } from '../../../shared/play/session/WalkGame'
import { whyBarred } from '../../../shared/play/session/whyBarred'
import { fadeIn, showFinish, showHeld, showHint, showTally, showText } from './hud'
import { listenForInput } from './listenForInput'
import { loadPage, type Page } from './loadPage'
import markup from './page.html?raw'
import { Screen } from './Screen'
import style from './page.css?inline'

const HINTS = {
  platform: ['Arrow keys to run and climb · Space to jump · R to restart', 'Left pad to run and climb'],
  walk: ['Click where you want to go, or use the arrow keys · R to restart', 'Tap where you want to go'],
} as const

function offerDash(canDash: boolean): void {
  const { classList } = document.body
  if (classList.contains('dashes') === canDash) return
  classList.toggle('dashes', canDash)
  if (canDash && !classList.contains('touch')) showHint(`${HINTS.platform[0]} · Shift to dash`)
}

function play({ game, images, views }: Page): void {
  const canvas = document.querySelector('canvas')!
  listenForInput(() => session.controls, restart)
  let session = new PlaySession(game)
  let screen = enterLevel()
  let announced = false
  let lastTime = 0
  let { progress, deaths, barrier } = session

  function enterLevel(): Screen {
    const { id, level } = session.stage
    const { classList } = document.body
    showText('name', level.name)
    canvas.ariaLabel = level.name
    if (!classList.contains(level.mode)) showHint(HINTS[level.mode][classList.contains('touch') ? 1 : 0])
    for (const mode of ['walk', 'platform']) classList.toggle(mode, mode === level.mode)
    return new Screen(canvas, images, session, views.get(id)!)
  }

  async function finish(): Promise<void> {
    announced = true
    session.controls.releaseAll()
    if (await showFinish(session)) restart()
  }

  function restart(): void {
    session = new PlaySession(game)
    announced = false
    deaths = 0
  }

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    if (!document.querySelector('dialog[open]') && session.stage.id === screen.levelId)
      session.advance(elapsed, screen.view)
    const hasMoved = session.stage.id !== screen.levelId
    if (hasMoved) screen = enterLevel()
    if (deaths !== (deaths = session.deaths) || hasMoved) fadeIn(canvas)
    if (barrier !== (barrier = session.barrier) && barrier) showHint(whyBarred(barrier), 1500)
    if (progress !== (progress = session.progress)) showHeld(heldItems(session), images)
    offerDash(session.canDash)
    screen.draw(session, time, elapsed)
    showTally(session)
    if (session.finishedAt !== null && !announced) void finish()
    requestAnimationFrame(frame)
  }

  canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
    if (!(session.game instanceof WalkGame)) return
    const cell = screen.cellAt(session, { x, y })
    if (cell && !session.game.walkTo(cell)) showHint('That spot is unreachable from here', 1500)
  })
  requestAnimationFrame(frame)
}

document.body.insertAdjacentHTML('beforeend', `<style>${style}</style>${markup}`)
loadPage()
  .then(play)
  .catch((error: Error) => showHint(error.message, Infinity))
