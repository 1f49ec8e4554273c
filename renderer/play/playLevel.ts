import { shallow } from 'zustand/shallow'
import type { Point } from '../../shared/level/geometry'
import { cellInLevel } from '../../shared/level/neighbours'
import { STEPS_PER_SECOND } from '../../shared/play/platform/tuning'
import { sameRules } from '../../shared/play/RoleMap'
import { actorsOf } from '../../shared/play/session/actorsOf'
import { keyForCode } from '../../shared/play/session/Controls'
import { heldItems } from '../../shared/play/session/heldItems'
import { PlaySession, type PlayOptions } from '../../shared/play/session/PlaySession'
import { WalkGame } from '../../shared/play/session/WalkGame'
import { whyBarred } from '../../shared/play/session/whyBarred'
import { takeKeyboard } from '../editor/commands/keyboard'
import { defineState } from '../editor/defineState'
import { documentsState } from '../editor/documents/Documents'
import type { Editor } from '../editor/Editor'
import { homeState } from '../editor/home'
import { activePane } from '../editor/panes'
import { playEffectsState } from '../editor/playEffects'
import type { ToolPointer } from '../editor/toolPointer'
import { isDialogOpen } from '../widgets/dialogs'
import { notify } from '../widgets/notify'
import { LAST_EDIT, reportError } from '../widgets/reportError'
import { PlayCameras } from './PlayCameras'
import { playState, type Tally } from './playState'

/** A long replay is sped up towards this length. */
const REPLAY_SECONDS = 15
const MAX_REPLAY_SPEED = 4

const runState = defineState<{
  running: { readonly session: PlaySession; readonly options: PlayOptions; stop(): void } | null
}>(() => ({ running: null }))

function tallyOf(session: PlaySession): Tally {
  const { collected, coins, score } = session
  return {
    canDash: session.canDash,
    collected,
    coins,
    score,
    seconds: Math.floor(session.seconds),
    held: heldItems(session),
    barred: session.barrier && whyBarred(session.barrier),
    finished: session.finishedAt !== null,
    replayKeys: session.isReplaying ? session.keys : null,
  }
}

function publish(editor: Editor, session: PlaySession): void {
  const tally = tallyOf(session)
  const target = session.game instanceof WalkGame ? (session.game.route[0] ?? null) : null
  const shown = editor.get(playState)
  if (!shallow(tally, shown.tally)) editor.set(playState, { tally })
  if (target !== shown.target) editor.set(playState, { target })
  const clickWalks = session.game instanceof WalkGame && !shown.clickPaints
  editor.set(playEffectsState, {
    actors: (view) => actorsOf(session, view),
    takePress: clickWalks ? (pointer) => walkToPress(editor, pointer) : null,
  })
}

function takeKey(editor: Editor, session: PlaySession, event: KeyboardEvent): boolean {
  const key = keyForCode(event.code)
  if (event.type === 'keyup') {
    session.controls.release(event.code)
    return key !== 0
  }
  if (event.key === 'Escape') {
    stopPlaying(editor)
    return true
  }
  if (!key || event.ctrlKey || event.metaKey || event.altKey) return false
  session.stopReplay()
  session.controls.press(event.code, key)
  return true
}

function walkTo(editor: Editor, cell: Point): void {
  const game = editor.get(runState).running?.session.game
  if (game instanceof WalkGame && !game.walkTo(cell)) notify(`${cell.x}, ${cell.y} is unreachable from here`)
}

function walkToPress(editor: Editor, pointer: ToolPointer): boolean {
  const cell = cellInLevel(editor.shownLevel, pointer.cell)
  if (cell) walkTo(editor, cell)
  return true
}

/** Plays the active level in the panes, in place of any run that is under way. */
export function playLevel(editor: Editor, options: PlayOptions = {}): void {
  const session = new PlaySession(editor.shownLevel, options)
  editor.get(runState).running?.stop()
  const documentId = editor.document.id
  const cameras = new PlayCameras(editor, session)
  const replaySeconds = (options.replay?.length ?? 0) / STEPS_PER_SECOND
  const replaySpeed = Math.min(MAX_REPLAY_SPEED, Math.max(1, replaySeconds / REPLAY_SECONDS))
  let lastTime = 0
  let shown = session.shown

  // The panes ask again only when the function or the level is new, and may do so before this run's next frame.
  const showSession = (): void =>
    editor.set(playEffectsState, {
      standIn: (level) => (sameRules(level, session.level) ? session.shown : level),
    })

  function frame(time: number): void {
    const elapsed = time - (lastTime || time)
    lastTime = time
    try {
      session.setLevel(editor.shownLevel)
    } catch (error) {
      stopPlaying(editor)
      return reportError(error, LAST_EDIT)
    }
    const { view } = activePane(editor)
    if (!isDialogOpen()) session.advance(elapsed, view, session.isReplaying ? replaySpeed : 1)
    if (shown !== (shown = session.shown)) showSession()
    cameras.follow(elapsed)
    publish(editor, session)
    request = requestAnimationFrame(frame)
  }

  let request = requestAnimationFrame(frame)
  const releaseKeys = (): void => session.controls.releaseAll()
  window.addEventListener('blur', releaseKeys)
  const stops = [
    () => cancelAnimationFrame(request),
    () => window.removeEventListener('blur', releaseKeys),
    takeKeyboard((event) => takeKey(editor, session, event)),
    editor.watch(documentsState, ({ activeId }) => activeId !== documentId && stopPlaying(editor)),
    editor.watch(homeState, (home) => home.shown && stopPlaying(editor)),
  ]
  const running = {
    session,
    options,
    stop(): void {
      for (const stop of stops) stop()
      if (editor.document.id === documentId) cameras.restoreZooms()
      editor.set(playState, { trail: { documentId, paths: session.trails } })
    },
  }
  editor.set(runState, { running })
  cameras.follow(0)
  editor.set(playEffectsState, { playing: true })
  editor.set(playState, { trail: null, clickPaints: false })
  showSession()
  publish(editor, session)
}

export function playAgain(editor: Editor): void {
  playLevel(editor, { from: editor.get(runState).running?.options.from })
}

export function stopPlaying(editor: Editor): void {
  editor.get(runState).running?.stop()
  editor.set(runState, { running: null })
  editor.set(playEffectsState, { playing: false, actors: null, standIn: null, takePress: null })
  editor.set(playState, { tally: null, target: null })
}
