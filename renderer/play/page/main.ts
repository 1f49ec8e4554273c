/** The script of an exported page. */
import { JUMP } from '../../../shared/play/keys'
import { heldItems } from '../../../shared/play/session/heldItems'
import { VIEWS } from '../../../shared/views/viewId'
import type { LevelInfo } from '../../runtime/api'
import { Engine } from '../../runtime/Engine'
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
import { CUES, Sounds } from './Sounds'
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

/** In cells a millisecond. */
const IDLE_TURN_SPEED = 0.00125

function offerDash(canDash: boolean): void {
  const { classList } = document.body
  if (classList.contains('dashes') === canDash) return
  classList.toggle('dashes', canDash)
  if (canDash && classList.contains('gamepad')) showHint(`${HINTS.platform[2]} · X to dash`)
  else if (canDash && !classList.contains('touch')) showHint(`${HINTS.platform[0]} · Shift to dash`)
}

function play(page: Page): void {
  const { name, mark, images } = page
  const canvas = document.querySelector('canvas')!
  const { classList } = document.body
  const game = new Engine(page, canvas)
  const sounds = new Sounds()
  const isOnTitle = (): boolean => classList.contains('title')
  const player: Player = {
    sounds,
    begin,
    restart: () => game.restart(),
    press(source, key) {
      // The press that leaves the title doesn't jump as well.
      if (!isOnTitle() || key !== JUMP) game.session.controls.press(source, key)
      begin()
    },
    release: (source) => game.session.controls.release(source),
    togglePause() {
      const dialog = openDialog()
      if (isOnTitle()) begin()
      else if (!dialog) void pause()
      else if (dialog.id === 'paused') dialog.close()
    },
    leave() {
      game.session.controls.releaseAll()
      if (!isOnTitle() && !openDialog() && game.session.finishedAt === null) void pause()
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
  showLevel(game.level)

  function showLevel(level: LevelInfo): void {
    showText('name', level.name)
    canvas.ariaLabel = level.name
    if (!classList.contains(level.mode) && !isOnTitle()) showControls()
    for (const mode of ['walk', 'platform']) classList.toggle(mode, mode === level.mode)
  }

  function showControls(): void {
    showHint(
      HINTS[game.session.level.mode][classList.contains('gamepad') ? 2 : classList.contains('touch') ? 1 : 0],
    )
  }

  function begin(): void {
    if (!isOnTitle()) return
    classList.remove('title')
    showControls()
  }

  async function pause(): Promise<void> {
    game.session.controls.releaseAll()
    if (await showPause()) game.restart()
  }

  async function finish(): Promise<void> {
    game.session.controls.releaseAll()
    const isBest = offerTime(mark, game.session.seconds)
    showBest(bestTime(mark))
    if (await showFinish(game.session, isBest)) game.restart()
  }

  /** Behind the title, a tower turns slowly, and leaves the player behind. */
  function turnIdly(elapsed: number): void {
    const { x, y } = game.focus ?? game.player
    const turns = isOnTitle() && VIEWS[game.view].round && mayMove()
    game.focus = turns ? { x: x + elapsed * IDLE_TURN_SPEED, y } : null
  }

  const cues: typeof CUES = []
  let { progress } = game.session
  for (const cue of CUES) game.on(cue, () => cues.push(cue))
  game.on('frame', ({ elapsed }) => {
    gamepads.poll()
    game.paused = isOnTitle() || openDialog() !== null
    turnIdly(elapsed)
  })
  game.on('draw', () => {
    const { session } = game
    sounds.play(cues.splice(0))
    if (progress !== (progress = session.progress)) showHeld(heldItems(session), images)
    if (!isOnTitle()) offerDash(session.canDash)
    showTally(session)
  })
  game.on('level', (level) => {
    showLevel(level)
    fadeIn(canvas)
  })
  game.on('death', () => fadeIn(canvas))
  game.on('barred', ({ reason }) => showHint(reason, 1500))
  game.on('finish', () => void finish())

  canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
    begin()
    const cell = game.level.mode === 'walk' && game.cellAt({ x, y })
    if (cell && !game.walkTo(cell)) showHint('That spot is unreachable from here', 1500)
  })
}

document.body.insertAdjacentHTML('beforeend', `<style>${style}</style>${markup}`)
loadPage()
  .then(play)
  .catch((error: Error) => showHint(error.message, Infinity))
