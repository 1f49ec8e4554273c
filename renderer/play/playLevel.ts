import { shallow } from 'zustand/shallow'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { STEPS_PER_SECOND } from '../../shared/play/platform/tuning'
import { sameRules } from '../../shared/play/RoleMap'
import { actorsOf } from '../../shared/play/session/actorsOf'
import { keyForCode } from '../../shared/play/session/Controls'
import { PlaySession, type PlayOptions } from '../../shared/play/session/PlaySession'
import { WalkGame } from '../../shared/play/session/WalkGame'
import { paneOf } from '../editor/cameras'
import { takeKeyboard } from '../editor/commands/keyboard'
import { activeDocument, shownLevel, useDocuments } from '../editor/documents/documents'
import { useHome } from '../editor/home'
import { usePanes } from '../editor/panes'
import { useStage } from '../editor/stage'
import type { ToolPointer } from '../editor/toolPointer'
import { isDialogOpen } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { PlayCameras } from './PlayCameras'
import { usePlay, type Tally } from './playState'

/** A long replay is sped up towards this length. */
const REPLAY_SECONDS = 15
const MAX_REPLAY_SPEED = 4

let running: { readonly session: PlaySession; readonly options: PlayOptions; stop(): void } | null = null

function tallyOf(session: PlaySession): Tally {
  const { collected, coins, score } = session
  return {
    collected,
    coins,
    score,
    seconds: Math.floor(session.seconds),
    finished: session.finishedAt !== null,
    replayKeys: session.isReplaying ? session.keys : null,
  }
}

function publish(session: PlaySession): void {
  const tally = tallyOf(session)
  const target = session.game instanceof WalkGame ? (session.game.route[0] ?? null) : null
  const shown = usePlay.getState()
  if (!shallow(tally, shown.tally)) usePlay.setState({ tally })
  if (target !== shown.target) usePlay.setState({ target })
  const clickWalks = session.game instanceof WalkGame && !shown.clickPaints
  useStage.setState({ actors: (view) => actorsOf(session, view), takePress: clickWalks ? walkToPress : null })
}

function takeKey(session: PlaySession, event: KeyboardEvent): boolean {
  const key = keyForCode(event.code)
  if (event.type === 'keyup') {
    session.controls.release(event.code)
    return key !== 0
  }
  if (event.key === 'Escape') {
    stopPlaying()
    return true
  }
  if (!key || event.ctrlKey || event.metaKey || event.altKey) return false
  session.stopReplay()
  session.controls.press(event.code, key)
  return true
}

export function walkTo(cell: Point): void {
  const game = running?.session.game
  if (game instanceof WalkGame && !game.walkTo(cell)) notify(`${cell.x}, ${cell.y} is unreachable from here`)
}

function walkToPress(pointer: ToolPointer): boolean {
  const cell = cellInLevel(shownLevel(), pointer.cell)
  if (cell) walkTo(cell)
  return true
}

/** Plays the active level in the panes, in place of any run that is under way. */
export function playLevel(options: PlayOptions = {}): void {
  const session = new PlaySession(shownLevel(), options)
  running?.stop()
  const documentId = activeDocument().id
  const cameras = new PlayCameras(session)
  const replaySeconds = (options.replay?.length ?? 0) / STEPS_PER_SECOND
  const replaySpeed = Math.min(MAX_REPLAY_SPEED, Math.max(1, replaySeconds / REPLAY_SECONDS))
  let lastTime = 0
  let shown = session.shown

  // The panes ask again only when the function or the level is new, and may do so before this run's next frame.
  const showSession = (): void =>
    useStage.setState({ standIn: (level) => (sameRules(level, session.level) ? session.shown : level) })

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    try {
      session.setLevel(shownLevel())
    } catch (error) {
      stopPlaying()
      return reportError(error, LAST_EDIT)
    }
    const { view } = paneOf(usePanes.getState().active)
    if (!isDialogOpen()) session.advance(elapsed, view, session.isReplaying ? replaySpeed : 1)
    if (shown !== (shown = session.shown)) showSession()
    cameras.follow(elapsed)
    publish(session)
    request = requestAnimationFrame(frame)
  }

  let request = requestAnimationFrame(frame)
  const releaseKeys = (): void => session.controls.releaseAll()
  window.addEventListener('blur', releaseKeys)
  const stops = [
    () => cancelAnimationFrame(request),
    () => window.removeEventListener('blur', releaseKeys),
    takeKeyboard((event) => takeKey(session, event)),
    useDocuments.subscribe(({ activeId }) => activeId !== documentId && stopPlaying()),
    useHome.subscribe((home) => home.shown && stopPlaying()),
  ]
  running = {
    session,
    options,
    stop() {
      for (const stop of stops) stop()
      if (activeDocument().id === documentId) cameras.restoreZooms()
      usePlay.setState({ trail: { documentId, points: session.trail } })
    },
  }
  cameras.follow(0)
  useStage.setState({ playing: true })
  usePlay.setState({ trail: null, clickPaints: false })
  showSession()
  publish(session)
}

export function playAgain(): void {
  playLevel({ from: running?.options.from })
}

export function stopPlaying(): void {
  running?.stop()
  running = null
  useStage.setState({ playing: false, actors: null, standIn: null, takePress: null })
  usePlay.setState({ tally: null, target: null })
}
