/** The script of an exported page. */
import { JUMP } from '../../../shared/play/keys'
import { cuesBetween, momentOf } from '../../../shared/play/session/cues'
import { heldItems } from '../../../shared/play/session/heldItems'
import { PlaySession } from '../../../shared/play/session/PlaySession'
import { WalkGame } from '../../../shared/play/session/WalkGame'
import { whyBarred } from '../../../shared/play/session/whyBarred'
import { bestTime, offerTime } from './bestTime'
import { Gamepads } from './Gamepads'
import {
  fadeIn,
  mayMove,
  openDialog,
  showBest,
  showFinish,
  showHeld,
  showHint,
  showMuted,
  showPause,
  showTally,
  showText,
} from './hud'
import { listenForInput, type Player } from './listenForInput'
import { loadPage, type Page } from './loadPage'
import markup from './page.html?raw'
import { Screen } from './Screen'
import { Sounds } from './Sounds'
import style from './page.css?inline'

const HINTS = {
  platform: [
    'Arrow keys to run and climb · Space to jump · P to pause',
    'Left pad to run and climb',
    'Stick to run and climb · A to jump · Start to pause',
  ],
  walk: [
    'Click where you want to go, or use the arrow keys · P to pause',
    'Tap where you want to go',
    'Stick to walk · Start to pause',
  ],
} as const

function offerDash(canDash: boolean): void {
  const { classList } = document.body
  if (classList.contains('dashes') === canDash) return
  classList.toggle('dashes', canDash)
  if (canDash && classList.contains('gamepad')) showHint(`${HINTS.platform[2]} · X to dash`)
  else if (canDash && !classList.contains('touch')) showHint(`${HINTS.platform[0]} · Shift to dash`)
}

function play({ name, mark, game, images, packed }: Page): void {
  const canvas = document.querySelector('canvas')!
  const { classList } = document.body
  const sounds = new Sounds()
  const isOnTitle = (): boolean => classList.contains('title')
  const player: Player = {
    sounds,
    begin,
    restart,
    press(source, key) {
      // The press that leaves the title doesn't jump as well.
      if (!isOnTitle() || key !== JUMP) session.controls.press(source, key)
      begin()
    },
    release: (source) => session.controls.release(source),
    togglePause() {
      const dialog = openDialog()
      if (isOnTitle()) begin()
      else if (!dialog) void pause()
      else if (dialog.id === 'paused') dialog.close()
    },
    leave() {
      session.controls.releaseAll()
      if (!isOnTitle() && !openDialog() && session.finishedAt === null) void pause()
    },
    toggleMute() {
      sounds.toggle()
      showMuted(sounds.isMuted)
    },
  }
  const gamepads = new Gamepads(player)
  listenForInput(player)
  classList.add('title')
  showText('game', name)
  showBest(bestTime(mark))
  showMuted(sounds.isMuted)
  let session = new PlaySession(game)
  let screen = enterLevel()
  let announced = false
  let lastTime = 0
  let { progress, deaths, barrier } = session

  function enterLevel(): Screen {
    const { id, level } = session.stage
    showText('name', level.name)
    canvas.ariaLabel = level.name
    if (!classList.contains(level.mode) && !isOnTitle()) showControls()
    for (const mode of ['walk', 'platform']) classList.toggle(mode, mode === level.mode)
    return new Screen(canvas, images, session, packed.get(id)!)
  }

  function showControls(): void {
    showHint(
      HINTS[session.level.mode][classList.contains('gamepad') ? 2 : classList.contains('touch') ? 1 : 0],
    )
  }

  function begin(): void {
    if (!isOnTitle()) return
    classList.remove('title')
    showControls()
  }

  async function pause(): Promise<void> {
    session.controls.releaseAll()
    if (await showPause()) restart()
  }

  async function finish(): Promise<void> {
    announced = true
    session.controls.releaseAll()
    const isBest = offerTime(mark, session.seconds)
    showBest(bestTime(mark))
    if (await showFinish(session, isBest)) restart()
  }

  function restart(): void {
    session = new PlaySession(game)
    announced = false
    deaths = 0
  }

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    gamepads.poll()
    if (!isOnTitle() && !openDialog() && session.stage.id === screen.levelId) {
      const before = momentOf(session)
      session.advance(elapsed, screen.view)
      for (const cue of cuesBetween(before, momentOf(session))) sounds.play(cue)
    }
    const hasMoved = session.stage.id !== screen.levelId
    if (hasMoved) screen = enterLevel()
    if (deaths !== (deaths = session.deaths) || hasMoved) fadeIn(canvas)
    if (barrier !== (barrier = session.barrier) && barrier) showHint(whyBarred(barrier), 1500)
    if (progress !== (progress = session.progress)) showHeld(heldItems(session), images)
    if (!isOnTitle()) offerDash(session.canDash)
    screen.draw(session, time, elapsed, isOnTitle() && mayMove())
    showTally(session)
    if (session.finishedAt !== null && !announced) void finish()
    requestAnimationFrame(frame)
  }

  canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
    begin()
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
